package app

import (
	"slices"
	"strings"

	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// idle notes that a flag has no effect, if it was given. Only the user is told, since it does not bear on the answer.
func (q *question) idle(f Flag, why string) {
	if q.Given(f) {
		q.idled = append(q.idled, fault.New("--%s has no effect here: %s", f.Name, why))
	}
}

// idleFlags has what [question.idle] noted, and the flags that are idle in any command.
func (q *question) idleFlags() []*fault.Fault {
	if format := strings.ToLower(q.Text(FormatFlag)); format == string(reports.JSON) || format == string(reports.CSV) {
		if !q.Given(PlotFlag) {
			q.idle(detailFlag, format+" always has every figure")
			q.idle(leadFlag, format+" always has every figure")
		}
	}
	if q.Command.Answers() && !q.Given(OutputFlag) && !q.Given(PlotFlag) {
		q.idle(ReplaceFlag, "no file is written")
	}
	for _, f := range q.Command.Flags {
		if value, ok := q.Flags.Lookup(f.Name).Value.(*single); ok && len(value.replaced) > 0 && !f.Local {
			q.idled = append(q.idled, fault.New("--%s %s has no effect here: only the last --%[1]s counts", f.Name, value.replaced[0]))
		}
	}
	if q.file != nil {
		varied := q.file.Axes(q.asked.Set, q.asked.Vary)
		for _, axis := range q.asked.Vary {
			if !slices.ContainsFunc(varied, func(a scenarios.Axis) bool { return a.Key == axis.Key }) {
				q.idled = append(q.idled, fault.New("--vary %s has no effect here: --set gives it one value", axis.Key))
			}
		}
	}
	return q.idled
}

// blame points an error at the user's own line, where the rules only stumbled on what is there.
func (q *question) blame(err error) error {
	if q.file == nil {
		return err
	}
	settings := slices.Clone(q.asked.Set)
	for _, axis := range q.asked.Vary {
		settings = append(settings, axis.Values[:min(len(axis.Values), 100)]...)
	}
	return q.file.Blame(err, settings...)
}
