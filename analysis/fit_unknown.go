package analysis

import (
	"math"
	"slices"
	"strconv"

	"tohit/analysis/internal/search"
	"tohit/scenarios"
	"tohit/sim/fault"
)

const (
	mostUnknowns = 500
	// withheld is a value that is a fault wherever it is used, and only there.
	withheld = "1 / 0"
)

// An unknown is one path that a fit may change.
type unknown struct {
	path, was string
	// values are ascending.
	values []int64
	// stray is true of a path that a wildcard swept up though it has no value, as a sword has no range.
	stray bool
}

// findUnknowns expands wildcards. A path that several of adjust name takes the range of the last.
func findUnknowns(s Study, variant scenarios.Variant, adjust []scenarios.Axis) ([]unknown, error) {
	var unknowns []unknown
	for _, axis := range adjust {
		numbers, err := sortedNumbers(&axis)
		if err != nil {
			return nil, err
		}
		values := make([]int64, len(numbers))
		for i, n := range numbers {
			if values[i] = int64(n); float64(values[i]) != n {
				return nil, fault.New("a fit finds whole numbers, so %s cannot be %s", axis.Key, axis.Values[i].Value)
			}
		}
		paths, err := s.Source.Expand(axis.Key, s.with(variant)...)
		if err != nil {
			return nil, err
		}
		if len(unknowns)+len(paths) > mostUnknowns {
			return nil, fault.New("%s makes more than %d values to fit; name fewer", axis.Key, mostUnknowns)
		}
		someSet := slices.ContainsFunc(paths, func(p scenarios.Setting) bool { return p.Value != "" })
		for _, p := range paths {
			unknowns = slices.DeleteFunc(unknowns, func(u unknown) bool { return u.path == p.Key })
			unknowns = append(unknowns, unknown{p.Key, p.Value, values, someSet && p.Value == ""})
		}
	}
	return unknowns, nil
}

func (u unknown) setting(candidate int) scenarios.Setting {
	if candidate == search.Withheld {
		return scenarios.Setting{Key: u.path, Value: withheld}
	}
	return scenarios.Setting{Key: u.path, Value: strconv.FormatInt(u.values[candidate], 10)}
}

// nearest is the candidate nearest to the file's own value, or the middle one if that is no number.
func (u unknown) nearest() int {
	was, err := strconv.ParseFloat(u.was, 64)
	if err != nil {
		return len(u.values) / 2
	}
	best := 0
	for i, v := range u.values {
		if math.Abs(float64(v)-was) < math.Abs(float64(u.values[best])-was) {
			best = i
		}
	}
	return best
}

func (u unknown) fitted(candidate int, found search.Unknown) FittedValue {
	atEnd := candidate == 0 || candidate == len(u.values)-1
	v := FittedValue{Path: u.path, Was: u.was, Value: u.values[candidate], Edge: atEnd && !found.Perfect}
	for _, tie := range found.Ties {
		v.Ties = append(v.Ties, u.values[tie])
	}
	return v
}
