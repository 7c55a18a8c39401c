package fight

import "tohit/sim/rules"

// A line is a side's standing creatures, nearest the enemy first. Those within any range are then the
// first so many. A band is a run of members at one position, and a change to the line costs a step for
// each band that it crosses, however many stand there.
type line struct {
	members []*creature
	// front and rear are the backs of the first member and the last. With no one, both are far away.
	front, rear int
	// foremost is how many stand at the front, and second is the back of the next, as of the last survey.
	foremost, second int
	// queued is true if members keep their order within a band, as they must to form ranks.
	queued bool
	// trees has one for each order in which the enemy picks its targets.
	trees []tree
	// everyone has all the side's creatures, by index.
	everyone []*creature
}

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

// within is how many members stand at back or nearer.
func (l *line) within(back int) int {
	if l.rear <= back {
		return len(l.members)
	}
	return countUpTo(l.members, back)
}

func (l *line) survey() {
	l.foremost, l.second = len(l.members), farAway
	if l.front != l.rear {
		l.foremost = countUpTo(l.members, l.front)
		l.second = l.members[l.foremost].back
	}
}

// countUpTo is a binary search with no branch on what it finds, which would mostly be mispredicted.
func countUpTo(members []*creature, back int) int {
	n := 0
	for size := len(members); size > 0; size /= 2 {
		n += (size + 1) / 2 * bit(members[n+(size-1)/2].back <= back)
	}
	return n
}

// refresh is for when something that a target rule goes by has changed in a member.
func (l *line) refresh(c *creature) {
	for i := range l.trees {
		l.trees[i].set(c.slot, l.trees[i].key(c))
	}
}

// slide finds the slot where a member at back belongs, from the hole that it has left. Each band on the
// way gives up the member at its far end to fill the hole. A member goes last among those at its position.
func (l *line) slide(hole, back int) int {
	members := l.members
	for {
		var from int
		switch {
		case hole > 0 && members[hole-1].back > back:
			if from = hole - 1; from > 0 && !l.queued && members[from-1].back == members[from].back {
				from = countUpTo(members[:from], members[from].back-1)
			}
		case hole+1 < len(members) && members[hole+1].back <= back:
			if from = hole + 1; from+1 < len(members) && !l.queued && members[from+1].back == members[from].back {
				from += countUpTo(members[from+1:], members[from].back)
			}
		default:
			return hole
		}
		c := members[from]
		members[hole], c.slot, hole = c, hole, from
		if l.trees != nil {
			l.refresh(c)
		}
	}
}

// shift moves c, which is in the line, to another position.
func (l *line) shift(c *creature, back int) {
	c.back, c.slot = back, l.slide(c.slot, back)
	l.members[c.slot] = c
	l.front, l.rear = l.members[0].back, l.members[len(l.members)-1].back
	if l.trees != nil {
		l.refresh(c)
	}
}

func (l *line) insert(c *creature) {
	c.slot, l.members = len(l.members), append(l.members, c)
	l.shift(c, c.back)
}

func (l *line) remove(c *creature) {
	last := len(l.members) - 1
	if c.back == l.rear && !l.queued {
		moved := l.members[last]
		if l.members[c.slot], moved.slot = moved, c.slot; l.trees != nil {
			l.refresh(moved)
		}
	} else {
		l.slide(c.slot, farAway)
	}
	for i := range l.trees {
		l.trees[i].set(last, nobody)
	}
	if l.members = l.members[:last]; last > 0 {
		l.front, l.rear = l.members[0].back, l.members[last-1].back
	} else {
		l.front, l.rear = farAway, farAway
	}
}

// swapOut is remove for a line of several that stand together and keep no order.
func (l *line) swapOut(slot int) {
	last := l.members[len(l.members)-1]
	l.members[slot], last.slot = last, slot
	l.members = l.members[:len(l.members)-1]
}
