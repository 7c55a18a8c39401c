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
const hopeless = 90 * time.Second

func newTab(t *testing.T, fragment string) *tab {
	t.Helper()
	p := &tab{bench: newBench(t, nil), downloads: t.TempDir()}
	p.address = p.serve()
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
	p.act(chromedp.Navigate(p.address + "/#" + fragment))
	p.await(settled)
	return p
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

// script lets an expression use $(selector) and text(selector).
func script(expression string, args ...any) string {
	for i, arg := range args {
		quoted, _ := json.Marshal(arg)
		args[i] = string(quoted)
	}
	return "(async ($, text) => " + fmt.Sprintf(expression, args...) + ")(s => document.querySelector(s), s => document.querySelector(s)?.textContent ?? '')"
}

func evaluate[T any](p *tab, code string) (T, error) {
	return chromedp.Run(p.ctx, chromedp.Evaluate[T](code, chromedp.EvalAwaitPromise))
}

func (p *tab) until(what string, done func() bool) {
	p.t.Helper()
	for began := time.Now(); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Since(began) > hopeless {
			shown, _ := evaluate[string](p, "location.hash + document.body.innerText")
			p.t.Fatalf("never came true: %s\nThe page shows:\n%.3000s", what, shown)
		}
	}
}

// await waits for an expression to be true. It may fail meanwhile, as it does while the page loads.
func (p *tab) await(expression string, args ...any) {
	p.t.Helper()
	code := script("Boolean("+expression+")", args...)
	p.until(code, func() bool {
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

// winRate waits for a finished result whose first percentage is within two points of want: six standard errors or more.
func (p *tab) winRate(want float64) {
	p.t.Helper()
	p.await(settled+` && Math.abs(text(".finding").match(/([\d.]+)%%/)[1] - %s) < 2`, want)
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.await(`$(%s)?.checkVisibility()`, selector)
	p.act(chromedp.Click(chromedp.CSS(selector)))
}

// replace selects old in a field, or all of it if old is empty, and types over it.
func (p *tab) replace(selector, old, with string) {
	p.t.Helper()
	_, err := evaluate[bool](p, script(`{
		const [field, old] = [$(%s), %s], at = field.value.indexOf(old);
		field.focus();
		field.setSelectionRange(at, at + (old || field.value).length);
		return true;
	}`, selector, old))
	p.must(err)
	_, err = chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: with})
	p.must(err)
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
