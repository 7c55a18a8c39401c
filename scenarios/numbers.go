package scenarios

// Numbers returns the path of each number that a rule reads of the first side or of one of its groups.
func (f *File) Numbers(settings ...Setting) ([]string, error) {
	return build(f, settings, false, (*variant).Numbers)
}

// IsOption reports whether a key is one of the file's options.
func (f *File) IsOption(key string) bool { return f.options.Get(key) != nil }
