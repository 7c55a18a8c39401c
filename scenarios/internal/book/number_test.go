package book

import "testing"

func TestSeparators(t *testing.T) {
	learnt := func(cells ...string) (st Style) {
		for _, c := range cells {
			st.Learn(c)
		}
		return st
	}
	check(t, spelling(Style{}.Cell), map[string]string{
		"1,5": "1.5", ".5": "0.5", "0,125": "0.125", "1.125": "1.125", "1,200": "!1200", "1,200,000": "1200000", "1 200": "1200",
		"1,200.5": "1200.5", "1.200,5": "1200.5", "5.00E-01": "0.5", "12.0": "12",
	})
	check(t, spelling(Style{Semicolons: true}.Cell), map[string]string{"1.200": "!1200", "1,200": "!1200"})
	check(t, spelling(learnt("0.5").Cell), map[string]string{"1,200": "1200", "1.200": "1.2"})
	check(t, spelling(learnt("0,5").Cell), map[string]string{"1,200": "1.2", "1.200": "1200"})
	check(t, spelling(learnt("0,5", "0.5").Cell), map[string]string{"1,200": "!1200", "1.200": "!1200"})
}
