package model

import (
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/schema"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// maxLikes is the longest chain of like.
const maxLikes = 32

// Stats layers a creature's own stats over the defaults and the bestiary entries that it starts from.
func (b *Builder) Stats(own *tree.Node) *tree.Node {
	own = b.firstEntry(own)
	layers := append(b.entriesUnder(own), own)
	var editor tree.Editor
	stats := b.Root.Get("defaults", "creature")
	for _, e := range b.Root.Get("defaults", "given").Entries() {
		if follows(e.Key, stats, layers) {
			stats = editor.Merge(stats, e.Value)
		}
	}
	for _, layer := range layers {
		b.checkSlips(layer, stats, creatureStats)
		b.checkDamage(layer, stats)
		stats = editor.Merge(stats, b.withoutBlanks(layer, stats))
	}
	return stats
}

// follows reports whether a key of defaults.given fits a creature, whose layers go over the stats below.
func follows(key string, below *tree.Node, layers []*tree.Node) bool {
	stat, word, byValue := strings.Cut(key, " is ")
	if !byValue {
		stat, without := schema.Given(key)
		return gives(layers, stat, without)
	}
	value := below.Get(stat)
	for _, layer := range layers {
		if n := layer.Get(stat); n != nil && !isBlank(n) {
			value = n
		}
	}
	return formula.Fold(value.Word()) == formula.Fold(word)
}

// gives reports whether a creature gives one stat and none of some others. A stat that is worked out from the
// default, or from one of those others, does not count.
func gives(layers []*tree.Node, stat string, without []string) (given bool) {
	for _, layer := range layers {
		has := func(name string) bool { return layer.Get(name) != nil && !isBlank(layer.Get(name)) }
		if slices.ContainsFunc(without, has) {
			return false
		}
		if n := layer.Get(stat); has(stat) && !n.Stacks {
			e := schema.Expr(n)
			given = e == nil || !slices.ContainsFunc(e.Names(), func(name string) bool { return slices.Contains(without, name) })
		}
	}
	return given
}

// entriesUnder follows like from a creature, and returns the entries with the first to be layered first.
func (b *Builder) entriesUnder(own *tree.Node) (entries []*tree.Node) {
	like := own.Get("like")
	if like == nil {
		like = b.Root.Get("defaults", "creature", "like")
	}
	var names []string
	for like != nil && like.Text != tree.Reported && !isBlank(like) {
		entry, ok := b.entry(like, names)
		if !ok {
			break
		}
		if b.used == nil {
			b.used = map[string]bool{}
		}
		b.used[formula.Fold(entry.Key)] = true
		names, entries, like = append(names, entry.Key), append(entries, entry.Value), entry.Value.Get("like")
	}
	slices.Reverse(entries)
	return entries
}

// Creature finds a bestiary entry, by its name or as its book prints that, with footnote marks.
func (b *Builder) Creature(name string) (tree.Entry, bool) {
	if entry, ok := b.Root.Get("creatures").Find(name); ok {
		return entry, true
	}
	return b.Root.Get("creatures").Find(book.Unmark(name))
}

// entry finds what like names. Chain has the entries that led here.
func (b *Builder) entry(like *tree.Node, chain []string) (tree.Entry, bool) {
	bestiary := b.Root.Get("creatures")
	entry, ok := b.Creature(like.Text)
	table, _, rolled := strings.Cut(like.Text, "[")
	_, wanders := b.wanderingTable(like)
	switch {
	case wanders:
		b.Faults.Add(like.Pos, "only a group can be rolled on the table %s, not a bestiary entry or the defaults; move this like to a group", table)
	case rolled && !ok:
		b.Faults.Add(like.Pos, "like rolls on %s, but no table is called that%s", table, b.Faults.Suggest(table, b.Root.Get("tables"), "there are"))
	case len(bestiary.Entries()) == 0:
		b.Faults.Add(like.Pos, "like names %s, but these rules have no creatures; add them under creatures, or extend a ruleset that has some", like.Text)
	case !ok:
		b.Faults.Add(like.Pos, "like names %s, but "+noCreature+"%s", like.Text, b.Faults.Suggest(like.Text, bestiary, "there are"))
	case slices.Contains(chain, entry.Key):
		cycle := append(slices.Clone(chain[slices.Index(chain, entry.Key):]), entry.Key)
		b.Faults.Add(like.Pos, "like goes round in a circle: %s; remove one", strings.Join(cycle, " -> "))
	case len(chain) == maxLikes:
		b.Faults.Add(like.Pos, "%s starts a chain of more than %d likes; shorten it", chain[0], maxLikes)
	default:
		return entry, !b.unusable(entry.Value)
	}
	return entry, false
}

const noCreature = "no creature is called that"

// LacksCreature reports whether one of some faults is of a like that names nothing in the bestiary.
func LacksCreature(err error) bool { return strings.Contains(err.Error(), noCreature) }

func isBlank(n *tree.Node) bool { return n.Text == "" && n.Origin != nil && n.Origin.Problem != "" }

// withoutBlanks lets an empty cell of a spreadsheet leave the value below it, with a note.
func (b *Builder) withoutBlanks(layer, below *tree.Node) *tree.Node {
	if layer == nil || !layer.Whole {
		return layer
	}
	filled := tree.NewMap(layer.Pos, false)
	filled.Grow(len(layer.Entries()))
	for _, e := range layer.Entries() {
		switch n, under := b.underRules(e.Key, e.Value), below.Get(e.Key); {
		case isBlank(n) && slices.Contains([]string{"like", "target", "tactic"}, e.Key):
		case isBlank(n) && n.Origin.Printed == "" && under != nil && !isBlank(under):
			if b.readsStat(e.Key) {
				b.Notes = append(b.Notes, fault.At(n.Pos, "%s is empty, so the default is used; fill it in if that is not meant", n.Origin.Cell))
			}
		default:
			filled.Add(e.Key, e.Pos, n)
		}
	}
	return filled
}
