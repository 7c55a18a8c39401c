package analysis

import (
	"cmp"
	"context"
	"slices"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/rules"
)

// DiffOptions give the rules that a study's are compared with.
type DiffOptions struct {
	// Sampling's Fights defaults to a million.
	Sampling
	Old              *scenarios.File
	OldName, NewName string
}

// Diff compares a study's rules with earlier ones, and tries each edit alone. The files' own variants are not played:
// each file stays at its baseline, unless all the edits are inside an option's other choices.
// If ctx is cancelled it returns ctx's error, and with it what was finished.
func Diff(ctx context.Context, s Study, o DiffOptions) (*Revisions, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	all := &Revisions{Basis: Basis{Set: s.Set}, Old: o.OldName, New: o.NewName}
	if len(s.Vary) > 0 {
		all.Axes = s.Source.Axes(s.Set, s.Vary)
	} else {
		all.Axes = editedChoices(o.Old, s.Source, s.Set)
	}
	variants, err := scenarios.Combine(all.Axes)
	if err != nil {
		return nil, err
	}
	all.checkFile(s)
	d := differ{experiment: newExperiment(o.Sampling, &all.Basis), options: o, file: s.Source}
	for _, variant := range variants {
		r, err := d.revision(ctx, variant, s.with(variant))
		if r != nil {
			all.Results = append(all.Results, *r)
		}
		if all.Partial = stopped(ctx, err); all.Partial && len(all.Results) > 0 {
			return all, err
		} else if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// editedChoices has an option at its edited choices, if the files differ in those but not in their baselines.
func editedChoices(before, after *scenarios.File, set []scenarios.Setting) []scenarios.Axis {
	edits, err := scenarios.Diff(before, after, append(baseline(before, set), set...), append(baseline(after, set), set...))
	choices := scenarios.EditedChoices(before, after)
	if err != nil || len(edits.Played) > 0 || len(choices) == 0 {
		return nil
	}
	option := choices[0].Key
	choices = slices.DeleteFunc(choices, func(s scenarios.Setting) bool { return s.Key != option })
	return after.Axes(set, []scenarios.Axis{{Key: option, Values: choices}})
}

// A differ plays one variant at a time.
type differ struct {
	*experiment
	options DiffOptions
	file    *scenarios.File
	edits   *scenarios.Edits
}

// baseline is the first of a file's own variants, less the keys that settings pin.
func baseline(f *scenarios.File, settings []scenarios.Setting) (first []scenarios.Setting) {
	for _, axis := range f.Axes(settings, nil) {
		first = append(first, axis.Values[0])
	}
	return first
}

func (d *differ) revision(ctx context.Context, variant scenarios.Variant, settings []scenarios.Setting) (r *Revision, err error) {
	first := baseline(d.file, settings)
	before, after := slices.Concat(baseline(d.options.Old, settings), settings), slices.Concat(first, settings)
	files := scenarios.Axis{Key: "file", Values: []scenarios.Setting{{Key: "file", Value: d.options.OldName}, {Key: "file", Value: d.options.NewName}}}
	pair, err := d.prepare(ctx,
		setup{files.Values[:1], func() (*rules.Rules, error) { return d.options.Old.Rules(before...) }},
		setup{files.Values[1:], func() (*rules.Rules, error) { return d.file.Rules(after...) }})
	if err != nil {
		return nil, err
	}
	if d.edits, err = scenarios.Diff(d.options.Old, d.file, before, after); err != nil {
		return nil, err
	}
	d.noteUnplayed(first, after)
	sets, samples, err := d.trials(ctx, pair[1])
	if err == nil {
		err = d.play(ctx, cmp.Or(d.Fights, defaultFights), slices.Concat(pair, samples)...)
	}
	if err != nil && (!stopped(ctx, err) || pair[0].Fights == 0) {
		return nil, err
	}
	d.basis.warnOnce(unusedWeapons(pair)...)
	if was, now := pair[0].Sides[0], pair[1].Sides[0]; was != now {
		d.basis.warnOnce(fault.New("the first side was %s and is now %s, and it is their wins that are compared", was, now))
	}
	axes := []scenarios.Axis{files}
	c := (&run{experiment: d.experiment, design: newDesign(axes, pair)}).result(err != nil)
	for i := range c.Outcomes {
		c.Outcomes[i].Settings = slices.Concat(variant, files.Values[i:i+1])
	}
	c.Axes, c.Title = slices.Concat(d.basis.Axes, axes), "Before and after"
	r = &Revision{Settings: variant, Comparison: c, Edits: d.edits.Played, Others: d.edits.Others, Bestiary: d.edits.Bestiary}
	r.addTrials(sets, samples, pair[0], pair[1])
	return r, err
}

// noteUnplayed says where the files may differ beyond the one variant that is played.
func (d *differ) noteUnplayed(first, settings []scenarios.Setting) {
	d.basis.noteNotVaried(first)
	for _, choice := range scenarios.EditedChoices(d.options.Old, d.file) {
		picked, _ := d.file.Expand(choice.Key, settings...) // The settings have been used.
		varied := slices.ContainsFunc(d.basis.Axes, hasKey(choice.Key))
		if len(picked) == 1 && picked[0].Value != choice.Value && !varied {
			d.basis.Warnings = append(d.basis.Warnings, fault.New(
				"the choice %s of the option %s was edited too, but is not played here; set that choice to see what the edit did", choice.Value, choice.Key))
		}
	}
}

func (r *Revision) addTrials(sets [][]int, samples []*sample, before, after *sample) {
	sure := among(2*len(sets) + 1)
	beyond := contrast{{after, 1}, {before, float64(len(sets) - 1)}}
	for i, s := range samples {
		c := s.from(before)
		r.Tried = append(r.Tried, TriedEdits{sets[i], sure.difference(c.win(0)), sure.difference(c.of((*sample).rounds))})
		beyond = append(beyond, weighted{s, -1})
	}
	if len(sets) > 1 {
		r.Beyond = new(sure.difference(beyond.win(0)))
	}
}

func (d *differ) setup(edits []int) setup {
	var named []scenarios.Setting
	for _, i := range edits {
		named = append(named, scenarios.Setting{Key: d.edits.Played[i].Path, Value: d.edits.Played[i].To})
	}
	return setup{named, func() (*rules.Rules, error) { return d.edits.Rules(edits...) }}
}

// trials has the sets of edits to try, each with its sample. The sample after has them all.
func (d *differ) trials(ctx context.Context, after *sample) (sets [][]int, samples []*sample, err error) {
	sets = d.group(ctx)
	x := newExperiment(d.Sampling, new(Basis))
	for _, edits := range sets {
		prepared := []*sample{after}
		if len(edits) < len(d.edits.Played) {
			if prepared, err = x.prepare(ctx, d.setup(edits)); err != nil {
				return nil, nil, err
			}
		}
		samples = append(samples, prepared[0])
	}
	return sets, samples, ctx.Err()
}
