//go:build browser

package web

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A tab is Chromium with the workbench open. Its methods wait for what the page shows, never for a length of time,
// so a busy machine only makes them slower.
type tab struct {
	*bench
	ctx                context.Context
	address, downloads string
}

// hopeless is when a wait has failed.
const hopeless = 2 * time.Minute

// newTab opens the page of "tohit serve", for a folder that has duel.yaml.
func newTab(t *testing.T, fragment string) *tab {
	t.Helper()
	b := newBench(t)
	p := newProfile(b, b.serve()+"/")
	p.visit(fragment)
	p.await(settled)
	return p
}

// newProfile starts a browser that has stored nothing.
func newProfile(b *bench, address string) *tab {
	t := b.t
	t.Helper()
	p := &tab{bench: b, address: address, downloads: t.TempDir()}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Given either way, since chromedp would otherwise decide for itself.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(hopeless))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	p.ctx = ctx
	p.act(chromedp.EmulateViewport(1400, 1000))
	p.failOnConsole()
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: p.downloads})
	p.must(err)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err = chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted"})
		p.must(err)
	}
	return p
}

// visit loads the page afresh, as a bookmark or a link does in a new tab.
func (p *tab) visit(fragment string) {
	p.t.Helper()
	p.act(chromedp.Navigate("about:blank"), chromedp.Navigate(p.address+"#"+fragment))
}

func (p *tab) reload() {
	p.t.Helper()
	p.await(`window.beforeReload = true`)
	p.act(chromedp.Reload())
	p.await(`!window.beforeReload && ` + settled)
}

// failOnConsole catches exceptions, and whatever the content security policy refuses.
func (p *tab) failOnConsole() {
	ctx, stop := context.WithCancel(p.ctx)
	messages, ended := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(ended)
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.IsException() || m.Source == "security" {
				p.t.Errorf("the browser says: %v", m)
			}
		}
	}()
	p.t.Cleanup(func() {
		stop()
		<-ended
	})
}

func (p *tab) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) act(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.must(chromedp.Do(p.ctx, steps...))
}

// script lets an expression use $(selector), text(selector), and the editor with its rules.
func script(expression string, args ...any) string {
	for i, arg := range args {
		quoted, _ := json.Marshal(arg)
		args[i] = string(quoted)
	}
	return `(async () => {
		const $ = (s) => document.querySelector(s), text = (s) => $(s)?.textContent ?? "";
		const editor = (await import(new URL("page/vendor/codemirror.js", location))).EditorView.findFromDOM($("#editor"));
		const rules = editor.state.doc.toString();
		return ` + fmt.Sprintf(expression, args...) + "})()"
}

func evaluate[T any](p *tab, code string) (T, error) {
	return chromedp.Run(p.ctx, chromedp.Evaluate[T](code, chromedp.EvalAwaitPromise))
}

func (p *tab) until(what string, done func() bool) {
	p.t.Helper()
	for began := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > hopeless {
			shown, _ := evaluate[string](p, `JSON.stringify(["#editor .cm-content", "#problems", "#status", "#toast", "#result"].map((s) => document.querySelector(s).innerText))`)
			p.t.Fatalf("never came true: %s\nThe page shows: %.3000s", what, shown)
		}
	}
}

// await waits for an expression to be true. It may fail meanwhile, as it does while the page loads.
func (p *tab) await(expression string, args ...any) {
	p.t.Helper()
	code := script("Boolean("+expression+")", args...)
	p.until(fmt.Sprint(expression, args), func() bool {
		ok, _ := evaluate[bool](p, code)
		return ok
	})
}

const settled = `$("#result").dataset.state === "done"`

// shows waits for a finished result that has want in it.
func (p *tab) shows(want string) {
	p.t.Helper()
	p.await(settled+` && text("#result").includes(%s)`, want)
}

// winRate waits for a finished result whose first win rate is within two points of want: six standard errors or more.
func (p *tab) winRate(want float64) {
	p.t.Helper()
	p.await(settled+` && Math.abs(text("#result td").match(/([\d.]+)%%/)[1] - %s) < 2`, want)
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.await(`$(%s)?.checkVisibility() && !$(%[1]s).disabled && !$(%[1]s).closest("[inert]")`, selector)
	p.act(chromedp.Click(chromedp.CSS(selector)))
}

func (p *tab) read(expression string, args ...any) string {
	p.t.Helper()
	value, err := evaluate[string](p, script("String("+expression+")", args...))
	p.must(err)
	return value
}

func (p *tab) typeText(text string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	p.must(err)
}

// edit selects old in the editor, and types over it.
func (p *tab) edit(old, with string) {
	p.t.Helper()
	p.await(`rules.includes(%s)`, old)
	p.read(`(editor.focus(), editor.dispatch({selection: {anchor: rules.indexOf(%s), head: rules.indexOf(%[1]s) + %[1]s.length}}))`, old)
	p.typeText(with)
	p.await(`rules.includes(%s)`, with)
}

// fill types over what a field holds.
func (p *tab) fill(selector, with string) {
	p.t.Helper()
	p.await(`$(%s).checkVisibility()`, selector)
	p.read(`($(%s).focus(), $(%[1]s).select())`, selector)
	p.typeText(with)
}

// choose picks from a list.
func (p *tab) choose(selector, value string) {
	p.t.Helper()
	p.await(`[...$(%s).options].some((option) => option.value === %s)`, selector, value)
	p.read(`($(%s).value = %s, ["input", "change"].map((type) => $(%[1]s).dispatchEvent(new Event(type))))`, selector, value)
}

// drop drops files on the page. They come as a name, then a text, and so on.
func (p *tab) drop(files ...string) {
	p.t.Helper()
	p.read(`((all, dataTransfer) => {
		for (let i = 0; i < all.length; i += 2) dataTransfer.items.add(new File([all[i + 1]], all[i]));
		$(".cm-content").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})(%s, new DataTransfer())`, files)
}

// downloaded waits for a file, which Chromium names only once it is whole.
func (p *tab) downloaded(name string) string {
	p.t.Helper()
	var data []byte
	p.until("the download of "+name, func() bool {
		data, _ = os.ReadFile(filepath.Join(p.downloads, name))
		return len(data) > 0
	})
	return string(data)
}
