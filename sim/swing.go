package sim

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/fight"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
	"tohit/sim/rules"
)

// A Swing gives the exact odds of one attacker with one weapon against one defender, from the tables that
// a fight would sample. It is the first round, the two are alone and unhurt, and whatever is rolled before
// a fight is averaged over. It is not safe for concurrent use.
type Swing struct {
	matchup *plan.Matchup
	// wholeRounds is true once an answer has taken in more than the first swing.
	wholeRounds bool
}

// NewSwing compiles a matchup. A fault in the rules shows only in the answers that depend on it.
func NewSwing(m *rules.Matchup) (*Swing, error) {
	matchup, err := plan.CompileMatchup(m)
	if err != nil {
		return nil, err
	}
	return &Swing{matchup: matchup}, nil
}

func (s *Swing) answer(ask func(*fight.Bout) float64) (answer float64, err error) {
	err = fight.Catch(func() { answer = ask(fight.NewBout(s.matchup)) })
	return answer, err
}

// Hit is the chance that the round's first swing hits.
func (s *Swing) Hit() (float64, error) {
	return s.answer(func(b *fight.Bout) float64 {
		return b.OverRows(s.matchup.HitOnly(), func(row *luck.Row) float64 { return float64(row.Hit) })
	})
}

// Damage is the mean damage of the round's first swing, misses counted.
func (s *Swing) Damage() (float64, error) {
	return s.answer(func(b *fight.Bout) float64 {
		return b.OverRows(s.matchup.Pairing().Swing, func(row *luck.Row) float64 { return float64(row.N) })
	})
}

// RoundDamage is the mean damage of a round's swings. A fractional count is taken as its average.
func (s *Swing) RoundDamage() (float64, error) {
	s.wholeRounds = true
	return s.answer((*fight.Bout).Worth)
}

// RoundsToKill is the mean number of rounds that the attacker needs, unopposed, to fell the defender. It
// is +Inf if that may never happen.
func (s *Swing) RoundsToKill() (float64, error) {
	s.wholeRounds = true
	return s.answer((*fight.Bout).RoundsToKill)
}

// Needed is the lowest roll that can hit, or NaN if there may be none.
func (s *Swing) Needed() (float64, error) {
	return s.answer(func(b *fight.Bout) float64 {
		return b.OverTables(s.matchup.HitOnly(), func(t *plan.Table) float64 {
			at := slices.IndexFunc(t.Rows, func(row luck.Row) bool { return row.Hit == 1 })
			if at < 0 || t.Values[t.Rows[at].Value].Value.Kind() == formula.Text {
				return math.NaN()
			}
			return t.Values[t.Rows[at].Value].Value.Float()
		})
	})
}

// Mean is that of a formula, which can read all that a trigger of the first swing can.
func (s *Swing) Mean(e *formula.Expr) (float64, error) {
	number, source := s.matchup.Number(e), e.Source()
	words := strings.FieldsFunc(strings.ToLower(source.Text), func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && r != '.' })
	if slices.Contains(words, "given") && (number.Reads(plan.Roll) || number.Reads(plan.Damage)) {
		return 0, fault.At(source.Pos, "%s uses given, but the roll and damage are already settled where it is worked out; "+
			"show `if ... then ... else 0` and the condition apart, and divide one by the other", source.Label)
	}
	return s.answer(func(b *fight.Bout) float64 { return b.Mean(number) })
}

// Simulate makes n first swings as a fight would, and sums their hits and damage.
func (s *Swing) Simulate(n int64, seed uint64) (hits, damage Moments, err error) {
	err = fight.Catch(func() {
		fight.NewBout(s.matchup).Sample(s.matchup.Pairing().Swing, n, seed, func(row *luck.Row) {
			hits.add(float64(row.Hit))
			damage.add(float64(row.N))
		})
	})
	return hits, damage, err
}

// Notes says what a fight would bring in that the answers given so far leave out.
func (s *Swing) Notes() []string {
	var notes []string
	swing := s.matchup.Pairing().Swing
	if s.matchup.Triggered() {
		notes = append(notes, "Triggers are left out of tables; only fights play them.")
	}
	if arms := s.matchup.Routine.Arms; s.wholeRounds && len(arms) > 1 {
		notes = append(notes, "A round is the attacker's whole routine, of which this weapon is the first.")
	}
	if s.wholeRounds && slices.ContainsFunc(s.matchup.Routine.Arms, func(arm *plan.Arm) bool { return arm.Supply > 0 }) {
		notes = append(notes, "Weapons with limited uses are taken never to run out.")
	}
	if slices.ContainsFunc([]plan.What{plan.Standing, plan.Size, plan.Attackers, plan.Moved, plan.Round, plan.HP, plan.Exchange}, swing.Reads) {
		notes = append(notes, "The two are alone, unhurt and standing still, in the first round.")
	}
	return notes
}

// Odds is the distribution of a formula, which is a sample if the formula is too large to work out. It can read
// the tables and terms of r, which may be nil, and names, which win over terms.
func Odds(e *formula.Expr, r *rules.Rules, names map[string]*formula.Expr) (*formula.Dist, error) {
	b := formula.Bind(e, plan.OddsScope(r, names))
	if err := b.Faults(); err != nil {
		return nil, err
	}
	return b.Odds()
}
