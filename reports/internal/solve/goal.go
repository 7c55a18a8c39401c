package solve

import (
	"fmt"
	"slices"

	"tohit/analysis"
	"tohit/reports/internal/answer"
	"tohit/reports/internal/pick"
	"tohit/reports/internal/words"
)

// A goal puts what is aimed at into words.
type goal struct {
	analysis.Goal
	// side indexes Trial.Win, for the side called own.
	side       int
	own, other words.Name
}

func (s solutions) goal(i int) goal {
	g := s.Goals[i]
	side := slices.Index(s.Sides[:], g.Side)
	return goal{g, side, words.Name(s.Sides[side]), words.Name(s.Sides[1-side])}
}

func (g goal) unit() words.Unit { return pick.Either(g.Rate, words.Percent, words.Number) }

// amount is the number aimed at: "at least 75%".
func (g goal) amount() string {
	return []string{"at most ", "", "at least "}[g.Bound+1] + g.unit().Short(g.Value)
}

// subject names the number that the goal is about.
func (g goal) subject() string {
	if g.Measure == "" {
		return "the win rate"
	}
	return pick.Either(g.Rate, "the rate of “", "the mean of “") + g.Measure + "”"
}

// label heads the goal's column.
func (g goal) label() string {
	switch {
	case g.Fair:
		return "fair"
	case g.Measure != "":
		return g.Measure + " " + g.amount()
	}
	return g.own.Wins() + " " + g.amount()
}

// closest is a clause that a value completes: "the party comes closest to winning 50% of fights".
func (g goal) closest() string {
	switch {
	case g.Fair:
		return "the fight is fairest"
	case g.Measure != "" && g.Bound != 0:
		return g.subject() + " is still " + g.amount()
	case g.Measure != "":
		return g.subject() + " comes closest to " + g.amount()
	case g.Bound != 0:
		return fmt.Sprintf("%s still %s %s of fights", g.own.The(), g.own.Verb("win"), g.amount())
	}
	return fmt.Sprintf("%s closest to winning %s of fights", g.own.Does("come"), g.amount())
}

// gives is what a value that reaches the goal does.
func (g goal) gives() string {
	switch {
	case g.Fair:
		return "makes the fight fair"
	case g.Measure != "":
		return "makes " + g.subject() + " " + g.amount()
	}
	return "gives " + g.own.The() + " a win rate of " + g.amount()
}

// brief is a clause on how near a value comes.
func (g goal) brief(t analysis.Trial) string {
	if g.Measure != "" {
		return "it is " + answer.Sampled(g.unit(), t.Aimed).Of("")
	}
	return g.wins(t)
}

func (g goal) wins(t analysis.Trial) string {
	return fmt.Sprintf("%s %s and %s %s", g.own.Does("win"), answer.Percent(t.Win[g.side]).Of("of fights"), g.other.The(),
		answer.Percent(t.Win[1-g.side]).Of(""))
}

// result is brief, with all the ways in which the fights end.
func (g goal) result(t analysis.Trial) string {
	wins := g.brief(t)
	if g.Measure != "" {
		wins += ". " + words.Capital(g.wins(t))
	}
	if t.Draw.Value == 0 && t.Stalemate.Value == 0 {
		return wins + ", with no draws or stalemates seen"
	}
	share := func(e analysis.Estimate, what string) string {
		return pick.Either(e.Value == 0, "no "+what, answer.Percent(e).Value+" "+what)
	}
	return fmt.Sprintf("%s, with %s and %s", wins, share(t.Draw, "draws"), share(t.Stalemate, "stalemates"))
}
