package diff

import (
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
)

// data has the two results of a run for each variant. The top level has the edits of the first.
func data(revisions []revision) doc.Object {
	var results doc.Array
	for _, r := range revisions {
		pair := answer.Results(r.run.Data())
		results = append(results, pair[0], pair[1].(doc.Object).With("edits", r.editsData()))
	}
	first := revisions[0]
	return answer.BasisData(first.all.Basis).With("seed", first.Comparison.Seed).With("partial", first.all.Partial).
		With("edits", first.editsData()).With("other_edits", doc.All(first.Others)).With("results", results)
}

// trial finds how an edit was tried, and the paths of the edits that went with it.
func (r revision) trial(edit int) (tried analysis.TriedEdits, with []string) {
	at := slices.IndexFunc(r.Tried, func(t analysis.TriedEdits) bool { return t.Edits[0] == edit })
	if at < 0 {
		at = slices.IndexFunc(r.Tried, func(t analysis.TriedEdits) bool { return slices.Contains(t.Edits, edit) })
	}
	others := pick.Filter(r.Tried[at].Edits, func(i int) bool { return i != edit })
	return r.Tried[at], pick.Each(others, func(i int) string { return r.Edits[i].Path })
}

func (r revision) editsData() (edits doc.Object) {
	orNull := func(text string) any { return pick.Either[any](text == "", nil, text) }
	for i, e := range r.Edits {
		tried, with := r.trial(i)
		edits = edits.With(e.Path, doc.Object{}.With("from", orNull(e.From)).With("to", orNull(e.To)).
			With("win", answer.DifferenceData(tried.Win)).With("rounds", answer.DifferenceData(tried.Rounds)).With("with", doc.All(with)))
	}
	return edits
}

// sheet has a row for each edit, and one for them all.
func sheet(revisions []revision) doc.Sheet {
	s := answer.VariantSheet(revisions[0].all.Axes, "edit", "from", "to", "with", "win", "win_lo", "win_hi", "win_clear", "rounds", "rounds_lo", "rounds_hi")
	for _, r := range revisions {
		add := func(win, rounds analysis.Difference, edit ...any) {
			s.Add(append(doc.All(answer.Values(r.Settings)), edit...), win.Value, win.Lo, win.Hi, win.Clear, rounds.Value, rounds.Lo, rounds.Hi)
		}
		for i, e := range r.Edits {
			tried, with := r.trial(i)
			add(tried.Win, tried.Rounds, e.Path, e.From, e.To, strings.Join(with, ", "))
		}
		add(r.change().Win[0], r.change().Rounds, "all together", r.all.Old, r.all.New, nil)
	}
	return s
}
