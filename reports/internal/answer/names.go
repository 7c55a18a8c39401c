package answer

import (
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// MostNamed is how many items a sentence lists.
const MostNamed = 5

// Names puts settings into a reader's words. Every sentence, table and plot names a variant through it.
type Names struct{}

// NamesOf gives the names for a result.
func NamesOf(analysis.Basis) Names { return Names{} }

// Key names what a setting changes, as the head of a column or the title of an axis.
func (n Names) Key(key string) string { return key }

// Value names a setting's value, where its key has been named already.
func (n Names) Value(s scenarios.Setting) string { return s.Value }

// Values is [Names.Value] of each setting.
func (n Names) Values(settings []scenarios.Setting) []string { return pick.Each(settings, n.Value) }

// Keys is [Names.Key] of each axis.
func (n Names) Keys(axes []scenarios.Axis) []string { return pick.Each(AxisKeys(axes), n.Key) }

// Setting names one setting so that it can follow "with".
func (n Names) Setting(s scenarios.Setting) string { return s.Key + "=" + s.Value }

// At is [Names.Setting] for a key and a value.
func (n Names) At(key, value string) string {
	return n.Setting(scenarios.Setting{Key: key, Value: value})
}

// Step names a change so that it can follow "changing".
func (n Names) Step(s analysis.Step) string { return s.Key + " from " + s.From + " to " + s.To }

// Phrase names a variant in a sentence, after "with".
func (n Names) Phrase(settings []scenarios.Setting) string {
	return words.List(pick.Each(settings, n.Setting))
}

// Label names a variant beside a bar or in a legend.
func (n Names) Label(settings []scenarios.Setting) string {
	return strings.Join(pick.Each(settings, n.Setting), ", ")
}

// With opens a sentence with the settings that it holds for, if there are any.
func (n Names) With(settings []scenarios.Setting, sentence string) string {
	if len(settings) == 0 {
		return words.Capital(sentence)
	}
	return "With " + n.Phrase(settings) + ", " + sentence
}

// Titled adds to a title the settings that it holds for, if there are any.
func (n Names) Titled(title string, settings []scenarios.Setting) string {
	switch {
	case len(settings) == 0:
		return title
	case title == "":
		return "With " + n.Phrase(settings)
	case strings.TrimRight(title, ".?!") != title:
		return title + " With " + n.Phrase(settings)
	}
	return title + ", with " + n.Phrase(settings)
}

// Table starts a table whose rows begin with a variant's values, then so many other labels.
func (n Names) Table(title string, axes []scenarios.Axis, labels int, head ...string) doc.Table {
	return doc.Table{Title: title, Head: append(n.Keys(axes), head...), Labels: len(axes) + labels}
}

// Row starts a row of such a table.
func (n Names) Row(v scenarios.Variant, labels ...string) []doc.Cell {
	return doc.Texts(append(n.Values(v), labels...)...)
}
