package sheet

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/tree"
)

// Weapons reads a file as a map from each weapon's name to its fields. A row adds to a weapon of that name that the
// rules have, so an empty cell is left out.
func Weapons(f File, rules Rules) (*tree.Node, error) {
	d, err := read(f, false)
	if err != nil {
		return nil, err
	}
	l := listReader{Rules: rules, name: f.Name, style: d.style, records: d.records, losses: losses(d.skipped, namesDamage)}
	for _, p := range d.pieces {
		if p.grid == nil || len(p.grid.rows) == 0 || l.records != nil && !p.grid.rows[0].isHeader() {
			continue
		}
		records, err := p.grid.recordsOf([]string{"weapons", "name", "item", "spell", "weapon_name"})
		if err != nil {
			return nil, err
		}
		l.records = append(l.records, records...)
	}
	if len(l.records) == 0 {
		return nil, d.fault("no table was found%s", d.noTable())
	}
	l.style.Defines = func(name string) bool { return l.Defines[name] }
	return l.list(l.weapon)
}

func (l *listReader) weapon(r *record) *tree.Node {
	fields := tree.NewMap(r.name.pos, false)
	for _, f := range r.fields {
		c := l.column(f.label)
		n, ok := r.node(f)
		name := c.stat
		critical, isCritical := book.Critical(f.value.text)
		switch {
		case name == "" || name == "name" || book.Blank(f.value.text):
			continue
		case name == "attack":
			name = "attack_bonus" // A weapon's attack is a map, which no cell can give.
			l.value(n, c, f.value.text, true)
		case !ok:
		case c.usual == "damage":
			a, effects, err := l.style.Damage(f.value.text)
			n.Text, n.Origin.Effects, name = a.Damage, effects, "damage"
			if refuse(n, err); err == nil && !book.HasDice(f.value.text) && book.HasDice(a.Damage) {
				n.Origin.Note = n.Origin.Cell + ": " + f.value.text + book.ReadAs + a.Damage
			}
			a.Damage = ""
			addFields(fields, a, n)
		case isCritical && (name == "threat" || name == "multiplier" || !l.Reads[name] && strings.HasPrefix(name, "crit")):
			addFields(fields, critical, n)
			continue
		case name == "kind", name == "type" && r.find("kind") == nil && !l.Reads[name] && slices.Contains([]string{"melee", "missile", "ranged", "thrown", "spell"}, strings.ToLower(f.value.text)):
			name, n.Text = "kind", strings.Replace(strings.ToLower(f.value.text), "ranged", "missile", 1)
		default:
			l.value(n, c, f.value.text, true)
		}
		addStat(fields, name, f, n)
	}
	return fields
}
