package sheet

import (
	"bytes"
	"testing"

	"github.com/xuri/excelize/v2"

	"tohit/scenarios/internal/tree"
)

func table(f File) string {
	n, err := Table(f, Rules{})
	if err != nil {
		return "!" + err.Error()
	}
	return tree.Flow(n)
}

func TestTables(t *testing.T) {
	for contents, want := range map[string]string{
		"From level,Bonus\n1,0\n4,2":                       "{1..3: 0, 4+: 2}",
		"Level,Bonus,Level,Bonus\n1,0,3,2\n2,1,,":          "{1: 0, 2: 1, 3: 2}",
		"Weapon,Need\n\"Mace, Club\",7":                    `{"Mace, Club": 7, Mace: 7, Club: 7}`,
		"Weapon,Need\n\"Axe, Big\",7\n\"Axe, Small\",8":    `{"Axe, Big": 7, "Axe, Small": 8, Big: 7, Small: 8}`,
		"AC 2,Weapon,AC 1\n8,axe,7":                        "{axe: {AC 2: 8, AC 1: 7}}",
		"Level,Attacks\n1,1/1\n7,3/2 rounds":               "{1: 1, 7: 3/2}",
		"Level,Bonus\n1,0\n2,2 (3)":                        "{1: 0}",
		"Weapon,Range\nbow,60'\nsling,40'\ndart,2\"":       "{bow: 60, sling: 40}",
		"Level,Bonus\n1,0\n2,1\n\nClass,Save\nthief,14":    "!a second table",
		"Weapon,1,2\naxe,7,8\n\nWeapon,3,4\nbolt,5,6":      "!a second table",
		"Level,Bonus,,Class,Save\n1,0,,thief,14\n2,1,,,":   "!a second table",
		"Level,Bonus,Level,Save\n1,0,1,14\n2,1,2,13":       "!a second table",
		"Weapon,Need,,Cost,Weight\naxe,7,,3,4\nbow,8,,5,6": "{axe: {Need: 7, Cost: 3, Weight: 4}, bow: {Need: 8, Cost: 5, Weight: 6}}",
	} {
		matches(t, contents, table(File{Name: "t.csv", Data: []byte(contents)}), want)
	}
}

func TestMarkdown(t *testing.T) {
	const page = "```\n|k|v|\n|-|-|\n|a|1|\n```\n\n<!--\n\n|k|v|\n|-|-|\n|a|2|\n\n-->\n\nEmpty\n-----\n\nFull\n----\n\n### Inner\n\n|k|v|\n|-|-|\n|a|**2*d1*3**|\n|b|1|5|\n"
	for part, want := range map[string]string{"": "{a: 2*d1*3}", "full": "{a: 2*d1*3}", "Empty": "!under the heading Empty", "Ful": "!did you mean Full"} {
		matches(t, part, table(File{Name: "t.md", Data: []byte(page), Part: part}), want)
	}
}

func TestAWorkbookIsReadAsItLooks(t *testing.T) {
	x := excelize.NewFile()
	for i, name := range []string{"key", "raised", "struck", "die", "rounded", "third", "feet"} {
		address, _ := excelize.CoordinatesToCellName(1, i+1)
		_ = x.SetSheetRow("Sheet1", address, &[]any{name, []any{"value", 0, 0, 6, 2.5, 4.0 / 3, 30}[i]})
	}
	_ = x.SetCellRichText("Sheet1", "B2", []excelize.RichTextRun{{Text: "7"}, {Text: "1", Font: &excelize.Font{VertAlign: "superscript"}}})
	_ = x.SetCellRichText("Sheet1", "B3", []excelize.RichTextRun{{Text: "3", Font: &excelize.Font{Strike: true}}, {Text: "2"}})
	for address, format := range map[string]string{"B4": `"d"0`, "B5": "0", "B7": `0" ft."`} {
		style, _ := x.NewStyle(&excelize.Style{CustomNumFmt: &format})
		_ = x.SetCellStyle("Sheet1", address, address, style)
	}
	var data bytes.Buffer
	if err := x.Write(&data); err != nil {
		t.Fatal(err)
	}
	matches(t, "cells", table(File{Name: "t.xlsx", Data: data.Bytes()}), "{raised: 7, struck: 2, die: d6, rounded: 2.5, third: 1 + 1/3, feet: 30}")
}
