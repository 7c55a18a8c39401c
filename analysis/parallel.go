package analysis

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// each calls do for 0 to n-1 on every core. It stops early on an error, and returns that of the lowest index,
// so that the same mistake always gets the same message.
func each(ctx context.Context, n int, do func(i int) error) error {
	return eachOn(ctx, runtime.GOMAXPROCS(0), n, do)
}

// eachOn is each on so many goroutines.
func eachOn(ctx context.Context, goroutines, n int, do func(i int) error) error {
	errs := make([]error, n)
	var next atomic.Int64
	var failed atomic.Bool
	var workers sync.WaitGroup
	for range min(n, goroutines) {
		workers.Go(func() {
			for !failed.Load() && ctx.Err() == nil {
				i := int(next.Add(1) - 1)
				if i >= n {
					return
				}
				if errs[i] = do(i); errs[i] != nil {
					failed.Store(true)
				}
			}
		})
	}
	workers.Wait()
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}
