//go:build browser

package web

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const onDuel = "file=duel.yaml&fights=100000"

func TestBrowserEditsARuleMeetsAMistakeAndRecovers(t *testing.T) {
	p := newTab(t, onDuel)
	p.winRate(100 * 0.5 / (1 - 0.5*0.5))

	p.replace("#text", "attacker.need", "attacker.need + 5")
	p.winRate(100 * 0.25 / (1 - 0.75*0.75))

	p.replace("#text", "attacker.need", "attacker.nede")
	p.await(`$("#result").dataset.state === "failed" && $("#lines .error") === $("#lines").children[3]`)
	p.await(`text("#lines .culprit") === "attacker.nede" && $("#callout").checkVisibility() && text("#callout").includes("nede")`)
	p.await(`text("#problems button") === "Line 4" && $("#copy-markdown").disabled`)
	p.click("#problems button")
	p.await(`document.activeElement === $("#text") && $("#text").value.startsWith("attacker.nede", $("#text").selectionStart)`)

	p.replace("#text", "attacker.nede + 5", "attacker.need - 5")
	p.winRate(100 * 0.75 / (1 - 0.25*0.25))
	p.await(`!$("#lines .error") && $("#callout").hidden && text("#problems") === ""`)

	p.replace("#text", "weapons:\n", "\n\n# <b>More</b> lines.\nweapons:\n")
	p.await(`[...$("#lines").children].map((line) => line.textContent).join("\n") === $("#text").value && !$("#lines b")`)
}

func TestBrowserSetsComparesAndKeepsAllInTheAddress(t *testing.T) {
	p := newTab(t, onDuel)
	p.click(`[data-key="luck"] [value=blessed]`)
	p.winRate(100)
	p.click(`[data-key="luck"] .compare`)
	p.shows("--vary luck=blessed,plain")
	p.click(`[data-key="orc.count"] .compare`)
	p.shows("--vary orc.count=1..4")
	p.replace(`[data-key="orc.count"] input`, "", "1,3")
	p.click(`[aria-label="Raise hero.hp"]`)
	p.replace("#text", "A duel\n", "Épée & 剣 #1\n")
	const line = "duel.yaml --set hero.hp=2 --vary luck=blessed,plain --vary orc.count=1,3"
	p.shows(line)
	p.await(`location.hash.includes("text=") && (window.beforeReload = true)`)

	p.act(chromedp.Reload())
	p.await(`!window.beforeReload && $("#text").value.includes("Épée & 剣 #1") && !$("#edited").hidden`)
	p.shows(line)
	p.await(`$('[data-key="orc.count"] input').value === "1,3" && $('[data-key="luck"] .compare').ariaPressed === "true"`)

	p.click("#reset")
	p.click("#revert")
	p.winRate(100.0 * 2 / 3)
	p.await(`$("#edited").hidden && !/text=|set=|vary=/.test(location.hash) && (history.back(), true)`)
	p.await(`$("#text").value.includes("Épée")`)
}

func TestBrowserFollowsTheLatestChange(t *testing.T) {
	p := newTab(t, onDuel)
	p.replace("#text", "hp: 1, need: 10, quick: 1", "hp: 99, need: 20, quick: 1, count: 500")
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
	p.act(chromedp.Focus(chromedp.CSS("#tab-run")))
	for _, want := range []string{"Chance to hit", "fight 1", "3d6", "criticals: off"} {
		p.act(chromedp.KeyEvent(kb.ArrowRight))
		p.shows(want)
	}
	p.act(chromedp.Focus(chromedp.CSS("#text")), chromedp.KeyEvent(kb.Tab))
	p.await(`document.activeElement !== $("#text") && $("#edited").hidden`)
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
	p.replace("[name=dice]", "", "2d6 >= n")
	p.replace("[name=names]", "", "n=10,12")
	p.shows("n=10,12")
	for button, want := range map[string]string{"#copy-markdown": `\| .*16\.67%`, "#copy-bbcode": `\[b\][^]*16\.67%`} {
		p.click(button)
		p.await(`new RegExp(%s).test(await navigator.clipboard.readText())`, want)
	}
	p.replace("[name=dice]", "", `<img src=x> >=`)
	p.await(`text("#problems").includes("<img src=x>") && !$("#problems img")`)
}

func TestBrowserDownloads(t *testing.T) {
	p := newTab(t, onDuel+"&set=orc.hp=2&vary=luck=plain,blessed")
	p.replace("#text", "title: A duel", "title: A grudge")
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
		p.await(`["html", ".editor", "#controls", "#tabs", "#panel"].every((s) => $(s).scrollWidth <= $(s).clientWidth)`)
	}
}
