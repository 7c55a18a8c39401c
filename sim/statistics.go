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

	// of picks its number. With per, the statistic is the total of the one over the total of the other.
	of, per func(*groupColumns) *column
}

// A column has a whole number for each fight of a block. Summing one at the end is quicker than fight by fight.
type column [mostInBlock]int64

// groupColumns are what one group did and suffered.
type groupColumns struct {
	// swings counts each swing once for each target, and damage includes overkill.
	swings, hits, damage column
	// struckFirst is 1 if the group swung before any enemy had. disrupted counts the turns that it lost.
	struckFirst, disrupted column
	// These count its creatures. out is taken out by a trigger, unhurt or not.
	size, down, fled, out column
}

// Statistics declares them all. Each one's tally, estimate, column, JSON and CSV follow from its entry.
var Statistics = []Statistic{
	{Name: "swings", Label: "swings", of: func(g *groupColumns) *column { return &g.swings }},
	{Name: "hit_rate", Label: "hit rate", Rate: true,
		of: func(g *groupColumns) *column { return &g.hits }, per: func(g *groupColumns) *column { return &g.swings }},
	{Name: "damage", Label: "damage dealt", of: func(g *groupColumns) *column { return &g.damage }},
	{Name: "struck_first", Label: "struck first", Rate: true, of: func(g *groupColumns) *column { return &g.struckFirst }},
	{Name: "disrupted", Label: "turns disrupted", Rare: true, of: func(g *groupColumns) *column { return &g.disrupted }},
	{Name: "size", Label: "size", Loss: true, Given: true, of: func(g *groupColumns) *column { return &g.size }},
	{Name: "down", Label: "down", Loss: true, of: func(g *groupColumns) *column { return &g.down }},
	{Name: "fled", Label: "fled", Loss: true, Rare: true, of: func(g *groupColumns) *column { return &g.fled }},
	{Name: "out", Label: "taken out", Loss: true, Rare: true, of: func(g *groupColumns) *column { return &g.out }},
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

// tally sums the statistic over a block's first fights.
func (s *Statistic) tally(g *groupColumns, fights int64) (t StatisticTally) {
	of := s.of(g)[:fights]
	if t.Moments = momentsOf(of); s.per != nil {
		per := s.per(g)[:fights]
		t.Per, t.Products = momentsOf(per), dot(of, per)
	}
	return t
}

func momentsOf(numbers []int64) Moments {
	if len(numbers) == 0 {
		return Moments{}
	}
	sum, squares, least, most := int64(0), int64(0), numbers[0], numbers[0]
	for _, x := range numbers {
		sum, squares, least, most = sum+x, squares+x*x, min(least, x), max(most, x)
	}
	m := Moments{Count: float64(len(numbers)), Sum: float64(sum), Squares: float64(squares), Least: float64(least), Most: float64(most)}
	if max(most, -least) >= 1<<26 { // The squares may have overflowed.
		m.Squares = dot(numbers, numbers)
	}
	return m
}

func dot(a, b []int64) (sum float64) {
	for i, x := range a {
		sum += float64(x) * float64(b[i])
	}
	return sum
}
