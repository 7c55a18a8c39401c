package scenarios_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"tohit/scenarios"
	"tohit/sim/fault"
)

func refused(t testing.TB, files fs.FS, says ...string) {
	t.Helper()
	f, err := scenarios.Open(files, "f.yaml")
	if err == nil {
		_, err = f.Rules()
	}
	if fault.List(err) == nil {
		t.Fatalf("got %v, want a fault that says %q", err, says)
	}
	for _, s := range says {
		if !strings.Contains(err.Error(), s) {
			t.Errorf("%.500s\ndoes not say %q", err, s)
		}
	}
}

func lines(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format+"\n", i, i+1)
	}
	return b.String()
}

type excess struct {
	name, says string
	files      fstest.MapFS
}

func excesses(t testing.TB) []excess {
	rules := func(text string) fstest.MapFS { return folder("f.yaml", text) }
	sheet := func(data string) fstest.MapFS { return folder("f.yaml", "tables: {m: m.csv}", "m.csv", data) }
	chain := folder("f.yaml", "extends: 0.yaml")
	for i := range 300 {
		chain[fmt.Sprint(i, ".yaml")] = &fstest.MapFile{Data: fmt.Append(nil, "extends: ", i+1, ".yaml")}
	}
	return []excess{
		{"bytes", "limit of 2 MB", rules(strings.Repeat("#", 3<<20))},
		{"values", "lines or values", rules("a: [" + strings.Repeat("1,", 900_000) + "]")},
		{"brackets", "nested more than 32", rules(strings.Repeat("[", 100_000))},
		{"closed brackets", "nested more than 32", rules("a: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000))},
		{"dashes", "nested more than 32", rules(strings.Repeat("- ", 100_000))},
		{"aliases", "aliases", rules("a0: &a0 [x, x]\n" + lines(28, "a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d]"))},
		{"long aliases", "aliases", rules("a: &a " + strings.Repeat("1+", 400_000) + "1\nterms:\n" + lines(5000, "  t%d_%d: *a"))},
		{"faults", "first 50 faults", rules(lines(500, "key%d: %d"))},
		{"slips", "never closed", rules(lines(5000, "key%d: {a: %d"))},
		{"files", "limit of 200 files", chain},
		{"likes", "more than 32 likes", rules(duel + "set: {orc.like: c0}\ncreatures:\n" + lines(5000, "  c%d: {like: c%d}"))},
		{"stats", "stats and weapon fields", rules("defaults:\n creature:\n" + lines(1000, "  s%d: %d") + "sides:\n a: {x: {}}\n b:\n" + lines(5000, "  g%d: {hp: %d}"))},
		{"variants", "10000 variants", rules(duel + "vary: {orc.hp: 1..1000000000000}")},
		{"pipe", "pipe or a device", fstest.MapFS{"f.yaml": {Mode: fs.ModeNamedPipe}}},
		{"binary", "not plain text", rules("\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00a")},
		{"sheet bytes", "limit of 8 MB", sheet(strings.Repeat("1", 9<<20))},
		{"cells", "200000 cells", sheet(lines(200_000, "%d,%d"))},
		{"commas", "200000 cells", sheet(strings.Repeat(",", 7<<20))},
		{"one sheet many times", "values and cells in all", folder("f.yaml", "tables:\n"+lines(5000, "  t%d_%d: m.csv"), "m.csv", "k,v\n"+lines(20_000, "%d,%d"))},
		{"attacks", "200000 cells", folder("f.yaml", "creatures: m.csv", "m.csv", "name,hd,attacks,damage\n"+lines(1000, "c%d,%d,100,2-8"))},
		{"long cells", "200000 cells", sheet("k,v\n" + lines(8000, "%d,"+strings.Repeat("1+", 140)+"%d"))},
		{"zip bomb", "unpacks to more", sheet(archived(t, strings.Repeat(" ", 17<<20)))},
		{"workbook cells", "200000 cells", sheet(archived(t, lines(20, `<row r="%[2]d"><c r="XFD%[2]d"><v>%[1]d</v></c></row>`)))},
		{"empty cells", "200000 cells", sheet(archived(t, lines(2000, `<row r="%[2]d"><c r="XFD%[2]d" s="0"/></row><!-- %[1]d -->`)))},
		{"nested lists", "nested lists", folder("f.yaml", "creatures: m.md", "m.md", strings.Repeat("> ", 5000)+"x")},
		{"merged cells", "200000 cells", sheet(archived(t, lines(20, `<row><c><v>%d</v></c><c><v>%d</v></c></row>`)+`</sheetData><mergeCells><mergeCell ref="A1:XFD20"/></mergeCells><sheetData>`))},
	}
}

func TestLimits(t *testing.T) {
	for _, e := range excesses(t) {
		t.Run(e.name, func(t *testing.T) { refused(t, e.files, e.says) })
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, e := range excesses(b) {
		b.Run(e.name, func(b *testing.B) {
			for b.Loop() {
				refused(b, e.files, e.says)
			}
		})
	}
}

// BenchmarkGrowth loads each kind of input at a usual size and at ten times that.
func BenchmarkGrowth(b *testing.B) {
	for _, n := range []int{300, 3000} {
		for _, input := range []excess{
			{name: "bestiary.csv", files: folder("f.yaml", "creatures: m.csv", "m.csv", "Name,HD,AC,Attacks,Damage,Move,Morale,Notes\n"+lines(n, "beast %d,%d+1,13,2,2-8,120',8,Lives in caves"))},
			{name: "bestiary.md", files: folder("f.yaml", "creatures: m.md", "m.md", lines(n, "## Beast %d\n\nLives in caves.\n\n| AC | 13 |\n|-|-|\n| Hit Dice | %d+1* |\n| Attacks | 2 × claw (1d4), 1 × bite (1d8 + poison) |\n| Move | 120' |\n"))},
			{name: "bestiary.txt", files: folder("f.yaml", "creatures: m.txt", "m.txt", lines(n, "Beast %d: AC 13, HD %d+1, Att 2 claws (1d4), bite (1d8), MV 12, ML 8"))},
			{name: "bestiary.yaml", files: folder("f.yaml", "creatures:\n"+lines(n, "  beast %d: {hd: %d, ac: 13, move: 12, morale: 8, weapons: [{name: bite, damage: 2d4}]}"))},
			{name: "table.csv", files: folder("f.yaml", "tables: {m: m.csv}", "m.csv", "level,1,2,3,4,5,6,7,8\n"+lines(n, "%d,%d,7+,8*,9,10,11,12,13"))},
			{name: "table.xlsx", files: folder("f.yaml", "tables: {m: m.xlsx}", "m.xlsx", archived(b, lines(n, "<row><c><v>%d</v></c>"+lines(7, "<c><v>-%d%d</v></c>")+"<c><v>%d</v></c></row>")))},
		} {
			b.Run(fmt.Sprint(input.name, "/", n), func(b *testing.B) {
				for b.Loop() {
					f := must[*scenarios.File](b)(scenarios.Open(input.files, "f.yaml"))
					rulesOf(b, f)
					f.Warnings()
				}
			})
		}
	}
}

func BenchmarkOpen(b *testing.B) {
	for b.Loop() {
		must[*scenarios.File](b)(scenarios.Open(nil, "speed-initiative"))
	}
}

func BenchmarkVariant(b *testing.B) {
	f := must[*scenarios.File](b)(scenarios.Open(nil, "speed-initiative"))
	set := settings(b, "order=speed", "weapons.dagger.damage=d6")
	for b.Loop() {
		if _, err := f.Rules(set...); err != nil {
			b.Fatal(err)
		}
	}
}
