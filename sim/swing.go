package sim

import (
	"errors"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/internal/exact"
	"tohit/sim/internal/fight"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
	"tohit/sim/rules"
)

// A Swing gives the odds of one attacker with one weapon against one defender who does not strike back, by the
// procedure of a fight. The two are alone, unhurt and standing still, and whatever is rolled before a fight is
// averaged over. It is not safe for concurrent use.
type Swing struct {
	// Seed is for answers that are too large to work out exactly.
	Seed uint64
	// Haste, if above 1, divides the work spent on an answer, for a caller that has many answers to get.
	Haste int
	// Sample is what the last answer was estimated from. Its Count is 0 if that was exact.
	Sample Moments
	// Under is true if the last roll needed was one to roll under.
	Under bool

	matchup *program.Matchup
	memory  *fight.Memory
	// wholeRounds is true once an answer has taken in more than the first swing.
	wholeRounds bool
}

// An answer is sampled if it would take more than a tenth of a second or so.
const mostBranches, mostWork, sampledFights, sampledRounds = 200_000, 100_000_000, 20_000, 200_000

func (s *Swing) work() exact.Work { return exact.Work(mostWork / max(s.Haste, 1)) }

// NewSwing compiles a matchup. A fault in the rules shows only in the answers that depend on it.
func NewSwing(m *rules.Matchup) (*Swing, error) {
	matchup, err := program.CompileMatchup(m)
	if err != nil {
		return nil, err
	}
	return &Swing{matchup: matchup, memory: fight.NewMemory()}, nil
}

// average is the mean of what ask gives as the attacker's first swing comes.
func (s *Swing) average(ask func(*fight.Matchup) float64) (float64, error) {
	return s.answer(false, func() (float64, error) { return s.averageOnce(ask, false) })
}

// beforeDamage is average for a question that goes no further than the hit, and so may need only one opening.
func (s *Swing) beforeDamage(ask func(*fight.Matchup) float64) (float64, error) {
	return s.answer(false, func() (float64, error) { return s.averageOnce(ask, s.matchup.HitsAlike()) })
}

// answer starts with none of the stats that are rolled once, and begins again with each that turns out to be read.
func (s *Swing) answer(toKill bool, work func() (float64, error)) (float64, error) {
	for {
		if err := s.matchup.Trim(toKill); err != nil {
			return 0, err
		}
		s.Sample = Moments{}
		x, err := work()
		if stat, ok := errors.AsType[*fight.Unrolled](err); !ok || !s.matchup.Need(stat.Group, stat.Slot) {
			return x, err
		}
	}
}

func (s *Swing) averageOnce(ask func(*fight.Matchup) float64, anyOpening bool) (float64, error) {
	sum, all := 0.0, 0.0
	err := fight.Catch(func() {
		b := &luck.Branches{}
		m := fight.NewMatchup(s.matchup, s.memory, fight.Options{Branches: b})
		for branches := 0; b.Next(nil); branches++ {
			if branches > mostBranches/max(s.Haste, 1) {
				fight.Check(exact.ErrTooLarge)
			}
			if anyOpening {
				m.Branches = nil
			}
			m.Open(0)
			m.Branches = b
			x := ask(m)
			sum, all = sum+b.Chance*x, all+b.Chance
		}
	})
	if errors.Is(err, exact.ErrTooLarge) {
		err = s.eachOpening(sampledFights/int64(max(s.Haste, 1)), s.Seed, func(m *fight.Matchup) { s.Sample.Add(ask(m)) })
		sum, all = s.Sample.Sum, s.Sample.Count
	}
	// Dividing makes what is always 1 come to exactly 1.
	return sum / all, err
}

func (s *Swing) eachOpening(n int64, seed uint64, do func(*fight.Matchup)) error {
	err := fight.Catch(func() {
		m := fight.NewMatchup(s.matchup, s.memory, fight.Options{})
		for i := range n {
			m.Open(luck.Seed(seed).Member(i + 1))
			do(m)
		}
	})
	if errors.Is(err, exact.ErrTooLarge) {
		return fault.At(s.matchup.Pos, "the rolls of this swing are too many to list; use fewer or smaller dice, or show its chance to hit")
	}
	return err
}

// Unusable says why the weapon can never be used here, in words that follow its name. It is empty if it can.
func (s *Swing) Unusable() (why string, err error) {
	usable, err := s.beforeDamage(func(m *fight.Matchup) float64 {
		if bar := m.Unusable(); bar != "" {
			why = bar
			return 0
		}
		return 1
	})
	if usable > 0 {
		return "", err
	}
	return why, err
}

// ofSwing is for a question that has no answer unless the weapon is aimed at enemies.
func (s *Swing) ofSwing(average func(func(*fight.Matchup) float64) (float64, error), ask func(*fight.Matchup) float64) (float64, error) {
	if s.matchup.Pairing() == nil {
		return math.NaN(), nil
	}
	return average(ask)
}

// Hit is the chance that the round's first swing hits.
func (s *Swing) Hit() (float64, error) { return s.ofSwing(s.beforeDamage, (*fight.Matchup).Hit) }

// Damage is the mean damage of the round's first swing, misses and triggers counted.
func (s *Swing) Damage() (float64, error) {
	return s.ofSwing(s.average, func(m *fight.Matchup) float64 {
		_, damage := m.Swing()
		return float64(damage)
	})
}

// Needed is the lowest roll that can hit, or the highest where low rolls hit; NaN if there may be none.
func (s *Swing) Needed() (float64, error) {
	return s.ofSwing(s.beforeDamage, func(m *fight.Matchup) (needed float64) {
		needed, s.Under = m.Needed()
		return needed
	})
}

// RoundDamage is the mean damage of the first round. A fractional count is taken as its average.
func (s *Swing) RoundDamage() (float64, error) {
	if s.wholeRounds = true; s.matchup.Pairing() == nil || s.matchup.Simple() {
		return s.ofSwing(s.average, (*fight.Matchup).MeanDamage)
	}
	return s.answer(false, s.firstRounds)
}

// firstRounds plays as many as it takes for fractional counts to even out.
func (s *Swing) firstRounds() (float64, error) {
	p := *s.matchup.Program
	p.MaxRounds = s.matchup.Rounds()
	damage := func(tally func(place int) float64) (sum float64) {
		for _, w := range p.Groups[0].Weapons {
			sum += tally(w.Tally + program.DamageDealt)
		}
		return sum / float64(p.MaxRounds)
	}
	r, err := exact.Solve(&p, s.work(), new(atomic.Bool))
	if errors.Is(err, exact.ErrTooLarge) {
		return s.sampleFights(&p, func(f *fight.Fight) float64 {
			return damage(func(place int) float64 { return float64(f.Tallies[place]) })
		})
	}
	if err != nil {
		return 0, err
	}
	return damage(func(place int) float64 { return r.Tallies[place] }), nil
}

// RoundsToKill is the mean number of rounds that the attacker needs to take the defender out of the fight. It
// is +Inf if that may never happen.
func (s *Swing) RoundsToKill() (float64, error) {
	s.wholeRounds = true
	return s.answer(true, s.roundsToKill)
}

func (s *Swing) roundsToKill() (float64, error) {
	rounds, err := exact.RoundsToWin(s.matchup.Program, s.work())
	if !errors.Is(err, exact.ErrTooLarge) {
		return rounds, err
	}
	return s.sampleFights(s.matchup.Program, func(f *fight.Fight) float64 {
		if f.Outcome != 0 {
			return math.Inf(1)
		}
		return float64(f.Rounds)
	})
}

func (s *Swing) sampleFights(p *program.Program, of func(*fight.Fight) float64) (float64, error) {
	const fewest = 200
	err := fight.Catch(func() {
		f := fight.New(p, s.memory, fight.Options{})
		fights, most := int64(sampledFights/max(s.Haste, 1)), sampledRounds/max(s.Haste, 1)
		for i, rounds := int64(1), 0; i <= fights && (i <= fewest || rounds < most) && !math.IsInf(s.Sample.Sum, 1); i++ {
			f.Play(luck.Seed(s.Seed).Member(i))
			s.Sample.Add(of(f))
			rounds += f.Rounds
		}
	})
	mean := s.Sample.Sum / s.Sample.Count
	if math.IsInf(mean, 1) {
		s.Sample = Moments{}
	}
	return mean, err
}

// Mean is that of a formula, which can read all that a trigger of the first swing can.
func (s *Swing) Mean(e *formula.Expr) (float64, error) {
	number, source := s.matchup.Number(e), e.Source()
	words := strings.FieldsFunc(strings.ToLower(source.Text), func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && r != '.' })
	if slices.Contains(words, "given") && s.matchup.ReadsSwing(number) {
		return 0, fault.At(source.Pos, "%s uses given, but the roll and damage are already settled where it is worked out; "+
			"show `if ... then ... else 0` and the condition apart, and divide one by the other", source.Label)
	}
	return s.average(func(m *fight.Matchup) float64 { return m.Value(number) })
}

// Simulate makes n first swings as a fight would, and sums their hits and damage.
func (s *Swing) Simulate(n int64, seed uint64) (hits, damage Moments, err error) {
	if s.matchup.Pairing() == nil {
		return hits, damage, nil
	}
	_, err = s.answer(false, func() (float64, error) {
		hits, damage = Moments{}, Moments{}
		return 0, s.eachOpening(n, seed, func(m *fight.Matchup) {
			hit, dealt := m.Swing()
			hits.Add(float64(hit))
			damage.Add(float64(dealt))
		})
	})
	return hits, damage, err
}

// Notes says what the answers given so far rest on.
func (s *Swing) Notes() []string {
	var notes []string
	if s.wholeRounds && len(s.matchup.Routine.Weapons) > 1 {
		notes = append(notes, "A round is the attacker's whole routine, of which this weapon is the first.")
	}
	if p := s.matchup.Pairing(); p != nil && slices.ContainsFunc([]program.What{
		program.Standing, program.Size, program.Attackers, program.Moved, program.Round, program.HP, program.Exchange}, p.Joint.Reads) {
		notes = append(notes, "The two are alone, unhurt and standing still, in the first round.")
	}
	return notes
}
