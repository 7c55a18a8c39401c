// Package cli is the command line: it turns arguments into a request, and an answer into output and files.
//
// The commands, their flags and their help come from package app. What is here is all that needs a terminal or a disk.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"tohit/cmd/internal/app"
	"tohit/sim/fault"
)

// The exit statuses.
const (
	exitOK          = 0
	exitFailure     = 1
	exitFault       = 2
	exitMissed      = 3
	exitInterrupted = 130
)

// mostShown keeps one mistake that is repeated all through a file from scrolling the others away.
const mostShown = 30

// errMissed ends a check whose answer has already said which targets were missed.
var errMissed = errors.New("a target was missed")

type cli struct {
	app            app.App
	stdout, stderr io.Writer
}

// Main runs one command line, without the program's name, and returns the exit status. Cancelling ctx is Ctrl-C.
func Main(ctx context.Context, version string, args []string, stdout, stderr io.Writer) int {
	out := &output{to: stdout}
	c := &cli{app: app.App{Version: version, Files: disk{}, Dir: workingFolder(), Windows: runtime.GOOS == "windows"}, stdout: out, stderr: stderr}
	root := c.root()
	root.SetArgs(app.Prepare(args))
	err := root.ExecuteContext(ctx)
	switch faults := fault.List(err); {
	case out.err != nil:
		c.say("tohit: %v", out.failure())
		return exitFailure
	case err == nil:
		return exitOK
	case errors.Is(err, errMissed):
		return exitMissed
	case errors.Is(err, context.Canceled):
		c.say("Interrupted.")
		return exitInterrupted
	case len(faults) > 0:
		c.sayAll("", faults)
		return exitFault
	}
	c.say("tohit: %v", fault.New("%v", err))
	return exitFailure
}

func (c *cli) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // A double-click opens the workbench.
	root := &cobra.Command{
		Use:   "tohit",
		Short: "See what a rule change does before anyone playtests it",
		Long: `tohit shows what a change to a tabletop game's combat rules does, before anyone playtests it.
FILE is a file of rules, or one of the bundled names that "tohit list" prints.`,
		Example: `  tohit run matrix-or-flat       compare two ways to hit, over millions of fights
  tohit odds "2d6 + 1 >= 11"     the exact chance of a roll
  tohit init my-game             a file of your own to edit`,
		Version: c.app.Version, SilenceErrors: true, SilenceUsage: true,
	}
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetVersionTemplate("tohit {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if unknown := checkCommand(cmd, cmd.Flags().Args()); unknown != nil && !cmd.HasParent() {
			return unknown
		}
		return app.FlagFault(cmd.Flags(), err)
	})
	for _, command := range app.Commands() {
		root.AddCommand(c.command(app.NewRequest(command)))
	}
	root.AddCommand(c.serveCommand())
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	refuseStrays(root)
	return root
}

// refuseStrays makes a word that cobra's own commands do not know the user's fault. Cobra would print help and succeed.
func refuseStrays(cmd *cobra.Command) {
	switch {
	case cmd.Name() == "help":
		cmd.Args = func(_ *cobra.Command, args []string) error { return checkCommand(cmd.Root(), args) }
	case cmd.HasSubCommands():
		cmd.Args, cmd.RunE = checkCommand, func(*cobra.Command, []string) error { return cmd.Help() }
	case cmd.Args != nil:
		cmd.Args = checkCommand
	}
	for _, sub := range cmd.Commands() {
		refuseStrays(sub)
	}
}

func checkCommand(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range parent.Commands() {
		if sub.Name() == args[0] {
			return nil
		}
		names = append(names, sub.Name())
	}
	if !parent.HasParent() && strings.ContainsAny(args[0], "./-") {
		return fault.New("a command comes before the file, as in: tohit run %s", args[0])
	}
	return fault.New("%s has no command %q%s", parent.CommandPath(), args[0], fault.Suggest(args[0], names, "it has"))
}

func (c *cli) command(r *app.Request) *cobra.Command {
	cmd := &cobra.Command{
		Use:   strings.TrimSpace(r.Command.Name + " " + r.Command.Args.Usage),
		Short: r.Command.Short, Long: r.Command.Long, Example: r.Command.Example,
		RunE: func(cmd *cobra.Command, args []string) error {
			if r.Args = args; r.Command.Args.Most > 2 && len(r.Command.Args.Bundled) > 0 {
				r.Args = expandStars(args)
			}
			c.app.Site = cmp.Or(r.Text(app.SiteFlag), os.Getenv("TOHIT_SITE"))
			if err := app.CheckSite(c.app.Site); err != nil {
				return err
			}
			switch r.Command.Name {
			case "report":
				return c.report(cmd.Context(), r)
			case "init":
				return c.init(r)
			}
			return c.answer(cmd.Context(), r)
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().AddFlagSet(r.Flags)
	c.complete(cmd, r.Command)
	return cmd
}

// say writes a line on standard error. If that fails there is nowhere left to say so.
func (c *cli) say(format string, args ...any) { _, _ = fmt.Fprintf(c.stderr, format+"\n", args...) }

func (c *cli) sayAll(prefix string, faults []*fault.Fault) {
	for _, f := range faults[:min(len(faults), mostShown)] {
		c.say("%s%v", prefix, f)
	}
	if more := len(faults) - mostShown; more > 0 {
		c.say("%sand %d more", prefix, more)
	}
}

// An output remembers the first failure to write, which cobra's help would swallow.
type output struct {
	to  io.Writer
	err error
}

func (o *output) Write(p []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.to.Write(p)
	}
	return n, o.err
}

func (o *output) failure() error {
	cause := o.err
	if inner := errors.Unwrap(cause); inner != nil {
		cause = inner
	}
	return fmt.Errorf("cannot write the result: %w", cause)
}
