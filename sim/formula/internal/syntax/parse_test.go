package syntax

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var opNames = strings.Fields("number truth text name neg not + - * / == != < <= > >= and or if given let pool loop step call lookup" +
	" roll sides listed kh kl dh dl ro rr ! !! xo !p min max cs cf")

// shape writes a tree with every bracket.
func shape(n *Node) string {
	switch {
	case n.Shorthand != nil:
		return shape(n.Shorthand.Tree)
	case n.Op == Number || n.Op == Truth:
		return strings.TrimSuffix(fmt.Sprintf("%d/%d", n.Num, max(n.Den, 1)), "/1")
	case n.Op == Name || n.Op == Text:
		return n.Word
	}
	parts := []string{opNames[n.Op] + n.Word}
	if n.Op >= RerollOnce && n.Test != Equal {
		parts[0] += opNames[n.Test]
	}
	for _, kid := range n.Kids {
		parts = append(parts, shape(kid))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func parsed(t *testing.T, text string) *Node {
	t.Helper()
	n, err := Parse(text, 0)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return n
}

func TestTrees(t *testing.T) {
	for text, want := range map[string]string{
		"1 + 2 * -x - 1½":              "(- (+ 1 (* 2 (neg x))) 3/2)",
		"not a < b and c or d given e": "(given (or (and (not (< a b)) c) d) e)",
		"if a then 1 else 2 + 3":       "(if a 1 (+ 2 3))",
		"let x = d6, y = x in y":       "(letx (roll 1 (sides 6)) (lety x y))",
		`chart["giant rat".ac][2]`:     "(lookupchart giant rat.ac 2)",
		"(n)d10!>=9kh3":                "(roll n (sides 10) (!>= 9) (kh 3))",
		"d10! >= 9":                    "(>= (roll 1 (sides 10) (!)) 9)",
		"2d6 − 1 ≥ 7":                  "(>= (- (roll 2 (sides 6)) 1) 7)",
		"d6x10":                        "(* (roll 1 (sides 6)) 10)",
		"d6x(2)":                       "(* (roll 1 (sides 6)) 2)",
	} {
		if got := shape(parsed(t, text)); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestOtherSpellingsMeanOurs(t *testing.T) {
	for theirs, ours := range map[string]string{
		"/r 2d6+1": "2d6 + 1", "/gmroll [[d20]] # sneak": "d20", "roll 2d6": "2d6", `output 3d6 named "stats"`: "3d6",
		"2d8 [cold] + 3[str]": "2d8 + 3", "(d6 + 1)[fire] * 2": "(d6 + 1) * 2",
		"2W6": "2d6", "3T6+1": "3d6 + 1", "2к8": "2d8", "W20": "d20", "w6!": "d6!",
		"d6x": "d6!", "2d6x + 1": "2d6! + 1", "4d6xkh3": "4d6!kh3", "d6x>=5": "d6!>=5", "4d6pl1": "4d6dl1", "4d6ir1": "4d6rr1", "2d6mi2": "2d6min2",
		"5d10>7f<2": "5d10cs>=7cf<=2", "8d6sa": "8d6",
		"{2d6, d12}kh1": "max(2d6, d12)", "{d20, 10}dh1": "min(d20, 10)", "{4d6 + 3d8}k4": "highest(4d6 + 3d8, 4)",
		"[highest 2 of 3d6]": "highest(3d6, 2)", "[highest of d6 and d8]": "max(d6, d8)", "[count 6 in 4d6]": "count(4d6 == 6)",
		"2@4d6": "nth_highest(4d6, 2)", "3d[explode d6]": "repeat(3, explode(d6))", "d{1..3, 5:2}": "d{1, 2, 3, 5, 5}",
		"4d6 drop lowest": "4d6dl1", "4d6 drop the 2 highest dice": "4d6dh2", "4d6 keep 3": "4d6kh3", "4d6 + 2, dropping the lowest": "4d6dl1 + 2",
		"max(4d6 drop lowest, 8)": "max(4d6dl1, 8)", "4d6 reroll 1s once, drop lowest": "4d6ro1dl1", "2d6 exploding": "2d6!",
		"d20 with advantage": "2d20kh1", "d20 + d4 + 5 (disadvantage)": "2d20kl1 + d4 + 5", "d8 adv": "2d8kh1",
		"2d20 take lowest": "2d20kl1", "best 3 of 4d6 + 1": "highest(4d6, 3) + 1", "lowest of 2d20": "lowest(2d20, 1)",
		"2d6 fire + 1d4 + 1 cold damage": "2d6 + 1d4 + 1", "/r d20 + 5 for stealth": "d20 + 5", "!r d20 to hit": "d20",
		"3d6-L": "3d6dl1", "2d20-H + 5": "2d20dh1 + 5",
	} {
		if got, want := shape(parsed(t, theirs)), shape(parsed(t, ours)); got != want {
			t.Errorf("%s is %s, want %s", theirs, got, want)
		}
	}
}

func TestNamesThatLookLikeNotationStayNames(t *testing.T) {
	for text, want := range map[string]string{
		"roll + 5": "roll", "roll -1": "roll", "output [x]": "x", "chart[highest]": "highest", "dfmax + dfx + dfpl": "dfmax dfx dfpl",
		"3d6-L": "L", "W6": "W6", "3d6 - Lx": "Lx", "d20 + advantage": "advantage", "d6 + fire - best": "fire best", "max(d6, keep, drop)": "keep drop",
		"max(d20, advantage)": "advantage", "max(d20, adv + 1)": "adv", "let x = d20, dis = 2 in x - dis": "", "t[d6, exploding]": "exploding",
	} {
		if got := strings.Join(parsed(t, text).Names(), " "); got != want {
			t.Errorf("%s reads %q, want %q", text, got, want)
		}
	}
	if parsed(t, "let L = 1 in 3d6-L").Shorthand != nil || parsed(t, "d20-H").Shorthand != nil {
		t.Error("a name from let, or one after a single die, is taken for a modifier")
	}
}

func TestRefusals(t *testing.T) {
	// ^ marks where the caret belongs.
	for marked, cure := range map[string]string{
		"2d6^r1": "2d6ro1", "4d6^e6": "4d6xo6", "5^k3": "5d10!!k3", "2d6 with ^advantage": "max(2d6, 2d6)", "2d6 ^reroll 1s": "2d6rr1",
		"d6 + 4d6 + 1 ^drop lowest": "straight after", "2d6 ^vs d12": "only tohit odds", "7 ^[12]": "round brackets", "7 ^[plate]": "no dice",
		"d6 ^[2d6 on a critical]": "round brackets", "{d6, d8}^>4": "cs>=10", "{d6, d8}^!": "only kh", "[middle ^2 of 3d6]": "4d6dl1dh2",
		"^[sort 3d6]": "[highest 2 of 3d6]", "d{6^..1}": "backwards", "d^{1:99999}": "too many", "d6!^xo": "twice", "4d6^min": "4d6min3",
		"/r d20 ^for stealth with advantage": "operator", "^best of d6 and d8": "max(d6, d8)",
		"1 < x ^< 5": "1 < x and x < 5", "^(d6": "never closes",
	} {
		text := strings.Replace(marked, "^", "", 1)
		if _, err := Parse(text, 0); err == nil || err.At != strings.Index(marked, "^") || !strings.Contains(err.Message, cure) {
			t.Errorf("%s: %#v", marked, err)
		}
	}
}

func TestAmbiguities(t *testing.T) {
	for text, want := range map[string]string{
		"2d6ro<2kh1": "2d6ro<=1kh1 | 2d6ro<=2kh1", "3d6!>5": "3d6!>=6 | 3d6!>=5", "3d6!>(n)": " | 3d6!>=(n)",
		"6d10>=7": "6d10 >= 7 | 6d10cs>=7", "1 + 6d10>7": "6d10 > 7 | 6d10cs>=7", "d20>10": "d20 > 10 | d20 >= 10",
		"4d8x8": "4d8 * 8 | 4d8!", "4d8x7 + 1": "4d8 * 7 | 4d8!7", "3d6!=6": "3d6 != 6 | 3d6!", "3d6!!=6": "3d6! != 6 | 3d6!!",
		"1d20cs>19": " | 1d20", "output 3d6 / 2": " | floor(3d6 / 2)",
		"2d6ro<=2": "", "6d10 >= 7": "", "2d6>=7": "", "d20>=11": "", "2d20kh1>=11": "", "count(6d10>=7)": "", "6d10cs>7": "", "3d6x10": "",
		"4d8*8": "", "4d8 x 8": "", "3d6 != 6": "", "(3d6)>=5": "", "3d6 / 2": "", "output 3d6>=5": "", "[count 6 in 4d6]": "",
	} {
		got := ""
		for _, a := range Ambiguities(parsed(t, text), text) {
			got += a.Taken.Text + " | " + a.Other.Text
			for _, r := range []Reading{a.Taken, a.Other} {
				if cured := text[:a.Start] + r.Text + text[a.End:]; r.Text != "" && Ambiguities(parsed(t, cured), cured) != nil {
					t.Errorf("%s is still ambiguous", cured)
				}
			}
		}
		if got != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	for text, want := range map[string][]string{
		"2d6 vs 1d12": {"2d6", "1d12"}, "d20+5 VS. DC 15": {"d20+5", "15"}, "d4 versus d6 vs dc": {"d4", "d6", "dc"},
		`output d6 named "a" output d8`: {`output d6 named "a"`, "output d8"},
		`if vs then "a vs b" else 0`:    {`if vs then "a vs b" else 0`}, "2d6 +": {"2d6 +"},
	} {
		if got, versus := Split(text); !slices.Equal(got, want) || versus != (len(want) > 1 && !strings.HasPrefix(text, "output")) {
			t.Errorf("%s is %q, %v", text, got, versus)
		}
	}
}

func TestPhrases(t *testing.T) {
	for text, want := range map[string]bool{"magic-user": true, "chain mail": true, "2nd rank": true, "2W6": false, "d20 with advantage": false, "a + b": false} {
		if IsPhrase(text) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}

// FuzzSpellings checks that whatever is read can be worded, with every place inside the text.
func FuzzSpellings(f *testing.F) {
	for _, text := range []string{
		"/r {2d6[a], d12}dl1 # b", "output {1..2}@3d[explode d6] / 2", "4d6-L, keep best 3 vs W6x6", "[[d20>5 adv]]",
		"[count {5:2} in 4d6ro<2]", "5d10>7f1", "{d6 + d8}dh(n)", "3d6!!=6", "[middle 1 of 3d20!>5]",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		Split(text)
		n, err := Parse(text, 0)
		if err != nil {
			_ = text[:err.At]
			return
		}
		var check func(*Node)
		check = func(n *Node) {
			if n.Start > n.End || n.End > len(text) || n.At > len(text) {
				t.Fatalf("%s runs from %d to %d", shape(n), n.Start, n.End)
			}
			for _, kid := range n.Kids {
				check(kid)
			}
		}
		if check(n); Words(n, text) == "" {
			t.Error("it has no words")
		}
		Ambiguities(n, text)
	})
}
