package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tohit/reports/internal/pick"
	"tohit/scenarios"
)

// Values has the values of settings, as they are typed.
func Values(v []scenarios.Setting) []string {
	return pick.Each(v, func(s scenarios.Setting) string { return s.Value })
}

// AxisKeys has the varied keys, as they are typed.
func AxisKeys(axes []scenarios.Axis) []string {
	return pick.Each(axes, func(a scenarios.Axis) string { return a.Key })
}

// Sweep gives an axis's values as numbers, if there are three or more and they run one way.
func Sweep(axis scenarios.Axis) []float64 { return Ordered(Values(axis.Values)) }

// Ordered is [Sweep] for labels.
func Ordered(labels []string) []float64 {
	var at []float64
	for _, label := range labels {
		v, err := strconv.ParseFloat(label, 64)
		if err != nil || !Finite(v) {
			return nil
		}
		at = append(at, v)
	}
	falling := slices.IsSortedFunc(at, func(a, b float64) int { return cmp.Compare(b, a) })
	if len(at) < 3 || !slices.IsSorted(at) && !falling {
		return nil
	}
	return at
}

// Without is a variant less one of its settings.
func Without(v scenarios.Variant, i int) scenarios.Variant {
	return slices.Delete(slices.Clone(v), i, i+1)
}

// Typed is settings as they are typed, for CSV and for rules.
func Typed(settings []scenarios.Setting) string {
	return strings.Join(pick.Each(settings, func(s scenarios.Setting) string { return s.Key + "=" + s.Value }), ", ")
}

// Differing has the settings in which a variant differs from another of the same keys, and then the other's.
func Differing(v, other scenarios.Variant) (own, others []scenarios.Setting) {
	for i, s := range v {
		if s.Value != other[i].Value {
			own, others = append(own, s), append(others, other[i])
		}
	}
	return own, others
}
