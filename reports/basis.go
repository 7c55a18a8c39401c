package reports

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/chart"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/words"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// This file has what every builder needs: how settings and estimates appear in sentences, tables and data.

// jsonFormat changes only if a field of docs/json.md goes away or changes its meaning.
const jsonFormat = 1

func newDocument(b analysis.Basis, untitled string, o Origin) *Document {
	return &Document{title: cmp.Or(b.Title, untitled), assumes: distinct(slices.Concat(b.Assumes, b.Notes)), origin: o}
}

func (o Origin) data() doc.Object {
	data := doc.Object{}.With("format", jsonFormat).With("version", o.Version)
	if o.Command != "" {
		return data.With("command", o.Command)
	}
	return data
}

func basisData(b analysis.Basis) doc.Object {
	return doc.Object{}.
		With("title", b.Title).
		With("set", settingsData(b.Set)).
		With("assumes", doc.All(b.Assumes)).
		With("notes", doc.All(b.Notes)).
		With("warnings", doc.Each(b.Warnings, (*fault.Fault).Error))
}

// resultData starts a variant's entry in "results".
func resultData(v scenarios.Variant) doc.Object {
	return doc.Object{}.With("settings", settingsData(v))
}

// settingsData has each key once, with the value that won.
func settingsData(settings []scenarios.Setting) doc.Object {
	var data doc.Object
	for _, s := range settings {
		data = slices.DeleteFunc(data, func(f doc.Field) bool { return f.Name == s.Key }).With(s.Key, s.Value)
	}
	return data
}

func estimateData(e analysis.Estimate) doc.Object {
	data := doc.Object{}.With("value", e.Value).With("lo", e.Lo).With("hi", e.Hi)
	if e.NoSpread {
		return data.With("no_spread", true)
	}
	return data
}

func interval(e analysis.Estimate) words.Interval {
	return words.Interval{Value: e.Value, Lo: e.Lo, Hi: e.Hi}
}

func sampled(u words.Unit, e analysis.Estimate) words.Sampled { return u.Sample(interval(e)) }

func percent(e analysis.Estimate) words.Sampled { return sampled(words.Percent, e) }

func plotted(e analysis.Estimate) chart.Estimate {
	return chart.Estimate{Value: e.Value, Lo: e.Lo, Hi: e.Hi}
}

func plotUnit(u words.Unit) chart.Unit {
	switch u {
	case words.Percent:
		return chart.Percent
	case words.Points:
		return chart.Points
	default:
		return chart.Number
	}
}

func pair(s scenarios.Setting) string { return s.Key + "=" + s.Value }

// named is settings in a sentence: "to_hit=flat and level=3".
func named(settings []scenarios.Setting) string { return words.List(each(settings, pair)) }

// label is settings beside a bar or in a legend.
func label(settings []scenarios.Setting) string { return strings.Join(each(settings, pair), ", ") }

// under opens a sentence with the settings that it holds for, if there are any.
func under(settings []scenarios.Setting, sentence string) string {
	if len(settings) == 0 {
		return words.Capital(sentence)
	}
	return "With " + named(settings) + ", " + sentence
}

// captioned adds to a caption the settings that it holds for, if there are any.
func captioned(caption string, settings []scenarios.Setting) string {
	switch {
	case len(settings) == 0:
		return caption
	case caption == "":
		return "With " + named(settings)
	case strings.TrimRight(caption, ".?!") != caption:
		return caption + " With " + named(settings)
	}
	return caption + ", with " + named(settings)
}

func keys(v scenarios.Variant) []string {
	return each(v, func(s scenarios.Setting) string { return s.Key })
}

func values(v []scenarios.Setting) []string {
	return each(v, func(s scenarios.Setting) string { return s.Value })
}

// variantTable starts a table whose rows begin with a variant's values, then so many other labels.
func variantTable(caption string, axes []scenarios.Axis, labels int, head ...string) doc.Table {
	return doc.Table{Caption: caption, Head: append(axisKeys(axes), head...), Labels: len(axes) + labels}
}

func variantRow(v scenarios.Variant, labels ...string) []doc.Cell {
	return doc.Texts(append(values(v), labels...)...)
}

// variantSheet starts a sheet that has a column for each varied key.
func variantSheet(axes []scenarios.Axis, head ...string) doc.Sheet {
	varied := axisKeys(axes)
	for i, key := range varied {
		if slices.Contains(head, key) {
			varied[i] += " (varied)"
		}
	}
	return doc.Sheet{Head: append(varied, head...)}
}

func axisKeys(axes []scenarios.Axis) []string {
	return each(axes, func(a scenarios.Axis) string { return a.Key })
}

// sweep gives an axis's values as numbers, if there are three or more and they run one way.
func sweep(axis scenarios.Axis) []float64 { return ordered(values(axis.Values)) }

// ordered is sweep for labels.
func ordered(labels []string) []float64 {
	var at []float64
	for _, label := range labels {
		v, err := strconv.ParseFloat(label, 64)
		if err != nil || !finite(v) {
			return nil
		}
		at = append(at, v)
	}
	falling := slices.IsSortedFunc(at, func(a, b float64) int { return cmp.Compare(b, a) })
	if len(at) < 3 || !slices.IsSorted(at) && !falling {
		return nil
	}
	return at
}
