package reports

import (
	"tohit/analysis"
	"tohit/reports/internal/check"
	"tohit/reports/internal/diff"
	"tohit/reports/internal/unsure"
)

// Check tells which targets of some files are met, missed or too close to call.
func Check(files []*analysis.Checked, o Origin) *Document { return &Document{check.Answer(files), o} }

// Diff tells what the edits between two files did, together and one by one.
func Diff(r *analysis.Revisions, o Origin) *Document { return &Document{diff.Answer(r), o} }

// AddUnsure adds to the document of a [Run] whether its answer rests on a guess. With nil, it says that it was stopped first.
func (d *Document) AddUnsure(s *analysis.Sensitivity) { unsure.AddTo(d.answer, s) }
