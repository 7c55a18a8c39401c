package cli

import (
	"io"
	"os"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"tohit/analysis"
)

// patience is how long work may take before it gets a bar.
const patience = 250 * time.Millisecond

// showProgress follows the app's fights with a bar, if standard error is a terminal, until stop is called.
func (c *cli) showProgress() (stop func()) {
	f, ok := c.stderr.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) || os.Getenv("TERM") == "dumb" {
		return func() {}
	}
	p := &progress{to: f, next: time.Now().Add(patience)}
	c.app.Watch = p.watch
	return p.stop
}

type progress struct {
	to   io.Writer
	next time.Time
	bars *mpb.Progress
	bar  *mpb.Bar
}

func (p *progress) watch(at analysis.Progress) {
	now := time.Now()
	if now.Before(p.next) {
		return
	}
	if p.next = now.Add(patience / 4); p.bar == nil {
		p.bars = mpb.New(mpb.WithOutput(p.to), mpb.WithWidth(40), mpb.WithAutoRefresh())
		p.bar = p.bars.AddBar(0, mpb.PrependDecorators(decor.Name("Fighting")),
			mpb.AppendDecorators(decor.Percentage(), decor.Name("  Ctrl-C stops early")))
	}
	p.bar.SetTotal(at.Total, false)
	p.bar.SetCurrent(at.Done)
}

func (p *progress) stop() {
	if p.bar != nil {
		p.bar.Abort(true)
		p.bars.Wait()
	}
}
