package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"tohit/cmd/internal/web/workbench"
)

func everyRoute() []*http.Request {
	all := []*http.Request{post(encode(workbench.Question{Ask: "show", File: "duel.yaml"}))}
	for _, path := range []string{"/", "/page/js/main.js"} {
		all = append(all, httptest.NewRequest(http.MethodGet, local+path, nil))
	}
	return all
}

func TestHostMustBeLoopback(t *testing.T) {
	b := newBench(t)
	for host, want := range map[string]int{
		"127.0.0.1:8620": 200, "localhost:8620": 200, "[::1]:8620": 200, "localhost": 200,
		"site.example:8620": 403, "localhost.example:8620": 403, "127.0.0.1.example": 403, "192.0.2.1:8620": 403, "": 403,
	} {
		for _, r := range everyRoute() {
			if r.Host = host; b.do(r).Code != want {
				t.Errorf("%s at %q: want status %d", r.URL.Path, host, want)
			}
		}
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	b := newBench(t)
	for header, want := range map[string]int{
		"Origin: " + local: 200, "Sec-Fetch-Site: same-origin": 200, "Sec-Fetch-Site: none": 200,
		"Origin: https://site.example": 403, "Origin: http://127.0.0.1:8621": 403, "Origin: null": 403,
		"Sec-Fetch-Site: cross-site": 403, "Sec-Fetch-Site: same-site": 403,
	} {
		for _, r := range everyRoute() {
			name, value, _ := strings.Cut(header, ": ")
			r.Header.Set(name, value)
			if w := b.do(r); w.Code != want || w.Header().Get("Access-Control-Allow-Origin") != "" {
				t.Errorf("%s with %s: status %d, want %d and no sharing", r.URL.Path, header, w.Code, want)
			}
		}
	}
}

func TestALinkFromAnotherSiteOpensOnlyThePage(t *testing.T) {
	b := newBench(t)
	for _, r := range everyRoute() {
		r.Header.Set("Sec-Fetch-Site", "cross-site")
		r.Header.Set("Sec-Fetch-Dest", "document")
		if code := b.do(r).Code; (code == http.StatusOK) != (r.URL.Path == "/") {
			t.Errorf("%s: status %d", r.URL.Path, code)
		}
	}
}

func TestEveryAnswerHasThePolicy(t *testing.T) {
	b := newBench(t)
	for _, r := range append(everyRoute(), httptest.NewRequest(http.MethodGet, local+"/nothing", nil)) {
		h := b.do(r).Header()
		contains(t, h.Get("Content-Security-Policy"), "default-src 'none';", "script-src 'self';", "frame-ancestors 'none'")
		contains(t, h.Get("X-Content-Type-Options"), "nosniff")
	}
}
