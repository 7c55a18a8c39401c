package app

import (
	"context"
	"slices"
	"strings"

	"tohit/analysis"
	"tohit/reports"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// These keep a report on a large battle or sweep readable.
const (
	mostAttackers = 6
	mostDefenders = 8
	mostTables    = 4
)

// A Report is files to write, the page first, and what belongs beside them.
type Report struct {
	Files    []reports.File
	Warnings []*fault.Fault
}

func reportCommand() Command {
	format := FormatFlag.saying("`FORMAT` is html (one page), or markdown or bbcode (with PNG plots)").offering("html", "markdown", "bbcode")
	format.Default = string(reports.HTML)
	return Command{
		Name: "report", Args: oneFile(scenarios.Scenario, scenarios.Draft),
		Flags: []Flag{
			OutputFlag.saying("the `FOLDER` to write in (default NAME-report), or a file that ends in .html, .md or .bbcode").offering(),
			format, ReplaceFlag, SiteFlag, setFlag, varyFlag, fightsFlag, precisionFlag, seedFlag, workersFlag, leadFlag,
		},
		Short: "Write a balance report with plots, from a scenario or a Markdown draft",
		Long: `From a scenario, writes a whole balance report. From a Markdown draft, writes your text
with each "tohit" code block replaced by its result; --fights, --precision, --seed and
--workers then serve the blocks that do not have their own.
Unasked, it replaces only an unchanged report of the same file and settings.`,
		Example: `  tohit report matrix-or-flat -o out
  tohit report alternate-combat -o post --format markdown`,
	}
}

// Settings has the request's --set and --vary as typed, which tell one report of a file from another.
func (r *Request) Settings() []string { return slices.Concat(r.All(setFlag), r.All(varyFlag)) }

// Report answers a report request, whose file is a scenario or a draft. There is no partial report.
func (a *App) Report(ctx context.Context, r *Request) (*Report, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	q, format := a.question(r), reports.Format(strings.ToLower(r.Text(FormatFlag)))
	if _, err := reports.PageName(r.Args[0], format); err != nil {
		return nil, err
	}
	d, err := a.findDraft(r.Args[0])
	if err != nil {
		return nil, err
	}
	if d != nil {
		return d.expand(ctx, q, format)
	}
	q.app = a.ForOneRequest()
	s, c, err := compare(ctx, q)
	if err != nil {
		return nil, q.blame(err)
	}
	report, e := &Report{Warnings: slices.Concat(c.Warnings, q.idleFlags())}, reports.Evidence{Comparison: c}
	if err := report.gather(ctx, s, &e); err != nil {
		return nil, err
	}
	report.Files, err = reports.Balance(r.Args[0], e, format, q.origin())
	return report, err
}

// gather adds to a comparison its rules, the baseline's first fight, and the hit tables of the weapons in play.
func (r *Report) gather(ctx context.Context, s analysis.Study, e *reports.Evidence) (err error) {
	c := e.Comparison
	baseline := analysis.Study{Source: s.Source, Set: slices.Concat(s.Set, c.Outcomes[0].Settings)}
	if e.Rules, err = s.Source.Publish(s.Set, c.Axes); err != nil {
		return err
	}
	first := analysis.Study{Source: s.Source, Set: s.Set}
	for _, axis := range c.Axes {
		first.Vary = append(first.Vary, scenarios.Axis{Key: axis.Key, Values: axis.Values[:1]})
	}
	if len(first.Vary) == 0 {
		first = s // Any --vary was pinned, and must still stand in for the file's own.
	}
	if e.Replays, err = analysis.Replay(ctx, first, c.Seed, 1); err != nil {
		return err
	}
	return r.tabulate(ctx, s, baseline, e)
}

func (r *Report) tabulate(ctx context.Context, s, baseline analysis.Study, e *reports.Evidence) error {
	c := e.Comparison
	for _, g := range c.Outcomes[0].Groups {
		shape := inPlay(baseline, c, g)
		if len(shape.Rows.Values) == 0 || len(e.Tables) == mostAttackers {
			continue
		}
		attacking := s
		attacking.Set = append(slices.Clone(s.Set), scenarios.Setting{Key: "attacker", Value: g.Name})
		t, err := analysis.Tabulate(ctx, attacking, analysis.TableOptions{Shape: shape})
		switch faults := fault.List(err); {
		case err == nil:
			e.Tables = append(e.Tables, withoutRepeats(t))
		case len(faults) > 0:
			r.Warnings = append(r.Warnings, fault.At(faults[0].Pos, "the report has no hit table for %s: %s", g.Name, faults[0].Message))
		default:
			return err
		}
	}
	return nil
}

// inPlay sets the weapons that a group swung at its enemies against those enemies.
func inPlay(baseline analysis.Study, c *analysis.Comparison, attacker analysis.Group) analysis.Shape {
	var weapons, enemies []string
	for _, o := range c.Outcomes {
		for _, g := range o.Groups {
			if g.Side != attacker.Side && !slices.Contains(enemies, g.Name) {
				enemies = append(enemies, g.Name)
			}
			for _, w := range g.Weapons {
				if g.Name == attacker.Name && w.Used.Value > 0 && !slices.Contains(weapons, w.Name) {
					weapons = append(weapons, w.Name)
				}
			}
		}
	}
	weapons = slices.DeleteFunc(weapons, func(name string) bool {
		m, err := baseline.Source.Matchup(append(slices.Clone(baseline.Set),
			scenarios.Setting{Key: "attacker", Value: attacker.Name}, scenarios.Setting{Key: "weapon", Value: name})...)
		return err == nil && m.Weapon.Attack.Aim != nil && slices.Contains([]string{"ally", "self"}, m.Weapon.Attack.Aim.Source().Text)
	})
	return analysis.Shape{Rows: axisOf("weapon", weapons), Cols: axisOf("defender", enemies[:min(len(enemies), mostDefenders)])}
}

func axisOf(key string, values []string) scenarios.Axis {
	axis := scenarios.Axis{Key: key}
	for _, value := range values {
		axis.Values = append(axis.Values, scenarios.Setting{Key: key, Value: value})
	}
	return axis
}

// withoutRepeats keeps the first few variants whose tables differ from those before.
func withoutRepeats(t *analysis.Tables) *analysis.Tables {
	var kept []analysis.Table
	for _, table := range t.Tables {
		same := func(k analysis.Table) bool { return slices.EqualFunc(k.Cells, table.Cells, slices.Equal) }
		if slices.ContainsFunc(kept, same) {
			continue
		}
		if len(kept) == mostTables {
			t.Notes = append(t.Notes, "Only the first few variants that differ have hit tables here; tohit table gives them all.")
			break
		}
		kept = append(kept, table)
	}
	t.Tables = kept
	return t
}
