package workbench

import (
	"maps"
	"slices"
	"testing"
)

func TestSavingAnyFileThatWasLookedForChangesItsFingerprint(t *testing.T) {
	b := newBench(t, map[string]string{
		"campaign/needs.csv": "name,need\nhero,0\n",
		"campaign/top.yaml":  "extends: [duel.yaml, house/cleave]\ntables: {needs: needs.csv}\n",
	})
	for name, text := range map[string]string{
		"needs.csv": "name,need\nhero,9\n", "duel.yaml": *edit("need: 10", "need: 11"), "house/cleave.yaml": "title: Mine", "unread.yaml": duel,
	} {
		then := b.last(Question{Ask: "show", File: "top.yaml"}).Read
		again := Question{Ask: "fingerprints", Names: slices.Collect(maps.Keys(then))}
		if now := b.last(again).Read; !maps.Equal(then, now) {
			t.Errorf("with nothing saved, %v became %v", then, now)
		}
		b.write("campaign/"+name, text)
		if changed := !maps.Equal(then, b.last(again).Read); changed != (name != "unread.yaml") {
			t.Errorf("saving %s: changed is %v", name, changed)
		}
	}
}
