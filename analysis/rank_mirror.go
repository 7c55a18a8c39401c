package analysis

import (
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// mirrorPrefix starts the names of a side's mirror image.
const mirrorPrefix = "opposing "

// mirrored pits one side of some rules against the same side of others. Its image gets new names, and so its own luck.
func mirrored(own, other *rules.Rules, side int) *rules.Rules {
	image := other.Sides[side]
	image.Name, image.Groups = mirrorPrefix+image.Name, slices.Clone(image.Groups)
	for i := range image.Groups {
		image.Groups[i].Name = mirrorPrefix + image.Groups[i].Name
	}
	r := *own
	r.Sides, r.Measures, r.Encounters = []rules.Side{own.Sides[side], image}, nil, nil
	return &r
}

// noteMirror says what of the file a side and its mirror image leave out.
func (r *ranker) noteMirror(first *sample) {
	all := r.all
	all.Setup.Sides = all.Setup.Sides[:1]
	if r.ruleset {
		all.Setup.Sides = nil
		return
	}
	if len(r.own.Encounters) > 0 {
		all.Notes = appendNew(all.Notes, "The file's encounters are not played: the choices meet only one another.")
	}
	absent := r.own.Sides[1-r.side]
	names := []string{formula.Fold(absent.Name)}
	for _, g := range absent.Groups {
		names = append(names, formula.Fold(g.Name))
	}
	for _, s := range slices.Concat(r.Set, first.settings) {
		owner, _, isPath := strings.Cut(strings.TrimPrefix(s.Key, "sides."), ".")
		if isPath && slices.Contains(names, formula.Fold(owner)) {
			all.warnOnce(fault.New("%s makes no difference, since the choices fight one another and not %s; "+
				"to play the file's own fight, add --against", describe([]scenarios.Setting{s}), absent.Name))
		}
	}
}
