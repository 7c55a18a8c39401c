package web

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tohit/cmd/internal/web/workbench"
)

// duel is the workbench's, whose tests give its odds.
//
//go:embed workbench/testdata/duel.yaml
var duel string

const local = "http://127.0.0.1:8620"

// A bench is a workbench for a folder that has duel.yaml.
type bench struct {
	*Server
	t      *testing.T
	folder string
}

func newBench(t *testing.T) *bench {
	t.Helper()
	b := &bench{t: t, folder: t.TempDir()}
	b.write("duel.yaml", duel)
	var err error
	if b.Server, err = New("test", b.folder); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { b.Close() })
	return b
}

// write returns the file's whole path.
func (b *bench) write(name, text string) string {
	b.t.Helper()
	path := filepath.Join(b.folder, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		b.t.Fatal(err)
	}
	return path
}

func (b *bench) do(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	b.handler().ServeHTTP(w, r)
	return w
}

func (b *bench) get(path string) *httptest.ResponseRecorder {
	return b.do(httptest.NewRequest(http.MethodGet, local+path, nil))
}

// ask gives the frames of an answer about duel.yaml, as they are sent.
func (b *bench) ask(what string) string {
	return b.do(post(encode(workbench.Question{Ask: what, File: "duel.yaml"}))).Body.String()
}

func encode(q workbench.Question) io.Reader {
	body, _ := json.Marshal(q)
	return bytes.NewReader(body)
}

func post(body io.Reader) *http.Request {
	r := httptest.NewRequest(http.MethodPost, local+"/page/answer", body)
	r.Header.Set("Content-Type", "application/json")
	return r
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%.2000s", want, text)
		}
	}
}
