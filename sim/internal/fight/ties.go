package fight

import (
	"cmp"
	"slices"

	"tohit/sim/internal/luck"
)

// breakTies settles the order within each tie between those who rolled apart.
func (f *Fight) breakTies(placeOf func(int) uint64) {
	for to, ties := 0, 0; ; ties++ {
		from := f.findTie(to)
		if from < 0 {
			return
		}
		order := f.Order
		for to = from + 1; to < len(order) && order[to]^order[from] <= f.codeMask; {
			to++
		}
		for from > 0 && order[from-1]^order[from] <= f.codeMask {
			from--
		}
		// A coin that is kept for the whole fight is known by its tie's place, since ties come and go.
		coin := luck.Address(ties) * luck.Try
		if f.program.Initiative.EachFight && !f.program.SameOrder {
			f.keep(luck.ForEncounter)
			coin = luck.Address(luck.Mix(placeOf(from)))
		}
		if f.program.Initiative.RandomTies {
			f.drawLots(order[from:to])
		} else {
			f.toss(order[from:to], f.initiativeAt()+forInitiative+coin)
		}
		f.keep(luck.ForNow)
	}
}

// findTie gives the next turn that ties with the one after it, and may have rolled apart from it, or -1.
func (f *Fight) findTie(from int) int {
	order, apart, span := f.Order, f.apart, f.codeMask-f.apart
	for i := uint(from) + 1; i < uint(len(order)); i++ {
		if (order[i-1]^order[i])-apart <= span {
			return int(i - 1)
		}
	}
	return -1
}

// toss says which side is resolved first in a simultaneous tie.
func (f *Fight) toss(tie []uint64, at luck.Address) {
	if len(tie) == 2 {
		swap := (tie[0] ^ tie[1]) * uint64(f.coin(at))
		tie[0], tie[1] = tie[0]^swap, tie[1]^swap
	} else if f.coin(at) == 1 {
		first := slices.IndexFunc(tie, func(turn uint64) bool { return turn&f.codeMask > f.codeMask/2 })
		slices.Reverse(tie[:first])
		slices.Reverse(tie[first:])
		slices.Reverse(tie)
	}
}

func (f *Fight) lotOf(c *creature) uint64 { return f.lot(f.initiativeAt() + c.lot) }

func (f *Fight) drawLots(tie []uint64) {
	if f.byCode[tie[0]&f.codeMask].roller == f.byCode[tie[len(tie)-1]&f.codeMask].roller {
		return
	}
	lots := f.spareKeyed[:0]
	for _, turn := range tie {
		lots = append(lots, keyedTurn{f.lotOf(f.byCode[turn&f.codeMask]), turn})
	}
	if len(lots) > 2 {
		slices.SortFunc(lots, func(a, b keyedTurn) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.turn, b.turn)) })
	} else if lots[1].key < lots[0].key {
		lots[0], lots[1] = lots[1], lots[0]
	}
	for i := range tie {
		tie[i] = lots[i].turn
	}
	f.spareKeyed = lots
}
