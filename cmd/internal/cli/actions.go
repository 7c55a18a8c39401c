package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"tohit/cmd/internal/app"
	"tohit/cmd/internal/save"
	"tohit/reports"
	"tohit/sim/fault"
)

// answer prints a request's document, even a partial one, and saves its plot.
func (c *cli) answer(ctx context.Context, r *app.Request) error {
	format, err := reports.ParseFormat(r.Format)
	if err != nil {
		return err
	}
	if r.Plot != "" {
		if err := checkPlot(r.Plot); err != nil {
			return err
		}
	}
	began, stop := time.Now(), c.showProgress()
	answer, interrupted := c.app.Answer(ctx, r)
	took := time.Since(began)
	if stop(); answer == nil {
		return interrupted
	}
	if err := answer.Document.Write(c.stdout, format); err != nil {
		return err
	}
	c.sayAll("warning: ", answer.Warnings)
	if answer.Fights > 0 {
		c.say("%s", message.NewPrinter(language.English).Sprintf("Fights played: %d in %.2f s.", answer.Fights, took.Seconds()))
	}
	if r.Plot != "" {
		err = savePlot(answer.Document, r.Plot)
	}
	return cmp.Or(err, interrupted)
}

func plotKind(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

func plotKinds() []string { return []string{"png", "svg", "pdf"} }

// checkPlot refuses before the fights are played what would be refused after.
func checkPlot(path string) error {
	if !slices.Contains(plotKinds(), plotKind(path)) {
		return fault.New("--plot takes the name of a file that ends in .png, .svg or .pdf, not %q", path)
	}
	return save.Check(path)
}

func savePlot(d *reports.Document, path string) error {
	var picture bytes.Buffer
	if err := d.Plot(&picture, plotKind(path)); err != nil {
		return err
	}
	return save.Replace(filepath.Dir(path), save.File{Name: filepath.Base(path), Data: picture.Bytes()})
}

func (c *cli) start(r *app.Request) error {
	s, err := app.Starter(r)
	if err != nil {
		return err
	}
	if err := save.Create(s.Name, s.Text); err != nil {
		return err
	}
	what := "a small game to start from"
	if s.From != "" {
		what = "a copy of the bundled " + s.From
	}
	_, err = fmt.Fprintf(c.stdout, "Wrote %s, %s. Edit it, then %s\n", s.Name, what, s.Next)
	return err
}

func (c *cli) report(ctx context.Context, r *app.Request) error {
	if info, err := os.Stat(r.Output); err == nil && !info.IsDir() {
		return fault.New("%s is a file; -o takes the folder to write the report in", r.Output)
	}
	began, stop := time.Now(), c.showProgress()
	report, err := c.app.Report(ctx, r)
	if stop(); err != nil {
		return err
	}
	page := report.Files[0].Name
	folder := cmp.Or(r.Output, strings.TrimSuffix(page, filepath.Ext(page))+"-report")
	files := make([]save.File, len(report.Files))
	for i, f := range report.Files {
		files[i] = save.File(f)
	}
	if err := save.Replace(folder, files...); err != nil {
		return err
	}
	c.sayAll("warning: ", report.Warnings)
	c.say("Wrote the report in %.1f s.", time.Since(began).Seconds())
	_, err = fmt.Fprintln(c.stdout, filepath.Join(folder, page))
	return err
}
