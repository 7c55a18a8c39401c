package sim

import (
	"slices"

	"tohit/sim/internal/program"
)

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

	// of lists the places, among a fight's tallies, that add up to its number. With per, the statistic is the total
	// of the one over the total of the other.
	of, per func(*program.Group) []int
}

// Statistics declares them all. Each one's tally, estimate, column, JSON and CSV follow from its entry.
var Statistics = []Statistic{
	{Name: "swings", Label: "swings", of: ofWeapons(program.SwingsMade)},
	{Name: "hit_rate", Label: "hit rate", Rate: true, of: ofWeapons(program.Hits), per: ofWeapons(program.SwingsMade)},
	{Name: "damage", Label: "damage dealt", of: ofWeapons(program.DamageDealt)},
	{Name: "struck_first", Label: "struck first", Rate: true, of: func(g *program.Group) []int { return []int{g.StruckFirst} }},
	{Name: "disrupted", Label: "turns disrupted", Rare: true, of: func(g *program.Group) []int { return []int{g.Disrupted} }},
	{Name: "size", Label: "size", Loss: true, Given: true, of: heads(program.AllHeads)},
	{Name: "down", Label: "down", Loss: true, of: heads(program.DownHeads)},
	{Name: "fled", Label: "fled", Loss: true, Rare: true, of: heads(program.FledHeads)},
	{Name: "out", Label: "taken out", Loss: true, Rare: true, of: heads(program.OutHeads)},
}

func ofWeapons(which int) func(*program.Group) []int {
	return func(g *program.Group) (places []int) {
		for _, w := range g.Weapons {
			places = append(places, w.Tally+which)
		}
		return places
	}
}

func heads(which int) func(*program.Group) []int {
	return func(g *program.Group) []int { return []int{g.Heads + which} }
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
