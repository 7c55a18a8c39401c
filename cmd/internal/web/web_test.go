package web

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"tohit/cmd/internal/web/workbench"
)

// serve runs the workbench on a port of its own until the test ends, and gives its address.
func (b *bench) serve() string {
	b.t.Helper()
	l, err := Listen(0)
	if err != nil {
		b.t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- b.Serve(b.t.Context(), l) }()
	b.t.Cleanup(func() {
		if err := <-ended; !errors.Is(err, context.Canceled) {
			b.t.Errorf("Serve ended with %v", err)
		}
	})
	return "http://" + l.Addr().String()
}

func TestListensOnLoopbackOnly(t *testing.T) {
	l, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	if ip := l.Addr().(*net.TCPAddr).IP; !ip.IsLoopback() {
		t.Errorf("listening on %v", ip)
	}
}

func TestThePageIsWholeAndLoadsNothingFromOutside(t *testing.T) {
	b := newBench(t)
	reference := regexp.MustCompile(`(?:href|src)="([^"]+)"|from "(\.[^"]+)"`)
	for name := range Page() {
		w := b.get("/" + strings.TrimPrefix(name, "index.html"))
		if w.Code != http.StatusOK || strings.HasPrefix(w.Header().Get("Content-Type"), ";") {
			t.Errorf("%s: status %d, type %q", name, w.Code, w.Header().Get("Content-Type"))
		}
		if strings.Contains(name, "/vendor/") {
			continue // Its licences name their authors' sites. The browser tests see what is really loaded.
		}
		text := strings.NewReplacer(`xmlns="http://www.w3.org/2000/svg"`, "", `pattern="https?://.+" placeholder="https://example.org/tohit/"`, "").Replace(w.Body.String())
		if strings.Contains(text, "://") {
			t.Errorf("%s names an outside address", name)
		}
		for _, found := range reference.FindAllStringSubmatch(text, -1) {
			if Page()[path.Join(path.Dir(name), cmp.Or(found[1], found[2]))] == nil {
				t.Errorf("%s: %s is missing", name, found[0])
			}
		}
	}
}

func TestTheFolderIsNotServed(t *testing.T) {
	b := newBench(t)
	for _, address := range []string{"/duel.yaml", "/page/duel.yaml", "/page/", "/page/js", "/page/%2e%2e/web.go"} {
		if code := b.get(address).Code; code != http.StatusNotFound {
			t.Errorf("%s: status %d", address, code)
		}
	}
	if code := b.do(httptest.NewRequest(http.MethodPut, local+"/page/duel.yaml", nil)).Code; code != http.StatusMethodNotAllowed {
		t.Errorf("PUT: status %d", code)
	}
}

func TestUnreadableQuestionsGetAMessage(t *testing.T) {
	b := newBench(t)
	for _, body := range []string{"", "{", "[]", `{"fields": "many"}`, strings.Repeat("[", 50_000)} {
		w := b.do(post(strings.NewReader(body)))
		if w.Code != http.StatusBadRequest {
			t.Errorf("%.20q: status %d", body, w.Code)
		}
		contains(t, w.Body.String(), "cannot read this question")
	}
	form := post(encode(workbench.Question{Ask: "show", File: "duel.yaml"}))
	if form.Header.Set("Content-Type", "text/plain"); b.do(form).Code != http.StatusUnsupportedMediaType {
		t.Error("a question was taken in a type that any site's form can send")
	}
}

func TestQuestionsAreBounded(t *testing.T) {
	b := newBench(t)
	if code := b.do(post(strings.NewReader(strings.Repeat(" ", workbench.LargestQuestion+1)))).Code; code != http.StatusRequestEntityTooLarge {
		t.Errorf("status %d", code)
	}
	b.patience = time.Millisecond
	for range mostAtOnce {
		b.slots <- struct{}{}
	}
	contains(t, b.ask("show"), "busy")
	<-b.slots
	b.patience = longestWait
	contains(t, b.ask("show"), `"result"`)
}

func TestHangingUpCancelsTheRun(t *testing.T) {
	b := newBench(t)
	b.slots, b.patience = make(chan struct{}, 1), time.Minute
	endless := workbench.Question{Ask: "run", File: "duel.yaml", Fields: map[string]string{"fights": "1e12"}}
	response, err := http.Post(b.serve()+"/page/answer", "application/json", encode(endless))
	if err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewReader(response.Body); ; {
		if line, err := lines.ReadString('\n'); err != nil {
			t.Fatal("no estimate came while the run went on:", err)
		} else if strings.Contains(line, `"result"`) {
			break
		}
	}
	response.Body.Close()
	contains(t, b.ask("show"), `"result"`) // It needs the only slot.
}
