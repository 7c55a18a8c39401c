package reports

import (
	"encoding/json"
	"math"
	"strconv"
	"testing"
)

// The values are counted from the skirmish's rules, or are what the result holds where they are sampled.
func TestJSONHasTheFixedFields(t *testing.T) {
	documents, e := everyKind(t, "hero")
	lucky, story := e.Comparison.Outcomes[1], e.Replays.Stories[0]
	for kind, fields := range map[string]map[string]any{
		"run": {
			"seed": 1, "title": "hero at the ford", "assumes.0": "hero is brave.", "command": "tohit run hero", "partial": false,
			"results.1.settings.luck": "hero", "results.1.fights": 2000,
			"results.1.win.raiders.value": lucky.Win[1].Value, "results.1.win.raiders.lo": lucky.Win[1].Lo,
			"results.1.win.hero side.hi": lucky.Win[0].Hi, "results.1.draw.hi": lucky.Draw.Hi,
			"results.1.stalemate.value": 0, "results.1.rounds.value": lucky.Rounds.Value,
			"results.1.measures.hero wins.value":   lucky.Win[0].Value,
			"results.1.groups.hero.hit_rate.value": about{0.65, 0.02}, "results.1.groups.goblins.hit_rate.value": about{0.45, 0.02},
			"results.1.groups.goblins.size.value": 3, "results.1.groups.goblins.fled.value": 0,
			"results.1.groups.hero.down.value": lucky.Win[1].Value + lucky.Draw.Value,
			"results.1.diff.win.raiders.value": lucky.Win[1].Value - e.Comparison.Outcomes[0].Win[1].Value,
			"results.1.diff.rounds.hi":         lucky.Diff.Rounds.Hi,
		},
		"replay": {"seed": 1, "fight": 1, "results.0.outcome": story.Outcome, "results.0.rounds": story.Rounds, "results.0.events.0.kind": "encounter"},
		"odds": {
			"results.0.outcomes.1.value": "miss", "results.0.outcomes.1.p": 1.0 / 3, "results.1.mean": 7, "results.1.sd": math.Sqrt(35.0 / 6),
			"results.1.outcomes.0.value": 2, "results.1.outcomes.0.p": 1.0 / 36, "results.2.p": 2.0 / 3, "results.2.fraction": "2/3",
		},
		"table": {"results.0.rows.1": "flail", "results.0.cols.4": "18", "results.0.cells.1.4": 0.35, "results.1.diff.0.0": 0.1},
		// The flail is left 2 pips out in each of its five cells, and the blade in none.
		"fit": {"results.0.details.weapons.flail.bonus.edge": false, "results.0.values.weapons.flail.bonus": 4,
			"results.0.rms_before": 0.1, "results.0.rms_after": math.Sqrt(0.005)},
		"solve": {"seed": 1, "side": "raiders", "goal": 0.5, "results.0.values.goblins.count": 3, "results.0.win.value": about{0.5, 0.15}, "results.0.fights": 2000},
	} {
		var top any
		if err := json.Unmarshal([]byte(written(t, documents[kind], JSON)), &top); err != nil {
			t.Fatal(err)
		}
		got := map[string]any{}
		flatten(got, "", top)
		fields["format"], fields["version"] = 1, "test"
		for path, want := range fields {
			if !matches(got["."+path], want) {
				t.Errorf("%s has %s = %v, want %v", kind, path, got["."+path], want)
			}
		}
	}
}

type about struct{ value, within float64 }

func matches(got, want any) bool {
	switch want := want.(type) {
	case int:
		return matches(got, float64(want))
	case float64:
		return matches(got, about{want, 1e-9})
	case about:
		n, ok := got.(float64)
		return ok && math.Abs(n-want.value) <= want.within
	}
	return got == want
}

func flatten(into map[string]any, path string, v any) {
	switch v := v.(type) {
	case []any:
		for i, item := range v {
			flatten(into, path+"."+strconv.Itoa(i), item)
		}
	case map[string]any:
		for key, item := range v {
			flatten(into, path+"."+key, item)
		}
	default:
		into[path] = v
	}
}
