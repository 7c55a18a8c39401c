package fight

import (
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// Each purpose but the swing itself has its own luck. Like the steps of package luck, the numbers are arbitrary.
const (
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
	forDistance   luck.Address = 0xd94ebeb1ab313933
	forFrontage   luck.Address = 0x0cc4a61194f81760
	forRoom       luck.Address = 0x261dc1f2b8a998c8
	forCheck      luck.Address = 0x5815a7be0543c11c
	forHolds      luck.Address = 0x70b7ed67fc9b5c42
	forLead       luck.Address = 0xa1513c69681ad6d4
	forHit        luck.Address = 0x1f83d9abfb41bd6b
	forDamage     luck.Address = 0x6f19633143a0af0e
	forScore      luck.Address = 0xe9b5dba58189dbbc
	forMean       luck.Address = 0x3956c25bf348b538
	forGiven      luck.Address = 0x59f111f1b605d019
	forUse        luck.Address = 0x923f82a4af194f9b
	forBelow      luck.Address = 0xd807aa98a3030242
	forOut        luck.Address = 0xab1c5ed5da6d8118
)

// All of a fight's luck, but for dice that are rolled one by one, comes through these five.

// row draws the place of one of a table's rows.
func (f *Fight) row(t *program.Table, at luck.Address) int {
	if f.Branches != nil {
		return f.Branches.Pick(&t.Table, at)
	}
	return t.Pick(at.Draw())
}

// drawDamage shares the draw of the swing at that address if it can, so that most swings need only one.
func (f *Fight) drawDamage(t *program.Table, spread int, at luck.Address) int {
	if spread == 0 || f.Branches != nil {
		return t.Rows[f.row(t, at+forDamage)].N
	}
	return t.Rows[t.Pick(luck.Within(at.Draw(), spread))].N
}

// below draws a number from 0 to n-1. It has no bearing on a row drawn at the same address.
func (f *Fight) below(n int, at luck.Address) int {
	if f.Branches != nil {
		return f.Branches.Below(n, at+forBelow)
	}
	return below(n, at)
}

func below(n int, at luck.Address) int { return luck.BelowBySecond(at.Draw(), n) }

// coin draws 0 or 1. It has no bearing on rows drawn from either half of the draw at the same address.
func (f *Fight) coin(at luck.Address) int {
	if f.Branches != nil {
		return f.Branches.Below(2, at+forTie)
	}
	return luck.Coin(at.Draw())
}

// lot draws a number that means something only beside other lots.
func (f *Fight) lot(at luck.Address) uint64 {
	if f.Branches != nil {
		return f.Branches.Rank(at)
	}
	return at.Draw()
}

// keep says for how long the draws that follow may be read again.
func (f *Fight) keep(span luck.Span) {
	if f.Branches != nil {
		f.Branches.Keep = span
	}
}

// Die is for the formula that is being rolled.
func (f *Fight) Die(sides int64) int64 { return int64(luck.Below(f.takeDie().Draw(), int(sides))) + 1 }

func (f *Fight) takeDie() luck.Address {
	f.nextDie += luck.Die
	return f.nextDie - luck.Die
}

// encounterAt is the address of the encounter in hand.
func (f *Fight) encounterAt() luck.Address {
	return f.origin + luck.Address(f.Encounter)*luck.Encounter
}

// locate finds the address of the round, or of this pass of it, and its plans.
func (f *Fight) locate() {
	if len(f.byRound) > 1 {
		f.kept = f.byRound[f.Round%len(f.byRound)]
	}
	f.at = f.encounterAt() + luck.Address(f.Round)*luck.Round + luck.Address(f.Pass)*luck.Turn
}

// initiativeAt is the address of the round whose initiative counts.
func (f *Fight) initiativeAt() luck.Address {
	if f.program.Initiative.EachFight {
		return f.encounterAt() + luck.Round
	}
	return f.at
}
