// Package fight plays fights by the procedure in docs/fights.md.
//
// A [Fight] is built once for a plan and reset for each fight, so playing allocates nothing. Each step of a
// round has a file: declare, order, act, then triggers and morale. Steps that the plan's shape makes
// needless are skipped, and once everyone is in plain melee the first three collapse into a brawl, which
// gives the same digits as they would.
//
// A fault in a formula is raised by panic, so that the loop has no error checks, and caught by [Catch].
package fight

import (
	"math"
	"sync/atomic"

	"tohit/sim/fault"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/plan"
)

// An Outcome is the index of the side that won, or one of these.
type Outcome int

// The outcomes other than a win.
const (
	Draw Outcome = 2 + iota
	Stalemate
)

// A Result is how the last fight went. It is overwritten by the next.
type Result struct {
	Outcome Outcome
	Rounds  int
	// Cleared is how many encounters the first side won.
	Cleared int
	// Groups and Weapons are indexed by Group.Index and Arm.Tally.
	Groups   []GroupResult
	Weapons  []WeaponResult
	Measures []*plan.Stored
}

// A GroupResult is what became of a group.
type GroupResult struct {
	// Heads counts its members by [plan.Headcount].
	Heads       [plan.CountAll + 1]int
	Disrupted   int
	StruckFirst bool
}

// A WeaponResult is what one group did with one weapon.
type WeaponResult struct{ Swings, Hits, Damage int }

// A Fight plays one plan's fights, one at a time.
type Fight struct {
	Result
	// Watcher, if not nil, is told of all that happens.
	Watcher Watcher
	// Stop, once true, cuts short the fight in hand. Its result then means nothing.
	Stop *atomic.Bool

	plan   *plan.Plan
	memory *Memory
	sides  [2]side
	groups []group
	// roster has the creatures of both sides as listed. The fallen are dropped from it as they are met.
	roster []*creature

	// at is the round's address, and initiativeAt that of the round whose initiative rolls count.
	at, initiativeAt luck.Address
	round            int
	// tick counts ties, and turns that are not tied.
	tick int
	// frontage is 0 if there is none.
	frontage int
	brawling bool
	// swung says which sides have made a swing yet.
	swung [2]bool

	scene
	ordering
	scratch
}

// New returns a Fight that keeps the tables it has to make in memory.
func New(p *plan.Plan, memory *Memory) *Fight {
	f := &Fight{plan: p, memory: memory, Stop: new(atomic.Bool), groups: make([]group, len(p.Groups))}
	f.Groups, f.Weapons = make([]GroupResult, len(p.Groups)), make([]WeaponResult, p.Weapons)
	f.Measures, f.totals = make([]*plan.Stored, len(p.Measures)), make([]plan.Stored, len(p.Sums))
	f.muster()
	if p.Brawl != nil {
		f.listStrokes()
	}
	return f
}

// Play plays the fight with that number.
func (f *Fight) Play(seed uint64, number int64) {
	at := luck.Fight(seed, number)
	f.reset(at)
	for i := range f.plan.Encounters {
		here := at + luck.Address(i)*luck.Encounter
		if i > 0 {
			f.rest(&f.plan.Encounters[i], here)
		}
		f.meet(&f.plan.Encounters[i], here)
		f.Outcome = f.playRounds(here)
		f.Rounds += f.round
		if f.Outcome != 0 {
			break
		}
		f.Cleared++
	}
	if len(f.Measures) > 0 {
		f.measure(at)
	}
}

func (f *Fight) playRounds(at luck.Address) Outcome {
	p := f.plan
	f.at, f.initiativeAt = at, at+luck.Round
	for f.round < p.MaxRounds && !f.Stop.Load() {
		f.round++
		f.at += luck.Round
		if !p.Initiative.EachFight {
			f.initiativeAt = f.at
		}
		if p.RoundStart {
			if f.startRound(); f.over() {
				break
			}
		}
		if f.brawling || p.Brawl != nil && f.startBrawl() {
			f.brawl()
		} else {
			f.declare()
			f.order()
			f.act()
		}
		if f.over() {
			break
		}
		if p.RoundEnd || p.Morale {
			if f.endRound(); f.over() {
				break
			}
		}
	}
	switch first, second := f.sides[0].standing > 0, f.sides[1].standing > 0; {
	case first && second:
		return Stalemate
	case first:
		return 0
	case second:
		return 1
	}
	return Draw
}

func (f *Fight) over() bool { return f.sides[0].standing == 0 || f.sides[1].standing == 0 }

const never = math.MaxInt

// Each purpose has its own luck. Like the steps of package luck, the numbers are arbitrary.
const (
	forSwing      luck.Address = 0
	forPick       luck.Address = 0x1f83d9abfb41bd6b
	forRepick     luck.Address = 0x5be0cd19137e2179
	forInitiative luck.Address = 0xcbbb9d5dc1059ed8
	forTie        luck.Address = 0x629a292a367cd507
	forCount      luck.Address = 0x9159015a3070dd17
	forPhase      luck.Address = 0x152fecd8f70e5939
	forBonus      luck.Address = 0x67332667ffc00b31
	forMovePhase  luck.Address = 0x8eb44a8768581511
	forSpeed      luck.Address = 0xdb0c2e0d64f98fa7
	forBehind     luck.Address = 0x47b5481dbefa4fa4
	forWhen       luck.Address = 0xae5f9156e7b6d99b
	forOnly       luck.Address = 0xcf6c85d39d1a1e15
	forPrefer     luck.Address = 0x2f73477d6a4563ca
	forTargets    luck.Address = 0x6d1826cafd82e1ed
	forDisruption luck.Address = 0x8b43d4570a51b936
	forRanks      luck.Address = 0xe360b596dc380c3f
	forRetreat    luck.Address = 0x1c456002ce13e9f8
	forUses       luck.Address = 0x6f19633143a0af0e
	forDistance   luck.Address = 0xd94ebeb1ab313933
	forFrontage   luck.Address = 0x0cc4a61194f81760
	forRoom       luck.Address = 0x261dc1f2b8a998c8
	forCheck      luck.Address = 0x5815a7be0543c11c
	forHolds      luck.Address = 0x70b7ed67fc9b5c42
	forLead       luck.Address = 0xa1513c69681ad6d4
)

// raised carries a formula's fault up to Catch.
type raised struct{ err error }

func raise(pos fault.Pos, format string, args ...any) { panic(raised{fault.At(pos, format, args...)}) }

// Catch runs play, and returns the fault that stopped it, if one did.
func Catch(play func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case raised:
			err = r.err
		default:
			panic(r)
		}
	}()
	play()
	return nil
}
