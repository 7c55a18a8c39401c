package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"tohit/analysis/internal/infer"
	"tohit/scenarios"
	"tohit/sim"
	"tohit/sim/fault"
	"tohit/sim/formula"
	"tohit/sim/rules"
)

const (
	weaponKey = "weapon"
	// mostCells bounds the cells of all the tables of one question.
	mostCells = 200_000
	// LongestKill is the mean number of rounds beyond which a kill is taken never to come.
	LongestKill = 10_000
)

// A Shape says which table is wanted.
type Shape struct {
	// Rows and Cols are any settings that a matchup takes. The key "weapon" with no values is every weapon meant for enemies. One
	// that is left empty is chosen: the weapons, or else the defender's stat that the attack reads.
	Rows, Cols scenarios.Axis
	// Show defaults to [ShowHit]. For [Tabulate] it may be several, with commas between them.
	Show Show
}

// A grid is a shape made ready to fill.
type grid struct {
	Study
	rows, cols scenarios.Axis
	show       Show
	read       func(*sim.Swing) (float64, error)
	// ofSwing is false if the cells have a value even where the weapon cannot be used.
	ofSwing bool
	// routines has a weapon stand for the attacker's routine that it opens.
	routines bool
	// narrow keeps a chosen axis to the defender's own value, to leave room for several quantities.
	narrow bool
	seed   uint64
	// haste is that of each cell's [sim.Swing].
	haste int
}

var readers = map[Show]func(*sim.Swing) (float64, error){
	ShowHit:          (*sim.Swing).Hit,
	ShowDamage:       (*sim.Swing).Damage,
	ShowRoundDamage:  (*sim.Swing).RoundDamage,
	ShowRoundsToKill: (*sim.Swing).RoundsToKill,
	ShowNeeded:       (*sim.Swing).Needed,
}

// newGrid fills in a shape's axes. The settings in also are those of other tables that the axes must suit.
func newGrid(s Study, shape Shape, also []scenarios.Setting) (*grid, error) {
	shows := shape.Show.split()
	g := &grid{Study: s, rows: shape.Rows, cols: shape.Cols, narrow: len(shows) > 1}
	g.routines = slices.ContainsFunc(shows, Show.wholeRounds)
	if err := g.chooseReader(shows[0]); err != nil {
		return nil, err
	}
	return g, g.chooseAxes(also)
}

func (g *grid) chooseReader(show Show) error {
	word := show.word()
	g.show, g.ofSwing = show, true
	if g.read = readers[word]; g.read != nil {
		g.show = word
		return nil
	}
	e, err := formula.Parse(formula.Source{Label: "--show", Text: string(g.show)})
	hint := func(err error) error {
		known := []string{"hit", "damage", "round-damage", "rounds-to-kill", "needed"}
		if near := fault.Suggest(string(word), known, ""); err != nil && strings.HasSuffix(near, "?)") {
			return fault.Join(err, fault.New("%s is not one of the things that a table can show%s", word, near))
		}
		return err
	}
	g.ofSwing = err == nil && slices.ContainsFunc(e.Names(), func(name string) bool { return name == "roll" || name == "damage" })
	g.read = func(s *sim.Swing) (float64, error) {
		mean, err := s.Mean(e)
		return mean, hint(err)
	}
	return hint(err)
}

func (s Show) word() Show {
	return cmp.Or(Show(strings.ToLower(strings.TrimSpace(string(s)))), ShowHit)
}

func (s Show) wholeRounds() bool { return s.word() == ShowRoundDamage || s.word() == ShowRoundsToKill }

// split cuts at the commas that are outside a formula's brackets and quotes.
func (s Show) split() []Show {
	axis, err := scenarios.ParseAxis("show=" + string(s))
	if err != nil || !strings.Contains(string(s), ",") {
		return []Show{s}
	}
	var shows []Show
	for _, one := range axis.Values {
		shows = append(shows, Show(one.Value))
	}
	return shows
}

func (g *grid) size() int { return len(g.rows.Values) * len(g.cols.Values) }

// settingsAt gives the settings of a cell. Cells are numbered row by row.
func (g *grid) settingsAt(cell int) []scenarios.Setting {
	width := len(g.cols.Values)
	return []scenarios.Setting{g.rows.Values[cell/width], g.cols.Values[cell%width]}
}

// sample has the settings of one cell, for warnings. A formula that is shown poses as a rule, since it reads stats too.
func (g *grid) sample() []scenarios.Setting {
	if readers[g.show] != nil {
		return g.settingsAt(0)
	}
	return append(g.settingsAt(0), scenarios.Setting{Key: "attack.damage", Value: string(g.show)})
}

func (g *grid) checkSize(tables int) error {
	if cells := g.size() * tables; cells > mostCells {
		return fault.New("that is %d cells in all, and the most is %d; use fewer rows, columns or variants", cells, mostCells)
	}
	return nil
}

// A reading is one cell worked out.
type reading struct {
	matchup *rules.Matchup
	swing   *sim.Swing
	value   float64
	// margin is the half-width of a sampled value's 95% interval.
	margin float64
	// why says why the weapon cannot be used, if it cannot. The value is then NaN.
	why         string
	wholeRounds bool
}

// reading works out the cell that these settings and the shared ones give.
func (g *grid) reading(settings ...[]scenarios.Setting) (r reading, err error) {
	if r.matchup, err = g.Source.Matchup(g.with(settings...)...); err != nil {
		return r, err
	}
	m := r.matchup
	if i := slices.IndexFunc(m.Attacker.Weapons, func(w rules.Routine) bool { return w[0].Name == m.Weapon.Name }); i >= 0 && g.routines {
		m.Then = m.Attacker.Weapons[i][1:]
	}
	r.value, r.wholeRounds = math.NaN(), g.show.wholeRounds()
	if r.swing, err = sim.NewSwing(m); err != nil {
		return r, err
	}
	if r.swing.Seed, r.swing.Haste = g.seed, g.haste; g.ofSwing {
		if r.why, err = r.swing.Unusable(); err != nil || r.why != "" {
			return r, err
		}
	}
	if r.value, err = g.read(r.swing); r.swing.Sample.Count > 0 && finite(r.value) {
		e := estimate(infer.Mean(r.swing.Sample))
		r.margin = max(e.Hi-e.Value, e.Value-e.Lo)
	}
	if g.show == ShowRoundsToKill && r.value > LongestKill {
		r.value, r.margin = math.Inf(1), 0
	}
	return r, err
}

// blame names the settings of a cell whose fault would not show them. A fault in a setting shows it already.
func (r reading) blame(err error, settings ...[]scenarios.Setting) error {
	if r.matchup == nil {
		return err
	}
	return under(slices.Concat(settings...), err)
}

// fill works out one table. It shows each cell to visit, if that is not nil, from any goroutine.
func (g *grid) fill(ctx context.Context, settings []scenarios.Setting, visit func(cell int, r reading) error) (Cells, error) {
	values := make([]float64, g.size())
	err := each(ctx, len(values), func(cell int) error {
		r, err := g.reading(settings, g.settingsAt(cell))
		if values[cell] = r.value; err != nil || visit == nil {
			return r.blame(err, settings, g.settingsAt(cell))
		}
		return visit(cell, r)
	})
	if err != nil {
		return nil, err
	}
	return slices.Collect(slices.Chunk(values, len(g.cols.Values))), nil
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
