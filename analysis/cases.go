package analysis

import (
	"strconv"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// A Case is one of a weighted set of encounters.
type Case struct {
	Settings scenarios.Variant
	// Weight is its share of the set.
	Weight float64
}

// cases lists every combination of the axes' values, each of which may end in a weight, as orc:3 does.
// With no axes there is one case, of no settings.
func (s Study) cases(axes []scenarios.Axis) ([]Case, error) {
	variants, err := scenarios.Combine(s.Source.Complete(axes, s.Set...))
	if err != nil {
		return nil, err
	}
	cases, total := make([]Case, len(variants)), 0.0
	for i, variant := range variants {
		cases[i] = Case{variant, 1}
		for j, setting := range variant {
			colon := strings.LastIndex(setting.Value, ":")
			if colon < 0 || strings.ContainsAny(setting.Value[colon:], `]})"'\/`) {
				continue
			}
			weight, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(setting.Value[colon+1:]), "%"), 64)
			if err != nil || !(weight > 0 && weight < 1e12) {
				return nil, fault.New("in %s, the weight after the colon must be a number above 0, as in orc:3", describe(variant[j:j+1]))
			}
			variant[j].Value = strings.TrimSpace(setting.Value[:colon])
			cases[i].Weight *= weight
		}
		total += cases[i].Weight
	}
	for i := range cases {
		cases[i].Weight /= total
	}
	return cases, nil
}

// caseSetups has a setup for each case, on top of some settings.
func (s Study) caseSetups(cases []Case, settings ...[]scenarios.Setting) []setup {
	setups := make([]setup, len(cases))
	for i, c := range cases {
		setups[i] = s.setup(append([][]scenarios.Setting{c.Settings}, settings...)...)
	}
	return setups
}

// average is the weighted mean of the cases' samples.
func average(cases []Case, samples []*sample) contrast {
	c := make(contrast, len(cases))
	for i := range cases {
		c[i] = weighted{samples[i], cases[i].Weight}
	}
	return c
}
