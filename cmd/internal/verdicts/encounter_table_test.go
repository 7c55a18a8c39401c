package verdicts

import (
	"math"
	"testing"
)

func TestEncounterTable(t *testing.T) {
	checkDraft(t, "encounter-table", map[string]check{
		"Does a higher rating mean more danger?":      {"Yes, for one kind of monster", higherRating},
		"Are fights of one rating equally dangerous?": {"No", oneRating},
		"Is a deadly fight deadly?":                   {"Seldom, for a rested party", deadlyFights},
	})
}

func dropped(r result) estimate { return r.Measures["someone dropped"] }
func died(r result) estimate    { return r.Measures["someone died"] }

// budget is a fight's adjusted XP as a share of the deadly line, which is 1,600 at level 3.
func budget(r result) float64 { return r.Measures["share of a deadly budget"].Value }

func higherRating(s section) {
	r := s.results(0)
	lines := []float64{300, 600, 900, 1600, math.Inf(1)}
	for i := range r {
		xp := math.Round(1600 * budget(r[i]))
		s.says("Two orcs are an easy fight for this party, three are medium, five hard and seven deadly", xp >= lines[i], xp < lines[i+1])
		s.says("Each step makes it likelier that someone drops", i == 0 || above(dropped(r[i]), dropped(r[i-1])))
	}
	s.says("nobody is in real danger until the hard fight", dropped(r[1]).Hi < 0.1, died(r[1]).Hi < 0.01, dropped(r[2]).Lo > 0.2)
	s.says("most deadly ones see someone drop", dropped(r[3]).Lo > 0.5)
}

func oneRating(s section) {
	s.commands = append(s.commands, "run how-many-monsters --fights 500 --set monsters.like=orc --set monsters.count=7")
	r := s.results(0)
	for _, fight := range r {
		s.says("between 1,200 and 1,350 XP", within([]float64{1600 * budget(fight)}, 1200, 1350))
	}
	wolves := died(r[len(r)-1])
	s.says("Against three ghouls hardly anyone dies", died(r[0]).Hi < 0.02)
	s.says("Ten wolves kill someone in more than a third of fights", wolves.Lo > 1.0/3)
	s.says("worse than the seven orcs", above(wolves, died(s.results(2)[0])))
	s.says("the same wolves seldom kill anyone", died(s.results(1)[1]).Hi < 0.1)
}

func deadlyFights(s section) {
	r := s.results(0)
	rested, spent := r[:5], r[5:]
	for i := range rested {
		s.says("on or just over the deadly line", within([]float64{budget(rested[i])}, 1, 1.03))
		s.says("at least five fights in six at every level, and in most nobody dies", rested[i].Win["party"].Lo > 5.0/6, died(rested[i]).Hi < 0.5)
		s.says("someone then dies at least three times as often", died(spent[i]).Lo > 3*died(rested[i]).Hi)
	}
}
