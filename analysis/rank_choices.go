package analysis

import (
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// findChoices works out whose stat is chosen, and gives each choice its full path.
func (r *ranker) findChoices(o RankOptions) error {
	// A matchup has the rules too, and does not mind a group that has no weapons until it has its choice.
	m, err := r.Source.Matchup(r.Set...)
	if err != nil {
		return err
	}
	r.own = m.Rules
	stat, on := o.By.Key, o.On
	if dot := strings.LastIndex(stat, "."); dot >= 0 && on == "" {
		on, stat = stat[:dot], stat[dot+1:]
	}
	path := rulesetGroup + "." + stat
	if r.ruleset = len(r.own.Sides) == 0; r.ruleset {
		if r.Set = append([]scenarios.Setting{{Key: "sides", Value: rulesetSides}}, r.Set...); on != "" {
			return fault.New("these rules have no groups, so there is none called %s; the choice goes to the default creature", on)
		}
	} else if r.side, r.all.Group, err = findGroup(r.own, on); err == nil {
		path = r.all.Group + "." + stat
	}
	if o.On == "" && r.isShared(o.By.Key, path, err == nil) {
		if path, r.all.Group, err = o.By.Key, "", nil; len(o.Against) == 0 {
			return fault.New("%s holds for both sides, so its values cannot fight one another; add --against, or use run --vary", path)
		}
	}
	if err != nil {
		return err
	}
	choices := r.Source.Complete([]scenarios.Axis{{Key: path, Values: o.By.Values}}, r.Set...)[0].Values
	if _, err := scenarios.Combine([]scenarios.Axis{{Key: o.By.Key, Values: choices}}); err != nil {
		return err
	}
	for _, choice := range choices {
		choice.Key = path
		if slices.ContainsFunc(r.all.Choices, func(other scenarios.Setting) bool { return other.Value == choice.Value }) {
			return fault.New("%s is among the choices twice; keep one", choice.Value)
		}
		r.all.Choices = append(r.all.Choices, choice)
	}
	if len(choices) < 2 {
		return fault.New("a ranking needs two or more choices, as in --by %s=this,that", stat)
	}
	return nil
}

// isShared reports whether a key is no stat but a setting of the whole file, such as an option. If it could be a
// group's, path is what it would be then.
func (r *ranker) isShared(key, path string, ofGroup bool) bool {
	if _, err := r.Source.Expand(key, r.Set...); err != nil || key == "weapons" || key == path {
		return false
	}
	stat, _ := r.Source.Expand(path, r.Set...)
	return !ofGroup || len(stat) == 0 || stat[0].Value == ""
}

// findGroup finds a group by name, or else the very first.
func findGroup(r *rules.Rules, name string) (side int, found string, err error) {
	var names []string
	for i, s := range r.Sides {
		for _, g := range s.Groups {
			if name == "" || formula.Fold(g.Name) == formula.Fold(name) {
				return i, g.Name, nil
			}
			names = append(names, g.Name)
		}
	}
	return 0, "", fault.New("there is no group named %s%s", name, fault.Suggest(name, names, "the groups are"))
}
