package scenarios

import (
	"strings"
	"testing"
)

func TestFileNames(t *testing.T) {
	for paths, want := range map[string]string{
		`/home/ann/secret/f.yaml`:               "f.yaml",
		`C:\Users\ann\f.yaml ..\g.yaml`:         "f.yaml g.yaml",
		`house/cleave`:                          "house/cleave",
		`/home/ann/C#/book.xlsx#1/2`:            "book.xlsx#1/2",
		`/home/ann/old/f.yaml f.yaml`:           "old/f.yaml f.yaml",
		`/home/ann/f.yaml /home/ann/f.yaml`:     "f.yaml f.yaml",
		`/home/ann/a/f.yaml /home/ann/b/f.yaml`: "a/f.yaml b/f.yaml",
	} {
		if got := strings.Join(FileNames(strings.Fields(paths)...), " "); got != want {
			t.Errorf("%s: got %s", paths, got)
		}
	}
}
