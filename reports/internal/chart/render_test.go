package chart

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
)

func render(t *testing.T, f Figure, format Format) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := Render(&b, f, format); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

// readSVG parses strictly, and gives the names of the elements and the texts.
func readSVG(svg []byte) (elements, texts []string, err error) {
	d := xml.NewDecoder(bytes.NewReader(svg))
	for {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return elements, texts, nil
		}
		if err != nil {
			return nil, nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			elements = append(elements, token.Name.Local)
		case xml.CharData:
			texts = append(texts, string(token))
		}
	}
}

func TestEachFormatGivesTheSameBytesTwice(t *testing.T) {
	f := gallery()["sweep"]
	for format, start := range map[Format]string{PNG: "\x89PNG", SVG: "<svg ", PDF: "%PDF-"} {
		first := render(t, f, format)
		if !bytes.HasPrefix(first, []byte(start)) {
			t.Errorf("%s starts %q", format, first[:8])
		}
		if !bytes.Equal(first, render(t, f, format)) {
			t.Errorf("%s differs from one time to the next", format)
		}
	}
	if !bytes.Contains(render(t, f, PDF), []byte("/CreationDate (D:1970")) {
		t.Error("the PDF holds today's date")
	}
}

func TestPNGShowsABarAtItsLength(t *testing.T) {
	f := Figure{Panels: []Panel{Intervals{
		Axis: Axis{Unit: Percent}, Labels: []string{"a", "b"}, Series: []Series{{Values: []Estimate{{Value: 0.9}, {Value: 0.3}}}},
	}}}
	img, err := png.Decode(bytes.NewReader(render(t, f, PNG)))
	if err != nil {
		t.Fatal(err)
	}
	var lengths []int
	for y := range img.Bounds().Dy() {
		n := 0
		for x := range img.Bounds().Dx() {
			if r, g, b, _ := img.At(x, y).RGBA(); r>>8 == 0 && g>>8 == 0x72 && b>>8 == 0xB2 {
				n++
			}
		}
		if n > 0 {
			lengths = append(lengths, n)
		}
	}
	if ratio := float64(lengths[0]) / float64(lengths[len(lengths)-1]); img.Bounds().Dx() != 1150 || ratio < 2.9 || ratio > 3.1 {
		t.Errorf("in a picture %d wide, 90%% is %.2f times as long as 30%%", img.Bounds().Dx(), ratio)
	}
}

func TestTextStaysTextInSVG(t *testing.T) {
	svg := render(t, gallery()["odd"], SVG)
	elements, texts, err := readSVG(svg)
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(elements)
	if got := strings.Join(slices.Compact(elements), " "); got != "g path svg text title" {
		t.Errorf("elements: %s", got)
	}
	for _, want := range []string{`=<script>alert("x")</script> & 'Ørc' [31m$\frac{1}{2}$ ]]> ?`, "Гоблин, Ωμέγα, ゴブリン, عفريت"} {
		if !slices.Contains(texts, want) {
			t.Errorf("no text %q", want)
		}
	}
	if bytes.Count(svg, []byte("font-family")) != 1 || !bytes.Contains(svg, []byte("Arial, Helvetica, sans-serif")) {
		t.Error("the SVG should name its fonts once, with fallbacks")
	}
}

func TestHostileTextDrawsInPNGAndPDF(t *testing.T) {
	for _, format := range []Format{PNG, PDF} {
		if got := render(t, gallery()["odd"], format); len(got) < 10_000 || bytes.Contains(got, []byte("script")) {
			t.Errorf("%s: %d bytes, or the text is in it raw", format, len(got))
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestRenderFails(t *testing.T) {
	if err := Render(io.Discard, Figure{}, "gif"); err == nil || !strings.Contains(err.Error(), "png, svg or pdf") {
		t.Errorf("gif: %v", err)
	}
	for _, format := range []Format{PNG, SVG, PDF} {
		if err := Render(fullDisk{}, Figure{}, format); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s on a full disk: %v", format, err)
		}
	}
}
