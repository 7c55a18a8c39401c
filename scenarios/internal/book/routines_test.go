package book

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"

	"tohit/sim/formula"
)

func (all Attacks) String() string {
	var routines []string
	for _, routine := range all.Routines {
		var swings []string
		for _, a := range routine {
			s := strings.TrimSpace(a.Name + " " + a.Damage)
			for _, part := range [][2]string{{" at ", a.Bonus}, {" threat ", a.Threat}, {" times ", a.Multiplier}, {" rate ", strings.TrimSuffix(a.Rate+"$", "1$")}} {
				if part[1] = strings.TrimSuffix(part[1], "$"); part[1] != "" {
					s += part[0] + part[1]
				}
			}
			swings = append(swings, s)
		}
		routines = append(routines, strings.Join(swings, ", "))
	}
	return strings.Join(append([]string{strings.Join(routines, " | ")}, all.Effects...), "; ")
}

var withLevel = Style{Defines: func(name string) bool { return name == "level" }}

// printedAttacks has a creature's attacks and, after #, its damage.
var printedAttacks = map[string]string{
	"#1-3/1-3/1-6": "d3, d3, d6", "#1d6 + 1": "1d6+1", "#1-8+1": "d8+1", "#1-4 (x2)": "d4, d4", "#1d6 + poison": "1d6; poison", "#1d8 or by weapon": "1d8; by weapon",
	"#max(1, d6-1)": "max(1, d6-1)", "#d6 + level": "d6 + level", "#level * 2": "level * 2", "#(level)d6": "(level)d6", "#7 (1d8 + 3) slashing": "1d8+3",
	"#1d4 + 1d4/round": "1d4; 1d4/round", "#1d4 + 1 point of Strength": "1d4; 1 point of Strength", "#1d8/19-20/x3": "1d8 threat 19 times 3",
	"2#1d6": "1d6, 1d6", "3/2#1d8": "1d8 rate 3/2", "½#3d6": "3d6 rate 1/2", "2/1#d4": "d4, d4", "0#0": "", "2#1d6 x2": "1d6, 1d6", "2#1d4/1": "1d4, 1",
	"2#1d3 claw, 1d8 bite": "claw 1d3, bite 1d8", "3 or 1#1-3/1-3/1-6 or 2-8": "d3, d3, d6 | 2d4", "1 + special#1d6": "1d6; special", "None#None": "",
	"3 (2 claws, bite)#1d3/1d3/1d6":                   "claws 1d3, claws 1d3, bite 1d6",
	"claw/claw/bite#1-4/1-8":                          "claw d4, claw d4, bite d8",
	"2 hooves, 1 stinger#1d10 sting, 1d4 hoof":        "hooves 1d4, hooves 1d4, stinger 1d10",
	"2 claws, 1 bite + hug#1d6 claw, 1d8 bite, 9 hug": "claws 1d6, claws 1d6, bite 1d8; hug; 9 hug",
	"1 horn or breath, 1 tail#2d8 horn, 1d6 tail":     "horn 2d8, tail 1d6 | breath",
	"1 peck or 1 spell#1d4":                           "peck 1d4 | spell",
	"3 heads#1d10 per head":                           "heads 1d10, heads 1d10, heads 1d10",
	"2 × claw (1d4), 1 × bite (1d6 + 1)":              "claw 1d4, claw 1d4, bite 1d6+1",
	"[2 × paw (1d6), 1 × maw (2d6)] or 1 × tail (d8)": "paw 1d6, paw 1d6, maw 2d6 | tail d8",
	"2 hooves and bite or spear":                      "hooves, hooves, bite | spear",
	"claw + bite":                                     "claw, bite",
	"claw/claw/bite (1d4/1d4/1d8)":                    "claw 1d4, claw 1d4, bite 1d8",
	"1 × fang/tusk (2d6)":                             "fang/tusk 2d6",
	"2 claws (1d6/1d6)":                               "claws 1d6, claws 1d6",
	"sabre (1d6+4/18-20)":                             "sabre 1d6+4 threat 18",
	"sword +7/+2 melee (1d8+3/×3)":                    "sword 1d8+3 at 7 times 3, sword 1d8+3 at 2 times 3",
	"+1 axe (1d8+1)":                                  "+1 axe 1d8+1; the +1 to hit of a magic weapon",
	"bite (1d8 plus 1d6 cold)":                        "bite 1d8+1d6",
	"bite 1d6, 2 claws 1-3":                           "bite 1d6, claws d3, claws d3",
	"jaws (d12, blast)":                               "jaws d12; blast",
	"1 × flame (1d6 per HD)":                          "flame; 1d6 per HD",
	"1 or 2#1d10":                                     "!1 or 2", "5-8#1d3": "!5-8", "1d4#1d6": "!1d4", "3 to 7 × bite (1d6)": "!3 to 7", "see notes#1d6": "!see notes", "3#1-3/1-6": "!agree",
	"#2 x 1d6": "!several attacks", "#1d6/2": "!division", "500 heads (1d6)": "!up to 100", "#3-12": "!3d4", "#1+1": "!hit dice", "#d6,,d6": "!missing", "bite (1d6": "!brackets",
	"two claws (1d6), two-handed axe (d10)": "claws 1d6, claws 1d6, two-handed axe d10", "2 per round#d6": "d6, d6", "1 every 2 rounds#3d6": "3d6 rate 1/2",
	"d6 swipe, d8 bite": "swipe d6, bite d8",
	"up to 4#1d6":       "!fixed number", "2+#1d6": "!fixed number", "1 per head#1d6": "!fixed number", "1#by weapon": "!deals damage",

	"sword (1d8/20/x3)": "sword 1d8 threat 20 times 3", "sword (1d8, crit 19-20)": "sword 1d8 threat 19", "bite (1d6/2)": "!division",
	"claw/bite (1d4/1)": "claw 1d4, bite 1", "claws (2) 1d4, bite 1d8": "claws 1d4, claws 1d4, bite 1d8", "1 (2)#1d6": "!fixed number",
	"claw/claw/bite 1d4/1d4/1d6": "claw 1d4, claw 1d4, bite 1d6", "2 claws 1d4/1d4": "claws 1d4, claws 1d4", "claws: 1d4 each": "!how many",
	"#1d8/1d10 (two-handed)": "!grips", "#3-12 (3d4)": "3d4", "#1d4+1 (2-5)": "1d4+1", "#2d4+3 (1d6 at range)": "2d4+3; 1d6 at range",
	"#1-4 + 1-4 acid": "d4+d4", "#1W6+2": "1d6+2", "укус (2к6)": "укус 2d6", "#4d6 drop lowest": "!4d6dl1", "#1d6+1/2 level": "!division", "#½d6": "!division",
	"1 (weapon)#1d6 or weapon": "weapon 1d6; weapon", "2 (bite, sting)#1d6/1d4, poison": "bite 1d6, sting 1d4; poison",
	"3 (2 claws, bite) or weapon#1d3/1d3/1d6": "1d3, 1d3, 1d6; 2 claws; bite; weapon", "sword (1d8), short bow (1d6)": "sword 1d8 | short bow 1d6",
	"2 claws + 1 hug#1d8 claw, 2d8 hug": "claws 1d8, claws 1d8; 1 hug; 2d8 hug",
	"2 claws 1d6 + bite 1d10":           "claws 1d6, claws 1d6, bite 1d10",
	"2 claws + bite#1d4, 1d6":           "claws 1d4, claws 1d4, bite 1d6", "2 claws + 1 bite#1d4 claw + 1d6 bite": "!one for one",
	"claw, bite, tail#1d4 fire, 1d6 bite, 1d8": "claw 1d4, bite 1d6, tail 1d8", "claw + bite#1d4 + bite 1d6": "!one for one",
	"3 bites#1d6 snake bite, 1d8 cat bite": "!one for one",
}

func readAttacks(s string) (Attacks, error) {
	attacks, damage, _ := strings.Cut(s, "#")
	return withLevel.Attacks(Printed{Attacks: attacks, Damage: damage})
}

func TestAttacks(t *testing.T) {
	check(t, func(s string) (string, error) {
		all, err := readAttacks(s)
		return all.String(), err
	}, printedAttacks)
}

func TestActions(t *testing.T) {
	attacks := []Action{
		{Name: "Beak", Text: "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage plus 3 (1d6) fire damage."},
		{Name: "Talon", Text: "Melee Attack Roll: +4, reach 5 ft. Hit: 1 slashing damage, and the target falls prone."},
		{Name: "Quill (Recharge 6)", Text: "Ranged Weapon Attack: +4 to hit, range 30 ft. Hit: 9 (2d8) piercing damage."},
	}
	const rest = "; the rest of its Multiattack"
	const beak, talon, effects = "beak 1d8+3+1d6 at 5", "talon 1 at 4", "; what else a hit with its talon does; Quill (Recharge 6)"
	check(t, func(s string) (string, error) {
		all, err := Style{}.Actions(append([]Action{{Name: "Multiattack", Text: s}}, attacks...))
		return all.String(), err
	}, map[string]string{
		"It makes three attacks: one with its beak and two with its talons.":              beak + ", " + talon + ", " + talon + effects,
		"It can make three attacks--one with its beak and two with its talons--or flees.": beak + ", " + talon + ", " + talon + effects + rest,
		"It makes two attacks, only one of which can be a beak attack.":                   talon + ", " + talon + " | " + beak + effects + rest,
		"It makes two attacks, either with its talons or its beak.":                       talon + ", " + talon + " | " + beak + effects + rest,
		"It makes two talon attacks.":                                                     talon + ", " + talon + " | " + beak + effects,
		"It makes two melee attacks or two ranged attacks.":                               beak + ", " + beak + " | " + talon + effects + rest,
		"It makes 2 beak attacks and one talon attack.":                                   beak + ", " + beak + ", " + talon + effects,
		"It makes two beak attacks. If both hit, it bites.":                               beak + ", " + beak + " | " + talon + effects + rest,
		"It makes two beak attacks and one tail attack.":                                  beak + ", " + beak + " | " + talon + effects + rest,
		"It attacks once for each head.":                                                  beak + " | " + talon + effects + "; Multiattack",
	})
}

func FuzzGrammar(f *testing.F) {
	for seed := range printedAttacks {
		f.Add(seed)
	}
	for _, seed := range []string{"7 [12] (9 [10])", "6+3* (30hp)", "30 ft., fly 60 ft.", "19 (3d8 + 6)", "Mace, Hammer", "Attack: +1 Hit: 2 (1d4), plus 3 (1d6) cold"} {
		f.Add(seed)
	}
	f.Fuzz(readAnything)
}

// Whole pieces of print are joined at random, which reaches odd cells far sooner than changing bytes does.
func TestAnyCellIsReadWholeOrRefused(t *testing.T) {
	pieces := strings.Split("0|1|2|3|18|20|0.5|1d6|d8|2-8|½|-|+|/|,|;|:|.|×|x|*|'|#|(|)|[|]|(1d4)|(2)|(x2)|(1d4/1d6)| | | | | or | and | plus | to |claw|bite|hp|ft|per|round|see|level|two|Hit: ", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var s string
		for range 1 + random.IntN(8) {
			s += pieces[random.IntN(len(pieces))]
		}
		readAnything(t, s)
	}
}

// readAnything holds that each rule refuses a cell or reads it, and that no word of an attack's cell vanishes.
func readAnything(t *testing.T, s string) {
	_, _ = withLevel.Cell(s)
	_, _ = withLevel.Key(s)
	_, _ = withLevel.HitPoints(s)
	_, _ = withLevel.ArmourClass(s)
	_, _, _ = withLevel.Damage(s)
	_, _ = withLevel.Attacks(Printed{Attacks: "2", Weapons: s})
	_, _ = withLevel.Actions([]Action{{Name: "Multiattack", Text: s}, {Name: "a", Text: s}})
	_, _ = ReadHitDice(s)
	Halves(s)
	SplitActions(s)
	Names(s)
	all, err := readAttacks(s + " zzz")
	if err != nil {
		return
	}
	for _, routine := range all.Routines {
		for _, a := range routine {
			if cmp.Or(a.Name, a.Damage) == "" {
				t.Errorf("%q gives an attack that is nothing", s)
			}
			if _, err := formula.Parse(formula.Source{Text: cmp.Or(a.Bonus, "0")}); err != nil {
				t.Errorf("%q gives the bonus %q", s, a.Bonus)
			}
		}
	}
	if !strings.Contains(s, "#") && len(all.Routines) > 0 && !strings.Contains(all.String(), "zzz") {
		t.Errorf("the last word of %q is lost in %q", s+" zzz", all)
	}
}
