package syntax

import (
	"fmt"
	"slices"
	"strings"
)

// roll words a roll, as a number if summed and otherwise as a pool.
func (w wording) roll(n *Node, summed bool) string {
	count := n.Kids[0]
	one := count.Op == Number && count.Num == 1 && count.Den == 1
	words := []string{w.dice(count, n.Kids[1], one)}
	for _, m := range n.Kids[2:] {
		words = append(words, w.modifier(m))
	}
	switch last := n.Kids[len(n.Kids)-1].Op; {
	case !summed || one && n.single() || last == Successes || last == Failures:
	case len(words) == 1:
		return "the total of " + words[0]
	default:
		words = append(words, "added up")
	}
	return strings.Join(words, ", ")
}

func (w wording) dice(count, faces *Node, one bool) string {
	amount, noun := w.part(count), "dice"
	if one {
		noun = "die"
	}
	// A word keeps a small count apart from the number of sides that follows it.
	if count.isWhole() && count.Num < 10 {
		amount = smallNumbers[count.Num]
	}
	switch {
	case faces.Word == "F":
		return fmt.Sprintf("%s Fudge %s (-1, 0 or 1)", amount, noun)
	case faces.Word == "66":
		return amount + " d66 (one d6 for the tens and one for the units, 11 to 66)"
	case faces.Op == Listed:
		return fmt.Sprintf("%s %s with the faces %s", amount, noun, w.list(faces.Kids))
	case faces.Kids[0].Op == Number && count.Op == Number && count.Num < 10:
		return fmt.Sprintf("%s %s-sided %s", amount, w.of(faces.Kids[0]), noun)
	}
	return fmt.Sprintf("%s %s with %s sides", amount, noun, w.part(faces.Kids[0]))
}

func (w wording) modifier(m *Node) string {
	face := "its top face"
	if len(m.Kids) > 0 {
		face = w.part(m.Kids[0])
	}
	if m.Test != Equal {
		face = strings.TrimPrefix(operators[m.Test], "is ") + " " + face
	}
	return fmt.Sprintf([...]string{
		KeepHighest: "keeping the highest %s",
		KeepLowest:  "keeping the lowest %s",
		DropHighest: "dropping the highest %s",
		DropLowest:  "dropping the lowest %s",
		RerollOnce:  "rerolling once any die that shows %s",
		Reroll:      "rerolling any die for as long as it shows %s",
		Explode:     "with one more die for every die, new ones too, that shows %s",
		Compound:    "with a die rolled again and added to itself whenever it shows %s",
		ExplodeOnce: "with one more die for every die, but not the new ones, that shows %s",
		Penetrate:   "with one more die, which counts 1 less, for every die, new ones too, that shows %s",
		Minimum:     "counting any lower face as %s",
		Maximum:     "counting any higher face as %s",
		Successes:   "counting 1 for each die that shows %s",
		Failures:    "taking off 1 for each die that shows %s",
	}[m.Op], face)
}

func (w wording) without(name string) wording {
	w.pools = slices.DeleteFunc(slices.Clone(w.pools), func(pool string) bool { return pool == name })
	return w
}

func (w wording) name(name string) string {
	switch {
	case !slices.Contains(w.pools, name):
		return name
	case w.counting:
		return "the die of " + name
	}
	return "the total of " + name
}

// pool words something that stands for dice rather than for their total.
func (w wording) pool(n *Node) string {
	switch {
	case n.Op == Name:
		return n.Word
	case n.Op == Add:
		return w.pool(n.Kids[0]) + " together with " + w.pool(n.Kids[1])
	case n.Op == Call && n.Word == "repeat" && n.Kids[0].isWhole() && n.Kids[0].Num == 1:
		return "(" + w.of(n.Kids[1]) + ")"
	case n.Op == Call && n.Word == "repeat":
		return w.part(n.Kids[0]) + " separate tries of " + w.part(n.Kids[1])
	case n.Op == Roll && plain(n):
		return w.roll(n, false)
	case n.Op == Roll:
		return "(" + w.roll(n, false) + ")"
	}
	return w.part(n)
}

func readsEnd(function string) bool {
	return strings.HasSuffix(function, "highest") || strings.HasSuffix(function, "lowest")
}

func (w wording) reading(n *Node) string {
	w.counting = false
	pool := w.pool(n.Kids[0])
	die, dice := "die", "dice"
	if tries := n.Kids[0].firstOperand(); tries.Op == Call && tries.Word == "repeat" {
		die, dice = "result", "results"
	}
	switch end, nth := strings.CutPrefix(n.Word, "nth_"); {
	case n.Word == "matches":
		return "the most " + dice + " of " + pool + " that show the same face"
	case nth:
		return fmt.Sprintf("%s number %s of %s counting from the %s", die, w.part(n.Kids[1]), pool, end)
	case len(n.Kids) == 2:
		return fmt.Sprintf("the total of the %s %s %s of %s", end, w.part(n.Kids[1]), dice, pool)
	}
	return fmt.Sprintf("the %s %s of %s", n.Word, die, pool)
}

func (w wording) count(test *Node) string {
	w.counting = false
	if test.Op == Name || test.Op == Roll || test.Op == Add {
		return "the number of dice in " + w.pool(test)
	}
	isPool := func(name string) bool { return slices.Contains(w.pools, name) }
	if test.Op.Compares() && !slices.ContainsFunc(test.Kids[1].Names(), isPool) {
		if left := test.Kids[0]; left.Has(Roll) || left.Op == Name {
			return fmt.Sprintf("the number of dice in %s whose face %s %s", w.pool(left), operators[test.Op], w.part(test.Kids[1]))
		}
	}
	w.counting = true
	return "the number of dice for which " + w.of(test)
}
