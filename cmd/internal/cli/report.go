package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tohit/cmd/internal/app"
	"tohit/cmd/internal/save"
	"tohit/reports"
	"tohit/sim/fault"
)

func (c *cli) report(ctx context.Context, r *app.Request) error {
	if err := r.Check(); err != nil {
		return err
	}
	page, err := reportPage(r)
	if err != nil {
		return err
	}
	folder := filepath.Dir(page)
	saver := save.Saver{Source: reportSource(r, folder), Replace: r.On(app.ReplaceFlag)}
	if err := saver.Check(page); err != nil {
		return err
	}
	if draft, err := os.Stat(r.Args[0]); err == nil {
		if there, err := os.Stat(page); err == nil && os.SameFile(draft, there) {
			return fault.New("the report would replace its own draft, %s; choose another place with -o", page)
		}
	}
	began, stop := time.Now(), c.showProgress()
	report, err := c.app.Report(ctx, r)
	stop()
	if err != nil {
		return err
	}
	files := make([]save.File, len(report.Files))
	for i, f := range report.Files {
		files[i] = save.File(f)
	}
	files[0].Name = filepath.Base(page)
	if err := saver.Write(folder, files...); err != nil {
		return err
	}
	c.sayAll("warning: ", report.Warnings)
	c.say("Wrote the report in %.1f s.", time.Since(began).Seconds())
	_, err = fmt.Fprintln(c.stdout, page)
	return err
}

// reportPage is the path of the page to write. If -o names a file and not a folder, its ending sets the request's format.
func reportPage(r *app.Request) (string, error) {
	output := r.Text(app.OutputFlag)
	info, missing := os.Stat(output)
	_, isFile := formatOf(output)
	if missing == nil && info.IsDir() {
		isFile = false
	} else if missing == nil && !isFile {
		return "", fault.New("%s is a file; -o takes the folder to write the report in, or a name that ends in .html, .md or .bbcode", output)
	}
	if isFile {
		format, err := chooseFormat(r)
		if err != nil {
			return "", err
		}
		if err := r.Flags.Set(app.FormatFlag.Name, string(format)); err != nil {
			return "", err
		}
	}
	name, err := reports.PageName(r.Args[0], reports.Format(strings.ToLower(r.Text(app.FormatFlag))))
	if isFile {
		return output, err
	}
	return filepath.Join(cmp.Or(output, strings.TrimSuffix(name, filepath.Ext(name))+"-report"), name), err
}

// reportSource tells this report from another of the same name. It has the file's path from the report's folder, which
// stays the same when the two are moved together.
func reportSource(r *app.Request, folder string) string {
	source := r.Args[0]
	for _, ending := range []string{"", ".yaml", ".yml"} {
		if info, err := os.Stat(source + ending); err == nil && !info.IsDir() {
			source = pathFrom(folder, source+ending)
			break
		}
	}
	return strings.Join(append(r.Settings(), source), "\n")
}

func pathFrom(folder, file string) string {
	folder, _ = filepath.Abs(folder) // These fail only with no working folder, where the file would not have been found.
	file, _ = filepath.Abs(file)
	if relative, err := filepath.Rel(folder, file); err == nil {
		file = relative
	}
	return filepath.ToSlash(file)
}
