package sim

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"tohit/sim/fault"
)

// Options says what to play.
type Options struct {
	// Fights is how many each variant plays, unless Check stops the run sooner.
	Fights int64
	// Skip passes over that many fights first, to go on from an earlier run or to share no luck with it.
	Skip int64
	// Earlier, if it is not nil, has a tally for each variant to which these fights are added. The run takes it over.
	Earlier []Tally
	Seed    uint64
	// Workers is how many play at once; 0 is one for each core. It does not change the totals.
	Workers int
	// Check, if not nil, is shown the totals each time that every variant has played another block of fights, one
	// call at a time. The blocks depend only on the plan. It must not keep the totals, and the run waits for it.
	Check func(*Totals) (stop bool)
}

const (
	maxWorkers  = 256
	mostInBlock = 1024
	// blocksAhead is how far, for each worker, play may run ahead of the fights that are being added up.
	blocksAhead = 8
)

// Run plays every variant on the same fights. If ctx ends first, it returns the totals of an unbroken run
// of fights from the first, with ctx's error. A fault that a fight meets is a [*VariantError], and names
// the variant's lowest such fight.
func (p *Plan) Run(ctx context.Context, o Options) (*Totals, error) {
	if o.Fights < 1 || o.Skip < 0 {
		return nil, fault.New("the number of fights must be 1 or more")
	}
	r := &run{plan: p, Options: o, size: p.blockSize(), variants: int64(len(p.variants)), done: map[int64]block{}}
	r.totals, r.changed.L = &Totals{Variants: make([]Tally, r.variants)}, &r.mu
	copy(r.totals.Variants, o.Earlier)
	r.blocks = min((o.Fights-1)/r.size+1, 1<<62/r.variants) * r.variants
	if r.Workers < 1 {
		r.Workers = runtime.GOMAXPROCS(0)
	}
	r.Workers = int(min(int64(r.Workers), r.blocks, maxWorkers))

	defer context.AfterFunc(ctx, r.halt)()
	if team, ok := ctx.Value(teamKey{}).(Team); ok {
		r.workInTeam(ctx, team)
	} else {
		var wg sync.WaitGroup
		for range r.Workers {
			wg.Go(r.work)
		}
		wg.Wait()
	}
	switch {
	case r.err != nil:
		return nil, r.err
	case r.added < r.blocks && !r.satisfied:
		return r.totals, ctx.Err()
	}
	return r.totals, nil
}

// blockSize keeps the time between checks short whether there are many variants or many creatures.
func (p *Plan) blockSize() int64 {
	largest := 0
	for _, v := range p.variants {
		largest = max(largest, v.creatures)
	}
	return max(1, min(mostInBlock, 1<<21/p.Size(), 1<<16/int64(largest)))
}

// A run hands out blocks, each some consecutive fights of one variant: the first fights of every variant, then the
// next. It adds them up in that order, so that neither the sums nor the point at which it stops depend on which worker
// was quickest.
type run struct {
	plan *Plan
	Options
	size, variants, blocks int64
	stop                   atomic.Bool

	mu      sync.Mutex
	changed sync.Cond
	// next is the first block not handed out, finished the first not played, and added the first not in the totals.
	next, finished, added int64
	done                  map[int64]block
	totals                *Totals
	satisfied             bool
	err                   error
}

type block struct {
	tally *Tally
	err   error
}

func (r *run) work() {
	w := newWorker(r)
	for index, ok := r.take(); ok; index, ok = r.take() {
		r.give(index, r.playBlock(w, index))
	}
}

func (r *run) playBlock(w *worker, index int64) block {
	before := index / r.variants * r.size
	tally, err := w.play(int(index%r.variants), r.Skip+before+1, min(r.size, r.Fights-before))
	return block{tally, err}
}

func (r *run) halt() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop.Store(true)
	r.changed.Broadcast()
}

// take returns the next block to play, if there is one.
func (r *run) take() (index int64, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.next-r.finished >= int64(blocksAhead*r.Workers) && !r.stop.Load() {
		r.changed.Wait()
	}
	if r.stop.Load() || r.next == r.blocks {
		return 0, false
	}
	r.next++
	return r.next - 1, true
}

// give takes a block that has been played, and adds to the totals the fights that every variant has now played.
func (r *run) give(index int64, b block) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.changed.Broadcast()
	r.done[index] = b
	for b, ok := r.done[r.finished]; ok && !r.stop.Load(); b, ok = r.done[r.finished] {
		r.finished, r.err = r.finished+1, b.err
		if r.err == nil && r.finished%r.variants == 0 {
			for ; r.added < r.finished; r.added++ {
				r.totals.Variants[r.added%r.variants].Add(r.done[r.added].tally)
				delete(r.done, r.added)
			}
			r.totals.Fights = min(r.added/r.variants*r.size, r.Fights)
			r.satisfied = r.Check != nil && r.Check(r.totals)
		}
		if r.err != nil || r.satisfied {
			r.stop.Store(true)
		}
	}
}
