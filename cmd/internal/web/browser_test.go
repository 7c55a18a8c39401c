//go:build browser

package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const onDuel = "file=duel.yaml&fights=100000"

func TestBrowserEditsARuleMeetsAMistakeAndRecovers(t *testing.T) {
	p := newTab(t, onDuel)
	p.winRate(100 * 0.5 / (1 - 0.5*0.5))

	p.edit("attacker.need", "attacker.need + 5")
	p.winRate(100 * 0.25 / (1 - 0.75*0.75))

	p.edit("attacker.need", "attacker.nede")
	p.await(`$("#result").dataset.state === "failed" && text(".cm-line.error").includes("hit: roll")`)
	p.await(`text(".cm-lintRange-error") === "attacker.nede" && $("[data-error]").dataset.error.includes("nede")`)
	p.await(`text("#problems button") === "Line 4" && $("#copy-markdown").disabled && $("#share").disabled`)
	p.click("#problems button")
	p.await(`editor.hasFocus && rules.startsWith("attacker.nede", editor.state.selection.main.head)`)

	p.edit("attacker.nede + 5", "attacker.need - 5")
	p.winRate(100 * 0.75 / (1 - 0.25*0.25))
	p.await(`!$(".cm-line.error") && !$("[data-error]") && text("#problems") === ""`)

	p.edit("quick: 0", "quick: 0, dx: 16")
	p.shows("dx")
	p.await(`text(".cm-line.warning").includes("orc:") && $(".cm-content .key") && $(".cm-content .comment")`)
}

func TestBrowserCompletesKeysAndNames(t *testing.T) {
	p := newTab(t, onDuel)
	for _, c := range []struct{ old, with, typed, want string }{
		{"weapons:\n  sword", "\nweapons:\n  sword", "max_r", "\nmax_rounds: \nweapons:"},
		{"attacker.need", "attacker.", "qu", "roll > attacker.quick\n"},
		{"quick: 0,", "quick: 0, ", "tac", "quick: 0, tactic: "},
		{"[sword]}\n  foes", "[]}\n  foes", "sw", "[sword]}\n  foes"},
	} {
		p.edit(c.old, c.with)
		if at := strings.Index(c.with, "]"); at >= 0 || c.with[0] == '\n' {
			p.read(`editor.dispatch({selection: {anchor: editor.state.selection.main.head - %s}})`, len(c.with)-max(at, 0))
		}
		p.act(chromedp.KeyEvent(c.typed))
		p.await(`$(".cm-tooltip-autocomplete [aria-selected]")`)
		// A completion that has only just come up is not taken.
		p.until("the completion of "+c.typed, func() bool {
			p.read(`$(".cm-content").dispatchEvent(new KeyboardEvent("keydown", {key: "Tab"}))`)
			return strings.Contains(p.read("rules"), c.want)
		})
	}
}

func TestBrowserMarksOverriddenLinesAndOffersToCompare(t *testing.T) {
	p := newTab(t, onDuel)
	p.click(`[aria-label="Raise orc.hp"]`)
	p.await(`text(".overridden").includes("orc:") && $(".overridden").dataset.overridden === "overridden by the setting orc.hp"`)
	p.fill(`[data-key="hero.need"] input`, "1..6")
	p.click(`[data-key="hero.need"] .offer`)
	p.shows("--vary hero.need=1..6")
	p.fill("#another-key", "attack.roll")
	p.fill("#another-value", "2d10")
	p.click("#another button")
	p.shows("--set attack.roll=2d10")
	p.await(`$('[data-key="attack.roll"] input').value === "2d10"`)
	p.click("#reset")
	p.await(settled + ` && !$(".overridden")`)
}

func TestBrowserSetsComparesAndKeepsAllInTheAddress(t *testing.T) {
	p := newTab(t, onDuel)
	p.click(`[data-key="luck"] [value=blessed]`)
	p.winRate(100)
	p.click(`[data-key="luck"] .compare`)
	p.shows("--vary luck=blessed,plain")
	p.click(`[data-key="orc.count"] .compare`)
	p.shows("--vary orc.count=1..4")
	p.fill(`[data-key="orc.count"] input`, "1,3")
	p.click(`[aria-label="Raise hero.hp"]`)
	p.edit("A duel\n", "Épée & 剣 #1\n")
	const line = "duel.yaml --set hero.hp=2 --vary luck=blessed,plain --vary orc.count=1,3"
	p.shows(line)
	p.await(`location.hash.includes("text=")`)

	bookmark := p.read("location.hash.slice(1)")
	p = newProfile(p.bench, p.address)
	p.visit(bookmark)
	p.await(`rules.includes("Épée & 剣 #1") && !$("#edited").hidden`)
	p.shows(line)
	p.await(`$('[data-key="orc.count"] input').value === "1,3" && $('[data-key="luck"] .compare').ariaPressed === "true"`)
}

func TestBrowserFollowsTheLatestChange(t *testing.T) {
	p := newTab(t, onDuel)
	p.edit("hp: 1, need: 10, quick: 1", "hp: 99, need: 20, quick: 1, count: 500")
	p.await(`$("#result").dataset.state === "running" && text("#status").includes("of 100,000")`)
	p.click("#stop")
	p.await(`$("#result .alert").checkVisibility() && text("#result .alert").includes("Partial")`)
	p.click("#again")
	p.await(`$("#result").dataset.state === "running"`)
	p.click("#revert")
	p.winRate(100.0 * 2 / 3)
}

func TestBrowserPicksFilesAndViewsByKeyboard(t *testing.T) {
	p := newTab(t, "fights=10000")
	p.await(`$("#file").value === "duel.yaml"`)
	p.act(chromedp.Focus(chromedp.CSS("#file")), chromedp.KeyEvent(kb.ArrowDown))
	p.shows("tohit run my-game.yaml")
	p.act(chromedp.Focus(chromedp.CSS(`[data-key="goblins.count"] input`)), chromedp.KeyEvent(kb.ArrowUp))
	p.shows("--set goblins.count=5")
	p.act(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	p.shows("--vary goblins.count=5..8")
	p.click("#reset")
	p.act(chromedp.Focus(chromedp.CSS("#tab-run")))
	for _, want := range []string{"tohit solve", "Chance to hit", "fight 1", "3d6", "criticals: off"} {
		p.act(chromedp.KeyEvent(kb.ArrowRight))
		p.shows(want)
	}
	p.act(chromedp.Focus(chromedp.CSS(".cm-content")), chromedp.KeyEvent(kb.Tab))
	p.await(`!editor.hasFocus && $("#edited").hidden`)
}

func TestBrowserOpensARulesetAtItsHitTables(t *testing.T) {
	newTab(t, "file=sns").shows("Chance to hit")
}

func TestBrowserAnswersAndCopiesDice(t *testing.T) {
	p := newTab(t, "view=odds")
	for _, example := range []string{"1", "2", "3", "4"} {
		selector := "#examples button:nth-of-type(" + example + ")"
		p.click(selector)
		p.await(settled+` && text("#result .command").includes($(%s).dataset.dice.split("\n").pop())`, selector)
	}
	p.fill("[name=dice]", "2d6 >= n")
	p.fill("[name=names]", "n=10,12")
	p.shows("n=10,12")
	for button, want := range map[string]string{"#copy-markdown": `\| .*16\.67%`, "#copy-bbcode": `\[b\][^]*16\.67%`} {
		p.click(button)
		p.await(`new RegExp(%s).test(await navigator.clipboard.readText())`, want)
	}
	p.fill("[name=dice]", `<img src=x> >=`)
	p.await(`text("#problems").includes("<img src=x>") && !$("#problems img")`)
}

func TestBrowserDownloads(t *testing.T) {
	p := newTab(t, onDuel+"&set=orc.hp=2&vary=luck=plain,blessed")
	p.edit("title: A duel", "title: A grudge")
	p.click("#save-file")
	contains(t, p.downloaded("duel.yaml"), "# A duel, to the first blow.\ntitle: A grudge", "set:\n  orc.hp: 2", "vary:\n  luck: [plain, blessed]")
	p.click("#save-report")
	contains(t, p.downloaded("duel.html"), "<h1>A grudge</h1>", "--set orc.hp=2", "luck set to blessed")
}

func TestBrowserFitsAPhone(t *testing.T) {
	p := newTab(t, "file=matrix-or-flat&fights=10000")
	p.act(chromedp.EmulateViewport(360, 700))
	for _, pane := range []string{"rules", "settings", "answer"} {
		p.click("#panes [value=" + pane + "]")
		p.await(`[...document.querySelectorAll(".pane")].every((e) => e.checkVisibility() === e.matches(%s))`, "."+pane)
		p.await(`["html", ".cm-scroller", "#settings", "#tabs", "#panel"].every((s) => $(s).scrollWidth <= $(s).clientWidth)`)
	}
}
