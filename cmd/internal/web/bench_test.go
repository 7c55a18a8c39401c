package web

import (
	"context"
	"testing"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
)

// BenchmarkFirstEstimate times a question from its arrival to its first result, drawn, for each bundled scenario.
func BenchmarkFirstEstimate(b *testing.B) {
	s, err := New("test", b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	for _, name := range app.BundledNames(scenarios.Scenario) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ctx, cancel := context.WithCancel(b.Context())
				s.answer(ctx, &question{Ask: "run", File: name}, func(f frame) {
					if f.Result != nil {
						cancel()
					}
				})
				if ctx.Err() == nil {
					b.Fatal("there was no result")
				}
				cancel()
			}
		})
	}
}
