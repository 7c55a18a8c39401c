package workbench

import (
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// A control is a setting that the page offers, as the file has it.
type control struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	// Group is whose number it is, if anyone's. Choices is an option's.
	Group   string   `json:"group"`
	Choices []string `json:"choices,omitempty"`
	// Varied is the values that the file compares, if it does, as --vary takes them.
	Varied string `json:"varied"`
}

// controls has the file's options and its groups' numbers, the other numbers in the editor, then whatever else the file varies.
func (d document) controls(f *scenarios.File, set []scenarios.Setting) []control {
	offered := f.Controls()
	picks := slices.DeleteFunc(slices.Clone(set), func(s scenarios.Setting) bool {
		return !slices.ContainsFunc(offered, func(c scenarios.Control) bool { return c.Key == s.Key && c.Choices != nil })
	})
	all, axes := []control{}, f.Axes(nil, nil)
	offered = append(f.Controls(picks...), f.PlainNumbers(d.holds, picks...)...)
	for _, c := range offered[:min(len(offered), mostSettings)] {
		one := control{Key: c.Key, Value: c.Value, Choices: c.Choices}
		if c.Choices == nil {
			one.Group = c.Key[:max(0, strings.LastIndex(c.Key, "."))]
		} else {
			one.Value = unpicked(f, c, picks)
		}
		if i := indexAxis(f, axes, c.Key); i >= 0 {
			one.Varied = spell(axes[i])
			axes = slices.Delete(axes, i, i+1)
		}
		all = append(all, one)
	}
	for _, axis := range axes {
		all = append(all, control{Key: axis.Key, Value: axis.Values[0].Value, Varied: spell(axis)})
	}
	return all
}

// unpicked is the choice that an option would have if its own control were left alone.
func unpicked(f *scenarios.File, option scenarios.Control, picks []scenarios.Setting) string {
	others := slices.DeleteFunc(slices.Clone(picks), func(s scenarios.Setting) bool { return s.Key == option.Key })
	if len(others) < len(picks) {
		if found, err := f.Expand(option.Key, others...); err == nil {
			return found[0].Value
		}
	}
	return option.Value
}

// indexAxis finds the axis of key, however its path is spelt.
func indexAxis(f *scenarios.File, axes []scenarios.Axis, key string) int {
	if len(axes) == 0 {
		return -1
	}
	others := f.Axes([]scenarios.Setting{{Key: key}}, axes)
	return slices.IndexFunc(axes, func(a scenarios.Axis) bool {
		return !slices.ContainsFunc(others, func(other scenarios.Axis) bool { return other.Key == a.Key })
	})
}

// spell writes an axis's values as --vary reads them.
func spell(axis scenarios.Axis) string {
	values := make([]string, len(axis.Values))
	for i, s := range axis.Values {
		values[i] = s.Value
		if alone, err := scenarios.ParseAxis("key=" + s.Value); err != nil || len(alone.Values) != 1 {
			values[i] = `"` + s.Value + `"`
		}
	}
	return strings.Join(values, ",")
}

// choices is what the controls come to, in the terms of the command line.
type choices struct {
	set []scenarios.Setting
	// marked is what the controls compare.
	marked []scenarios.Axis
	// axes is all that is compared. vary is the same as flags, or nothing if the file's own vary says it.
	axes []scenarios.Axis
	vary []string
}

// choose adds the comparisons of the controls to the file's, where --vary alone would replace them.
func (q *Question) choose(f *scenarios.File) (c choices, err error) {
	if err := tooMany(len(q.Set)+len(q.Vary), "settings", mostSettings); err != nil {
		return c, err
	}
	marked, varyErr := parseAll(q.Vary, scenarios.ParseAxis)
	c.set, err = parseAll(q.Set, scenarios.ParseSetting)
	if err = fault.Join(err, varyErr); err != nil {
		return c, err
	}
	marked = f.Complete(marked, c.set...)
	c.marked, c.axes = marked, f.Axes(c.set, nil)
	if len(marked) > 0 {
		c.spell()
	}
	for m, axis := range marked {
		if i := indexAxis(f, c.axes, axis.Key); i >= 0 {
			c.axes[i], c.vary[i] = axis, q.Vary[m]
		} else {
			c.axes, c.vary = append(c.axes, axis), append(c.vary, q.Vary[m])
		}
	}
	return c, checkVariants(c.axes)
}

func (c *choices) spell() {
	c.vary = nil
	for _, axis := range c.axes {
		c.vary = append(c.vary, axis.Key+"="+spell(axis))
	}
}

// shorten drops values from the end of the longest axis until few variants are left, and reports whether it had to.
func (c *choices) shorten() (cut bool) {
	for variants, _ := scenarios.Combine(c.axes); len(variants) > mostInFull; variants, _ = scenarios.Combine(c.axes) {
		longest := &c.axes[0]
		for i := range c.axes {
			if len(c.axes[i].Values) >= len(longest.Values) {
				longest = &c.axes[i]
			}
		}
		longest.Values, cut = longest.Values[:len(longest.Values)-1], true
		c.spell()
	}
	return cut
}
