package fight

import (
	"cmp"
	"errors"

	"tohit/sim/formula"
	"tohit/sim/internal/luck"
	"tohit/sim/internal/program"
)

// meanDamage is that of a routine's swings in one use, the first of which has that number. A fractional count is
// taken as its average. The target is seen with the routine seen.
func (f *Fight) meanDamage(c, t *creature, r *program.Routine, seen, number int) float64 {
	if p := r.Lead.Against[seen]; p.Rate > 0 {
		return p.Rate * f.meanSwing(c, t, r.Lead, number, p)
	}
	mean := 0.0
	for _, w := range r.Weapons {
		f.aim(c, t, w, number)
		p, most := w.Against[seen], 0
		counts := f.table(p.Count, f.at+c.key+forMean)
		for i, row := range counts.Rows {
			num, den := program.CountFraction(row.N)
			for n := 0; n*den < num; n++ {
				mean += counts.Chances[i] * float64(min(den, num-n*den)) / float64(den) * f.meanSwing(c, t, w, number+n, p)
				most = max(most, n+1)
			}
		}
		number += most
	}
	return mean
}

// meanSwing is the mean damage of one swing, misses counted and triggers left out.
func (f *Fight) meanSwing(c, t *creature, w *program.Weapon, number int, p *program.Pairing) float64 {
	if table := cmp.Or(p.Joint.Fixed, p.At(caseOf(&p.Cases, c, t))); table != nil {
		return table.Mean
	}
	if p.Listed {
		return f.findSwing(p, c, t, w, number, f.at+c.key+forMean).Mean
	}
	f.aim(c, t, w, number)
	key := f.key(&p.Joint.Inputs, f.at+f.actor.key+forMean)
	table := f.memory.place(key).table
	if table == nil {
		table = f.find(p.Joint, key, func(formula.Reader) (*program.Table, error) { return &program.Table{Mean: f.workOutMean(p)}, nil })
	}
	return table.Mean
}

// A swing with more branches than this has its mean estimated from so many tries, always with the same luck.
const mostMeanBranches, meanTries = 20_000, 8192

func (f *Fight) workOutMean(p *program.Pairing) (mean float64) {
	outer, rolls := f.Branches, p.NamedRolls()
	defer func() { f.Branches = outer }()
	hits := func(at luck.Address) bool {
		f.storeEach(rolls, at)
		f.Slots[program.RollSlot] = f.packed(p.Roll, at)
		return f.number(p.Hit, at+forHit) != 0
	}
	err := Catch(func() {
		b, branches := &luck.Branches{}, 0
		for f.Branches = b; b.Next(nil); branches++ {
			switch {
			case branches > mostMeanBranches:
				Check(formula.ErrTooLarge)
			case !hits(0):
			case p.Damage.Bound.Random():
				mean += b.Chance * f.table(p.Damage, forDamage).Mean
			default:
				damage := f.number(p.Damage, forDamage)
				mean += b.Chance * float64(damage)
			}
		}
	})
	if !errors.Is(err, formula.ErrTooLarge) {
		Check(err)
		return mean
	}
	f.Branches, mean = nil, 0
	for try := range int64(meanTries) {
		if at := forMean.Member(try); hits(at) {
			mean += float64(f.number(p.Damage, at+forDamage)) / meanTries
		}
	}
	return mean
}
