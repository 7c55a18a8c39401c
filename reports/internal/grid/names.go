package grid

import (
	"strings"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
	"tohit/scenarios"
)

// An Axis is the rows or the columns of a grid, in words.
type Axis struct {
	// Key and Values are as they are typed.
	Key    string
	Values []string
	names  answer.Names
}

// RowAxis gives the rows.
func (g Grid) RowAxis() Axis { return Axis{g.RowKey, g.Rows, g.names} }

// ColAxis gives the columns.
func (g Grid) ColAxis() Axis { return Axis{g.ColKey, g.Cols, g.names} }

func (a Axis) setting(value string) scenarios.Setting {
	return scenarios.Setting{Key: a.Key, Value: value}
}

// Title heads the axis of a table or a plot.
func (a Axis) Title() string { return a.names.Key(a.Key) }

// The names the axis in a sentence.
func (a Axis) The() string { return a.names.The(a.Key) }

// Labels names each value, under the title.
func (a Axis) Labels() []string { return a.names.Values(pick.Each(a.Values, a.setting)) }

// Setting names a value so that it can follow "with".
func (a Axis) Setting(i int) string { return a.names.At(a.Key, a.Values[i]) }

// Name is a value by itself, where the table shows whose it is: "flail", "plate and shield", "40 feet".
func (a Axis) Name(i int) string {
	switch role, _, _ := strings.Cut(a.Key, "."); {
	case naming(a.Key):
		return a.names.Value(a.setting(a.Values[i]))
	case a.Key == "range":
		return a.Values[i] + " feet"
	case naming(role):
		return a.names.Unowned(a.setting(a.Values[i]))
	}
	return a.Setting(i)
}

// Names is [Axis.Name] of each value.
func (a Axis) Names() []string {
	names := make([]string, len(a.Values))
	for i := range names {
		names[i] = a.Name(i)
	}
	return names
}

// Preposition goes before [Axis.Name].
func (a Axis) Preposition() string {
	switch role, _, _ := strings.Cut(a.Key, "."); {
	case role == "defender":
		return "against "
	case a.Key == "attacker":
		return "used by "
	case a.Key == "range":
		return "at "
	}
	return "with "
}

// CellName names a cell: "flail against plate and shield".
func (g Grid) CellName(c analysis.Cell) string {
	rows, cols := g.RowAxis(), g.ColAxis()
	if g.ColKey == WeaponKey || g.ColKey == "attacker" && g.RowKey != WeaponKey || strings.HasPrefix(g.RowKey, "defender") {
		return cols.Name(c.Col) + " " + rows.Preposition() + rows.Name(c.Row)
	}
	return rows.Name(c.Row) + " " + cols.Preposition() + cols.Name(c.Col)
}

// Matchup names what all cells share: "thief with long sword against orc at 40 feet".
func (g Grid) Matchup() string {
	if g.Attacker == g.Defender && g.Attacker != "" {
		g.Defender = "another"
	}
	var parts []string
	for _, part := range [][3]string{{"", g.Attacker}, {"with ", g.names.Value(scenarios.Setting{Key: WeaponKey, Value: g.Weapon})}, {"against ", g.Defender}, {"at ", g.Range, " feet"}} {
		if part[1] != "" {
			parts = append(parts, strings.Join(part[:], ""))
		}
	}
	return strings.Join(parts, " ")
}

// Heading names the quantity and the matchup.
func (g Grid) Heading() string {
	if matchup := g.Matchup(); matchup != "" {
		return words.Capital(g.Quantity()) + ": " + matchup
	}
	return words.Capital(g.Quantity())
}

// naming is true of a key whose values are names, and so speak for themselves.
func naming(key string) bool { return key == WeaponKey || key == "attacker" || key == "defender" }

// BesidesMatchup leaves out the settings that [Grid.Matchup] names.
func BesidesMatchup(settings []scenarios.Setting) []scenarios.Setting {
	return pick.Filter(settings, func(s scenarios.Setting) bool { return !naming(s.Key) && s.Key != "range" })
}
