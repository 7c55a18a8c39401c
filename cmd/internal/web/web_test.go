package web

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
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
	b := newBench(t, nil)
	reference := regexp.MustCompile(`(?:href|src)="([^"]+)"|from "\./([^"]+)"`)
	err := fs.WalkDir(page, ".", func(name string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() {
			return err
		}
		w := b.get("/" + name)
		if w.Code != http.StatusOK || strings.HasPrefix(w.Header().Get("Content-Type"), ";") {
			t.Errorf("%s: status %d, type %q", name, w.Code, w.Header().Get("Content-Type"))
		}
		text := strings.ReplaceAll(w.Body.String(), `xmlns="http://www.w3.org/2000/svg"`, "")
		if strings.Contains(text, "://") {
			t.Errorf("%s names an outside address", name)
		}
		for _, found := range reference.FindAllStringSubmatch(text, -1) {
			if b.get(cmp.Or(found[1], "/page/js/"+found[2])).Code != http.StatusOK {
				t.Errorf("%s: %s is missing", name, found[0])
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheFolderIsNotServed(t *testing.T) {
	b := newBench(t, nil)
	for _, path := range []string{"/duel.yaml", "/page/duel.yaml", "/page/", "/page/js", "/page/%2e%2e/web.go"} {
		if code := b.get(path).Code; code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, code)
		}
	}
	if code := b.do(httptest.NewRequest(http.MethodPut, local+"/page/file?name=duel.yaml", nil)).Code; code != http.StatusMethodNotAllowed {
		t.Errorf("PUT: status %d", code)
	}
}

func TestUnreadableQuestionsGetAMessage(t *testing.T) {
	b := newBench(t, nil)
	for _, body := range []string{"", "{", "[]", `{"fights": "many"}`, strings.Repeat("[", 50_000)} {
		w := b.do(post(strings.NewReader(body)))
		if w.Code != http.StatusBadRequest {
			t.Errorf("%.20q: status %d", body, w.Code)
		}
		contains(t, w.Body.String(), "cannot read this question")
	}
	form := post(encode(question{Ask: "show", File: "duel.yaml"}))
	if form.Header.Set("Content-Type", "text/plain"); b.do(form).Code != http.StatusUnsupportedMediaType {
		t.Error("a question was taken in a type that any site's form can send")
	}
}

// endless would take days.
func endless() question {
	return question{Ask: "run", File: "duel.yaml", Fights: mostFights, Set: []string{"hero.count=2000", "orc.count=2000", "hero.hp=9", "orc.hp=9"}}
}

func TestHangingUpCancelsTheRun(t *testing.T) {
	b := newBench(t, nil)
	b.slots, b.patience = make(chan struct{}, 1), b.longest/2
	response, err := http.Post(b.serve()+"/page/answer", "application/json", encode(endless()))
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
	b.result(question{Ask: "run"}) // It needs the only slot.
}
