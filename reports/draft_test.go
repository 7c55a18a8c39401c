package reports

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"strings"
	"testing"

	"tohit/reports/internal/answertest"
	"tohit/reports/internal/pick"
	"tohit/sim/fault"
)

const threeBlocks = "\ufeff# Orcs\r\n\r\n```tohit\r\nrun a\r\n```\r\n\r\nThen:\r\n\r\n```tohit\r\nrun b\r\ntohit run c\r\n```\r\n"

func TestDraftListsEachAssumptionOnce(t *testing.T) {
	run := func(command string) (*Document, error) {
		c := answertest.Comparison(t, nil, 0.6)
		c.Assumes = []string{"Orcs are brave.", "Swords are sharp.", "Only " + command + " assumes this."}
		return Run(c, false, Origin{Command: "tohit " + command}), nil
	}
	for format, names := range map[Format]string{HTML: "my-orcs.html",
		Markdown: "my-orcs.md my-orcs-1.png my-orcs-2.png my-orcs-3.png"} {
		files, err := Draft("posts/my orcs.md", threeBlocks, format, Origin{}, run)
		if got := strings.Join(pick.Each(files, func(f File) string { return f.Name }), " "); err != nil || got != names {
			t.Fatalf("got %s, %v; want %s", got, err, names)
		}
		page := string(files[0].Data)
		for phrase, want := range map[string]int{
			"Orcs are brave.": 1, "The party wins 60.0%": 3, "tohit run c": 1, "Then:": 1, "```": 0,
			"It rests on assumptions 1 to 3,": 1, "It rests on assumptions 1, 2 and 5,": 1,
		} {
			if got := strings.Count(page, phrase); got != want {
				t.Errorf("%s has %q %d times, want %d", format, phrase, got, want)
			}
		}
		for _, picture := range files[1:] {
			if _, err := png.DecodeConfig(bytes.NewReader(picture.Data)); err != nil || !strings.Contains(page, "]("+picture.Name+")") {
				t.Errorf("%s is unreadable (%v) or not linked", picture.Name, err)
			}
		}
	}
}

func TestDraftFaultsNameTheLine(t *testing.T) {
	rules := &fault.File{Name: "duel.yaml", Text: "hit: x"}
	_, err := Draft("post.md", threeBlocks+"\n```tohit\n```\n\n```tohit\nodds d6\n", HTML, Origin{}, func(command string) (*Document, error) {
		if command == "run a" {
			return nil, fault.New("there is no a")
		}
		return nil, fault.At(fault.Pos{File: rules, Line: 1, Col: 6}, "x is unknown")
	})
	for _, want := range []string{
		"post.md:4: there is no a\n    run a", "post.md:11: duel.yaml:1:6: x is unknown\n    hit: x\n         ^",
		"post.md:14: this tohit block is empty", "post.md:17: this tohit block never ends",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in\n%v", want, err)
		}
	}
}

func TestDraftStopsWhenCancelled(t *testing.T) {
	calls := 0
	_, err := Draft("post.md", threeBlocks, HTML, Origin{}, func(string) (*Document, error) {
		calls++
		return nil, context.Canceled
	})
	if !errors.Is(err, context.Canceled) || len(fault.List(err)) > 0 || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestADraftWithFrontMatter(t *testing.T) {
	const front = "---\nlayout: post\ntitle: \"Orcs: a study\"\n---\n"
	const text = front + "\nSome *orcs* are\n**[brave](https://example.org/a[1])** [b].\n\n1. one\n\n| a | b |\n|---|--:|\n| x | 2 |\n\n```tohit\nrun\n```\n"
	run := func(string) (*Document, error) { return Run(answertest.Comparison(t, nil, 0.6), false, Origin{}), nil }
	for format, wants := range map[Format][]string{
		Markdown: {front + "\nSome *orcs*"},
		HTML:     {"<title>Orcs: a study</title>", "<main>\n<h1>Orcs: a study</h1>\n<p>Some"},
		BBCode: {"[b][u]Orcs: a study[/u][/b]\n\nSome [i]orcs[/i] are [b][url=https://example.org/a%5B1%5D]brave[/url][/b] [\u200bb].",
			"[list=1]\n[*]one\n[/list]", "[code]\na  b\n-  -\nx  2\n[/code]", "[b]The party wins 60.0%", "[img]post-1.png[/img]"},
	} {
		got := string(answertest.Must(Draft("post.md", text, format, Origin{}, run))(t)[0].Data)
		for _, want := range wants {
			if !strings.Contains(got, want) || format != Markdown && strings.Contains(got, "layout") {
				t.Errorf("want %q in\n%s", want, got)
			}
		}
	}
	_, err := Draft("post.md", front+"```tohit\n```\n", HTML, Origin{}, nil)
	if err == nil || !strings.HasPrefix(err.Error(), "post.md:5:") {
		t.Errorf("got %v, want a fault at line 5", err)
	}
}
