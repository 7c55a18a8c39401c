package book

import (
	"strings"
	"testing"
)

// spelt writes a reading as "text unit; effect; effect".
func spelt(r Reading) string {
	return strings.Join(append([]string{strings.TrimSpace(r.Text + " " + r.Unit)}, r.Effects...), "; ")
}

func spelling(read func(string) (Reading, error)) func(string) (string, error) {
	return func(s string) (string, error) {
		r, err := read(s)
		return spelt(r), err
	}
}

func TestCell(t *testing.T) {
	check(t, spelling(Style{}.Cell), map[string]string{
		"7+": "7", "±0": "0", "12*": "12", "9†": "9", "7¹": "7", "+2": "2", "–1": "-1", "−1½": "-1 - 1/2", "½": "1/2", "1 1/2": "1 + 1/2", "3/2": "3/2", "5/36": "5/36",
		"2 – 8": "2d4", "1-8+1": "d8+1", "2-12 + 3": "2d6 + 3", "1-6 + level": "d6 + level", "2 to 8": "2d4", "2-5×10": "(d4+1)*10", "d6-1": "d6-1",
		"30 ft.": "30 feet", "120'": "120 feet", `12"`: "12 inches", "9 m": "9 metres", "30 ft., fly 60 ft.": "30 feet; fly 60 ft", "12 (fly 24)": "12; fly 24",
		"chain mail*": "chain mail", "(level)d6": "(level)d6", "2*(3)": "2*(3)", "2d(4)": "2d(4)", "level * 2": "level * 2", "2 * level": "2 * level",
		"10 / level": "10 / level", "1 + level/2": "1 + level/2", "2d6 >= 7": "2d6 >= 7", "4d6kh3": "4d6kh3", "floor(1d6 / 2)": "floor(1d6 / 2)",
		"7 [12]": "!which", "120' (40')": "!which", "30 ft. (10 ft.)": "!which", "2 (3)": "!which", "1+1": "!hit dice", "50%": "!50/100", "(3)": "!-3",
		"1d6/1d8": "!several", "6/18": "!several", "17/14": "!several", "+6/+1": "!several", "1d6/2": "!several", "1 or 2": "!several", "1-4/1-6": "!several",
		"+5 or more": "!words", "3 gp": "!words", "1d6/round": "!for each round", "3-12+1": "!3d4", "#DIV/0!": "!own error",
		"19-20": "!lowest", "15-20": "d6+14", "20/x3": "!critical", "2**3": "2 3", "2W6": "2d6", "14 (+2)": "14", "8 (−1)": "8", "19 [+0]": "!which", "30 ft. (6 squares)": "30 feet",
		"08-Feb": "!date", "Feb-08": "!date", "2024-02-08": "!date", "8/2/24": "!date", "08.02.2024": "!date", "02. Aug": "!date",
	})
}

func TestKey(t *testing.T) {
	check(t, spelling(Style{}.Key), map[string]string{
		"13+": "13+", "3–": "3 or less", "1-3": "1-3", "3.0": "3", "Dagger*": "Dagger", "10'": "10 feet", "11'-20'": "11-20 feet", "AC 3": "AC 3", "1st-3rd": "1-3",
		"03-Jan": "!date", "9 [10]": "!which",
	})
	check(t, func(s string) (string, error) {
		keys := strings.Split(s, ",")
		Keys(keys[0], keys[1:])
		return strings.Join(keys[1:], ","), nil
	}, map[string]string{
		"From level,1,4,10": "1..3,4..9,10+", "Up to,10,5": "6..10,5 or less", "Level,1,4": "1,4", "Roll,01-95,96-00": "01-95,96-100", "Roll,00,01-99": "00,01-99",
	})
	check(t, func(s string) (string, error) { return strings.Join(Names(s), "|"), nil }, map[string]string{
		"Mace, Hammer": "Mace|Hammer", "mace or club": "mace|club", "2, 3": "2|3", "Sword, long": "", "3 or less": "", "1/2": "", "axe": "",
	})
}

func TestHitDice(t *testing.T) {
	check(t, func(s string) (string, error) {
		h, err := ReadHitDice(s)
		return h.HP + ": " + spelt(h.Reading), err
	}, map[string]string{
		"3": ": 3", "3**": ": 3", "2 HD": ": 2", "4 + 1": "previous + 1: 4", "1–1": "previous - 1: 1", "8+1-2": "previous + d2: 8", "3+1 hp": "previous + 1: 3",
		"0,5": "let hd = 1 in ceil(previous * 0.5): 0.5", "1-4 hp": "d4: 1/2", "1d6hp": "1d6: 1/2", "1 Hit Point": "1: 1/2", "2d8+2 (11 hp)": "2d8+2: 2",
		"4**(18hp)": ": 4", "6+3* (30hp)": "previous + 3: 6", "3 (hp 22)": ": 3; hp 22", "1/2 (1d4 hit points)": "1d4: 1/2", "12* (+10)": ": 12; +10",
		"22 (4d8+4)": "4d8+4: 4", "1/2 d8 (2 hp)": "ceil(d8 * 1/2): 1/2", "4d10+8 plus 2d6 (37 hp)": "4d10+8+2d6: 6", "3+1 (d10)": "3d10 + 1: 3",
		"8 / 12 (36 / 54hp)": ": 8; the sizes after the first",
		"9-11":               "!range", "3 to 7*": "!range", "45 hp": "!45 hp", "1½": "!not a number", "varies": "!not a number", "1-Jan": "!date",
	})
	check(t, spelling(Style{}.HitPoints), map[string]string{"19 (3d8 + 6)": "3d8 + 6", "2d8 (9 hp)": "2d8", "30 (3d8)": "30; 3d8, of which 30 is not the average", "7": "7",
		"3 each": "3", "22 (4d8+4); regeneration 5": "4d8+4; regeneration 5"})
}

func TestArmourClass(t *testing.T) {
	check(t, func(s string) (string, error) {
		ac, err := Style{}.ArmourClass(s)
		return ac.Other + ": " + spelt(ac.Reading), err
	}, map[string]string{
		"14": ": 14", "7 [12]": "12: 7", "–2[21]": "21: -2", "7 (12)": "12: 7", "5/14": "14: 5", "14 (natural armor)": ": 14", "15 (11)": ": 15; 11", "17/14": ": 17; 14",
		"4 [15] (9 [10] as a man)": "15: 4; 9 [10] as a man", "10 + dex": ": 10 + dex", "1,5": ": 1.5",
	})
}
