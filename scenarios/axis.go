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
