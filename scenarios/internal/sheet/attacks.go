package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
)

func attackCount(printed string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(book.Unmark(printed), ".0"))
	return n, err == nil
}

// routines puts together what the columns weapons, attacks and damage have.
func (r creature) routines(printed map[string]string) ([][]book.Attack, error) {
	count, counted := attackCount(printed["attacks"])
	// In a list of weapons a comma is a choice, as it is in a file of rules.
	named := strings.NewReplacer(",", " or ", ";", " or ").Replace(strings.Trim(printed["weapons"], "[]"))
	if !counted && printed["attacks"] != "" {
		if named != "" {
			return nil, errors.New("both attacks and weapons say what it fights with; leave one of them empty")
		}
		named = printed["attacks"]
	}
	routines, err := r.attacks(text.Squeeze(named))
	damage, errDamage := r.attacks(printed["damage"])
	if err = cmp.Or(err, errDamage); err != nil {
		return nil, err
	}
	if routines, err = withDamage(routines, damage); err != nil || !counted {
		return routines, err
	}
	if len(routines) == 0 && count != 0 {
		return nil, errors.New("it has a number of attacks, but no damage or weapon for them; fill one in")
	}
	for i, routine := range routines {
		if len(routine) == 1 && count > 0 && count <= book.MaxAttacks {
			routines[i] = slices.Repeat(routine, count)
		} else if len(routine) != count {
			return nil, fmt.Errorf("the number of attacks is %d, but %d are listed; make the two agree", count, len(routine))
		}
	}
	return routines, nil
}

func (r creature) attacks(printed string) ([][]book.Attack, error) {
	if printed == "" {
		return nil, nil
	}
	return r.style.Attacks(printed)
}

// withDamage gives named attacks the damage listed for them: one for all, one each, or one for each kind.
func withDamage(routines, damage [][]book.Attack) ([][]book.Attack, error) {
	if len(routines) == 0 || len(damage) == 0 {
		return slices.Concat(routines, damage), nil
	}
	mismatch := errors.New("the damage does not match the attacks one for one; give each its own, as in 2 claws (1d4), bite (1d8)")
	if len(damage) != len(routines) && len(damage) != 1 {
		return nil, mismatch
	}
	for i, routine := range routines {
		listed, kinds := damage[i%len(damage)], slices.Compact(slices.Clone(routine))
		for j, attack := range routine {
			from := j
			if len(listed) != len(routine) {
				if len(listed) != len(kinds) && len(listed) != 1 {
					return nil, mismatch
				}
				from = slices.Index(kinds, attack) % len(listed)
			}
			routine[j].Damage = cmp.Or(attack.Damage, listed[from].Damage)
		}
	}
	return routines, nil
}

// items writes routines as the items of list. If the row counted its attacks, the rules must not count them again.
func items(routines [][]book.Attack, list *tree.Node, counted bool) (all []*tree.Node) {
	scalar := func(s string) *tree.Node { return &tree.Node{Kind: tree.Scalar, Pos: list.Pos, Text: s} }
	for i, routine := range routines {
		item := &tree.Node{Kind: tree.List, Pos: list.Pos}
		for _, attack := range routine {
			if attack.Damage == "" && (!counted || len(routine) == 1) {
				item.Items = append(item.Items, scalar(attack.Name))
				continue
			}
			weapon, unnamed := tree.NewMap(list.Pos, false), "attack"
			if len(routines) > 1 {
				unnamed += " " + strconv.Itoa(i+1)
			}
			weapon.Add("name", list.Pos, scalar(cmp.Or(attack.Name, unnamed)))
			if attack.Damage != "" {
				weapon.Add("damage", list.Pos, scalar(attack.Damage))
			}
			if counted && len(routine) > 1 {
				once := tree.NewMap(list.Pos, false)
				once.Add("count", list.Pos, scalar("1"))
				weapon.Add("attack", list.Pos, once)
			}
			item.Items = append(item.Items, weapon)
		}
		if len(item.Items) == 1 {
			item = item.Items[0]
		}
		all = append(all, item)
	}
	return all
}

// damages lists the damage of each attack, for a note.
func damages(routines [][]book.Attack) string {
	var all []string
	for _, attack := range slices.Concat(routines...) {
		if attack.Damage != "" {
			all = append(all, attack.Damage)
		}
	}
	return text.Brief(strings.Join(all, ", "))
}
