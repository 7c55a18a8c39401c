package workbench

import (
	"context"
	"testing"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
)

// BenchmarkFirstEstimate times a question from its arrival to its first result, drawn, for each bundled scenario.
func BenchmarkFirstEstimate(b *testing.B) {
	for _, name := range app.BundledNames(scenarios.Scenario) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ctx, cancel := context.WithCancel(b.Context())
				new(Workbench).Answer(ctx, &Question{Ask: "run", File: name}, func(f Frame) {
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
