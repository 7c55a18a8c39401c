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

// answer prints a request's document, even a partial one, and saves what -o and --plot ask for.
func (c *cli) answer(ctx context.Context, r *app.Request) error {
	format, err := chooseFormat(r)
	if err != nil {
		return err
	}
	saver := save.Saver{Replace: r.On(app.ReplaceFlag)}
	paths, err := destinations(r, saver)
	if err != nil {
		return err
	}
	began, stop := time.Now(), c.showProgress()
	answer, interrupted := c.app.Answer(ctx, r)
	took := time.Since(began)
	stop()
	if answer == nil {
		return interrupted
	}
	if interrupted != nil {
		paths = slices.DeleteFunc(paths, c.keepsFinished)
	}
	if !slices.Contains(paths, r.Text(app.OutputFlag)) {
		if format == reports.XLSX {
			format = reports.Text
		}
		if err := answer.Document.Write(c.stdout, format); err != nil {
			return err
		}
	}
	c.sayAll("warning: ", answer.Warnings)
	if answer.Fights > 0 {
		c.say("%s", message.NewPrinter(language.English).Sprintf("Fights played: %d in %.2f s.", answer.Fights, took.Seconds()))
	}
	for _, path := range paths {
		if err := saveDocument(saver, path, answer.Document, format); err != nil {
			return err
		}
		c.say("Wrote %s.", path)
	}
	if answer.Missed {
		return cmp.Or(interrupted, errMissed)
	}
	return interrupted
}

// keepsFinished reports whether a file is there already, which a partial answer must not replace.
func (c *cli) keepsFinished(path string) bool {
	_, err := os.Lstat(path)
	if err == nil {
		c.say("%s is left as it was, since this answer is not finished.", path)
	}
	return err == nil
}

func ending(path string) string { return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")) }

func isPicture(path string) bool { return slices.Contains(app.PlotFlag.Choices, ending(path)) }

// formatOf is the format that a file's ending names, if it names one.
func formatOf(path string) (reports.Format, bool) {
	others := map[string]string{"txt": "text", "yaml": "text", "yml": "text", "md": "markdown", "htm": "html", "bb": "bbcode"}
	format, err := reports.ParseFormat(cmp.Or(others[ending(path)], ending(path)))
	return format, err == nil
}

// chooseFormat takes --format if it was typed, and otherwise the ending of -o.
func chooseFormat(r *app.Request) (reports.Format, error) {
	format, err := reports.ParseFormat(r.Text(app.FormatFlag))
	path := r.Text(app.OutputFlag)
	named, known := formatOf(path)
	switch {
	case err != nil:
		return "", err
	case format == reports.XLSX && path == "":
		return "", fault.New("a workbook cannot be printed; name its file, as in -o answer.xlsx")
	case path == "" || isPicture(path):
		return format, nil
	case r.Given(app.FormatFlag) && known && named != format && named != reports.Text:
		return "", fault.New("--format asks for %s, but %s is the name of a %s file; leave out --format, or change the ending", format, path, named)
	case r.Given(app.FormatFlag):
		return format, nil
	case !known:
		return "", fault.New("the ending of %s names no format; end it in .%s", path, strings.Join(app.OutputFlag.Choices, ", ."))
	}
	return named, nil
}

// destinations lists the files to write. It refuses before the fights are played what would be refused after.
func destinations(r *app.Request, saver save.Saver) (paths []string, err error) {
	if plot := r.Text(app.PlotFlag); plot != "" && !isPicture(plot) {
		return nil, fault.New("--plot takes the name of a file that ends in .png, .svg or .pdf, not %q", plot)
	}
	for _, path := range []string{r.Text(app.OutputFlag), r.Text(app.PlotFlag)} {
		if path != "" {
			paths, err = append(paths, path), cmp.Or(err, saver.Check(path))
		}
	}
	return paths, err
}

func saveDocument(saver save.Saver, path string, d *reports.Document, format reports.Format) (err error) {
	var data bytes.Buffer
	if isPicture(path) {
		err = d.Plot(&data, ending(path))
	} else {
		err = d.Write(&data, format)
	}
	if err != nil {
		return err
	}
	return saver.Write(filepath.Dir(path), save.File{Name: filepath.Base(path), Data: data.Bytes()})
}

func (c *cli) init(r *app.Request) error {
	s, err := c.app.Starter(r)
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
