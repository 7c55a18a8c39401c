// Package web is the workbench: a page, embedded, and the server that answers it.
//
// The server keeps nothing between requests. The page holds the whole state in its address and sends it as a question,
// which becomes a command line for package app, so the workbench and the command line cannot disagree. The answer is a
// stream of frames, one line of JSON each; the page cancels a run by hanging up. Edited text is laid over the folder in
// memory, and nothing here can write a file.
//
// The page is plain JavaScript modules in page/, served as they are. page/js/main.js says how they fit together.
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
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"tohit/reports"
)

//go:embed page
var page embed.FS

// A Server is the workbench for one folder.
type Server struct {
	version string
	folder  *folder
	// slots has an element for each question being answered.
	slots chan struct{}
	// longest is the time that one question may take, and patience how long it waits for a slot.
	longest, patience time.Duration
}

// New returns the workbench for the folder dir. Close it after use.
func New(version, dir string) (*Server, error) {
	f, err := openFolder(dir)
	if err != nil {
		return nil, err
	}
	return &Server{version: version, folder: f, slots: make(chan struct{}, mostAtOnce), longest: longestAnswer, patience: longestWait}, nil
}

// Close lets go of the folder.
func (s *Server) Close() error { return s.folder.root.Close() }

// Listen takes a port that only this computer can reach. Port 0 is any that is free.
func Listen(port int) (net.Listener, error) {
	return net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
}

// Serve answers on l until ctx ends, and then returns ctx's error.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	server := &http.Server{
		Handler:     s.handler(),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: longestTransfer, WriteTimeout: s.patience + s.longest + longestTransfer, IdleTimeout: time.Minute,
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
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { serveAsset(w, "page/index.html") })
	mux.HandleFunc("GET /page/", func(w http.ResponseWriter, r *http.Request) { serveAsset(w, strings.TrimPrefix(r.URL.Path, "/")) })
	mux.HandleFunc("GET /page/files", s.serveFiles)
	mux.HandleFunc("GET /page/file", s.serveFile)
	mux.HandleFunc("POST /page/answer", s.serveAnswer)
	return guard(mux)
}

func serveAsset(w http.ResponseWriter, name string) {
	data, err := fs.ReadFile(page, name)
	if name == "page/result.css" {
		data, err = []byte(reports.Style()), nil
	}
	if err != nil {
		http.Error(w, "The workbench has no such page.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", assetType(name))
	_, _ = w.Write(data) // A browser that has gone needs no answer.
}

// assetType does not ask package mime, which on Windows believes a registry that often calls scripts plain text.
func assetType(name string) string {
	return map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}[path.Ext(name)] + "; charset=utf-8"
}

func (s *Server) serveFiles(w http.ResponseWriter, _ *http.Request) {
	reply(w, http.StatusOK, map[string]any{"folder": s.folder.name(), "files": s.folder.entries()})
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	d, err := s.folder.document(r.URL.Query().Get("name"), nil)
	if err != nil {
		refuse(w, http.StatusNotFound, err.Error())
		return
	}
	reply(w, http.StatusOK, map[string]string{"text": d.text})
}

// Check says why the workbench cannot open the bundled name or the path in its folder, if it cannot.
func (s *Server) Check(name string) error {
	_, err := s.folder.document(name, nil)
	return err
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
	ctx, cancel := context.WithTimeout(r.Context(), s.longest)
	defer cancel()
	w.Header().Set("Content-Type", "application/x-ndjson")
	s.answer(ctx, q, func(f frame) {
		if json.NewEncoder(w).Encode(f) != nil || http.NewResponseController(w).Flush() != nil {
			cancel()
		}
	})
}

func readQuestion(w http.ResponseWriter, r *http.Request) (q *question, ok bool) {
	// No other site can send this type without asking first, and asking is refused.
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		refuse(w, http.StatusUnsupportedMediaType, "a question must be sent as application/json")
		return nil, false
	}
	// Only once the body is read to its end does the server notice a browser hanging up.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, largestQuestion))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		refuse(w, http.StatusRequestEntityTooLarge, tooLarge("this text").Error())
		return nil, false
	}
	q = new(question)
	if err != nil || json.Unmarshal(body, q) != nil {
		refuse(w, http.StatusBadRequest, "the workbench cannot read this question; reload the page")
		return nil, false
	}
	return q, true
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A browser that has gone needs no answer.
}

// refuse answers with one last frame, so that the page shows a refusal as it does any other problem.
func refuse(w http.ResponseWriter, status int, message string) {
	reply(w, status, frame{Last: true, Problems: []problem{{Message: message}}})
}
