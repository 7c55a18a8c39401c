package analysis

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"tohit/analysis/internal/infer"
	"tohit/sim"
)

// fewestInLevel is how many fights a value of a text stat needs to be worth a win rate.
const fewestInLevel = 30

// rolledStats tells how the first side's win rate follows each stat that differed from fight to fight.
func (c *courses) rolledStats(variants int) (stats []RolledStat) {
	levels, comparisons := make([][][]roll, len(c.rolls)), 0
	for i, rolls := range c.rolls {
		// The worst and the best of some texts are picked from every pair.
		levels[i] = levelsOf(rolls)
		comparisons += len(levels[i]) * (len(levels[i]) - 1) / 2
	}
	sure := among(comparisons * variants)
	for i, key := range c.keys {
		if len(levels[i]) < 2 {
			continue
		}
		if levels[i][0][0].text != "" {
			slices.SortStableFunc(levels[i], func(a, b []roll) int { return cmp.Compare(c.wins(a).Value, c.wins(b).Value) })
		}
		stat := RolledStat{Key: strings.TrimPrefix(key[0]+"."+key[1], ".")}
		for _, level := range levels[i] {
			stat.Levels = append(stat.Levels,
				Level{level[0].text, level[0].number, level[len(level)-1].number, int64(len(level)), estimate(c.wins(level))})
		}
		stat.Gap = sure.difference(c.wins(levels[i][len(levels[i])-1]).Less(c.wins(levels[i][0])))
		stats = append(stats, stat)
	}
	slices.SortStableFunc(stats, func(a, b RolledStat) int {
		return cmp.Or(cmp.Compare(one(b.Gap.Clear), one(a.Gap.Clear)), cmp.Compare(math.Abs(b.Gap.Value), math.Abs(a.Gap.Value)))
	})
	return stats
}

// levelsOf parts rolls by their text, or else into about the lowest quarter, the middle and the highest quarter.
// Equal rolls stay together.
func levelsOf(rolls []roll) (levels [][]roll) {
	slices.SortStableFunc(rolls, func(a, b roll) int { return cmp.Or(cmp.Compare(a.text, b.text), cmp.Compare(a.number, b.number)) })
	var cuts []int
	for i := 1; i < len(rolls); i++ {
		if rolls[i].text != rolls[i-1].text || rolls[i].number != rolls[i-1].number {
			cuts = append(cuts, i)
		}
	}
	if len(cuts) == 0 {
		return nil
	}
	text := rolls[len(rolls)-1].text != ""
	if !text {
		nearest := func(to int) int {
			return slices.MinFunc(cuts, func(a, b int) int { return cmp.Compare(max(a-to, to-a), max(b-to, to-b)) })
		}
		cuts = slices.Compact([]int{nearest(len(rolls) / 4), nearest(len(rolls) * 3 / 4)})
	}
	from := 0
	for _, to := range append(cuts, len(rolls)) {
		if !text || to-from >= fewestInLevel {
			levels = append(levels, rolls[from:to])
		}
		from = to
	}
	return levels
}

// wins is the first side's win rate in the fights of some rolls.
func (c *courses) wins(rolls []roll) infer.Number {
	m := sim.Batched()
	for _, r := range rolls {
		m.AddFight(int64(r.fight), one(c.fights[r.fight].winner == 0))
	}
	return infer.Rate(m)
}
