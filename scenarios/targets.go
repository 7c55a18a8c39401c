package scenarios

import (
	"math"
	"math/big"
	"strings"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A Target is one entry of a file's targets: the mean of Of must lie between From and To.
type Target struct {
	Name string
	Pos  fault.Pos
	Of   *formula.Expr
	// From and To are infinite if they are left out. Percent is true if one was written with a percent sign.
	From, To float64
	Percent  bool
	// With has the settings to play under. If Relative, the mean under Against is taken off.
	With, Against []Setting
	Relative      bool
}

// Targets returns the targets that are in force under some settings.
func (f *File) Targets(settings ...Setting) ([]Target, error) {
	return build(f, settings, false, func(v *variant) (targets []Target) {
		r := v.Rules()
		for _, declared := range r.Targets {
			n := v.Root.Get("targets", declared.Name)
			t := Target{
				Name: declared.Name, Pos: declared.Pos, Of: measured(declared.Of, r.Measures, v.Faults),
				From: bound(n.Get("from"), math.Inf(-1), v.Faults), To: bound(n.Get("to"), math.Inf(1), v.Faults),
				Percent: strings.Contains(declared.From+declared.To, "%"),
				With:    settingsIn(n.Get("with")), Against: settingsIn(n.Get("against")), Relative: n.Get("against") != nil,
			}
			switch {
			case declared.Of == nil:
				v.Faults.Add(t.Pos, "the target %s does not say what it measures; add a formula, as in of: party.won", t.Name)
			case n.Get("from") == nil && n.Get("to") == nil:
				v.Faults.Add(t.Pos, "the target %s has no bounds; add from, to or both, as in from: 45%%, to: 55%%", t.Name)
			case t.From > t.To:
				v.Faults.Add(t.Pos, "the target %s runs from %s to %s, which nothing can meet; put the lower bound in from", t.Name, declared.From, declared.To)
			}
			targets = append(targets, t)
		}
		return targets
	})
}

// measured is the formula of the measure that of names, or else of itself, in which no word is text.
func measured(of *formula.Expr, measures []rules.Measure, faults *tree.Faults) *formula.Expr {
	if of == nil {
		return nil
	}
	for _, m := range measures {
		if formula.Fold(m.Name) == formula.Fold(of.Source().Text) {
			return m.Value
		}
	}
	e, err := formula.Parse(of.Source())
	faults.Join(err)
	return e
}

func settingsIn(n *tree.Node) (settings []Setting) {
	for _, e := range n.Entries() {
		settings = append(settings, fileSetting(e, e.Value))
	}
	return settings
}

// bound reads a number or a percentage.
func bound(n *tree.Node, absent float64, faults *tree.Faults) float64 {
	if n == nil {
		return absent
	}
	digits, percent := strings.CutSuffix(strings.TrimSpace(n.Text), "%")
	exact := number(digits)
	if exact == nil {
		faults.Add(n.Pos, "a target's bound is a number or a percentage, such as 5 or 45%%")
		return absent
	}
	if percent {
		exact.Quo(exact, big.NewRat(100, 1))
	}
	value, _ := exact.Float64()
	return value
}
