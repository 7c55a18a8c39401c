package analysis

import "sync"

// Progress says how far a long piece of work has come.
type Progress struct {
	// Done and Total count fights. Total may be a guess that later reports revise.
	Done, Total int64
	// Snapshot, in a comparison, gives the result so far. It may be called only during the report.
	Snapshot func() *Comparison
}

// progress counts the fights of all the variants. It is safe for concurrent use.
type progress struct {
	mu          sync.Mutex
	watch       func(Progress)
	done, total int64
}

// expectMore raises the total, if need be, to leave room for so many more fights.
func (p *progress) expectMore(fights int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total = max(p.total, p.done+fights)
}

func (p *progress) add(fights int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.done += fights; p.watch != nil {
		p.watch(Progress{Done: p.done, Total: max(p.total, p.done)})
	}
}
