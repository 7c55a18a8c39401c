package analysis

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

const (
	mostFormulas = 100
	// mostValues bounds the outcomes that one question may list, over all its formulas and variants.
	mostValues = 2_000_000
	// mostSampled bounds the answers that are sampled, each of which takes a second or two.
	mostSampled = 50
)

// Odds works out each formula under each variant: exactly, or by sampling if it is too large. The study's source
// may be nil; if not, its tables and terms can be read, but its own variants are not used.
// A setting whose key the formulas read, directly or through a term, binds that name.
// A formula may start with a label and a colon, and "a vs b" is two formulas that are also compared.
func Odds(ctx context.Context, s Study, formulas ...string) (*Chances, error) {
	c := &Chances{Basis: Basis{Set: s.Set, Axes: s.Vary}}
	q := &oddsQuestion{Study: s, names: map[string]error{}, read: map[string]bool{}}
	for _, typed := range formulas {
		if err := q.add(c, typed); err != nil {
			return nil, err
		}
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
	// rivals are the pairs of formulas to compare.
	rivals [][2]int
	// names has the keys that are names, not settings of the rules, each with its fault if nothing reads it.
	names map[string]error
	read  map[string]bool
	// values and sampled count what the answers so far have cost.
	values, sampled int
}

// add takes in one thing that the user typed, which may hold several formulas.
func (q *oddsQuestion) add(c *Chances, typed string) error {
	title, text := splitTitle(typed)
	parts, versus := formula.Split(text)
	if len(parts) == 1 {
		parts[0] = text
	}
	first := len(q.formulas)
	for i, part := range parts {
		e, err := formula.Parse(formula.Source{Label: "the formula", Text: part})
		if err != nil {
			return err
		}
		c.Formulas, c.Titles, c.Words = append(c.Formulas, part), append(c.Titles, title), append(c.Words, e.Words())
		if len(parts) > 1 && title != "" {
			c.Titles[first+i] += ": " + part
		}
		q.formulas = append(q.formulas, e)
		q.noteReads(e)
		c.warnOnce(e.Ambiguities()...)
		for j := 0; versus && j < i; j++ {
			q.rivals = append(q.rivals, [2]int{first + j, first + i})
		}
	}
	if len(q.formulas) > mostFormulas {
		return fault.New("there are over %d formulas; ask about fewer at once", mostFormulas)
	}
	return nil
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
	c.warnOnce(ambiguities(q.reached(r, names))...)
	first := len(c.Answers)
	for i, e := range q.formulas {
		answer, err := q.work(ctx, e, r, names)
		if err != nil {
			return under(variant, err)
		}
		for _, roller := range e.Rollers() {
			// A reading that makes no sense is not what the user meant.
			if other, err := e.AsReadBy(roller); err == nil {
				if theirs, err := q.work(ctx, other, r, names); err == nil {
					answer.Others = append(answer.Others, OtherReading{roller, other.Source().Text, theirs})
				}
			}
		}
		answer.Settings, answer.Formula = variant, i
		c.Answers = append(c.Answers, answer)
	}
	for _, pair := range q.rivals {
		result, ok := contest(c.Answers, first+pair[0], first+pair[1])
		if !ok {
			return under(variant, fault.New("%s vs %s compares text; vs needs numbers on both sides", c.Formulas[pair[0]], c.Formulas[pair[1]]))
		}
		c.Contests = append(c.Contests, result)
	}
	return nil
}

func (q *oddsQuestion) work(ctx context.Context, e *formula.Expr, r *rules.Rules, names map[string]*formula.Expr) (Answer, error) {
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	dist, err := sim.Odds(e, r, names)
	if err != nil {
		return Answer{}, err
	}
	if q.values += dist.Len(); q.values > mostValues {
		return Answer{}, fault.New("these formulas have over 2,000,000 outcomes in all; ask about fewer at once")
	}
	if q.sampled += int(min(dist.Tries(), 1)); q.sampled > mostSampled {
		return Answer{}, fault.New("over %d of these answers are too large to work out exactly; ask about fewer at once", mostSampled)
	}
	return newAnswer(dist), nil
}

// reached lists the given values, and the terms and tables that the formulas mention, directly or through others.
func (q *oddsQuestion) reached(r *rules.Rules, names map[string]*formula.Expr) []any {
	if r == nil {
		return []any{names}
	}
	read, tables := slices.AppendSeq(slices.Clone(q.formulas), maps.Values(names)), map[string]*formula.Table{}
	for i := 0; i < len(read); i++ {
		for _, name := range read[i].Names() {
			if term := r.Terms[name]; term != nil && names[name] == nil && !slices.Contains(read, term) {
				read = append(read, term)
			}
		}
		for name, table := range r.Tables {
			if strings.Contains(read[i].Source().Text, name) {
				tables[name] = table
			}
		}
	}
	return []any{read, tables}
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
	case a.Tries+b.Tries > 0 && !a.Differs(*b):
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
	if !found || strings.ContainsAny(title, `"“{[#`) {
		return "", typed
	}
	return strings.TrimSpace(title), strings.TrimSpace(text)
}
