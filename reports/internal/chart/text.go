package chart

import (
	"fmt"
	"image/color"
	"sort"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

type style struct {
	size   float64
	bold   bool
	colour color.NRGBA
}

var (
	titleStyle    = style{size: 19, bold: true, colour: ink}
	subtitleStyle = style{size: 14, colour: faintInk}
	headingStyle  = style{size: 15, bold: true, colour: ink}
	plainStyle    = style{size: 14, colour: ink}
	valueStyle    = style{size: 14, bold: true, colour: ink}
	tickStyle     = style{size: 13, colour: faintInk}
	noteStyle     = style{size: 12, colour: faintInk}
)

func (st style) leading() float64 { return st.size * 1.2 }

// maxRunes is more than any label has room for. It bounds the work of fitting one.
const maxRunes = 1000

// clean makes text one line of visible characters that XML allows.
func clean(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == unicode.ReplacementChar:
			return '?'
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == 0xFFFE, r == 0xFFFF:
			return -1
		}
		return r
	}, text)
	runes := []rune(norm.NFC.String(strings.Join(strings.Fields(text), " ")))
	if len(runes) > maxRunes {
		return string(runes[:maxRunes/2]) + "…" + string(runes[len(runes)-maxRunes/2:])
	}
	return string(runes)
}

// fit cleans text and, if it is too wide, drops its middle: variants' names often differ only at the end.
func (st style) fit(text string, width float64) string {
	text = clean(text)
	if st.width(text) <= width {
		return text
	}
	runes := []rune(text)
	keep := func(n int) string { return string(runes[:n/2]) + "…" + string(runes[len(runes)-(n+1)/2:]) }
	return keep(sort.Search(len(runes), func(n int) bool { return st.width(keep(n+1)) > width }))
}

// wrap cleans text and breaks it into lines, at spaces where it can. The last line is shortened to fit.
func (st style) wrap(text string, width float64, maxLines int) []string {
	var lines []string
	for text = clean(text); text != ""; {
		if len(lines) == maxLines-1 || st.width(text) <= width {
			return append(lines, st.fit(text, width))
		}
		runes := []rune(text)
		n := sort.Search(len(runes), func(n int) bool { return st.width(string(runes[:n+1])) > width })
		line := string(runes[:max(n, 1)])
		pause := max(strings.LastIndex(line, ", ")+1, strings.LastIndex(line, " ("))
		if pause > len(line)/3 || pause > 0 && st.width(text[pause+1:]) <= width {
			line = line[:pause]
		} else if space := strings.LastIndex(line, " "); space > 0 && runes[n] != ' ' {
			line = line[:space]
		}
		lines = append(lines, line)
		text = strings.TrimSpace(text[len(line):])
	}
	return lines
}

// widest is the width of the widest of some clean texts.
func (st style) widest(texts []string) float64 {
	w := 0.0
	for _, text := range texts {
		w = max(w, st.width(text))
	}
	return w
}

// heading opens a panel, if it has a title.
func (s *sheet) heading(title string) {
	if clean(title) != "" {
		s.paragraph(title, headingStyle, 2)
		s.y += 6
	}
}

func (s *sheet) note(text string) {
	if clean(text) != "" {
		s.y += 6
		s.paragraph(text, noteStyle, 6)
	}
}

func (s *sheet) notef(format string, args ...any) { s.note(fmt.Sprintf(format, args...)) }

func (s *sheet) nothing() { s.paragraph("Nothing to plot.", subtitleStyle, 1) }

// caption centres an axis's label under the span from x0 to x1.
func (s *sheet) caption(text string, x0, x1 float64) {
	for _, line := range plainStyle.wrap(text, textWidth, 2) {
		half := plainStyle.width(line) / 2
		x := min(max((x0+x1)/2, leftEdge+half), rightEdge-half)
		s.write(line, point{x, s.y + plainStyle.leading()/2}, plainStyle, alignCentre)
		s.y += plainStyle.leading()
	}
}

// wrapAll wraps each name in up to four lines, and reports whether all fit with no word broken or dropped.
func wrapAll(names []string, width float64, st style) ([][]string, bool) {
	if width < st.size {
		return nil, false
	}
	wrapped := make([][]string, len(names))
	for i, name := range names {
		wrapped[i] = st.wrap(name, width, 4)
		if strings.Join(wrapped[i], " ") != clean(name) {
			return nil, false
		}
	}
	return wrapped, true
}
