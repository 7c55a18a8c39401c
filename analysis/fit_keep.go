package analysis

import (
	"errors"
	"math"
	"regexp"
	"strconv"

	"tohit/sim/fault"
	"tohit/sim/formula"
)

// A condition is a formula that must be true of every cell of a fit.
type condition struct {
	text string
	expr *formula.Expr
}

// A chance may be written as the tables print it, which no other formula allows.
var percentage = regexp.MustCompile(`(\d*\.?\d+)%`)

func parseConditions(texts []string) ([]condition, error) {
	var conditions []condition
	for _, text := range texts {
		e, err := formula.Parse(formula.Source{Label: "--keep", Text: percentage.ReplaceAllString(text, "($1 / 100)")})
		if err != nil {
			return nil, err
		}
		c := condition{text, e}
		if err := c.bind(0.5).Faults(); err != nil {
			return nil, err
		}
		if v, fixed := c.bind(0.5).Constant(); !fixed || v.Kind() != formula.Truth || len(e.Names()) == 0 {
			return nil, fault.New(`--keep takes a test of each cell, with no dice, as in "cell >= 0.05 and cell <= 0.95", not %q`, text)
		}
		conditions = append(conditions, c)
	}
	return conditions, nil
}

// bind gives cell its value. That is rounded, so that 19 in 20 worked out in floating point is still 0.95.
func (c condition) bind(cell float64) *formula.Bound {
	const largest = 1e6 // It stands for a kill that never comes.
	text := strconv.FormatFloat(max(-largest, min(cell, largest)), 'f', 9, 64)
	value, _ := formula.Parse(formula.Source{Text: text}) // It is a plain number.
	return formula.Bind(c.expr, &cellScope{value})
}

// holds is false of a cell with no number.
func (c condition) holds(cell float64) bool {
	if math.IsNaN(cell) {
		return false
	}
	v, ok := c.bind(cell).Constant()
	return ok && v.True()
}

// lacksPercentSign is true of a condition such as cell <= 95, which rules out only what no chance can be.
func (c condition) lacksPercentSign() bool {
	return c.holds(0) && c.holds(0.5) && c.holds(1) && c.holds(1.5) && !c.holds(math.Inf(1))
}

type cellScope struct{ value *formula.Expr }

var errOnlyCell = errors.New("it can read only cell, the value of a cell")

func (*cellScope) Defines(word string) bool             { return word == "cell" }
func (*cellScope) Table(string) (*formula.Table, error) { return nil, errOnlyCell }

func (s *cellScope) Name(name string) (formula.Meaning, error) {
	if !s.Defines(name) {
		return formula.Meaning{}, errOnlyCell
	}
	return formula.Meaning{Expr: s.value}, nil
}

// checkKept fails if the best tables that were found still break a condition.
func (f *fitter) checkKept(after []Cells, exhaustive bool) error {
	for i, table := range after {
		for cell := range f.size() {
			value := table[cell/len(f.cols.Values)][cell%len(f.cols.Values)]
			for _, c := range f.keep {
				if c.holds(value) {
					continue
				}
				none := "no values in range keep"
				if !exhaustive {
					none = "the search found no values that keep"
				}
				return under(f.variant, fault.New("%s %s in every cell: the nearest give %.4g at %s; widen the range, loosen --keep "+
					"(a chance runs from 0 to 1), or fit fewer rows or columns", none, c.text, value, describe(append(f.settingsAt(cell), f.over[i]...))))
			}
		}
	}
	return nil
}

// newlyAt counts the cells that have some value, such as a chance of 1, where the target has not.
func newlyAt(value float64, after, target []Cells) (cells int) {
	for i := range after {
		for row := range after[i] {
			for col, got := range after[i][row] {
				if level(got, value) && !level(target[i][row][col], value) {
					cells++
				}
			}
		}
	}
	return cells
}
