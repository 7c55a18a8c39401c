package sim

import "slices"

// A Statistic is a number that is kept for each group: its mean a fight, or a share.
type Statistic struct {
	// Name is its field in JSON and CSV, and Label heads its column.
	Name, Label string
	// Rate is true of a share: of fights, or of whatever it is per.
	Rate bool
	// Loss is true of what a group has or suffers, and false of what it does.
	Loss bool
	// Rare is true if tables leave it out when it was never seen.
	Rare bool
	// Given is true of what the file gives outright unless it rolls it, so that it is exact if it never varied.
	Given bool

	// of gives the number for a fight. With per, the statistic is the total of the one over the total of the other.
	of, per func(*groupFight) float64
}

// A groupFight is what one group did and suffered in one fight.
type groupFight struct {
	// swings counts each swing once for each target, and damage includes overkill.
	swings, hits, damage float64
	// struckFirst is 1 if the group swung before any enemy had. disrupted counts the turns that it lost.
	struckFirst, disrupted float64
	// These count its creatures. out is taken out by a trigger, unhurt or not.
	size, down, fled, out float64
}

// Statistics declares them all. Each one's tally, estimate, column, JSON and CSV follow from its entry.
var Statistics = []Statistic{
	{Name: "swings", Label: "swings", of: func(g *groupFight) float64 { return g.swings }},
	{Name: "hit_rate", Label: "hit rate", Rate: true,
		of: func(g *groupFight) float64 { return g.hits }, per: func(g *groupFight) float64 { return g.swings }},
	{Name: "damage", Label: "damage dealt", of: func(g *groupFight) float64 { return g.damage }},
	{Name: "struck_first", Label: "struck first", Rate: true, of: func(g *groupFight) float64 { return g.struckFirst }},
	{Name: "disrupted", Label: "turns disrupted", Rare: true, of: func(g *groupFight) float64 { return g.disrupted }},
	{Name: "size", Label: "size", Loss: true, Given: true, of: func(g *groupFight) float64 { return g.size }},
	{Name: "down", Label: "down", Loss: true, of: func(g *groupFight) float64 { return g.down }},
	{Name: "fled", Label: "fled", Loss: true, Rare: true, of: func(g *groupFight) float64 { return g.fled }},
	{Name: "out", Label: "taken out", Loss: true, Rare: true, of: func(g *groupFight) float64 { return g.out }},
}

// A StatisticTally is the sums of one statistic. Per and Products, the sum of the two multiplied, are a ratio's.
type StatisticTally struct {
	Moments
	Per      Moments
	Products float64
}

// StatisticIndex is where in [Statistics] the one with that name is, or -1.
func StatisticIndex(name string) int {
	return slices.IndexFunc(Statistics, func(s Statistic) bool { return s.Name == name })
}

// Stat is the sums of the statistic with that name.
func (g *GroupTally) Stat(name string) Moments { return g.Statistics[StatisticIndex(name)].Moments }

// tally sums the statistic over some fights.
func (s *Statistic) tally(fights []groupFight) (t StatisticTally) {
	t.Moments = momentsOf(fights, s.of)
	if s.per != nil {
		t.Per = momentsOf(fights, s.per)
		for i := range fights {
			t.Products += s.of(&fights[i]) * s.per(&fights[i])
		}
	}
	return t
}

func momentsOf(fights []groupFight, of func(*groupFight) float64) (m Moments) {
	for i := range fights {
		m.add(of(&fights[i]))
	}
	return m
}
