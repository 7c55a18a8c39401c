package book

import "testing"

func TestCell(t *testing.T) {
	check(t, Style{}.Cell, map[string]string{
		"7+": "7", "12*": "12", "9†": "9", "+2": "2", "–1": "-1", "−1½": "-1 - 1/2", "½": "1/2", "1 1/2": "1 + 1/2", "2 – 8": "2d4",
		"30 ft.": "30", "120'": "120", "chain mail*": "chain mail", "(level)d6": "(level)d6", "2*(3)": "2*(3)", "2d(4)": "2d(4)",
		"7 [12]": "!which", "120' (40')": "!which", "1+1": "!hit dice", "50%": "!50/100", "(3)": "!-3", "#DIV/0!": "!own error",
		"08-Feb": "!date", "Feb-08": "!date", "2024-02-08": "!date", "8/2/24": "!date", "08.02.2024": "!date", "02. Aug": "!date",
	})
}

func TestKey(t *testing.T) {
	check(t, Style{}.Key, map[string]string{"13+": "13+", "1-3": "1-3", "3.0": "3", "Dagger*": "Dagger", "10'": "10", "AC 3": "AC 3", "03-Jan": "!date", "9 [10]": "!which"})
}
