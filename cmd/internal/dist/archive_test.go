package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
)

var sample = []file{{"tohit", []byte("program"), runnable}, {"docs/code.md", []byte("page"), readable}}

func TestTarKeepsTheProgramRunnable(t *testing.T) {
	var packed bytes.Buffer
	if err := packTar(&packed, "top", sample); err != nil {
		t.Fatal(err)
	}
	plain, err := gzip.NewReader(&packed)
	if err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(plain)
	for _, want := range sample {
		header, err := archive.Next()
		if err != nil {
			t.Fatal(err)
		}
		data, err := io.ReadAll(archive)
		if err != nil || header.Name != "top/"+want.name || header.FileInfo().Mode() != want.mode || !bytes.Equal(data, want.data) {
			t.Errorf("%s came back as %+v with %q, %v", want.name, header, data, err)
		}
	}
}

func TestZipUnpacks(t *testing.T) {
	var packed bytes.Buffer
	if err := packZip(&packed, "top", sample); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range sample {
		if data, err := fs.ReadFile(archive, "top/"+want.name); err != nil || !bytes.Equal(data, want.data) {
			t.Errorf("%s came back as %q, %v", want.name, data, err)
		}
	}
}
