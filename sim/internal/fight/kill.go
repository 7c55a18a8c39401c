package fight

import (
	"math"
	"slices"

	"tohit/sim/internal/plan"
)

// horizon is how many rounds are followed one by one when the rules change with the round. Past it they
// are taken to stay as they are.
const horizon = 1000

// RoundsToKill is the mean number of rounds that the attacker needs to fell the defender, or +Inf if it
// may never do so.
func (b *Bout) RoundsToKill() float64 {
	k := &killing{Bout: b, pairings: b.m.Pairings(), damages: map[*plan.Table][]loss{}}
	vars := append(b.roundVars(), plan.Var{What: plan.HP, Who: plan.Target})
	changes := slices.ContainsFunc(k.pairings, func(p *plan.Pairing) bool {
		return p.Count.Fixed == nil || p.Swing.Reads(plan.Round) || p.Swing.Reads(plan.Exchange)
	})
	return b.average(vars, func() float64 {
		hp := b.defender.maxHP
		defer func() { b.defender.hp = hp }()
		b.spend(10 * hp)
		// left[h] is the chance that the defender begins the round with h hit points.
		left, rounds, round := make([]float64, hp+1), 0.0, 1
		left[hp] = 1
		for standing := 1.0; changes && round <= horizon; round++ {
			rounds += standing
			if left, standing = k.playRound(left, round); standing < 1e-16 {
				return rounds
			}
		}
		for h, more := range k.steady(hp, round) {
			if left[h] > 0 {
				rounds += left[h] * more
			}
		}
		return rounds
	})
}

// A loss is the chance of losing so many hit points.
type loss struct {
	hp     int
	chance float64
}

type killing struct {
	*Bout
	pairings []*plan.Pairing
	damages  map[*plan.Table][]loss
}

// merge sorts losses, and makes one of those that are equal.
func merge(losses []loss) []loss {
	slices.SortStableFunc(losses, func(a, b loss) int { return a.hp - b.hp })
	merged := losses[:0]
	for _, l := range losses {
		if last := len(merged) - 1; last >= 0 && merged[last].hp == l.hp {
			merged[last].chance += l.chance
		} else {
			merged = append(merged, l)
		}
	}
	return merged
}

func (k *killing) damage(p *plan.Pairing, hp, swing int) []loss {
	k.defender.hp = hp
	table := k.f.Look(p.Swing, swing)
	if k.damages[table] == nil {
		losses := make([]loss, len(table.Rows))
		for i, row := range table.Rows {
			losses[i] = loss{row.N, table.Chances[i]}
		}
		k.damages[table] = merge(losses)
	}
	return k.damages[table]
}

// losses is what a round costs a defender that begins it with hp.
func (k *killing) losses(hp, round int) []loss {
	k.begin(round)
	return k.lossesFrom(k.pairings, hp, 1, []loss{{0, 1}})
}

// lossesFrom adds to the losses so far those from the rest of the routine, whose first swing has that number.
func (k *killing) lossesFrom(rest []*plan.Pairing, hp, number int, sofar []loss) []loss {
	if len(rest) == 0 {
		return sofar
	}
	k.defender.hp = hp
	counts := k.f.Look(rest[0].Count, number)
	var all []loss
	for i, count := range counts.Rows {
		after, swings := sofar, plan.Swings(count.N, k.f.round)
		for swing := range swings {
			after = k.afterSwing(rest[0], hp, number+swing, after)
		}
		for _, l := range k.lossesFrom(rest[1:], hp, number+swings, after) {
			all = append(all, loss{l.hp, l.chance * counts.Chances[i]})
		}
	}
	return all
}

func (k *killing) afterSwing(p *plan.Pairing, hp, number int, sofar []loss) []loss {
	var next []loss
	for _, before := range sofar {
		if before.hp == hp {
			next = append(next, before)
			continue
		}
		for _, l := range k.damage(p, hp-before.hp, number) {
			next = append(next, loss{min(hp, before.hp+l.hp), before.chance * l.chance})
		}
	}
	k.spend(2 * len(next))
	return merge(next)
}

func (k *killing) playRound(left []float64, round int) (after []float64, standing float64) {
	k.spend(len(left))
	after = make([]float64, len(left))
	for hp, chance := range left {
		if chance == 0 {
			continue
		}
		for _, l := range k.losses(hp, round) {
			if l.hp < hp {
				after[hp-l.hp] += chance * l.chance
				standing += chance * l.chance
			}
		}
	}
	return after, standing
}

// steady gives, for each number of hit points up to most, the mean rounds from the start of round on, given
// that the rounds from there repeat with the period of the swing count.
func (k *killing) steady(most, round int) []float64 {
	k.begin(round)
	period := 1
	for _, p := range k.pairings {
		for _, count := range k.f.table(p.Count).Rows {
			for step := period; period%plan.Period(count.N) != 0; period += step {
				k.spend(100)
			}
		}
	}
	k.spend(10 * period * most)
	// rounds[r][h] is the answer for h hit points, r rounds into the period.
	rounds := make([][]float64, period)
	for r := range rounds {
		rounds[r] = make([]float64, most+1)
	}
	cost, stay := make([]float64, period), make([]float64, period)
	for hp := 1; hp <= most; hp++ {
		// Go once round the period: the answer is what that costs, over the chance of being hurt in it.
		unhurt, hurt, total := 1.0, 0.0, 0.0
		for r := range period {
			cost[r], stay[r] = 1, 0
			for _, l := range k.losses(hp, round+r) {
				if l.hp == 0 {
					stay[r] += l.chance
				} else {
					hurt += unhurt * l.chance
					cost[r] += times(l.chance, rounds[(r+1)%period][hp-l.hp])
				}
			}
			total, unhurt = total+times(unhurt, cost[r]), unhurt*stay[r]
		}
		if rounds[0][hp] = math.Inf(1); hurt > 0 {
			rounds[0][hp] = total / hurt
		}
		for r := period - 1; r > 0; r-- {
			rounds[r][hp] = cost[r] + times(stay[r], rounds[(r+1)%period][hp])
		}
	}
	return rounds[0]
}

// times is 0 for no chance, even of something endless.
func times(chance, rounds float64) float64 {
	if chance == 0 {
		return 0
	}
	return chance * rounds
}
