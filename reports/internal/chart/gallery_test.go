package chart

import (
	"fmt"
	"math"
)

// hostile is a name full of what breaks pictures.
const hostile = "=<script>alert(\"x\")</script> & 'Ørc' \x1b[31m\x00\u202e$\\frac{1}{2}$\n]]> \xff"

func about(v, half float64) Estimate { return Estimate{v, v - half, v + half} }

func wave(n int, phase, half float64) []Estimate {
	values := make([]Estimate, n)
	for i := range values {
		values[i] = about(0.5+0.4*math.Sin(phase+3*float64(i)/float64(n)), half)
	}
	return values
}

func numbered(format string, n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprintf(format, i+1)
	}
	return names
}

func waves(format string, series, n int, half float64) []Series {
	var all []Series
	for i, name := range numbered(format, series) {
		all = append(all, Series{name, wave(n, float64(i)/3, half)})
	}
	return all
}

func counting(n int, step float64) []float64 {
	at := make([]float64, n)
	for i := range at {
		at[i] = 1 + step*float64(i)
	}
	return at
}

// sumOfDice is the distribution of n dice of that many sides.
func sumOfDice(n, sides int) Outcomes {
	p := []float64{1}
	for range n {
		next := make([]float64, len(p)+sides-1)
		for i := range p {
			for face := range sides {
				next[i+face] += p[i] / float64(sides)
			}
		}
		p = next
	}
	d := Outcomes{Name: fmt.Sprintf("%dd%d", n, sides), P: p}
	for i := range p {
		d.Values = append(d.Values, float64(n+i))
	}
	return d
}

func heat(rows, cols []string, scale Axis, shift float64) HeatMap {
	h := HeatMap{RowTitle: "Weapon", ColTitle: "Defender's AC", Rows: rows, Cols: cols, Scale: scale, Diverging: shift != 0}
	for r := range rows {
		h.Cells = append(h.Cells, nil)
		for _, e := range wave(len(cols), 1+float64(r)/3, 0) {
			h.Cells[r] = append(h.Cells[r], e.Value+shift)
		}
	}
	return h
}

// gallery has each kind of panel as it usually is, and at its worst.
func gallery() map[string]Figure {
	const long = "to_hit=flat, level_bonus=off, weapons.two-handed sword.bonus=7, sides.party.thief.level=%d"
	wins, change := Axis{Label: "Fights that the party wins", Unit: Percent}, Axis{Label: "Change in the party's wins", Unit: Points}
	variants := []string{"matrix, level bonus on", "matrix, level bonus off", "flat, level bonus on", "flat, level bonus off"}
	weapons := []string{"dagger", "long sword", "flail", "two-handed sword"}
	hits := heat(weapons, numbered("%d", 8), Axis{Label: "Chance to hit", Unit: Percent}, 0)
	hits.Cells[1][2], hits.Marked = math.NaN(), [][]bool{{true, true}, nil, nil, {7: true}}
	few := []Outcomes{sumOfDice(2, 6), sumOfDice(1, 12), sumOfDice(3, 4)}
	var dozen []Outcomes
	for n := range 12 {
		dozen = append(dozen, sumOfDice(n+2, 6))
	}
	score := Axis{Label: "Mean score against the others", Unit: Percent}
	duels := heat(weapons, weapons, score, 0)
	duels.Diverging, duels.Even, duels.ColTitle = true, 0.5, "Against"
	var tables, searches []Panel
	for i, name := range numbered("variant %d", 18) {
		table := heat(weapons, numbered("%d", 8), change, -0.3-float64(i)/50)
		table.Title = name
		tables = append(tables, table)
		searches = append(searches, Lines{Title: name, X: Axis{Label: "Orcs"}, Y: wins, At: counting(5+i/3, 1), Series: []Series{{Values: wave(5+i/3, float64(i)/4, 0.01)}}})
	}
	one := func(p ...Panel) Figure {
		return Figure{Title: "The attack matrix or a flat bonus", Subtitle: "1,000,000 fights a variant, with 95% intervals", Panels: p}
	}
	return map[string]Figure{
		"rates": one(
			Intervals{Title: "Who wins", Axis: wins, Labels: variants, Series: []Series{
				{"party", []Estimate{about(0.66, 0.001), about(0.58, 0.03), about(0.255, 0.02), about(0.0002, 0.0001)}},
				{"guards", []Estimate{about(0.31, 0.001), about(0.4, 0.03), about(0.72, 0.02), about(0.9997, 0.0001)}}}},
			Intervals{Title: "Against the baseline", Axis: change, Labels: variants[1:], Differences: true,
				Series: []Series{{"party", []Estimate{about(0.08, 0.03), about(-0.405, 0.001), about(-0.01, 0.04)}}}}),
		"twelve":   one(Intervals{Axis: wins, Labels: numbered(long, 12), Series: waves("%d", 1, 12, 0.01)}),
		"hundreds": one(Intervals{Axis: wins, Labels: numbered("orcs.count=%d", 500), Series: waves("%d", 1, 500, 0.01)}),
		"sweep": one(
			Lines{X: Axis{Label: "Level"}, Y: wins, At: counting(5, 2), Series: waves("level bonus %d", 2, 5, 0.03), Guides: []float64{0.5}},
			Lines{Title: "By range", X: Axis{Label: "Feet"}, Y: change, At: counting(40, 5), Series: waves("place %d", 3, 40, 0.01)}),
		"sweeps": one(
			Lines{X: Axis{Label: "Feet"}, Y: wins, At: counting(10, 10), Series: waves(long, 12, 10, 0.01)},
			Lines{Y: wins, At: counting(3000, 1), Series: waves("dex=%d", 100, 3000, 0.01)},
			Lines{Y: wins, At: counting(3000, 1), Series: waves(long, 8, 3000, 0.01)}),
		"heat": one(hits, heat(weapons, numbered("AC %d", 8), Axis{Label: "Flat less matrix", Unit: Points}, -0.6)),
		"heats": one(heat(numbered(long, 12), numbered("a long name %d", 12), Axis{Label: "Damage"}, 0),
			heat(numbered("%d", 100), numbered("%d", 100), wins, 0)),
		"dice": one(Distribution{X: "2d6", Series: few[:1]}, Distribution{X: "Total", Series: few},
			Distribution{X: "Total", Series: few, AtLeast: true}),
		"pools": one(Distribution{X: "1000d6", Series: []Outcomes{sumOfDice(1000, 6)}}, Distribution{X: "Total", Series: dozen},
			Distribution{X: "Rounds", Series: dozen, AtLeast: true}),
		"chance": one(Intervals{Axis: Axis{Label: "Chance", Unit: Percent}, Labels: []string{"d20 >= 18"}, Series: []Series{{Values: []Estimate{{Value: 0.15}}}}}),
		"rank": one(Ladder{Axis: score, Labels: weapons, Series: waves("%d", 1, 4, 0.02), Even: 0.7, Places: []int{4, 2, 1, 2}}, duels,
			Ladder{Axis: score, Labels: weapons, Series: waves("variant %d", 2, 4, 0.02), Even: 0.5}),
		"bestiary": one(Ladder{Axis: score, Labels: numbered("monster %d", 200), Series: []Series{{Values: wave(200, 1.5, 0.01)}}, Even: 0.5},
			heat(numbered("monster %d", 200), numbered("monster %d", 200), score, 0)),
		"unsure": one(Tornado{Axis: change, Base: -0.09, Differences: true, Guesses: []Guess{
			{"the starting distance", []string{"10", "80", "150"}, []Estimate{about(-0.09, 0.01), about(-0.15, 0.01), about(-0.07, 0.01)}},
			{"the flail's bonus", []string{"3", "7"}, []Estimate{about(-0.55, 0.01), about(0.14, 0.01)}}}},
			Targets{Title: "Targets", Rows: []Target{
				{Name: "fair", Unit: Percent, Estimate: about(0.52, 0.01), From: 0.45, To: 0.55},
				{Name: "brisk", Estimate: about(6.2, 0.1), From: math.Inf(-1), To: 5, Missed: true}}}),
		"wide":     one(heat(weapons, numbered("%d", 20), wins, 0), heat(weapons, numbered("%d", 11), Axis{Label: "Rounds to kill", Better: Lower}, 0)),
		"tables":   one(tables...),
		"searches": one(searches...),
		"odd": {Title: hostile, Subtitle: "Гоблин, Ωμέγα, ゴブリン, عفريت", Note: hostile, Panels: []Panel{
			Intervals{Title: hostile, Labels: []string{hostile, "partial", "ゴブリン"}, Series: waves("%d", 1, 3, 0)},
			Distribution{X: hostile, Y: hostile, Series: []Outcomes{{Values: []float64{7}, P: []float64{1}}}},
			Lines{Title: "Empty"},
			heat([]string{hostile}, []string{hostile}, Axis{Label: hostile}, 0)}},
	}
}
