package app

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

const mostWorkers = 256

// A question is a request that is being answered. Its methods read the flags, and gather their faults so that all are
// reported at once. A flag that was left out reads as its default, or else as zero.
type question struct {
	*Request
	app    *App
	faults []error
	// file and asked are the rules and their settings, once they are read.
	file  *scenarios.File
	asked analysis.Study
	idled []*fault.Fault
}

func (a *App) question(r *Request) *question { return &question{Request: r, app: a} }

func (q *question) err() error { return fault.Join(q.faults...) }

func (q *question) fail(format string, args ...any) {
	q.faults = append(q.faults, fault.New(format, args...))
}

// study is the rules in the first argument, under --set and --vary. Call it last: its error has every fault so far.
func (q *question) study() (analysis.Study, error) { return q.studyOf(q.Args[0]) }

func (q *question) studyOf(name string) (analysis.Study, error) {
	s := analysis.Study{Set: q.settings(setFlag), Vary: q.axes(varyFlag)}
	f, err := q.app.Open(name)
	s.Source = f
	q.file, q.asked = f, s
	return s, fault.Join(q.err(), err)
}

// sampling reads --fights, --seed and --workers.
func (q *question) sampling() analysis.Sampling {
	return analysis.Sampling{Fights: q.count(fightsFlag), Seed: q.seed(), Workers: q.workers(), Watch: q.app.Watch}
}

func (q *question) origin() reports.Origin { return q.originOf(q.words()) }

func (q *question) originOf(words []string) reports.Origin {
	return reports.Origin{Version: q.app.Version, Command: q.app.join(words...), Link: q.rerun(words)}
}

// originAfter is the origin of an answer that was stopped early, whose command plays just as many fights.
func (q *question) originAfter(fights int64) reports.Origin {
	return q.originOf(append(q.words(fightsFlag, precisionFlag), "--"+fightsFlag.Name, fmt.Sprint(fights)))
}

// readAll reads each value of a flag that repeats.
func readAll[T any](q *question, f Flag, read func(string) (T, error)) []T {
	var all []T
	for _, text := range q.All(f) {
		one, err := read(text)
		all, q.faults = append(all, one), append(q.faults, err)
	}
	return all
}

// settings and axes show a spreadsheet by its name alone, since they go into the answer.
func (q *question) settings(f Flag) []scenarios.Setting {
	return readAll(q, f, func(text string) (scenarios.Setting, error) {
		s, err := scenarios.ParseSetting(text)
		return scenarios.WithoutFolders(s)[0], err
	})
}

func (q *question) axes(f Flag) []scenarios.Axis {
	return readAll(q, f, func(text string) (scenarios.Axis, error) {
		axis, err := scenarios.ParseAxis(text)
		axis.Values = scenarios.WithoutFolders(axis.Values...)
		return axis, err
	})
}

// axis reads a flag that may also be a bare key, or left out.
func (q *question) axis(f Flag) scenarios.Axis {
	if text := q.Text(f); !strings.Contains(text, "=") {
		return scenarios.Axis{Key: strings.TrimSpace(text)}
	}
	return q.axes(f)[0]
}

// count reads a whole number of 1 or more, as people write large ones: 1,000,000, 1e6, 1M, 2.5k.
func (q *question) count(f Flag) int64 {
	text := q.Text(f)
	if text == "" {
		return 0
	}
	pattern := regexp.MustCompile(`^(\d{1,3}(?:[,_ ]\d{3}){1,5}|\d{1,18}(?:\.\d{1,2}|\.\d{4,9})?(?:e\+?\d\d?)?)([kmb]?)$`)
	if parts := pattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text))); parts != nil {
		n, _ := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "", " ", "").Replace(parts[1]))
		n.Mul(n, big.NewRat(map[string]int64{"": 1, "k": 1e3, "m": 1e6, "b": 1e9}[parts[2]], 1))
		if n.IsInt() && n.Sign() > 0 && n.Num().IsInt64() {
			return n.Num().Int64()
		}
	}
	q.fail("--%s takes a whole number of 1 or more, such as 200, 50,000, 5M or 1e7, not %q", f.Name, text)
	return 0
}

func (q *question) workers() int {
	text := q.Text(workersFlag)
	n, err := strconv.Atoi(text)
	if text != "" && (err != nil || n < 0 || n > mostWorkers) {
		q.fail("--workers takes a number from 1 to %d, not %q; leave it out to use every core", mostWorkers, text)
	}
	return n
}

func (q *question) seed() uint64 {
	seed, err := strconv.ParseUint(q.Text(seedFlag), 10, 64)
	if err != nil {
		q.fail("--seed takes a whole number, 0 or more, not %q", q.Text(seedFlag))
	}
	return seed
}

// share reads 12.5% or 0.125. Without the sign, a number from ambiguous up could be meant either way.
func (q *question) share(f Flag, text string, ambiguous float64) float64 {
	digits, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	n, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	switch {
	case err != nil || !(n > 0):
		q.fail("--%s takes a percentage above 0, such as 50%% or 0.1%%, not %q", f.Name, text)
	case percent:
		return n / 100
	case n >= ambiguous:
		q.fail("--%s takes a percentage: write %s%% if that is what you mean", f.Name, digits)
	}
	return n
}

func (q *question) precision() float64 {
	if !q.Given(precisionFlag) {
		return 0
	}
	return q.share(precisionFlag, q.Text(precisionFlag), 0.1)
}
