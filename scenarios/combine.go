package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// A Variant is one value from each axis.
type Variant []Setting

// Combine returns every combination of the axes' values, the first axis changing slowest. With no axes
// there is one variant, with no settings.
func Combine(axes []Axis) ([]Variant, error) {
	count, err := countVariants(axes)
	if err != nil {
		return nil, fault.New("%v", err)
	}
	seen := map[string]bool{}
	for _, axis := range axes {
		if list := listOf(axis.Key); list != "" && len(axis.Values) == 0 {
			return nil, fault.New("%s with no values stands for all that is listed under %s, but these rules list none", axis.Key, list)
		}
		if len(axis.Values) == 0 {
			return nil, fault.New("%s has no values to try; give some, as in %[1]s=1..4", axis.Key)
		}
		if seen[axis.Key] {
			return nil, fault.New("%s is varied twice; give all its values at once, with commas between them", axis.Key)
		}
		seen[axis.Key] = true
	}
	variants := make([]Variant, count)
	for i := range variants {
		variants[i] = make(Variant, len(axes))
		rest := i
		for a, axis := range slices.Backward(axes) {
			variants[i][a], rest = axis.Values[rest%len(axis.Values)], rest/len(axis.Values)
		}
	}
	return variants, nil
}

func countVariants(axes []Axis) (int, error) {
	const maxAxes = 32
	if len(axes) > maxAxes {
		return 0, fmt.Errorf("more than %d keys are varied; move those with one value to set", maxAxes)
	}
	count := 1
	for _, axis := range axes {
		if count *= max(1, len(axis.Values)); count > maxVariants {
			return 0, fmt.Errorf("with the %d values of %s there are more than the limit of %d variants; vary fewer keys or values at a time", len(axis.Values), axis.Key, maxVariants)
		}
	}
	return count, nil
}

// Axes returns what a run varies: vary if there is any, or else the file's own, less the keys that set pins.
func (f *File) Axes(set []Setting, vary []Axis) []Axis {
	if len(vary) == 0 {
		vary = f.vary
	}
	finder := f.finder(f.variant(set, new(tree.Faults), true))
	// Two spellings of a path are one key.
	full := func(key string) string {
		if paths, err := finder.Find(key); err == nil {
			return strings.Join(paths[0].Keys, "\x00")
		}
		return key
	}
	pinned := map[string]bool{}
	for _, s := range set {
		pinned[full(s.Key)] = true
	}
	return slices.DeleteFunc(f.Complete(vary, set...), func(a Axis) bool { return pinned[full(a.Key)] })
}

// listOf is the key of the file that lists what a path can be, if it ends in like or weapons.
func listOf(path string) string {
	return map[string]string{"like": "creatures", "weapons": "weapons"}[path[strings.LastIndex(path, ".")+1:]]
}

// Complete returns a copy of axes in which a like with no values has the whole bestiary, and a weapons every weapon.
// A book's creatures that cannot fight are left out, and [File.Warnings] says so when it is given the first value.
func (f *File) Complete(axes []Axis, settings ...Setting) []Axis {
	axes = slices.Clone(axes)
	for i, axis := range axes {
		list := listOf(axis.Key)
		if list == "" || len(axis.Values) > 0 {
			continue
		}
		v := f.variant(settings, new(tree.Faults), true)
		names, leftOut := v.Root.Get(list).Keys(), 0
		if list == "creatures" {
			names, leftOut = v.Fighters()
		}
		for _, name := range names {
			axes[i].Values = append(axes[i].Values, Setting{Key: axis.Key, Value: name, leftOut: leftOut})
			leftOut = 0
		}
	}
	return axes
}
