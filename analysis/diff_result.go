package analysis

import "tohit/scenarios"

// Revisions say what the edits between two files did, in each variant.
type Revisions struct {
	Basis
	// Old and New name the files.
	Old, New string
	// Partial is true if the work was cancelled.
	Partial bool
	Results []Revision
}

// A Revision is the edits' effect in one variant.
type Revision struct {
	Settings scenarios.Variant
	// Comparison has two outcomes: the old rules and the new.
	Comparison *Comparison
	Edits      []scenarios.Edit
	// Others and Bestiary are the edits that no fight meets, as in [scenarios.Edits].
	Others   []string
	Bestiary int
	// Tried has every edit, alone or with those that it needs.
	Tried []TriedEdits
	// Beyond is what all the edits do to the first side's wins, less what they add up to. It is nil unless there are several.
	Beyond *Difference
}

// TriedEdits is what some edits do to the old rules without the rest. Win is for the first side.
type TriedEdits struct {
	// Edits indexes [Revision.Edits].
	Edits       []int
	Win, Rounds Difference
}
