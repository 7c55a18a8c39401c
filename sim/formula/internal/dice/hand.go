package dice

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// A Hand is the faces that a pool shows.
type Hand struct {
	// A hand is a list of runs of equal faces, from the lowest up. The last run is empty.
	face   int64
	count  int
	higher *Hand
	size   int
	// values are the readings of the dice so far, while the hand is being built.
	values []int64
}

// Len is the number of dice.
func (h *Hand) Len() int { return h.size }

// Faces lists the dice, from the lowest up.
func (h *Hand) Faces() (faces []int64) {
	for run := h; run.count > 0; run = run.higher {
		faces = append(faces, slices.Repeat([]int64{run.face}, run.count)...)
	}
	return faces
}

// A Reading is one number read from a hand: a sum over some of its dice.
type Reading struct {
	// The dice are those from place From up to but not including To, counting from 0 at the highest,
	// or if Lowest at the lowest. To may be [All].
	From, To int
	Lowest   bool
	// Score is what a die counts for. If it is nil, that is its face.
	Score func(face int64) int64
	// Matches makes the reading the greatest number of dice that show the same face, instead.
	Matches bool
}

// All is a place beyond the end of any hand.
const All = math.MaxInt32

// Read returns a reading of h.
func (h *Hand) Read(r Reading) (value int64) {
	for run := h; run.count > 0; run = run.higher {
		value = r.add(value, run.face, run.higher.size, run.count, run.count, h.size)
	}
	return value
}

// add updates the reading for count dice that come after passed higher ones and make a run of that length.
func (r *Reading) add(value, face int64, passed, count, run, size int) int64 {
	if r.Matches {
		return max(value, int64(run))
	}
	if r.Lowest {
		passed = size - passed - count
	}
	n := overlap(passed, passed+count, r.From, r.To)
	if n > 0 && r.Score != nil {
		face = r.Score(face)
	}
	return value + face*int64(n)
}

// Hands returns the hands that the pools show when put together. Of all the hands that agree in every one
// of readings it gives just one, with their joint chance. If readings is nil, it tells all hands apart.
func Hands(b *Budget, pools []Pool, readings []Reading) (Dist[*Hand], error) {
	ways, open, err := together(b, pools)
	if err != nil {
		return Dist[*Hand]{}, err
	}
	r := newReader(b, readings, readings == nil)
	hands, err := Mix(b, ways, nil, r.hands)
	if err == nil && open {
		hands.Left = missing(hands)
	}
	return hands, err
}

func together(b *Budget, pools []Pool) (ways Dist[*handful], open bool, err error) {
	if len(pools) == 1 {
		p, err := pools[0].listed()
		return p.ways, p.open, err
	}
	ways = Sure(&handful{})
	for _, p := range pools {
		more, err := p.afterDrops(b, false)
		if err != nil {
			return ways, open, err
		}
		ways, err = Combine(b, ways, more, nil, func(x, y *handful) (*handful, error) {
			both := slices.Concat(x.batches, y.batches)
			return &handful{batches: both, sorted: true}, b.Spend(len(both), batchWork)
		})
		if open = open || p.open; err != nil {
			return ways, open, err
		}
	}
	return ways, open, nil
}

// A reader builds hands from the highest die down, and uses one hand for all that it need not tell apart.
type reader struct {
	budget   *Budget
	readings []Reading
	whole    bool
	matches  bool
	partial  map[string]*Hand
	finished map[string]*Hand
	key      []byte
	values   []int64
}

func newReader(b *Budget, readings []Reading, whole bool) *reader {
	matches := slices.ContainsFunc(readings, func(r Reading) bool { return r.Matches })
	return &reader{budget: b, readings: readings, whole: whole, matches: matches, partial: map[string]*Hand{}, finished: map[string]*Hand{}}
}

func (r *reader) hands(h *handful) (Dist[*Hand], error) {
	kept, needed := h.kept(), 0
	for _, reading := range r.readings {
		if needed = max(needed, reading.To); reading.Lowest {
			needed = All
		}
	}
	if r.whole || r.matches {
		needed = All
	}
	clear(r.partial)
	w := walk[*Hand]{budget: r.budget, batches: h.batches, stop: h.dropHigh + min(kept, needed), stepWork: 100 + 20*len(r.readings)}
	w.step = func(hand *Hand, face int64, passed, count int) *Hand {
		if count = overlap(passed, passed+count, h.dropHigh, h.dropHigh+kept); count == 0 {
			return hand
		}
		return r.extend(hand, face, count, kept)
	}
	return w.run(&Hand{values: make([]int64, len(r.readings))}, nil)
}

// extend adds count dice to a hand that will have size in all.
func (r *reader) extend(hand *Hand, face int64, count, size int) *Hand {
	next := Hand{face: face, count: count, higher: hand, size: hand.size + count}
	if hand.count > 0 && hand.face == face {
		next.count, next.higher = hand.count+count, hand.higher
	}
	r.key, r.values = r.key[:0], r.values[:0]
	for i := range r.readings {
		value := r.readings[i].add(hand.values[i], face, hand.size, count, next.count, size)
		r.key, r.values = binary.AppendVarint(r.key, value), append(r.values, value)
	}
	known := r.finished
	if next.size < size {
		known, r.key = r.partial, binary.AppendUvarint(r.key, uint64(next.size))
	}
	// A run may yet be lengthened by another batch with the same face.
	for run := &next; run.count > 0 && (r.whole || r.matches && run == &next && next.size < size); run = run.higher {
		r.key = binary.AppendUvarint(binary.AppendVarint(r.key, run.face), uint64(run.count))
	}
	found := known[string(r.key)]
	if found == nil {
		found = &Hand{face, next.count, next.higher, next.size, slices.Clone(r.values)}
		known[string(r.key)] = found
		// An empty budget stops the walk at its next step.
		_ = r.budget.Spend(1, workPerByte*(150+len(r.key)+8*len(r.values)))
	}
	return found
}

// CountHands is a rough count of the different hands that the pools can show together.
func CountHands(pools []Pool) float64 {
	all := 1.0
	for _, p := range pools {
		if p.pending != nil {
			return math.Inf(1)
		}
		hands := 0.0
		for _, h := range p.ways.Outcomes {
			ways := 1.0
			for _, g := range h.batches {
				for i := 1; i < len(g.shows.Outcomes) && ways < math.MaxInt32; i++ {
					ways *= float64(g.count+i) / float64(i)
				}
			}
			hands += ways
		}
		all *= hands
	}
	return all
}

// Signature is the same for two lists of readings only if they read the pools' hands alike. It is "" if there is no telling.
func Signature(pools []Pool, readings []Reading) string {
	var faces []int64
	for _, p := range pools {
		if p.pending != nil || len(p.ways.Outcomes) != 1 {
			return ""
		}
		for _, g := range p.ways.Outcomes[0].batches {
			faces = append(faces, g.shows.Outcomes...)
		}
	}
	var key []byte
	for _, r := range readings {
		key = fmt.Append(key, ";", r.From, r.To, r.Lowest, r.Matches, r.Score == nil)
		for i := 0; r.Score != nil && i < len(faces); i++ {
			key = binary.AppendVarint(key, r.Score(faces[i]))
		}
	}
	return string(key)
}
