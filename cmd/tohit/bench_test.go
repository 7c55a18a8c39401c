package main

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func build(b *testing.B, folder string) string {
	binary := filepath.Join(b.TempDir(), "program.exe")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-C", folder, "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

// seconds is how long the command lines take, all started together.
func seconds(b *testing.B, lines ...[]string) float64 {
	start := time.Now()
	var running []*exec.Cmd
	for _, line := range lines {
		running = append(running, exec.CommandContext(b.Context(), line[0], line[1:]...))
		if err := running[len(running)-1].Start(); err != nil {
			b.Fatal(err)
		}
	}
	for _, process := range running {
		if err := process.Wait(); err != nil {
			b.Fatal(err)
		}
	}
	return time.Since(start).Seconds()
}

// reportMedian reports the median of five tries, in place of a time that would mean nothing.
func reportMedian(b *testing.B, unit string, try func() float64) {
	var tries []float64
	for range 5 {
		tries = append(tries, try())
	}
	slices.Sort(tries)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(tries[2], unit)
}

// BenchmarkAgainstPlain times whole processes, in turn: the fights as written by hand, and as rules.
func BenchmarkAgainstPlain(b *testing.B) {
	const folder = "../../sim/testdata/"
	binary, plain := build(b, "."), build(b, folder+"plain")
	run := func(name, fights, workers string) []string {
		return []string{binary, "run", folder + name + ".yaml", "--fights", fights, "--workers", workers}
	}
	for _, fight := range [][2]string{{"duel", "4000000"}, {"skirmish", "2000000"}, {"phases", "1000000"}} {
		name, fights := fight[0], fight[1]
		b.Run(name, func(b *testing.B) {
			reportMedian(b, "x-plain", func() float64 { return seconds(b, []string{plain, name, fights}) / seconds(b, run(name, fights, "1")) })
		})
	}
	b.Run("two workers", func(b *testing.B) {
		half, whole := run("skirmish", "2000000", "1"), run("skirmish", "4000000", "2")
		reportMedian(b, "x-two-processes", func() float64 { return seconds(b, half, half) / seconds(b, whole) })
	})
}

// BenchmarkWholeProcess gives the time of each question as a multiple of that of --version, which should be under 5.
func BenchmarkWholeProcess(b *testing.B) {
	binary := build(b, ".")
	var version float64
	for _, line := range []string{"--version", "odds 100d20kh10", "odds 20d10kh5", "odds 100d6", "odds 10d6!"} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				if err := exec.CommandContext(b.Context(), binary, strings.Fields(line)...).Run(); err != nil {
					b.Fatal(err)
				}
			}
			each := b.Elapsed().Seconds() / float64(b.N)
			if line == "--version" {
				version = each
			}
			if version > 0 {
				b.ReportMetric(each/version, "x-version")
			}
		})
	}
}
