package reports

// PageName is the name that [Balance] or [Draft] will give its page, so that a caller can look for a file in the way
// before the work is done.
func PageName(name string, format Format) (string, error) {
	a, err := newArticle(name, format)
	if err != nil {
		return "", err
	}
	return a.files("")[0].Name, nil
}
