package scenarios_test

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"tohit/scenarios"
)

const monsters = `Monsters of the first level

Name, Hit Dice ,old [AC],Attacks,Damage,Move (ft.),No. Appearing,Notes
Rat,1-4 hp,7 [12],1,1–3,120',3-30,"Disease (5%, see p. 9)"
Kobold,½,7 [12],1,1-4,60',4-16,
Goblin,1-1,6 [13],1,d6,60',2-8,
Ogre*,4+1,5 [14],2,2-8,90',1-6,
Troll,6+3**,4 [15],claw/claw/bite,1-4/1-4/2-12,120',1-8,regenerates
Bear,4,6 [13],"2 claws (1d3), bite (1d6+1)",—,120',1,
Bandit,2d6+1,8 [11],axe or spear (1-6),,120',1,
Dragon,9-11,-1 [20],lots,?,90' (240'),1,never used

* Carries a sack
`

func TestBestiaryAsBooksPrintIt(t *testing.T) {
	f := open(t, "f.yaml", "attack: {hit: roll >= defender.ac}\nweapons: {axe: {damage: 7}}\ndefaults: {creature: {hp: (hd)d8}}\ncreatures: m.csv", "m.csv", monsters)
	for name, want := range map[string]string{
		"rat":    "hd 1/2, hp 1..4 mean 5/2, ac 12, move 120, attack 1..3 mean 2",
		"kobold": "hd 1/2, hp 1..4 mean 5/2, ac 12, move 60, attack 1..4 mean 5/2",
		"goblin": "hd 1, hp 0..7 mean 7/2, ac 13, move 60, attack 1..6 mean 7/2",
		"ogre":   "hd 4, hp 5..33 mean 19, ac 14, move 90, attack 2..8 mean 5 + attack 2..8 mean 5",
		"troll":  "hd 6, hp 9..51 mean 30, ac 15, move 120, claw 1..4 mean 5/2 + claw 1..4 mean 5/2 + bite 2..12 mean 7",
		"bear":   "hd 4, hp 4..32 mean 18, ac 13, move 120, claws 1..3 mean 2 + claws 1..3 mean 2 + bite 2..7 mean 9/2",
		"bandit": "hd 2, hp 3..13 mean 8, ac 11, move 120, axe 7 | spear 1..6 mean 7/2",
	} {
		g := matchupOf(t, f, "attacker="+name).Attacker
		equal(t, name, fmt.Sprintf("hd %s, hp %s, ac %s, move %s, %s", stat(g, "hd"), stat(g, "hp"), stat(g, "ac"), stat(g, "move"), arms(g)), want)
	}
}

func TestARowReplacesTheCreatureOfItsName(t *testing.T) {
	f := open(t, "f.yaml", "extends: base.yaml\ncreatures: m.csv", "base.yaml", "creatures: {orc: {hp: 1, luck: 2}, elf: {hp: 3}}", "m.csv", "name,hp,undead\nORC,9,No\n")
	m := matchupOf(t, f, "attacker=orc", "defender=elf")
	equal(t, "stats", texts(m.Attacker.Stats)+", "+texts(m.Defender.Stats), "hp=9; undead=false, hp=3")
}

// A table is drawn, written in some mix of the ways that people write them, and must be read as drawn.
func TestTablesAsPeopleSaveThem(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		maybe := func(label string) bool { return rapid.Bool().Draw(rt, label) }
		names := []string{"Épée", "Long Sword", "dagger", "mace"}[:rapid.IntRange(1, 4).Draw(rt, "rows")]
		width := rapid.IntRange(2, 4).Draw(rt, "columns")
		grid, want := [][]string{{rapid.SampledFrom([]string{"", "Weapon"}).Draw(rt, "corner")}}, map[string]string{}
		heading := rapid.SampledFrom([]string{"%d", "AC %d", " %d "}).Draw(rt, "heading")
		for c := range width {
			grid[0] = append(grid[0], fmt.Sprintf(heading, c+1))
		}
		for _, name := range names {
			row := []string{rapid.SampledFrom([]string{name, strings.ToUpper(name) + " ", name + "*"}).Draw(rt, "label")}
			for c := range width {
				cell := rapid.SampledFrom([][2]string{{"7", "7"}, {"7+", "7"}, {"12*", "12"}, {"+2", "2"}, {"–3", "-3"}, {"½", "1/2"}, {"1,5", "3/2"}, {"2½", "5/2"}, {"2–8", "2..8 mean 5"}, {`12"`, "12"}}).Draw(rt, "cell")
				row, want[fmt.Sprintf("m[%q, %d]", name, c+1)] = append(row, cell[0]), cell[1]
			}
			grid = append(grid, row)
		}
		kind := rapid.SampledFrom([]string{",", ";", "\t", "md", "xlsx"}).Draw(rt, "format")
		if kind != "md" {
			grid = dress(grid, maybe)
		}
		name, data := save(t, grid, kind, maybe)
		f, err := scenarios.Open(folder("f.yaml", "tables: {m: "+name+"}", name, data), "f.yaml")
		if err != nil {
			rt.Fatalf("%v\n%q", err, grid)
		}
		for formula, value := range want {
			if got := lookUp(t, rulesOf(t, f), formula); got != value {
				rt.Fatalf("%s is %s, not %s, in %q", formula, got, value, grid)
			}
		}
	})
}

// dress adds titles, notes, and empty rows and columns.
func dress(grid [][]string, maybe func(string) bool) (dressed [][]string) {
	if maybe("title") {
		dressed = append(dressed, []string{"Table 3: attacks, by weapon"})
	}
	if maybe("caption") {
		dressed = append(dressed, []string{}, []string{"", "Armour class"})
	}
	for _, row := range grid {
		if dressed = append(dressed, row); maybe("gap") {
			dressed = append(dressed, make([]string, len(row)))
		}
	}
	if maybe("note") {
		dressed = append(dressed, []string{"* Magic only", "see the text"})
	}
	if maybe("margin") {
		for i := range dressed {
			dressed[i] = append([]string{""}, dressed[i]...)
		}
	}
	return dressed
}

func save(t *testing.T, grid [][]string, kind string, maybe func(string) bool) (name, data string) {
	t.Helper()
	if kind == "xlsx" {
		return "m.xlsx", workbook(t, func(x *excelize.File) {
			for i, row := range grid {
				_ = x.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row)
			}
		})
	}
	name, quoteAll := "m.csv", maybe("quotes")
	for i, row := range grid {
		if kind == "md" {
			name, data = "m.md", data+"| "+strings.Join(row, " | ")+" |\n"
			if i == 0 {
				data = "# Title\n\nSome | prose.\n\n" + data + "|:--|--:|\n"
			}
			continue
		}
		var cells []string
		for _, c := range row {
			if quoteAll || strings.Contains(c, kind) {
				c = `"` + strings.ReplaceAll(c, `"`, `""`) + `"`
			}
			cells = append(cells, c)
		}
		data += strings.Join(cells, kind) + "\n"
	}
	if kind != "md" && maybe("sep line") {
		data = "sep=" + kind + "\n" + data
	}
	if maybe("crlf") {
		data = strings.ReplaceAll(data, "\n", "\r\n")
	}
	switch {
	case maybe("utf-16"):
		data = must[string](t)(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(data))
	case maybe("windows"):
		data = must[string](t)(charmap.Windows1252.NewEncoder().String(data))
	}
	return name, data
}

func workbook(t testing.TB, fill func(*excelize.File)) string {
	t.Helper()
	x := excelize.NewFile()
	fill(x)
	var out strings.Builder
	if err := x.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// archived wraps the XML of some rows in the least that a workbook needs.
func archived(t testing.TB, rows string) string {
	t.Helper()
	var out strings.Builder
	const main, office, packaging = "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
		"http://schemas.openxmlformats.org/officeDocument/2006/relationships", "http://schemas.openxmlformats.org/package/2006/relationships"
	z := zip.NewWriter(&out)
	for name, xml := range map[string]string{
		"_rels/.rels":                `<Relationships xmlns="` + packaging + `"><Relationship Id="a" Type="` + office + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml":            `<workbook xmlns="` + main + `" xmlns:r="` + office + `"><sheets><sheet name="One" sheetId="1" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships xmlns="` + packaging + `"><Relationship Id="a" Type="` + office + `/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
		"xl/sharedStrings.xml":       `<sst xmlns="` + main + `"><si><r><t>na</t></r><r><t>me</t></r></si></sst>`,
		"xl/styles.xml":              `<styleSheet xmlns="` + main + `"><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
		"xl/worksheets/sheet1.xml":   `<worksheet xmlns="` + main + `"><sheetData>` + rows + "</sheetData></worksheet>",
	} {
		method := zip.Store
		if len(xml) > 1<<20 {
			method = zip.Deflate
		}
		w, err := z.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		if err == nil {
			_, err = w.Write([]byte(xml))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := z.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestWorkbooks(t *testing.T) {
	book := workbook(t, func(x *excelize.File) {
		rows := func(sheet string, rows ...[]any) {
			_, _ = x.NewSheet(sheet)
			for i, row := range rows {
				_ = x.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row)
			}
		}
		rows("Sheet1", []any{"level", "bonus"}, []any{1, 0.1 + 0.2}, []any{2, 1.0 / 3}, []any{3, true})
		rows("To Hit", []any{"The title"}, []any{"weapon", 1, 2, 3}, []any{"axe", 7, nil, 9}, []any{"bow", nil, nil, 10})
		_ = x.MergeCell("To Hit", "A1", "D1")
		_ = x.MergeCell("To Hit", "B3", "C4")
		rows("Spoilt", []any{"weapon", "damage"}, []any{"axe", 45330})
		date, _ := x.NewStyle(&excelize.Style{NumFmt: 16})
		_ = x.SetCellStyle("Spoilt", "B2", "B2", date)
	})
	r := rulesOf(t, open(t, "f.yaml", "tables:\n  a: b.xlsx\n  b: b.xlsx#to hit\n  c: c.xlsx", "b.xlsx", book,
		"c.xlsx", archived(t, `<row><c t="s"><v>0</v></c><c t="str"><v>x</v></c></row><row><c><v>1</v></c><c><f>2*3</f><v>6</v></c></row>`)))
	for formula, want := range map[string]string{"a[1]": "3/10", "a[2]": "1/3", "a[3]": "true", `b["bow", 2]`: "7", `b["bow", 3]`: "10", "c[1]": "6"} {
		equal(t, formula, lookUp(t, r, formula), want)
	}
	r = rulesOf(t, open(t, "f.yaml", "tables: {a: b.xlsx#Spoilt, c: c.xlsx}", "b.xlsx", book,
		"c.xlsx", archived(t, `<row><c t="s"><v>0</v></c><c t="str"><v>x</v></c></row><row><c><v>1</v></c><c><f>2*3</f></c></row>`)))
	for formula, want := range map[string]string{`a["axe"]`: "b.xlsx#Spoilt:2: row axe, column damage (cell B2): 8 February 2024 is a date", "c[1]": "no result saved"} {
		if got := lookUp(t, r, formula); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", formula, got, want)
		}
	}
	refused(t, folder("f.yaml", "tables: {a: b.xlsx#To Hti}", "b.xlsx", book), "did you mean To Hit?")
}

func TestMarkdownHeadingPicksATable(t *testing.T) {
	r := rulesOf(t, open(t, "f.yaml", "tables: {a: m.md, b: m.md#second}", "m.md", "k | v\n--|--\nx | **2*d1*3**\n\n## Second\n\n| k | v |\n|-|-|\n| [x](http://example.com) | `4`<sup>1</sup> |\n"))
	equal(t, "cells", lookUp(t, r, `a["x"] * 10 + b["x"]`), "64")
}

func TestAnEmptyCellIsAFaultOnlyIfLookedUp(t *testing.T) {
	r := rulesOf(t, open(t, "f.yaml", "tables: {m: m.csv}", "m.csv", "weapon,AC 1,AC 2\naxe,7,—\nbow,8,9\n"))
	equal(t, "filled", lookUp(t, r, `m["axe", 1]`), "7")
	if got := lookUp(t, r, `m["axe", 2]`); !strings.Contains(got, "axe") || !strings.Contains(got, "AC 2") {
		t.Errorf("the row and column are not named: %s", got)
	}
}

func TestKeysInWords(t *testing.T) {
	r := rulesOf(t, open(t, "f.yaml", "tables: {m: {under 5: 1, 5-10: 2, Level over 10: 3}}"))
	equal(t, "bands", lookUp(t, r, "m[-9] * 10000 + m[4] * 1000 + m[5] * 100 + m[10] * 10 + m[11]"), "11223")
}

func TestShowGivesAnAccountOfAFolder(t *testing.T) {
	files := []string{"f.yaml", "creatures: book\ndefaults: {creature: {hp: (hd)d8}}", "book/odd.md", "# Hydra\n\nHD: 5-12\nDamage: 1d6\n"}
	for i := range 300 {
		files = append(files, fmt.Sprintf("book/%03d.md", i), fmt.Sprintf("# Eft %d\n\n4 HP, 9 STR, nip (d4)\n", i))
	}
	shown := must[string](t)(open(t, files...).Show(settings(t, "attacker=eft 7")...))
	for text, want := range map[string]bool{"book: 300 of 301 creatures can fight": true, "book/odd.md:3:1: Hydra, HD: 5-12 is a range": true, "Eft 7:": true, "Eft 8": false} {
		equal(t, text, strings.Contains(shown, text), want)
	}
}

func TestASheetOfWanderingMonsters(t *testing.T) {
	f := open(t, "f.yaml", "attack: {hit: true}\ncreatures: m.csv\ntables: {wander: w.csv}\nsides: {a: {x: {like: Orc}}, b: {foes: {like: 'wander[d6]'}}}",
		"m.csv", "Name,HP,Damage\nOrc,5,d6\n\"Ant, Giant\",9,d8\nLich,40,d10\n", "w.csv", "d6,Monster,No. Appearing,Doing\n1-4,Orc,2-8,Singing\n5-6,\"Ant, Giant\",1,Digging\n")
	published := must[string](t)(f.Publish(nil, nil))
	for _, f := range []*scenarios.File{f, open(t, "f.yaml", published)} {
		entries := rulesOf(t, f).Sides[1].Groups[0].Wandering.Entries
		equal(t, "entries", fmt.Sprint(stat(entries[0], "count"), "; ", stat(entries[1], "hp")), "2..8 mean 5; 9")
	}
	equal(t, "private", strings.Contains(published, "Lich") || strings.Contains(published, "Singing"), false)
}

func TestAPackedFileSaysWhatIsNotModelled(t *testing.T) {
	f := open(t, "f.yaml", "assumes: [Mine.]\nattack: {hit: true}\ncreatures: m.csv\nsides: {a: {x: {like: Spider}}, b: {y: {like: Spider}}}",
		"m.csv", "Name,HP,Attacks\nSpider,5,bite (1d6 + poison)\nLich,40,touch (1d10 + paralysis)\nLeech,5,bite (1d4 + disease)\nAsp,2,bite (1d2 + sleep)\n")
	rulesOf(t, f)
	rulesOf(t, f, "y.like=Leech")
	rulesOf(t, f, "y.like=Asp")
	files := map[string]string{}
	name, ok := f.Pack(files, nil, false)
	equal(t, "packed", ok, true)
	assumes := strings.Join(rulesOf(t, open(t, name, files[name])).Assumes, " ")
	for text, want := range map[string]bool{"Mine.": true, "not modelled: poison": true, "disease": true, "sleep": true, "paralysis": false} {
		equal(t, text+" in "+assumes, strings.Contains(assumes, text), want)
	}
}
