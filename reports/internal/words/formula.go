package words

import "regexp"

var (
	statOfRole   = regexp.MustCompile(`\b(attacker|defender|weapon|defender_weapon|side|enemy)\.(\pL)`)
	deniedOfRole = regexp.MustCompile(`\(it is not so that (attacker|defender|weapon)\.(\w+)\)`)
)

// Possessives makes words of the names in a formula: defender.max_hp is "defender's max hp".
func Possessives(formula string) string {
	formula = deniedOfRole.ReplaceAllString(formula, "the $1 is not $2")
	return Spaced(statOfRole.ReplaceAllString(formula, "$1's $2"))
}
