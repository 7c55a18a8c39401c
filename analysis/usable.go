package analysis

import (
	"cmp"
	"fmt"

	"tohit/sim/formula"
	"tohit/sim/rules"
)

// unusable says why a cell's weapon cannot be used there, in words that follow its name. It is empty if it can.
func (r reading) unusable() (string, error) {
	m := r.matchup
	if m.Weapon.Kind == rules.Melee && m.Range != nil {
		feet, err := r.swing.Mean(m.Range)
		reach := 10.0
		if err == nil && m.Rules.MeleeRange != nil {
			reach, err = r.swing.Mean(m.Rules.MeleeRange)
		}
		if err != nil || feet > reach {
			return fmt.Sprintf("does not reach beyond %g feet", reach), err
		}
	}
	for _, c := range []struct {
		rule *formula.Expr
		verb string
	}{{cmp.Or(m.Weapon.Attack.Only, m.Rules.Attack.Only), "can be aimed"}, {m.Weapon.Fields["when"], "is used"}} {
		if c.rule == nil {
			continue
		}
		if chance, err := r.swing.Mean(c.rule); err != nil || chance == 0 {
			return c.verb + " only if " + c.rule.Words(), err
		}
	}
	return "", nil
}
