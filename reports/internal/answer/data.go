package answer

import (
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/scenarios"
)

// BasisData starts a result's JSON with what it rests on.
func BasisData(b analysis.Basis) doc.Object {
	return doc.Object{}.
		With("title", b.Title).
		With("set", SettingsData(b.Set)).
		With("setup", setup(b.Setup)).
		With("assumes", doc.All(b.Assumes)).
		With("notes", doc.All(b.Notes)).
		With("warnings", doc.Each(b.Warnings, Warning))
}

// ResultData starts a variant's entry in "results".
func ResultData(v scenarios.Variant) doc.Object {
	return doc.Object{}.With("settings", SettingsData(v))
}

// SettingsData has each key once, with the value that won.
func SettingsData(settings []scenarios.Setting) doc.Object {
	var data doc.Object
	for _, s := range settings {
		data = slices.DeleteFunc(data, func(f doc.Field) bool { return f.Name == s.Key }).With(s.Key, s.Value)
	}
	return data
}

// EstimateData is an estimate in JSON.
func EstimateData(e analysis.Estimate) doc.Object {
	data := doc.Object{}.With("value", e.Value).With("lo", e.Lo).With("hi", e.Hi)
	if e.NoSpread {
		return data.With("no_spread", true)
	}
	return data
}

// OptionalData is [EstimateData], or null for nil.
func OptionalData(e *analysis.Estimate) any {
	if e == nil {
		return nil
	}
	return EstimateData(*e)
}

// VariantSheet starts a sheet that has a column for each varied key.
func VariantSheet(axes []scenarios.Axis, head ...string) doc.Sheet {
	varied := AxisKeys(axes)
	for i, key := range varied {
		if slices.Contains(head, key) {
			varied[i] += " (varied)"
		}
	}
	return doc.Sheet{Head: append(varied, head...)}
}

// DifferenceData is a difference in JSON, with its verdict.
func DifferenceData(d analysis.Difference) doc.Object {
	return EstimateData(d.Estimate).With("clear", d.Clear).With("rules_out", d.RulesOut)
}

// Results is the list of results in an answer's JSON, for an answer that builds on another to add to.
func Results(data doc.Object) doc.Array {
	return data[slices.IndexFunc(data, func(f doc.Field) bool { return f.Name == "results" })].Value.(doc.Array)
}
