package workbench

import (
	"cmp"
	"slices"
	"strings"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// A Question is the page's state, and what it wants to know. page/js/question.js makes it.
type Question struct {
	// Ask is a view's name, or one of these: layout, listing, open, fingerprints, and file or report for a download.
	Ask  string
	File string
	// Link is the share link that the file came in, if it did. Then no other file can be read.
	Link string
	// Text is nil unless the file has been edited.
	Text *string
	// Kept has the files that the browser keeps.
	Kept map[string][]byte
	// Set and Vary are what the controls change, each as KEY=VALUE.
	Set, Vary []string
	// Fields has the fields of all the views, where they are not at their defaults.
	Fields map[string]string
	// Site is the address of a published workbench, for the link under an answer.
	Site string
	// Names are the files whose fingerprints are asked for.
	Names []string
}

// needsRules is false of a dice question that stands alone, which a mistake in the rules must not spoil.
func (q *Question) needsRules() bool { return q.Ask != "odds" || q.Fields["lend"] != "" }

// values is what a field holds: one value, or one for each line.
func (a *answering) values(f field) (all []string) {
	if f.Unless != "" && a.Fields[f.Unless] != "" && a.Ask != "report" {
		return nil
	}
	value, changed := a.Fields[f.Name]
	if !changed {
		value = cmp.Or(a.defaults[f.Name], f.Value)
	}
	if f.Kind == "tick" && value != "" {
		return []string{"true"}
	}
	for line := range strings.Lines(value) {
		if line = strings.TrimSpace(line); line != "" && (f.flag.Default == "" || line != f.flag.Default) {
			all = append(all, line)
		}
	}
	return all
}

// request is the command that asks the same.
func (a *answering) request(c choices) (*app.Request, error) {
	args, flags := []string{a.document.arg}, map[string][]string{}
	if a.needsRules() {
		flags["set"] = slices.Clone(a.Set)
	}
	if a.Ask != "odds" {
		flags["vary"] = c.vary
	}
	var missing []string
	for _, f := range a.view.Fields {
		values := a.values(f)
		if err := f.check(values); err != nil {
			return nil, err
		}
		switch {
		case len(values) == 0 && f.needed:
			missing = append(missing, quoted(f.Label))
		case f.Name == "solve.each": // It is among the comparisons already.
		case f.Name == targetsName && len(values) > 0:
			flags["set"] = append(flags["set"], targetsSetting(values))
		case f.Name == "dice":
			args = values
		case f.Name == "old":
			args = []string{cmp.Or(append(values, a.document.unedited())...), a.document.arg}
		case f.Name == "lend" && len(values) > 0:
			flags["rules"] = []string{a.document.arg}
		default:
			for _, value := range values {
				flags[f.flag.Name] = append(flags[f.flag.Name], f.prefix+value)
			}
		}
	}
	if len(missing) > 0 {
		return nil, fault.New("fill in %s above to get an answer", strings.Join(missing, " and "))
	}
	return app.Build(a.Ask, args, flags)
}

// check refuses too much work, as far as that can be told without the rules.
func (f field) check(values []string) error {
	if err := tooMany(len(values), "lines in "+quoted(f.Label), mostSettings); err != nil || len(values) == 0 {
		return err
	}
	axes, _ := parseAll(values, scenarios.ParseAxis) // The command reports any mistake.
	switch {
	case f.Name == "names":
		return checkVariants(axes)
	case len(axes) > 0 && (f.flag.Name == "rows" || f.flag.Name == "cols"):
		return tooMany(len(axes[0].Values), "rows or columns", mostHeadings)
	}
	return nil
}

func checkVariants(axes []scenarios.Axis) error {
	variants, err := scenarios.Combine(axes)
	return cmp.Or(err, tooMany(len(variants), "variants", mostVariants))
}

func parseAll[T any](texts []string, parse func(string) (T, error)) ([]T, error) {
	var all []T
	var faults []error
	for _, text := range texts {
		one, err := parse(text)
		if faults = append(faults, err); err == nil {
			all = append(all, one)
		}
	}
	return all, fault.Join(faults...)
}
