package answer

import (
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// MostNamed is how many items a sentence lists.
const MostNamed = 5

// Keys is [Names.Key] of each axis.
func (n Names) Keys(axes []scenarios.Axis) []string { return pick.Each(AxisKeys(axes), n.Key) }

// At is [Names.Setting] for a key and a value.
func (n Names) At(key, value string) string {
	return n.Setting(scenarios.Setting{Key: key, Value: value})
}

// Step names a change so that it can follow "changing": "the number of orcs from 2 to 4".
func (n Names) Step(s analysis.Step) string {
	from, to := scenarios.Setting{Key: s.Key, Value: s.From}, scenarios.Setting{Key: s.Key, Value: s.To}
	if n.label(from) != "" && n.label(to) != "" && owner(s.Key) == "" {
		return "from " + n.label(from) + " to " + n.label(to)
	}
	return n.The(s.Key) + " from " + n.Value(from) + " to " + n.Value(to)
}

// Phrase names a variant in a sentence, after "with". Settings in a row name their owner once: "level 3 and DEX 16 for the thief".
func (n Names) Phrase(settings []scenarios.Setting) string {
	phrases := pick.Each(settings, n.Setting)
	for i := 1; i < len(settings); i++ {
		if whose := " for " + owner(settings[i].Key).The(); strings.HasSuffix(phrases[i], whose) {
			phrases[i-1] = strings.TrimSuffix(phrases[i-1], whose)
		}
	}
	return words.List(phrases)
}

// Instead is [Names.Phrase] for a second variant in one sentence, which need not say again whose stat it is.
func (n Names) Instead(settings []scenarios.Setting) string {
	if len(settings) == 1 && last(settings[0].Key) != "like" {
		return n.Unowned(settings[0])
	}
	return n.Phrase(settings)
}

// Label names a variant beside a bar or in a legend.
func (n Names) Label(settings []scenarios.Setting) string {
	return strings.Join(pick.Each(settings, func(s scenarios.Setting) string { return bare(n.Setting(s)) }), ", ")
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
	return doc.Texts(append(pick.Each(v, n.Value), labels...)...)
}

// Values names the values along one axis. If only some of its numbers have labels, those keep their numbers too.
func (n Names) Values(settings []scenarios.Setting) []string {
	named := pick.Each(settings, n.Value)
	if slices.ContainsFunc(settings, func(s scenarios.Setting) bool { return isNumber(n.Value(s)) }) {
		for i, s := range settings {
			if isNumber(s.Value) && !isNumber(named[i]) {
				named[i] = s.Value + " (" + named[i] + ")"
			}
		}
	}
	return named
}

// Choices names the values of one key so that each can stand alone: in a table, and in a sentence.
func (n Names) Choices(settings []scenarios.Setting) (listed, spoken []string) {
	listed, spoken = n.Values(settings), pick.Each(settings, n.Unowned)
	for i, name := range listed {
		switch {
		case isNumber(name) || slices.Contains([]string{"on", "off", "true", "false", "none"}, name):
			listed[i] = bare(spoken[i])
		case strings.HasSuffix(spoken[i], setTo+name):
			spoken[i] = name
		}
	}
	return listed, spoken
}

// reworded puts into words the settings that some sentences cite as they are typed.
func (n Names) reworded(b analysis.Basis, sentences []string) []string {
	if !slices.ContainsFunc(sentences, func(s string) bool { return strings.Contains(s, "=") }) {
		return sentences
	}
	settings := slices.Concat(b.Set, b.NotVaried)
	for _, axis := range b.Axes {
		settings = append(settings, axis.Values...)
	}
	// The longest come first, so that n=10 is not taken for n=1.
	slices.SortStableFunc(settings, func(a, b scenarios.Setting) int { return len(b.Value) - len(a.Value) })
	var pairs []string
	for _, s := range settings {
		pairs = append(pairs, s.Key+"="+s.Value, n.Setting(s))
	}
	return pick.Each(sentences, strings.NewReplacer(pairs...).Replace)
}
