package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"tohit/cmd/internal/web"
	"tohit/scenarios"
	"tohit/sim/fault"
)

// usualPort is the same every time so that bookmarks keep working.
const usualPort = 8620

// DoubleClicked is [Main] for a program that was started from a folder's window, perhaps by dropping a file on it.
// It opens the workbench. The console closes with the program, so after a failure it waits until that has been read.
func DoubleClicked(ctx context.Context, version string, args []string, keys io.Reader, console io.Writer) int {
	// A shortcut may have a command of its own.
	if len(args) == 0 || filepath.IsAbs(args[0]) {
		args = append([]string{"serve"}, args...)
	}
	status := Main(ctx, version, args, console, console)
	if status != exitInterrupted {
		_, _ = fmt.Fprintln(console, "Press Enter to close this window.") // There is nowhere else to say it.
		_, _ = keys.Read(make([]byte, 1))
	}
	return status
}

func (c *cli) serveCommand() *cobra.Command {
	var port string
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "serve [FILE]",
		Short: "Open the workbench: edit rules in your browser and see the results change",
		Long: `Opens the workbench in your browser, for the bundled scenarios and the files in this folder.
Only this computer can reach it, and it never changes your files. Ctrl-C stops it.`,
		Example: `  tohit serve
  tohit serve speed-initiative
  tohit serve my-game.yaml --port 9000 --no-open`,
		ValidArgsFunction: bundledOrFile(scenarios.Scenario, scenarios.Ruleset),
		RunE:              func(cmd *cobra.Command, args []string) error { return c.serve(cmd.Context(), args, port, !noOpen) },
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&port, "port", "", fmt.Sprintf("listen on port `N`; 0 is any free one (default %d, or any if that is taken)", usualPort))
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "print the address without opening a browser")
	return cmd
}

func (c *cli) serve(ctx context.Context, args []string, port string, open bool) (err error) {
	if len(args) > 1 {
		return fault.New("serve opens one file, so it does not know what to do with %q; put quotes round a name that has a space", args[1])
	}
	dir, file, fragment := ".", "", ""
	if len(args) == 1 {
		if dir, file, err = servedPlace(args[0]); err != nil {
			return err
		}
	}
	server, err := web.New(c.app.Version, dir)
	if err != nil {
		return err
	}
	defer server.Close()
	if file != "" {
		if err := server.Check(file); err != nil {
			return err
		}
		fragment = "#" + url.Values{"file": {file}}.Encode()
	}
	listener, err := c.listen(port)
	if err != nil {
		return err
	}
	defer listener.Close()
	address := "http://" + listener.Addr().String() + "/" + fragment
	if _, err := fmt.Fprintf(c.stdout, "The workbench is at %s\n", address); err != nil {
		return err
	}
	c.say("Leave this window open while you use it. Ctrl-C stops it.")
	if open && openBrowser(address) != nil {
		c.say("No browser could be started; open that address in yours.")
	}
	return server.Serve(ctx, listener)
}

// servedPlace gives the folder to serve and the name to open in it. The folder is this one, unless the file is elsewhere.
func servedPlace(typed string) (dir, file string, err error) {
	if _, err := scenarios.Source(typed + ".yaml"); err == nil {
		return ".", typed, nil
	}
	if _, err := os.Stat(typed + ".yaml"); err == nil {
		typed += ".yaml"
	}
	info, missing := os.Stat(typed)
	if missing == nil && info.IsDir() {
		return typed, "", nil
	}
	here, hereErr := os.Getwd()
	whole, wholeErr := filepath.Abs(typed)
	if inside, err := filepath.Rel(here, whole); errors.Join(hereErr, wholeErr, err) == nil && filepath.IsLocal(inside) {
		return ".", filepath.ToSlash(inside), nil
	}
	if missing != nil {
		return "", "", fault.New("%s cannot be read: %v", typed, errors.Unwrap(missing))
	}
	return filepath.Dir(typed), filepath.Base(typed), nil
}

func (c *cli) listen(typed string) (net.Listener, error) {
	if typed == "" {
		if listener, err := web.Listen(usualPort); err == nil {
			return listener, nil
		}
		c.say("Port %d is taken, perhaps by another workbench, so this one has a different address.", usualPort)
		return web.Listen(0)
	}
	port, err := strconv.ParseUint(typed, 10, 16)
	if err != nil {
		return nil, fault.New("--port takes a number from 0 to 65535, not %q", typed)
	}
	listener, err := web.Listen(int(port))
	if err != nil {
		return nil, fault.New("port %d cannot be used (%v); try another, or leave out --port", port, errors.Unwrap(err))
	}
	return listener, nil
}

func openBrowser(address string) error {
	cmd := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		cmd = exec.Command("open", address)
	case "windows":
		cmd = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // The address is printed whether or not a browser opens.
	return nil
}
