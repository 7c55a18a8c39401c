package chart

import (
	"cmp"
	"slices"
	"strconv"

	"tohit/reports/internal/pick"
)

// A Ladder ranks choices by their scores in the first series, best first, as dots on either side of an even score.
type Ladder struct {
	Title  string
	Axis   Axis
	Labels []string
	// Series has one entry for each variant, so that a reader sees who rises and who falls.
	Series []Series
	// Even is the score that is neither good nor bad, such as 0.5 for a duel.
	Even float64
	// Places, if not nil, numbers each label. Those that share a place are shown as tied.
	Places []int
}

func (p Ladder) draw(pg *page) {
	if !drawable(p.Even) {
		p.Even = 0
	}
	if len(p.Series) > len(hues) {
		p.asMap().draw(pg)
		return
	}
	p.sorted().drawAbout(pg, p.Even, true)
}

func (p Ladder) sorted() Intervals {
	sorted := Intervals{Title: p.Title, Axis: p.Axis}
	if len(p.Series) == 0 {
		return sorted
	}
	order, sharing := indices(len(p.Labels)), map[int]int{}
	slices.SortStableFunc(order, func(a, b int) int {
		if p.Axis.Better == Lower {
			return cmp.Compare(-p.Series[0].at(b).Value, -p.Series[0].at(a).Value) // NaN still comes last
		}
		return cmp.Compare(p.Series[0].at(b).Value, p.Series[0].at(a).Value)
	})
	for _, place := range p.Places {
		sharing[place]++
	}
	sorted.Labels = pick.Each(order, func(i int) string {
		switch {
		case i >= len(p.Places):
			return p.Labels[i]
		case sharing[p.Places[i]] > 1:
			return "=" + strconv.Itoa(p.Places[i]) + ". " + p.Labels[i]
		}
		return strconv.Itoa(p.Places[i]) + ". " + p.Labels[i]
	})
	sorted.Series = pick.Each(p.Series, func(s Series) Series { return Series{s.Name, pick.Each(order, s.at)} })
	return sorted
}

func (p Ladder) asMap() HeatMap {
	m := Intervals{Title: p.Title, Axis: p.Axis, Labels: p.Labels, Series: p.Series}.asMap()
	m.Diverging, m.Even = true, p.Even
	return m
}
