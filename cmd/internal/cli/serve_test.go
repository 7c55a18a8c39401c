package cli

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tohit/cmd/internal/web"
)

// inCampaign makes the working folder one with a file in a folder under it, and another beside it.
func inCampaign(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{"campaign/act 1", "other"} {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(dir+"/duel.yaml", []byte("extends: sns"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir("campaign")
}

// A lineWriter hands on each write.
type lineWriter chan string

func (w lineWriter) Write(p []byte) (int, error) {
	w <- string(p)
	return len(p), nil
}

func TestServeOpensWhatItIsGivenUntilInterrupted(t *testing.T) {
	inCampaign(t)
	for typed, want := range map[string][2]string{
		"sns":                {"#file=sns", "campaign"},
		"./act 1/duel":       {"#file=act+1%2Fduel.yaml", "campaign"},
		"../other/duel.yaml": {"#file=duel.yaml", "other"},
		"act 1":              {"", "act 1"},
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		stdout, status := make(lineWriter, 1), make(chan int, 1)
		go func() {
			status <- Main(ctx, "test", []string{"serve", typed, "--port", "0", "--no-open"}, stdout, io.Discard)
			close(stdout)
		}()
		found := regexp.MustCompile(`(http://127\.0\.0\.1:\d+/)(.*)`).FindStringSubmatch(<-stdout)
		if found == nil || found[2] != want[0] {
			t.Fatalf("%s: the address is %q, want it to end in %q", typed, found, want[0])
		}
		response, err := http.Post(found[1]+"page/answer", "application/json", strings.NewReader(`{"ask": "listing"}`))
		if err != nil {
			t.Fatal(err)
		}
		list, _ := io.ReadAll(response.Body)
		if response.Body.Close(); !strings.Contains(string(list), `"folder":"`+want[1]+`"`) {
			t.Errorf("%s: want the folder %s in %s", typed, want[1], list)
		}
		if interrupt(); <-status != exitInterrupted {
			t.Errorf("%s: Ctrl-C gave the wrong status", typed)
		}
	}
}

func TestServeRefusesBeforeItStarts(t *testing.T) {
	inCampaign(t)
	taken, err := web.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for want, args := range map[string][]string{
		"cannot be used":   {"--port", strconv.Itoa(taken.Addr().(*net.TCPAddr).Port)},
		"0 to 65535":       {"--port", "70000"},
		"no file gone":     {"gone.yaml", "--port", "0"},
		"cannot be read":   {"../gone.yaml", "--port", "0"},
		"did you mean sns": {"snss", "--port", "0"},
		"one file":         {"sns", "target20", "--port", "0"},
	} {
		var stderr strings.Builder
		status := Main(t.Context(), "test", append([]string{"serve", "--no-open"}, args...), io.Discard, &stderr)
		if status != exitFault || !strings.Contains(stderr.String(), want) {
			t.Errorf("%q: status %d, %q; want %q", args, status, &stderr, want)
		}
	}
}
