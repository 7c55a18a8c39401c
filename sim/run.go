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
	// Skip passes over that many fights first, for a run that shares no luck with an earlier one.
	Skip int64
	Seed uint64
	// Workers is how many play at once; 0 is one for each core. It does not change the totals.
	Workers   int
	Contrasts []Contrast
	// Check, if not nil, is shown the totals after each block of fights, in order and one call at a time.
	// The blocks depend only on the plan. It must not keep the totals, and the run waits for it.
	Check func(*Totals) (stop bool)
}

// Run plays every variant on the same fights. If ctx ends first, it returns the totals of an unbroken run
// of fights from the first, with ctx's error. A fault that a fight meets is a [*VariantError], and names
// the lowest such fight.
func (p *Plan) Run(ctx context.Context, o Options) (*Totals, error) {
	if o.Fights < 1 || o.Skip < 0 {
		return nil, fault.New("the number of fights must be 1 or more")
	}
	r := &run{plan: p, Options: o, size: p.blockSize(), done: map[int64]*block{}}
	var err error
	if r.layout, err = newLayout(p, o.Contrasts); err != nil {
		return nil, err
	}
	r.totals, r.blocks, r.freed.L = r.layout.newTotals(), (o.Fights-1)/r.size+1, &r.mu
	workers := o.Workers
	if workers < 1 {
		workers = runtime.GOMAXPROCS(0)
	}
	workers = int(min(int64(workers), r.blocks, maxWorkers))
	r.unmade = blocksInHand * workers

	defer context.AfterFunc(ctx, r.halt)()
	var wg sync.WaitGroup
	for range workers {
		wg.Go(r.work)
	}
	wg.Wait()
	switch {
	case r.err != nil:
		return nil, r.err
	case r.totals.Fights < o.Fights && !r.satisfied:
		return r.totals, ctx.Err()
	}
	return r.totals, nil
}

const (
	maxWorkers = 256
	// blocksInHand is how far, for each worker, play may run ahead of the earliest unfinished block.
	blocksInHand = 8
)

// blockSize keeps a block short whether there are many variants or many creatures.
func (p *Plan) blockSize() int64 {
	largest := 0
	for _, v := range p.variants {
		largest = max(largest, v.Creatures)
	}
	return max(1, min(1024, 1<<21/p.Size(), 1<<16/int64(largest)))
}

// A run hands out blocks of fights, and adds them to the totals in order, so that neither the sums nor the
// point at which it stops depend on which worker was quickest.
type run struct {
	plan *Plan
	Options
	layout       *layout
	size, blocks int64
	stop         atomic.Bool

	mu    sync.Mutex
	freed sync.Cond
	// next is the first block not handed out, and added the first not in the totals.
	next, added int64
	done        map[int64]*block
	// spare has blocks to reuse, and unmade is how many more may be made.
	spare     []*block
	unmade    int
	totals    *Totals
	satisfied bool
	err       error
}

// A block is some consecutive fights of every variant.
type block struct {
	index int64
	*Totals
	err error
}

func (r *run) work() {
	w := newWorker(r)
	for b := r.exchange(nil); b != nil; b = r.exchange(b) {
		first := b.index * r.size
		w.play(b, r.Skip+first+1, min(r.size, r.Fights-first))
	}
}

func (r *run) halt() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop.Store(true)
	r.freed.Broadcast()
}

// exchange takes a finished block, if there is one, and returns the next to play, or nil at the end.
func (r *run) exchange(finished *block) *block {
	r.mu.Lock()
	defer r.mu.Unlock()
	if finished != nil && !r.stop.Load() {
		r.done[finished.index] = finished
		r.addReady()
		r.freed.Broadcast()
	}
	for len(r.spare) == 0 && r.unmade == 0 && !r.stop.Load() && r.next < r.blocks {
		r.freed.Wait()
	}
	if r.stop.Load() || r.next == r.blocks {
		return nil
	}
	if len(r.spare) == 0 {
		r.spare, r.unmade = append(r.spare, &block{Totals: r.layout.newTotals()}), r.unmade-1
	}
	b := r.spare[len(r.spare)-1]
	r.spare, b.index = r.spare[:len(r.spare)-1], r.next
	r.next++
	return b
}

func (r *run) addReady() {
	for b := r.done[r.added]; b != nil && !r.stop.Load(); b = r.done[r.added] {
		delete(r.done, r.added)
		r.added++
		if r.err = b.err; r.err == nil {
			r.totals.drain(b.Totals)
			r.satisfied = r.Check != nil && r.Check(r.totals)
		}
		r.spare = append(r.spare, b)
		if r.err != nil || r.satisfied {
			r.stop.Store(true)
		}
	}
}
