//go:build browser

package web

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"

	"tohit/cmd/internal/app"
	"tohit/reports"
)

// A site is the built site, in a folder of a plain file server.
type site struct{ address string }

func publish(t *testing.T) site {
	t.Helper()
	folder := t.TempDir()
	if out, err := exec.Command("go", "run", "./site", folder).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	server := httptest.NewServer(http.StripPrefix("/games/tohit", http.FileServer(http.Dir(folder))))
	t.Cleanup(server.Close)
	return site{server.URL + "/games/tohit/"}
}

// open visits the site in a fresh profile. The bench's folder is only for the command line, and for files to choose.
func (s site) open(t *testing.T, fragment string) *tab {
	t.Helper()
	p := newProfile(newBench(t), s.address)
	p.visit(fragment)
	return p
}

// commandLine is the Markdown that the native program gives.
func (p *tab) commandLine(line string) string {
	p.t.Helper()
	r, err := app.ParseLine(line)
	p.must(err)
	answer, err := (&app.App{Files: os.DirFS(p.folder), Dir: ".", Site: p.address}).Answer(p.t.Context(), r)
	p.must(err)
	var text strings.Builder
	p.must(answer.Document.Write(&text, reports.Markdown))
	return text.String()
}

// agrees waits until the page's copy of its result says all that the command's does, up to how to reproduce it.
func (p *tab) agrees(line string) {
	p.t.Helper()
	want, _, _ := strings.Cut(p.commandLine(line), "To reproduce")
	contains(p.t, want, "%")
	p.until("a copy that starts "+want, func() bool {
		p.await(settled)
		p.click("#copy-markdown")
		return strings.HasPrefix(p.read("await navigator.clipboard.readText()"), want)
	})
}

func (p *tab) share() (fragment string) {
	p.t.Helper()
	p.click("#share")
	fragment, ok := strings.CutPrefix(p.read(`$("#share-link").value`), p.address+"#")
	if p.click("#share-copy"); !ok {
		p.t.Fatalf("the link is %q", fragment)
	}
	p.await(`await navigator.clipboard.readText() === $("#share-link").value && ($("#sharing").close(), true)`)
	return fragment
}

func TestBrowserSite(t *testing.T) {
	s := publish(t)
	for name, test := range map[string]func(*testing.T){
		"gives the command line's digits": s.testDigits, "shares": s.testSharing, "opens files": s.testFiles, "refuses bad links": s.testBadLinks,
		"cancels": s.testCancelling, "asks the balance questions": s.testBalance,
	} {
		t.Run(name, test)
	}
}

func (s site) testDigits(t *testing.T) {
	p := s.open(t, "fights=10000")
	p.agrees("run matrix-or-flat --fights 10000")
	p.click(`[data-key="knights.count"] .compare`)
	p.fill(`[data-key="knights.count"] input`, "1,3")
	p.agrees("run matrix-or-flat --fights 10000 --vary to_hit=matrix,flat --vary level_bonus=on,off --vary knights.count=1,3")
	p.click("#save-report")
	contains(t, p.downloaded("matrix-or-flat.html"), "<h1>", `href="`+s.address+"#link=")
	p.await(`performance.getEntriesByType("resource").every(({name}) => name.startsWith(%s))`, s.address)
}

const (
	ambush   = "# The duke did it.\nextends: duel.yaml\ncreatures: data/monsters.csv\nsides: {foes: {orc: {like: orc}}}\n"
	monsters = "Name,count,Notes\norc,1,afraid of the duke\nduke,2,the traitor\n"
)

func (s site) testSharing(t *testing.T) {
	designer := s.open(t, "fights=10000")
	designer.await(settled)
	designer.drop("duel.yaml", duel, "ambush.yaml", ambush, "monsters.csv", monsters)
	designer.await(`$("#file").value === "ambush.yaml"`)
	designer.winRate(twoInThree)
	designer.edit("like: orc", "like: orc, hp: 2")
	designer.click(`[data-key="luck"] .compare`)
	designer.write("duel.yaml", duel)
	designer.write("monsters.csv", monsters)
	designer.write("ambush.yaml", strings.NewReplacer("like: orc", "like: orc, hp: 2", "data/", "").Replace(ambush))
	const line = "run ambush.yaml --fights 10000 --vary luck=plain,blessed"
	designer.agrees(line)

	for _, fragment := range []string{designer.share(), regexp.MustCompile(`link=[\w-]+`).FindString(designer.commandLine(line))} {
		_, files, err := app.ReadLink(strings.TrimPrefix(fragment, "link="))
		if all := files["ambush.yaml"] + files["duel.yaml"]; err != nil || len(files) != 2 || strings.Contains(all, "duke") {
			t.Errorf("the link holds %q: %v", files, err)
		}
		commenter := newProfile(designer.bench, s.address)
		commenter.visit(fragment)
		commenter.agrees(line)
		commenter.click(`[aria-label="Raise hero.hp"]`)
		commenter.agrees(line + " --set hero.hp=2")
		commenter.reload()
		commenter.agrees(line + " --set hero.hp=2")
		commenter.click("#save-file")
		contains(t, commenter.downloaded("ambush.yaml")+commenter.downloaded("duel.yaml"), "hero.hp: 2", "blessed: ")
		designer.visit(commenter.share())
		designer.agrees(line + " --set hero.hp=2")
	}
}

func (s site) testFiles(t *testing.T) {
	p := s.open(t, "fights=10000")
	p.click("#open")
	p.act(chromedp.SetUploadFiles(chromedp.CSS("#choose"), []string{p.write("duel.yaml", duel)}))
	p.winRate(twoInThree)
	p.edit("title: A duel", "title: A grudge")
	p.visit("")
	p.await(settled + ` && rules.includes("A grudge")`)
	p.drop("duel.yaml", duel+"# Saved elsewhere.\n", "portrait.png", "")
	p.await(`$("#outdated").checkVisibility() && text("#toast").includes("portrait.png was not opened")`)

	// A file that comes while the page is looking for other tabs' files must not be lost.
	contains(t, p.read(`await import(new URL("page/js/kept.js", location)).then(async (kept) => {
		await Promise.all([kept.reloadKept(), kept.keepFile("late.csv", {size: 1, arrayBuffer: async () => new ArrayBuffer(1)})]);
		return Object.keys(kept.keptFiles());
	})`), "late.csv")

	book := excelize.NewFile()
	p.must(errors.Join(book.SetSheetRow("Sheet1", "A1", &[]string{"name", "need"}), book.SetSheetRow("Sheet1", "A2", &[]any{"épée", 15})))
	p.must(book.SaveAs(filepath.Join(p.folder, "needs.xlsx")))
	p.act(chromedp.SetUploadFiles(chromedp.CSS("#choose"), []string{filepath.Join(p.folder, "needs.xlsx")}))
	p.edit("options:", "tables: {needs: needs.xlsx}\nset: {hero.need: 'needs[\"épée\"]'}\noptions:")
	p.winRate(100 * 0.25 / (1 - 0.75*0.5))

	p.click("#new")
	p.click("#start-game")
	p.await(settled + ` && $("#file").value === "new-game.yaml" && rules.includes("goblins")`)
	p.click("#new")
	p.choose("#template", "")
	p.click("#start-game")
	p.await(`$("#file").value === "new-game-2.yaml" && rules === "" && $("#result").dataset.state === "failed"`)
	p.edit("", "extends: duel.yaml")
	p.winRate(twoInThree)
}

func (s site) testBadLinks(t *testing.T) {
	const markup = "<img src=x onerror=alert(1)>"
	p := s.open(t, "")
	p.write("odd.yaml", strings.NewReplacer("A duel\n", markup+"\n", "blessed", "'"+markup+"'").Replace(duel))
	link := regexp.MustCompile(`link=[\w-]+`).FindString(p.commandLine("run odd.yaml --fights 1000 --vary 'luck=plain," + markup + "'"))
	p.visit(link)
	p.shows(markup)
	p.await(`text("#controls").includes(%s) && !$("img[src=x]")`, markup)
	p.visit("link%3D" + link[len("link="):40] + "%20" + link[40:])
	p.shows(markup)
	for _, cut := range []string{link[:len(link)/2], "link=", "lin"} {
		p.visit(cut)
		p.await(`text("#problems").includes("damaged or cut short") && text("#result") === ""`)
	}
}

func (s site) testCancelling(t *testing.T) {
	p := s.open(t, "fights=10000000")
	p.await(`$("#result").dataset.state === "running"`)
	p.drop("duel.yaml", strings.ReplaceAll(duel, "hp: 1,", "hp: 99, count: 2000,"))
	p.await(`$("#file").value === "duel.yaml" && $('[data-key="orc.count"]') && $("#result").ariaBusy === "true"`)
	p.choose("[name=fights]", "100000")
	p.edit("hero: {hp: 99, count: 2000,", "hero: {hp: 1,")
	p.edit("orc: {hp: 99, count: 2000,", "orc: {hp: 1,")
	p.winRate(twoInThree)
}

func (s site) testBalance(t *testing.T) {
	p := s.open(t, "fights=10000")
	p.await(settled)
	p.drop("duel.yaml", duel)
	p.winRate(twoInThree)
	p.click(`[name="run.exact"]`)
	p.agrees("run duel.yaml --exact")
	p.click("#tab-solve")
	p.click("#more summary")
	p.choose(`[name="solve.fights"]`, "10000")
	p.fill(`input[aria-label="Adjust"]`, "hero.need")
	p.fill(`[aria-label="Adjust to"]`, "19")
	p.fill(`[aria-label="So that wins"]`, "40%")
	p.agrees("solve duel.yaml --adjust hero.need=1..19 --win 40% --fights 10000")
	p.click(`#questions label:has([value=check])`)
	p.fill(`[aria-label="Target to"]`, "70%")
	p.shows("45% to 70%")
}
