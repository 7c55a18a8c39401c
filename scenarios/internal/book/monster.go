package book

import (
	"fmt"
	"strconv"
	"strings"

	"tohit/scenarios/internal/text"
)

var (
	hitDice   = text.Pattern(`^(\d+)(?:\.0+)?(?:([-+])(\d+|\d*d\d+|\d+-\d+))?$`)
	partDie   = text.Pattern(`^(?:1/\d+|0?[.,]\d+)$`)
	ownDice   = text.Pattern(`^(\d*)d\d+(?:[-+]\d+)?$`)
	oneAttack = text.Pattern(`^(?:(\d+) ?[x×]? )?(\pL[^()]*?) ?\(([^()]*)\)$`)
	counted   = text.Pattern(`^(\d+) ?[x×]? (\pL.*)$`)
	repeated  = text.Pattern(`^(.*?) ?\([x×] ?(\d+)\)$`)
	timesFew  = text.Pattern(`(?i)^\d ?[x×] ?[\dd(]|\d ?[x×] ?\d$`)
	joiners   = text.Pattern(`(?i) ?[/,;&] ?(?:and )?| and | \+ `)
	either    = text.Pattern(`(?i),? or `)
)

// HitDice reads a cell of a hit-dice column as the stat hd and, if the cell says more than that, a formula
// for hp. In that formula previous is what the rules make of hd.
func HitDice(printed string) (hd, hp string, err error) {
	if err := Damaged(printed); err != nil {
		return "", "", err
	}
	s := strings.ToLower(fractions(plainDashes(Unmark(printed))))
	s, points := strings.CutSuffix(strings.TrimSuffix(s, "."), "hp")
	if mixed().MatchString(s) {
		return "", "", notHitDice(printed)
	}
	s = strings.TrimSuffix(strings.ReplaceAll(s, " ", ""), "hd")
	m, own := hitDice().FindStringSubmatch(s), ownDice().FindStringSubmatch(s)
	switch {
	case points && !strings.Contains(s, "+") || own != nil && points:
		hp, err = Value(s)
		return "1/2", hp, err
	case own != nil && own[1] == "":
		return "1", s, nil
	case own != nil:
		return own[1], s, nil
	case partDie().MatchString(s):
		hd, err = Style{}.number(s)
		// Half of a d8, rounded up, is exactly a d4.
		return hd, "let hd = 1 in ceil(previous * " + hd + ")", err
	case m == nil:
		return "", "", notHitDice(printed)
	case m[2] == "":
		return m[1], "", nil
	}
	a, _ := whole(m[1])
	if b, ok := whole(m[3]); ok && m[2] == "-" && b > a {
		return "", "", fmt.Errorf("%s looks like a range of hit dice; pick one, or give each size a row", printed)
	}
	change, err := Value(m[3])
	return m[1], "previous " + m[2] + " " + change, err
}

func notHitDice(printed string) error {
	return fmt.Errorf("%s is not a number of hit dice; write them as 3, 3+1, 1-1, 1/2, 2d8+2 or 1-4 hp", printed)
}

// An Attack is one swing of a creature's routine. Name or Damage may be empty, but not both.
type Attack struct{ Name, Damage string }

// MaxAttacks is the longest routine that a cell may give.
const MaxAttacks = 100

// Attacks reads a cell such as "1-3/1-3/1-6", "2 claws (1d4), bite (1d8)" or "spear or sling" as routines
// to choose from.
func (st Style) Attacks(printed string) ([][]Attack, error) {
	if err := Damaged(printed); err != nil {
		return nil, err
	}
	var routines [][]Attack
	for _, choice := range split(printed, either().FindAllStringIndex(printed, -1)) {
		var routine []Attack
		for _, part := range split(choice, joiners().FindAllStringIndex(choice, -1)) {
			attack, times, err := st.attack(part)
			if err != nil {
				return nil, err
			}
			if times < 1 || times > MaxAttacks-len(routine) || len(routines) == MaxAttacks {
				return nil, fmt.Errorf("a cell can give from 1 to %d attacks", MaxAttacks)
			}
			for range times {
				routine = append(routine, attack)
			}
		}
		routines = append(routines, routine)
	}
	return routines, nil
}

// split cuts s at those of the separators that are outside brackets. A plus before a number is a sum.
func split(s string, separators [][]int) (parts []string) {
	start, depth, seen := 0, 0, 0
	for _, at := range separators {
		depth += strings.Count(s[seen:at[0]], "(") - strings.Count(s[seen:at[0]], ")")
		sum := s[at[0]:at[1]] == " + " && !strings.HasSuffix(s[:at[0]], ")") && isDamage(s[start:at[0]])
		if seen = at[0]; depth == 0 && !sum {
			parts, start = append(parts, strings.TrimSpace(s[start:at[0]])), at[1]
		}
	}
	return append(parts, strings.TrimSpace(s[start:]))
}

func isDamage(s string) bool {
	return HasDice(s) || strings.Trim(s, "0123456789+.* "+dashes) == ""
}

func (st Style) attack(s string) (attack Attack, times int, err error) {
	count := "1"
	if m := repeated().FindStringSubmatch(s); m != nil {
		s, count = m[1], m[2]
	}
	if m := oneAttack().FindStringSubmatch(s); m != nil && isDamage(m[3]) && m[2] != "max" && m[2] != "min" {
		attack = Attack{Name: m[2], Damage: m[3]}
		if m[1] != "" {
			count = m[1]
		}
	} else if m := counted().FindStringSubmatch(s); m != nil && !isDamage(s) {
		attack.Name, count = m[2], m[1]
	} else if isDamage(s) {
		attack.Damage = s
	} else {
		attack.Name = s
	}
	if timesFew().MatchString(attack.Damage) {
		return attack, 0, fmt.Errorf("%s could be several attacks or one that is multiplied; list the attacks, as in 1d6/1d6, or multiply with *", attack.Damage)
	}
	if attack == (Attack{}) {
		return attack, 0, fmt.Errorf("an attack is missing; write attacks as in 2 claws (1d4), bite (1d8)")
	}
	if attack.Name = Unmark(attack.Name); attack.Damage != "" {
		attack.Damage, err = st.Cell(attack.Damage)
	}
	times, _ = strconv.Atoi(count) // Too many digits give the largest number, which the caller refuses.
	return attack, times, err
}
