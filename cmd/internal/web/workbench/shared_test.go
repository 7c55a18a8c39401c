package workbench

import (
	"strings"
	"testing"

	"tohit/cmd/internal/app"
)

// visit opens a link as the page does, and asks its question.
func (b *bench) visit(link string) (*opened, *result) {
	b.t.Helper()
	link = strings.TrimPrefix(link, "#link=")
	last := b.last(Question{Ask: "open", Link: link})
	o := last.Opened
	if o == nil {
		b.t.Fatalf("%+v", last.Problems)
	}
	return o, b.result(Question{Ask: o.View, Link: link, Set: o.Set, Vary: o.Vary, Fields: o.Fields})
}

// stocked is duel with what the balance questions need.
var stocked = strings.NewReplacer("  sword: {damage: 1}\n", "  sword: {damage: 1}\n  axe: {damage: d2}\n", "orc: {hp: 1,", "orc: {like: rat,").Replace(duel) + `creatures:
  rat: {hp: 1, need: 15, quick: 0, weapons: [sword]}
  bear: {hp: 3, need: 8, quick: 0, weapons: [axe]}
targets:
  modest: {of: party.won, with: {luck: blessed}, against: {luck: plain}, to: 50%}
unsure:
  weapons.axe.damage: 1..2
  orc.need: 8..12
`

func tablesOf(markdown string) (rows string) {
	for line := range strings.Lines(markdown) {
		if strings.HasPrefix(line, "|") {
			rows += line
		}
	}
	return rows
}

func TestALinkFromThePageOpensAsThePageWas(t *testing.T) {
	b := newBench(t, map[string]string{"campaign/rat.yaml": stocked + "set: {orc.like: rat}"})
	site := &bench{t: t, longest: LongestAnswer}
	for _, q := range []Question{
		{Ask: "run", Text: new(varied), Set: []string{"orc.hp=3"}, Vary: []string{"luck=blessed,plain"}, Fields: fields{"seed": "7", "detail": "on"}},
		{Ask: "run", File: "matrix-or-flat", Vary: []string{"knights.count=1..2"}},
		{Ask: "run", File: starterName},
		{Ask: "table", File: "matrix-or-flat", Fields: fields{"attacker": "thief", "cols": "defender.ac=1..3", "show": "damage"}},
		{Ask: "odds", Fields: fields{"dice": "-d4\nd6 + n", "names": "n=1..2"}},
		{Ask: "odds", File: "sns", Fields: fields{"dice": "modifier[3d6]", "lend": "on"}},
		{Ask: "solve", Fields: fields{"solve.adjust": "orc.count=1..3", "solve.fights": "1000"}},
		{Ask: "solve", Text: new(stocked), Fields: fields{"solve.adjust": "orc.count=1..3", "solve.each": "orc.like", "solve.fights": "500"}},
		{Ask: "rank", Text: new(stocked), Fields: fields{"rank.fights": "500"}},
		{Ask: "rank", Text: new(stocked), Fields: fields{"rank.by": "like", "rank.fights": "500"}},
		{Ask: "rank", Text: new(stocked), Fields: fields{"rank.against": "orc.like=rat:3,bear:1", "rank.fights": "500"}},
		{Ask: "worth", Text: new(stocked), Fields: fields{"worth.of": "luck=blessed\nhero.need-2", "worth.in": "hero.hp", "worth.fights": "500"}},
		{Ask: "check", Text: new(stocked), Fields: fields{"check.fights": "2000"}},
		{Ask: "diff", File: "rat.yaml", Text: new(stocked + "set: {orc.like: bear}"), Fields: fields{"diff.fights": "500"}},
		{Ask: "run", Text: new(stocked + "  orc.like: [rat, bear]"), Vary: []string{"luck=plain,blessed"}, Fields: fields{"run.unsure": "on"}},
		{Ask: "diff", Text: edit("need: 10", "need: 5"), Fields: fields{"diff.fights": "500"}},
		{Ask: "run", Text: new(stocked), Vary: []string{"luck=plain,blessed"}, Fields: fields{"run.unsure": "on"}},
	} {
		want := b.result(q)
		if o, got := site.visit(want.Link); o.View != q.Ask || tablesOf(want.Markdown) == "" || tablesOf(got.Markdown) != tablesOf(want.Markdown) {
			t.Errorf("the page showed\n%s\nbut its link shows\n%s", want.Markdown, got.Markdown)
		}
	}
}

func TestACommandsComparisonsReplaceTheFilesInItsLink(t *testing.T) {
	r, _ := app.ParseLine("run matrix-or-flat --vary knights.count=1..2 --fights 500")
	engine := new(app.App).ForOneRequest()
	if _, err := engine.Answer(t.Context(), r); err != nil {
		t.Fatal(err)
	}
	link, _ := engine.Link(r)
	_, got := newBench(t, nil).visit(link)
	contains(t, got.Markdown, "matrix-or-flat.yaml --vary knights.count=1..2 --fights 500")
}

func TestALinksRulesCannotReadTheVisitorsFiles(t *testing.T) {
	b := newBench(t, map[string]string{"campaign/private.yaml": duel + "assumes: [" + secret + "]"})
	link := strings.TrimPrefix(b.result(Question{Ask: "run"}).Link, "#link=")
	kept := map[string][]byte{"mine.yaml": []byte(duel + "assumes: [" + secret + "]")}
	for _, name := range []string{"private.yaml", "mine.yaml"} {
		b.refused(Question{Ask: "run", Link: link, Kept: kept, Text: new("extends: " + name)}, "there is no file")
	}
	b.refused(Question{Ask: "run", Link: link[:len(link)/2]}, "damaged or cut short")
}
