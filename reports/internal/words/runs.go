package words

import "tohit/reports/internal/pick"

// Runs gives the labels at some ascending places. If they are in order, three or more in a row become "2 to 5".
func Runs(places []int, labels []string, inOrder bool) []string {
	var out []string
	for len(places) > 0 {
		n := 1
		for inOrder && n < len(places) && places[n] == places[0]+n {
			n++
		}
		n = pick.Either(n < 3, 1, n)
		out, places = append(out, labels[places[0]]+pick.Either(n > 1, " to "+labels[places[n-1]], "")), places[n:]
	}
	return out
}
