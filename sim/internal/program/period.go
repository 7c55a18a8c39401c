package program

import "tohit/sim/formula"

// roundOnly is a reader for formulas that read nothing but the round.
type roundOnly int

func (r roundOnly) Read(int) formula.Value { return formula.Int(int64(r)) }

// Period says when rounds begin to repeat: after the round repeatsFrom, each goes as the one period
// before it would. It looks at the first 2,000 rounds, and period is 0 if they show no such thing.
// Otherwise it is a multiple of every.
func (p *Program) Period(every int) (repeatsFrom, period int) {
	const horizon, longest = 2000, 60
	var series [][]formula.Value
	seen := map[string]bool{}
	for _, b := range p.readRound {
		for _, part := range b.ReadingOnly(Var{What: Round}.ID()) {
			if key := part.Key(); !seen[key] {
				seen[key], series = true, append(series, byRound(part, horizon))
			}
		}
	}
	for period = every; period <= longest; period += every {
		repeatsFrom = period
		for _, values := range series {
			for i := horizon - 1; i >= repeatsFrom; i-- {
				if values[i] != values[i-period] {
					repeatsFrom = i + 1
				}
			}
		}
		if repeatsFrom < horizon/2 {
			return repeatsFrom, period
		}
	}
	return 0, 0
}

func byRound(b *formula.Bound, rounds int) []formula.Value {
	values := make([]formula.Value, rounds)
	for i := range values {
		var err error
		if values[i], err = b.Value(roundOnly(i + 1)); err != nil {
			values[i] = formula.String("fault")
		}
	}
	return values
}
