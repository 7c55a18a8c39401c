// Package web is the workbench's page, and the server that "tohit serve" runs for it.
//
// The page is JavaScript modules in page/, served as they are; page/js/main.js says how they fit together. It asks
// questions, which package workbench answers with a line of JSON for each frame, and it cancels one by hanging up.
// On a published site, which the command in site/ builds, the same questions go to the program in worker/ instead.
package web

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"mime"
	"net"
	"net/http"
	"path"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/netutil"

	"tohit/cmd/internal/web/workbench"
	"tohit/reports"
)

//go:embed page
var page embed.FS

// Page has the page's files, by their paths from the page's address.
var Page = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{"page/result.css": []byte(reports.Style())}
	for _, pattern := range []string{"page/*.*", "page/*/*.js", "page/*/*.css", "page/*/*.txt"} {
		names, _ := fs.Glob(page, pattern) // The patterns are well formed, and the files embedded.
		for _, name := range names {
			files[strings.Replace(name, "page/index", "index", 1)], _ = page.ReadFile(name)
		}
	}
	return files
})

const (
	largestHeader   = 64 << 10
	mostAtOnce      = 4
	mostConnections = 64
	longestWait     = 10 * time.Second
	longestTransfer = 10 * time.Second
)

// A Server is the workbench for one folder.
type Server struct {
	workbench.Workbench
	// slots has an element for each question being answered.
	slots chan struct{}
	// patience is how long a question waits for a slot.
	patience time.Duration
}

// New returns the workbench for the folder dir. Close it after use.
func New(version, dir string) (*Server, error) {
	f, err := workbench.OpenFolder(dir)
	if err != nil {
		return nil, err
	}
	bench := workbench.Workbench{Version: version, Folder: f, Windows: runtime.GOOS == "windows"}
	return &Server{Workbench: bench, slots: make(chan struct{}, mostAtOnce), patience: longestWait}, nil
}

// Close lets go of the folder.
func (s *Server) Close() error { return s.Folder.Close() }

// Listen takes a port that only this computer can reach. Port 0 is any that is free.
func Listen(port int) (net.Listener, error) {
	return net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
}

// Serve answers on l until ctx ends, and then returns ctx's error.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	server := &http.Server{
		Handler:     s.handler(),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: longestTransfer, WriteTimeout: s.patience + workbench.LongestAnswer + longestTransfer, IdleTimeout: time.Minute,
		MaxHeaderBytes: largestHeader,
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // Nothing is left to do if closing fails.
	if err := server.Serve(netutil.LimitListener(l, mostConnections)); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return ctx.Err()
}

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { serveAsset(w, "index.html") })
	mux.HandleFunc("GET /page/", func(w http.ResponseWriter, r *http.Request) { serveAsset(w, strings.TrimPrefix(r.URL.Path, "/")) })
	mux.HandleFunc("POST /page/answer", s.serveAnswer)
	return guard(mux)
}

func serveAsset(w http.ResponseWriter, name string) {
	data, ok := Page()[name]
	if !ok {
		http.Error(w, "The workbench has no such page.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", assetType(name))
	_, _ = w.Write(data) // A browser that has gone needs no answer.
}

// assetType does not ask package mime, which on Windows believes a registry that often calls scripts plain text.
func assetType(name string) string {
	return map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".txt": "text/plain"}[path.Ext(name)] + "; charset=utf-8"
}

func (s *Server) serveAnswer(w http.ResponseWriter, r *http.Request) {
	q, ok := readQuestion(w, r)
	if !ok {
		return
	}
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-time.After(s.patience):
		refuse(w, http.StatusServiceUnavailable, "the workbench is busy with other questions; close its other tabs, or try again in a moment")
		return
	case <-r.Context().Done():
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), workbench.LongestAnswer)
	defer cancel()
	w.Header().Set("Content-Type", "application/x-ndjson")
	s.Answer(ctx, q, func(f workbench.Frame) {
		if json.NewEncoder(w).Encode(f) != nil || http.NewResponseController(w).Flush() != nil {
			cancel()
		}
	})
}

func readQuestion(w http.ResponseWriter, r *http.Request) (q *workbench.Question, ok bool) {
	// No other site can send this type without asking first, and asking is refused.
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		refuse(w, http.StatusUnsupportedMediaType, "a question must be sent as application/json")
		return nil, false
	}
	// Only once the body is read to its end does the server notice a browser hanging up.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, workbench.LargestQuestion))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		refuse(w, http.StatusRequestEntityTooLarge, "these rules and files are too large for the workbench; use the command line")
		return nil, false
	}
	q = new(workbench.Question)
	if err != nil || json.Unmarshal(body, q) != nil {
		refuse(w, http.StatusBadRequest, "the workbench cannot read this question; reload the page")
		return nil, false
	}
	return q, true
}

// refuse answers with one last frame, so that the page shows a refusal as it does any other problem.
func refuse(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(workbench.Refusal(message)) // A browser that has gone needs no answer.
}
