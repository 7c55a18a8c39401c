package rules

import (
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A BalanceTarget is a promise about the game: that the mean of a measure's formula lies within bounds.
type BalanceTarget struct {
	Name string
	Pos  fault.Pos
	// Of is a formula, or the name of a measure.
	Of   *formula.Expr `key:"of,value"`
	From string        `key:"from"`
	To   string        `key:"to"`
	// With has the settings to play under. With Against, the target is on the difference from those settings.
	With    []Setting `key:"with,setting,open" noun:"setting" example:"{cleave: on}"`
	Against []Setting `key:"against,setting,open" noun:"setting" example:"{cleave: off}"`
}

// A Setting is an option or a path, with a value or a range of them as it was typed.
type Setting struct {
	Name  string
	Value string
}
