package app

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
)

const mostWorkers = 256

// values reads the text of flags, and gathers their faults so that all are reported at once.
// The empty text of a flag that was left out reads as zero.
type values struct{ faults []error }

func (v *values) err() error { return fault.Join(v.faults...) }

func (v *values) fail(format string, args ...any) {
	v.faults = append(v.faults, fault.New(format, args...))
}

func readAll[T any](v *values, texts []string, read func(string) (T, error)) []T {
	all := make([]T, len(texts))
	for i, text := range texts {
		var err error
		all[i], err = read(text)
		v.faults = append(v.faults, err)
	}
	return all
}

func (v *values) settings(texts []string) []scenarios.Setting {
	return readAll(v, texts, scenarios.ParseSetting)
}

func (v *values) axes(texts []string) []scenarios.Axis { return readAll(v, texts, scenarios.ParseAxis) }

// tableAxis may be a bare key, or nothing.
func (v *values) tableAxis(text string) scenarios.Axis {
	if !strings.Contains(text, "=") {
		return scenarios.Axis{Key: strings.TrimSpace(text)}
	}
	return v.axes([]string{text})[0]
}

// count reads a whole number of 1 or more, as people write large ones: 1,000,000, 1e6, 1M, 2.5k.
func (v *values) count(flag, text string) int64 {
	if text == "" {
		return 0
	}
	form := regexp.MustCompile(`^(\d{1,3}(?:[,_ ]\d{3}){1,5}|\d{1,18}(?:\.\d{1,2}|\.\d{4,9})?(?:e\+?\d\d?)?)([kmb]?)$`)
	if parts := form.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text))); parts != nil {
		n, _ := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "", " ", "").Replace(parts[1]))
		n.Mul(n, big.NewRat(map[string]int64{"": 1, "k": 1e3, "m": 1e6, "b": 1e9}[parts[2]], 1))
		if n.IsInt() && n.Sign() > 0 && n.Num().IsInt64() {
			return n.Num().Int64()
		}
	}
	v.fail("--%s takes a whole number of 1 or more, such as 200, 50,000, 5M or 1e7, not %q", flag, text)
	return 0
}

func (v *values) workers(text string) int {
	n, err := strconv.Atoi(text)
	if text != "" && (err != nil || n < 0 || n > mostWorkers) {
		v.fail("--workers takes a number from 1 to %d, not %q; leave it out to use every core", mostWorkers, text)
	}
	return n
}

func (v *values) seed(text string) uint64 {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		v.fail("--seed takes a whole number, 0 or more, not %q", text)
	}
	return seed
}

// share reads 12.5% or 0.125. Without the sign, a number from doubtful up could be meant either way.
func (v *values) share(flag, text string, doubtful float64) float64 {
	digits, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	n, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	switch {
	case err != nil || !(n > 0):
		v.fail("--%s takes a percentage above 0, such as 50%% or 0.1%%, not %q", flag, text)
	case percent:
		return n / 100
	case n >= doubtful:
		v.fail("--%s takes a percentage: write %s%% if that is what you mean", flag, digits)
	}
	return n
}

func (v *values) precision(text string) float64 {
	if text == "" {
		return 0
	}
	return v.share("precision", text, 0.1)
}

// goal reads party=50%, or just 50% for the first side.
func (v *values) goal(text string) (side string, rate float64) {
	i := strings.LastIndex(text, "=")
	return strings.TrimSpace(text[:max(i, 0)]), v.share("win", text[i+1:], 1)
}
