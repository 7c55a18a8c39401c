package fight

import (
	"slices"

	"tohit/sim/rules"
)

// A line is a side's standing creatures, nearest the enemy first. Those within any range are then the
// first so many, and a change costs a step for each distinct position, however many stand there.
type line struct {
	members []*creature
	// bands are the runs of members at one position.
	bands []band
	// front is the first band's back, or far away if there is no one.
	front int
	// queued is true if members keep their order within a band, as they must to form ranks.
	queued bool
	// trees has one for each order in which the enemy picks its targets.
	trees []tree
	// everyone has all the side's creatures, by index.
	everyone []*creature
}

type band struct{ back, end int }

const farAway = never / 4

func (l *line) plant(targets [rules.Paired + 1]bool) {
	l.members = make([]*creature, 0, len(l.everyone))
	targets[rules.First] = targets[rules.First] || targets[rules.Nearest]
	for _, rule := range []rules.Target{rules.First, rules.Weakest, rules.Paired} {
		if targets[rule] {
			l.trees = append(l.trees, newTree(rule, len(l.everyone)))
		}
	}
}

func (l *line) empty(queued bool) {
	l.members, l.bands, l.front, l.queued = l.members[:0], l.bands[:0], farAway, queued
	for i := range l.trees {
		l.trees[i].empty()
	}
}

// within is how many members stand at back or nearer.
func (l *line) within(back int) int {
	n := 0
	for _, b := range l.bands {
		if b.back <= back {
			n = b.end
		}
	}
	return n
}

func (l *line) put(c *creature, slot int) {
	l.members[slot], c.slot = c, slot
	if l.trees != nil {
		l.refresh(c)
	}
}

// refresh is for when something that a target rule goes by has changed in a member.
func (l *line) refresh(c *creature) {
	for i := range l.trees {
		l.trees[i].set(c.slot, l.trees[i].key(c))
	}
}

// insert puts c last among those at its position.
func (l *line) insert(c *creature) {
	hole := len(l.members)
	l.members = l.members[:hole+1]
	b := len(l.bands) - 1
	for ; b >= 0 && l.bands[b].back > c.back; b-- {
		start := 0
		if b > 0 {
			start = l.bands[b-1].end
		}
		for ; l.queued && hole > start+1; hole-- {
			l.put(l.members[hole-1], hole)
		}
		l.put(l.members[start], hole)
		hole = start
		l.bands[b].end++
	}
	l.put(c, hole)
	if b >= 0 && l.bands[b].back == c.back {
		l.bands[b].end++
		return
	}
	l.bands = slices.Insert(l.bands, b+1, band{c.back, hole + 1})
	l.front = l.bands[0].back
}

func (l *line) remove(c *creature) {
	hole, start, emptied := c.slot, 0, -1
	for b := range l.bands {
		end := l.bands[b].end
		if end > hole {
			if end-start == 1 && start == c.slot {
				emptied = b
			}
			for ; l.queued && hole < end-2; hole++ {
				l.put(l.members[hole+1], hole)
			}
			if hole < end-1 {
				l.put(l.members[end-1], hole)
			}
			hole = end - 1
			l.bands[b].end = hole
		}
		start = end
	}
	l.members = l.members[:hole]
	for i := range l.trees {
		l.trees[i].set(hole, nobody)
	}
	if emptied >= 0 {
		l.bands, l.front = slices.Delete(l.bands, emptied, emptied+1), farAway
		if len(l.bands) > 0 {
			l.front = l.bands[0].back
		}
	}
}

// shift moves c, which need not still be standing, to another position.
func (l *line) shift(c *creature, back int) {
	if !c.standing() {
		c.back = back
		return
	}
	l.remove(c)
	c.back = back
	l.insert(c)
}
