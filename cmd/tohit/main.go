// Tohit tells a tabletop designer what a rule change does before anyone playtests it.
// Run "tohit help", or see docs/commands.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/inconshreveable/mousetrap"

	"tohit/cmd/internal/cli"
	_ "tohit/cmd/internal/heap" // Importing it is all that it takes.
)

// version is stamped by a release build: -ldflags "-X main.version=1.2.3".
var version string

func main() {
	// A closed pipe is then an error like any other, and not a silent death.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks for what is finished; a second ends the program at once.
	context.AfterFunc(ctx, stop)
	if mousetrap.StartedByExplorer() {
		os.Exit(cli.DoubleClicked(ctx, findVersion(), os.Args[1:], os.Stdin, os.Stdout))
	}
	os.Exit(cli.Main(ctx, findVersion(), os.Args[1:], os.Stdout, os.Stderr))
}

func findVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
