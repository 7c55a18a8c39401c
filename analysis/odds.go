package analysis

import (
	"context"
	"math"
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

// mostValues bounds the outcomes that one question may list, over all its formulas and variants.
const mostValues = 2_000_000

// Odds works out each formula exactly under each variant. The study's source may be nil; if not, it lends its tables
// and terms, but not its own variants. A setting whose key the formulas read, directly or through a term, binds that name.
// A formula may start with a label and a colon.
func Odds(ctx context.Context, s Study, formulas ...string) (*Chances, error) {
	c := &Chances{Basis: Basis{Set: s.Set, Axes: s.Vary}}
	q := &oddsQuestion{Study: s, names: map[string]error{}, read: map[string]bool{}}
	for _, typed := range formulas {
		title, text := splitTitle(typed)
		c.Formulas, c.Titles = append(c.Formulas, text), append(c.Titles, title)
		e, err := formula.Parse(formula.Source{Label: "the formula", Text: text})
		if err != nil {
			return nil, err
		}
		q.formulas, c.Words = append(q.formulas, e), append(c.Words, e.Words())
		q.noteReads(e)
	}
	c.Axes = slices.DeleteFunc(slices.Clone(s.Vary), func(a scenarios.Axis) bool {
		return slices.ContainsFunc(s.Set, func(set scenarios.Setting) bool { return set.Key == a.Key })
	})
	variants, err := scenarios.Combine(c.Axes)
	if err != nil {
		return nil, err
	}
	q.findNames(s.with(variants[0]))
	for _, variant := range variants {
		if err := q.answer(ctx, c, variant); err != nil {
			// A misspelt key explains an unknown name better than the reverse.
			return nil, fault.Join(err, q.unread(s.with(variant)))
		}
	}
	c.Crossings = crossings(c)
	if err := q.unread(s.with(variants[0])); err != nil {
		return nil, err
	}
	return c, nil
}

type oddsQuestion struct {
	Study
	formulas []*formula.Expr
	// names has the keys that are names, not settings of the rules, each with its fault if nothing reads it.
	names  map[string]error
	read   map[string]bool
	values int
}

func (q *oddsQuestion) noteReads(e *formula.Expr) {
	for _, name := range e.Names() {
		q.read[name] = true
	}
}

func (q *oddsQuestion) findNames(settings []scenarios.Setting) {
	for _, s := range settings {
		switch {
		case q.read[s.Key]:
			q.names[s.Key] = nil
		case q.Source == nil:
			q.names[s.Key] = fault.New("%s is given a value, but no formula reads that name", s.Key)
		default:
			if _, err := q.Source.Rules(s); err != nil {
				q.names[s.Key] = err
			}
		}
	}
}

func (q *oddsQuestion) unread(settings []scenarios.Setting) error {
	for _, s := range settings {
		if !q.read[s.Key] && q.names[s.Key] != nil {
			return q.names[s.Key]
		}
	}
	return nil
}

// scope gives the rules, if there are any, and the names that a variant's formulas see.
func (q *oddsQuestion) scope(variant scenarios.Variant) (*rules.Rules, map[string]*formula.Expr, error) {
	var settings []scenarios.Setting
	names := map[string]*formula.Expr{}
	for _, s := range q.with(variant) {
		if _, isName := q.names[s.Key]; !isName {
			settings = append(settings, s)
			continue
		}
		e, err := formula.ParseValue(formula.Source{Label: s.Key, Text: s.Value}, false)
		if err != nil {
			return nil, nil, err
		}
		names[s.Key] = e
		q.noteReads(e)
	}
	if q.Source == nil {
		return nil, names, nil
	}
	r, err := q.Source.Rules(settings...)
	if err != nil {
		return nil, nil, err
	}
	for _, term := range r.Terms {
		q.noteReads(term)
	}
	return r, names, nil
}

func (q *oddsQuestion) answer(ctx context.Context, c *Chances, variant scenarios.Variant) error {
	r, names, err := q.scope(variant)
	if err != nil {
		return err
	}
	if r != nil {
		c.adopt(&rules.Rules{Title: r.Title, Assumes: r.Assumes, Labels: r.Labels}, nil)
	}
	for i, e := range q.formulas {
		if err := ctx.Err(); err != nil {
			return err
		}
		dist, err := sim.Odds(e, r, names)
		if err != nil {
			return under(variant, err)
		}
		if q.values += dist.Len(); q.values > mostValues {
			return fault.New("these formulas have over 2,000,000 outcomes in all; ask about fewer at once")
		}
		answer := newAnswer(dist)
		answer.Settings, answer.Formula = variant, i
		c.Answers = append(c.Answers, answer)
	}
	return nil
}

func newAnswer(d *formula.Dist) Answer {
	a := Answer{Kind: kindOf(d), Left: d.Left(), Notes: d.Notes()}
	if a.Kind != TextAnswer {
		mean := d.Mean()
		if a.Mean, _ = mean.Float64(); a.Left == 0 {
			a.Fraction = mean
		}
	}
	if a.Kind == TruthAnswer {
		return a
	}
	a.Values = make([]Chance, d.Len())
	for i := range a.Values {
		a.Values[i] = Chance{Label: d.Value(i).String(), P: d.P(i)}
	}
	if a.Kind == NumberAnswer {
		a.measure(d)
	}
	return a
}

func kindOf(d *formula.Dist) AnswerKind {
	kind := TruthAnswer
	for i := range d.Len() {
		switch d.Value(i).Kind() {
		case formula.Text:
			return TextAnswer
		case formula.Number:
			kind = NumberAnswer
		case formula.Truth:
		}
	}
	return kind
}

// measure fills in what only numbers have. Each tail is summed from its own end, to keep small chances accurate.
func (a *Answer) measure(d *formula.Dist) {
	var below, above, variance float64
	for i := range a.Values {
		low, high := &a.Values[i], &a.Values[len(a.Values)-1-i]
		below, above = below+low.P, above+high.P
		low.Value, low.AtMost, high.AtLeast = d.Value(i).Float(), min(below, 1), min(above, 1)
		variance += low.P * (low.Value - a.Mean) * (low.Value - a.Mean)
	}
	a.SD, a.Values[0].AtLeast = math.Sqrt(variance), 1
	if a.Left == 0 {
		a.Values[len(a.Values)-1].AtMost = 1
	}
	for _, percent := range []int{5, 25, 50, 75, 95} {
		i := slices.IndexFunc(a.Values, func(c Chance) bool { return c.AtMost >= float64(percent)/100-1e-12 })
		a.Percentiles = append(a.Percentiles, Percentile{percent, a.Values[i].Label, a.Values[i].Value})
	}
}

// crossings follows each pair of formulas along the last key, afresh for each value of the others.
func crossings(c *Chances) []Crossing {
	if len(c.Axes) == 0 {
		return nil
	}
	var found []Crossing
	n := len(c.Formulas)
	for line := range slices.Chunk(c.Answers, n*len(c.Axes[len(c.Axes)-1].Values)) {
		for a := range n {
			for b := range a {
				var leader *Answer
				for point := range slices.Chunk(line, n) {
					now := higher(&point[a], &point[b])
					if now == nil {
						continue
					}
					if leader != nil && leader.Formula != now.Formula {
						found = append(found, Crossing{now.Formula, leader.Formula, leader.Settings, now.Settings})
					}
					leader = now
				}
			}
		}
	}
	return found
}

// higher is the answer with the higher mean, or nil if they are level or cannot be compared.
func higher(a, b *Answer) *Answer {
	order := 0
	switch {
	case a.Kind != b.Kind || a.Kind == TextAnswer:
	case a.Fraction != nil && b.Fraction != nil:
		order = a.Fraction.Cmp(b.Fraction)
	case !level(a.Mean, b.Mean):
		order = int(math.Copysign(1, a.Mean-b.Mean))
	}
	return map[int]*Answer{1: a, -1: b}[order]
}

// level reports whether two exact numbers differ by no more than rounding and the cut of open-ended rolls.
func level(a, b float64) bool {
	return a == b || math.Abs(a-b) <= 1e-10*min(max(1, math.Abs(a)), max(1, math.Abs(b)))
}

// splitTitle takes the label off "Target 20: d20 + 1 >= 20". A colon within quotes is the formula's own.
func splitTitle(typed string) (title, text string) {
	title, text, found := strings.Cut(typed, ":")
	if !found || strings.ContainsAny(title, `"“`) {
		return "", typed
	}
	return strings.TrimSpace(title), strings.TrimSpace(text)
}
