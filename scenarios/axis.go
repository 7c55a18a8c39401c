package scenarios

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
)

// maxVariants is the most combinations in one run, and so the most values on one axis.
const maxVariants = 10_000

// An Axis is a key and the values to try for it.
type Axis struct {
	Key    string
	Values []Setting
}

// A Variant is one value from each axis.
type Variant []Setting

// ParseAxis reads "key=a,b,c", where any value may be a range: 1..10, or 10..100:10 for steps of ten.
// Commas inside brackets or quotes do not separate values.
// A like or a weapons may have no values, which [File.Complete] takes to mean all of them.
func ParseAxis(typed string) (Axis, error) {
	if key := text.Squeeze(strings.TrimRight(text.Clean(typed), "= ")); listOf(key) != "" && !strings.Contains(key, "=") {
		return Axis{Key: key}, nil
	}
	s, err := ParseSetting(typed)
	if err != nil {
		return Axis{}, fault.New("to vary something, give its name, = and the values, as in orcs.count=2,4 or orcs.count=1..8, but this is %q", text.Brief(typed))
	}
	axis := Axis{Key: s.Key}
	if err := dashed(s.Value); err != nil {
		return Axis{}, fault.New("%s: %v", s.Key, err)
	}
	for _, item := range splitValues(s.Value) {
		if err := axis.add(item, func(value string) Setting { return Setting{Key: s.Key, Value: value} }); err != nil {
			return Axis{}, fault.New("%s: %v", s.Key, err)
		}
	}
	return axis, nil
}

// fileAxis reads an entry of vary or unsure, the key that it is under: a list of values, or one text as [ParseAxis] takes it.
func fileAxis(under string, e tree.Entry) (Axis, error) {
	axis := Axis{Key: e.Key}
	if len(e.Value.Elements()) == 0 && listOf(e.Key) == "" {
		return axis, fault.At(e.Pos, "%s has no values for %s; list them, as in [2, 4], or give a range, as in 1..8", under, e.Key)
	}
	if err := dashed(e.Value.Text); err != nil {
		return axis, fault.At(e.Value.Pos, "%s %s: %v", under, e.Key, err)
	}
	for _, n := range e.Value.Elements() {
		items := []string{n.Text}
		if e.Value.Kind == tree.Scalar {
			items = splitValues(n.Text)
		}
		if n.Kind != tree.Scalar {
			axis.Values = append(axis.Values, fileSetting(e, n))
			continue
		}
		for _, item := range items {
			if err := axis.add(item, func(value string) Setting {
				one := *n
				one.Text = value
				return fileSetting(e, &one)
			}); err != nil {
				return Axis{Key: e.Key}, fault.At(n.Pos, "%s %s: %v", under, e.Key, err)
			}
		}
	}
	if slices.ContainsFunc(axis.Values, Setting.leavesFolder) {
		axis.Values = WithoutFolders(axis.Values...)
	}
	return axis, nil
}

// dashed refuses an axis that is just 1-6, which as a value would be one variant that rolls a die.
func dashed(values string) error {
	first, last, _ := strings.Cut(strings.ReplaceAll(values, "–", "-"), "-")
	if from, to := number(first), number(last); from != nil && to != nil && from.Cmp(to) < 0 {
		return fmt.Errorf("to try each number, write %s..%s; for one roll, write the dice", strings.TrimSpace(first), strings.TrimSpace(last))
	}
	return nil
}

func (a *Axis) add(item string, setting func(value string) Setting) error {
	if item == "" {
		return errors.New("a value is missing; remove the spare comma")
	}
	values, err := expandRange(item, maxVariants-len(a.Values))
	for _, value := range values {
		a.Values = append(a.Values, setting(value))
	}
	return err
}

func splitValues(s string) []string {
	var items []string
	start, depth, quoted := 0, 0, false
	for i, r := range s {
		switch {
		case strings.ContainsRune(`"“”`, r):
			quoted = !quoted
		case quoted:
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth <= 0:
			items, start = append(items, strings.TrimSpace(s[start:i])), i+1
		}
	}
	return append(items, strings.TrimSpace(s[start:]))
}

// expandRange returns the values of a range, or else item alone. It refuses more than room.
func expandRange(item string, room int) ([]string, error) {
	first, rest, _ := strings.Cut(strings.NewReplacer("…", "..", "...", "..").Replace(item), "..")
	last, by, stepped := strings.Cut(rest, ":")
	from, to, step := number(first), number(last), big.NewRat(1, 1)
	if room < 1 {
		return nil, fmt.Errorf("that is more than the limit of %d variants", maxVariants)
	}
	if from == nil || !strings.Contains(item, "..") && !strings.Contains(item, "…") {
		return []string{item}, nil
	}
	if stepped {
		step = number(by)
	}
	if to == nil || step == nil || step.Sign() == 0 || step.Sign() < 0 && from.Cmp(to) < 0 {
		return nil, fmt.Errorf("%s is not a range; write one as 1..10, or as 10..100:10 for steps of ten", text.Brief(item))
	}
	if step.Abs(step); from.Cmp(to) > 0 {
		step.Neg(step)
	}
	steps := new(big.Rat).Quo(new(big.Rat).Sub(to, from), step)
	if steps.Cmp(big.NewRat(int64(room), 1)) >= 0 {
		return nil, fmt.Errorf("%s makes more than the limit of %d variants; narrow it, or add a step as in 10..100:10", item, maxVariants)
	}
	values := make([]string, new(big.Int).Quo(steps.Num(), steps.Denom()).Int64()+1)
	for i := range values {
		if digits, exact := from.FloatPrec(); exact {
			values[i] = from.FloatString(digits)
		} else {
			values[i] = from.RatString()
		}
		from.Add(from, step)
	}
	return values, nil
}

// number reads a whole number, a decimal or a fraction. It is nil for anything else.
func number(s string) *big.Rat {
	s = strings.NewReplacer("−", "-", "–", "-").Replace(strings.TrimSpace(s))
	if len(s) > 40 || strings.TrimLeft(s, "+-./0123456789") != "" {
		return nil
	}
	top, bottom, fraction := strings.Cut(s, "/") // Read apart, so that a leading 0 is never octal.
	r, ok := new(big.Rat).SetString(top)
	if !ok || !fraction {
		return r
	}
	if d, ok := new(big.Int).SetString(bottom, 10); ok && d.Sign() > 0 {
		return r.Quo(r, new(big.Rat).SetInt(d))
	}
	return nil
}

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
