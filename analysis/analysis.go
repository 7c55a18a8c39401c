// Package analysis answers a designer's questions about a set of rules.
//
//	Who wins, and why?              Compare, Why, Replay
//	What are the odds?              Odds, Tabulate
//	What should a number be?        Solve, Fit
//	Which is best, and by how much? Rank, Worth
//	Does my game still hold?        Check, Diff, Unsure
//
// Each takes a [Study], which is rules under some settings, and returns plain data. Nothing here reads a file or
// lays out a result. A sampled number is always an [Estimate], with its interval; a bare float64 is exact.
//
// Each question has files of its own name. Those that play fights share experiment.go, sample.go and change.go, and
// those that work out tables share grid.go. docs/method.md gives the statistics.
package analysis

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// A Basis is what a result rests on.
type Basis struct {
	// Title is the file's own title, if it has one.
	Title string
	// Set has the settings that every variant shares.
	Set []scenarios.Setting
	// Axes has the varied keys, the slowest first.
	Axes []scenarios.Axis
	// NotVaried has the keys that the file itself would vary, at the values that they keep here.
	NotVaried []scenarios.Setting
	// Labels has the file's words for keys and settings.
	Labels map[string]string
	// Setup is nil for a question that is not about whole fights.
	Setup *Setup
	// Lead is the study's.
	Lead string
	// Assumes has the sentences that the file asks to have shown, of every variant, each once.
	Assumes []string
	// Notes are whole sentences about what the engine left out or took for granted.
	Notes []string
	// Warnings are likely mistakes in the rules.
	Warnings []*fault.Fault
}

// A Study is the rules to ask about.
type Study struct {
	// Source may be nil for [Odds].
	Source *scenarios.File
	// Set applies to every variant.
	Set []scenarios.Setting
	// Vary, if it is not empty, replaces the source's own variants.
	Vary []scenarios.Axis
	// Lead is the figure for the answer to open with, as [Study.FindLead] gives it. It may be empty.
	Lead string
}

// begin lists the study's variants. The axes in taken are the question's own, so the variants leave their keys alone.
func (s Study) begin(taken ...scenarios.Axis) (Basis, []scenarios.Variant, error) {
	pinned := slices.Clone(s.Set)
	for i, axis := range taken {
		if slices.ContainsFunc(slices.Concat(s.Vary, taken[:i]), hasKey(axis.Key)) {
			return Basis{}, nil, fault.New("%s is given two lists of values; keep one of them", axis.Key)
		}
		pinned = append(pinned, scenarios.Setting{Key: axis.Key})
	}
	basis := Basis{Set: s.Set, Lead: s.Lead, Axes: s.Source.Axes(pinned, s.Vary)}
	basis.noteNotVaried(s.notVaried(pinned))
	variants, err := scenarios.Combine(basis.Axes)
	return basis, variants, err
}

// notVaried has the keys that the source would vary but for Vary, and that stay at one of the values that it lists.
func (s Study) notVaried(pinned []scenarios.Setting) (kept []scenarios.Setting) {
	if len(s.Vary) == 0 {
		return nil
	}
	pinned = slices.Clone(pinned)
	for _, axis := range s.Vary {
		pinned = append(pinned, scenarios.Setting{Key: axis.Key})
	}
	for _, axis := range s.Source.Axes(pinned, nil) {
		// A fault in the settings is for the question itself to report.
		now, err := s.Source.Expand(axis.Key, s.Set...)
		if err == nil && len(now) == 1 && slices.Contains(labels(axis), now[0].Value) && !s.moves(now[0]) {
			kept = append(kept, now[0])
		}
	}
	return kept
}

// moves reports whether a varied value, such as an option's choice, gives the key another value.
func (s Study) moves(kept scenarios.Setting) bool {
	return slices.ContainsFunc(s.Vary, func(axis scenarios.Axis) bool {
		return slices.ContainsFunc(axis.Values, func(v scenarios.Setting) bool {
			now, err := s.Source.Expand(kept.Key, s.with([]scenarios.Setting{v})...)
			return err == nil && len(now) == 1 && now[0].Value != kept.Value
		})
	})
}

func (b *Basis) noteNotVaried(kept []scenarios.Setting) {
	if len(kept) > 0 {
		b.NotVaried = kept
		b.Notes = appendNew(b.Notes, "The file's own variants are not compared here: this is with "+describe(kept)+".")
	}
}

func hasKey(key string) func(scenarios.Axis) bool {
	return func(a scenarios.Axis) bool { return formula.Fold(a.Key) == formula.Fold(key) }
}

// with gives the shared settings and then more.
func (s Study) with(more ...[]scenarios.Setting) []scenarios.Setting {
	return append(slices.Clone(s.Set), slices.Concat(more...)...)
}

// adopt takes in what one variant's rules and its engine have to say.
func (b *Basis) adopt(r *rules.Rules, notes []string) {
	b.Title = cmp.Or(b.Title, r.Title)
	b.Assumes = appendNew(b.Assumes, r.Assumes...)
	b.Notes = appendNew(b.Notes, notes...)
	b.warnOnce(ambiguities(r)...)
	if b.Labels == nil {
		b.Labels = map[string]string{}
	}
	maps.Copy(b.Labels, r.Labels)
	if len(r.Sides) > 0 {
		b.Setup = b.Setup.shared(setupOf(r))
	}
}

// checkFile gathers the source's warnings, of the variants' settings and of the question's own.
func (b *Basis) checkFile(s Study, own ...scenarios.Setting) {
	const mostValues = 50
	settings := s.with()
	for _, axis := range b.Axes {
		settings = append(settings, axis.Values[:min(len(axis.Values), mostValues)]...)
	}
	b.Warnings = append(b.Warnings, s.Source.Warnings(append(settings, own...)...)...)
}

func appendNew(list []string, more ...string) []string {
	for _, text := range more {
		if !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}

// describe spells settings as they are typed, for a message. Of a great many it keeps the first and the last few.
func describe(settings []scenarios.Setting) string {
	const few = 6
	words := make([]string, len(settings))
	for i, s := range settings {
		words[i] = s.Key + "=" + s.Value
	}
	if len(words) > 2*few+1 {
		words = slices.Replace(words, few, len(words)-few, "...")
	}
	return strings.Join(words, ", ")
}

// under adds to the faults in err the settings under which they arose.
func under(settings []scenarios.Setting, err error) error {
	faults := fault.List(err)
	if len(settings) == 0 || len(faults) == 0 {
		return err
	}
	named := make([]error, len(faults))
	for i, f := range faults {
		named[i] = fault.At(f.Pos, "with %s: %s", describe(settings), f.Message)
	}
	return fault.Join(named...)
}
