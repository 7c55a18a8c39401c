package sheet

import (
	"fmt"
	"slices"
	"strings"
)

func mayHaveUnit(s string) bool {
	return s != "" && s[0] <= '9' && strings.TrimLeft(s, "+-0123456789d ") != ""
}

// unitCounts has how many cells of each column are in each unit.
type unitCounts map[string]map[string]int

func (u unitCounts) add(column, unit string) {
	if unit == "" {
		return
	}
	if u[column] == nil {
		u[column] = map[string]int{}
	}
	u[column][unit]++
}

// leaders returns, for each column that mixes units, the one that the others are out of step with. On a tie all are.
func (u unitCounts) leaders() map[string]string {
	leaders := map[string]string{}
	for column, counts := range u {
		var tied []string
		for unit, n := range counts {
			if len(tied) == 0 || n > counts[tied[0]] {
				tied = []string{unit}
			} else if n == counts[tied[0]] {
				tied = append(tied, unit)
			}
		}
		if slices.Sort(tied); len(counts) > 1 {
			leaders[column] = strings.Join(tied, " and ")
		}
	}
	return leaders
}

func mixedUnits(printed, unit, leader string) error {
	if unit == "" || leader == "" || unit == leader {
		return nil
	}
	return fmt.Errorf("%s is in %s, but the column has %s; write all of it in one unit", printed, unit, leader)
}
