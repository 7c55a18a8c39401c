package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tohit/cmd/internal/app"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// A question is the page's state, and what it wants to know. page/js/types.js has its other half.
type question struct {
	// Ask is a command (run, table, replay, odds, show or report), or "file" for the text to download.
	Ask  string
	File string
	// Text is nil unless the file has been edited.
	Text *string
	// Set and Vary are what the controls change, each as KEY=VALUE.
	Set, Vary []string

	Fights      int64
	Seed, Fight string
	Detail      bool

	Attacker, Defender, Rows, Cols, Show string

	Formulas []string
	// Names gives the formulas' names their values, each as NAME=VALUES. With Lend they read the file's tables and terms.
	Names []string
	Lend  bool
}

// needsRules is false of a dice question that stands alone, which a mistake in the rules must not spoil.
func (q *question) needsRules() bool { return q.Ask != "odds" || q.Lend }

// check refuses too much work, as far as that can be told without the rules. Another view's fields do not count.
func (q *question) check() error {
	if err := tooMany(int64(len(q.Set)+len(q.Vary)), "settings", mostSettings); err != nil {
		return err
	}
	switch q.Ask {
	case "run", "report":
		return tooMany(q.Fights, "fights", mostFights)
	case "table":
		return cmp.Or(checkHeadings(q.Rows), checkHeadings(q.Cols))
	case "odds":
		return q.checkDice()
	}
	return nil
}

func checkHeadings(typed string) error {
	axis, _ := scenarios.ParseAxis(typed) // The command reports any mistake.
	return tooMany(int64(len(axis.Values)), "rows or columns", mostHeadings)
}

func (q *question) checkDice() error {
	if len(q.Formulas) == 0 {
		return fault.New("type a roll in the box, such as 3d6 or d20 + 2 >= 15")
	}
	if err := tooMany(int64(len(q.Names)), "names", mostSettings); err != nil {
		return err
	}
	names, err := parseAll(q.Names, scenarios.ParseAxis)
	return cmp.Or(err, checkVariants(names))
}

func checkVariants(axes []scenarios.Axis) error {
	variants, err := scenarios.Combine(axes)
	return cmp.Or(err, tooMany(int64(len(variants)), "variants", mostVariants))
}

func parseAll[T any](texts []string, parse func(string) (T, error)) ([]T, error) {
	var all []T
	var faults []error
	for _, text := range texts {
		one, err := parse(text)
		if faults = append(faults, err); err == nil {
			all = append(all, one)
		}
	}
	return all, fault.Join(faults...)
}

// request is the command that asks the same. Every value is joined to its flag, so none can pass for a flag itself.
func (q *question) request(file string, c choices) (*app.Request, error) {
	words, args := []string{q.Ask}, []string{file}
	flag := func(name string, values ...string) {
		for _, value := range values {
			if strings.TrimSpace(value) != "" {
				words = append(words, "--"+name+"="+value)
			}
		}
	}
	if q.needsRules() {
		flag("set", q.Set...)
	}
	if q.Ask != "odds" {
		flag("vary", c.vary...)
	}
	switch q.Ask {
	case "run", "report":
		if q.Fights != 0 {
			flag("fights", strconv.FormatInt(q.Fights, 10))
		}
		if flag("seed", q.Seed); q.Detail && q.Ask == "run" {
			flag("detail", "true")
		}
	case "replay":
		flag("fight", q.Fight)
		flag("seed", q.Seed)
	case "table":
		flag("set", role("attacker", q.Attacker), role("defender", q.Defender))
		flag("rows", q.Rows)
		flag("cols", q.Cols)
		flag("show", q.Show)
	case "odds":
		if args = q.Formulas; q.Lend {
			flag("rules", file)
		}
		flag("vary", q.Names...)
	case "show":
	default:
		return nil, fault.New("the workbench cannot be asked for %q; reload the page", q.Ask)
	}
	return app.Parse(slices.Concat(words, []string{"--"}, args))
}

func role(name, creature string) string {
	if creature == "" {
		return ""
	}
	return name + "=" + creature
}
