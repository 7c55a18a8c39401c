package book

import (
	"fmt"
	"strings"
	"testing"
)

// check holds each reading against its want, where "!" starts a part of the error wanted.
func check(t *testing.T, read func(string) (string, error), wants map[string]string) {
	t.Helper()
	for printed, want := range wants {
		got, err := read(printed)
		part, refused := strings.CutPrefix(want, "!")
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), part) || !refused && got != want {
			t.Errorf("%q: got %q and %v, want %q", printed, got, err, want)
		}
	}
}

func TestValue(t *testing.T) {
	check(t, Value, map[string]string{
		"1-6": "d6", "2–8": "2d4", "2-7": "d6+1", "2-12": "2d6", "4-10": "2d4+2", "1-100": "d100", "once 3-18": "once 3d6",
		"3-12": "!3d4 or d10+2", "10-60": "!10d6 or d6*10", "1+1": "!hit dice", "1-1": "!hit dice", "0-3": "!d4-1", "1 - 6": "!d6",
		"1 + 1": "1 + 1", "10 - 2": "10 - 2", "d6-1": "d6-1", "1-6+1": "d6+1", "-1-6": "-1-6", "level-1": "level-1", "7": "7",
	})
}

func TestEveryReadingHasItsRange(t *testing.T) {
	for lo := range 70 {
		for hi := lo + 1; hi < 130; hi++ {
			for _, dice := range readings(lo, hi) {
				rest, scaled := strings.CutSuffix(dice, "*10")
				if rest[0] == 'd' {
					rest = "1" + rest
				}
				var count, faces, plus int
				_, _ = fmt.Sscanf(rest, "%dd%d+%d", &count, &faces, &plus)
				least, most := count+plus, count*faces+plus
				for ; scaled; rest, scaled = strings.CutSuffix(rest, "*10") {
					least, most = 10*least, 10*most
				}
				if least != lo || most != hi {
					t.Errorf("%d-%d is read as %s", lo, hi, dice)
				}
			}
		}
	}
}
