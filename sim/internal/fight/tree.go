package fight

import (
	"math"
	"math/bits"

	"tohit/sim/rules"
)

// A tree finds the member that a target rule likes best among the first so many of a line. Each node holds
// the least key below it, and the leaves are the line's slots.
type tree struct {
	rule  rules.Target
	nodes []uint64
}

// A key is what the rule goes by, and below that the creature's index, so that ties go as listed.
const (
	indexBits = 16
	nobody    = math.MaxUint64
)

func newTree(rule rules.Target, slots int) tree {
	return tree{rule, make([]uint64, 2<<bits.Len(uint(max(slots, 1)-1)))}
}

// fill starts the tree afresh.
func (t *tree) fill(members []*creature) {
	nodes := t.nodes
	leaves := nodes[len(nodes)/2:]
	for i := range leaves {
		if leaves[i] = nobody; i < len(members) {
			leaves[i] = keyOf(t.rule, members[i])
		}
	}
	for i := len(leaves) - 1; i > 0; i-- {
		nodes[i] = min(nodes[2*i], nodes[2*i+1])
	}
}

func (t *tree) key(c *creature) uint64 {
	if c.struck {
		return nobody
	}
	return keyOf(t.rule, c)
}

func keyOf(rule rules.Target, c *creature) uint64 {
	by := 0
	switch rule {
	case rules.Weakest:
		by = max(c.hp, 0)
	case rules.Paired:
		by = int(c.aimedAt)
	}
	return uint64(by<<indexBits | int(c.index))
}

func (t *tree) set(slot int, key uint64) {
	nodes := t.nodes
	for i := len(nodes)/2 + slot; i > 0 && nodes[i] != key; i /= 2 {
		nodes[i] = key
		key = min(key, nodes[i^1])
	}
}

// least is the least key of the first n slots, of which all are in use.
func (t *tree) least(n, all int) uint64 {
	if n == all {
		return t.nodes[1]
	}
	least := uint64(nobody)
	for i := len(t.nodes)/2 + n; i > 1; i /= 2 {
		if i&1 == 1 {
			least = min(least, t.nodes[i-1])
		}
	}
	return least
}

// best is the member of the first n that rule likes best, or nil if all have been struck.
func (l *line) best(rule rules.Target, n int) *creature {
	for i := range l.trees {
		if t := &l.trees[i]; t.rule == rule {
			if key := t.least(n, len(l.members)); key != nobody {
				return l.everyone[key&(1<<indexBits-1)]
			}
		}
	}
	return nil
}
