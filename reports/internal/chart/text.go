package chart

import (
	"image/color"
	"sort"
	"strings"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tohit/reports/internal/pick"
)

var (
	titleStyle    = style(18, xfont.WeightBold, ink)
	subtitleStyle = style(14, xfont.WeightNormal, faintInk)
	headingStyle  = style(15, xfont.WeightBold, ink)
	plainStyle    = style(14, xfont.WeightNormal, ink)
	valueStyle    = style(14, xfont.WeightBold, ink)
	smallStyle    = style(13, xfont.WeightNormal, faintInk)
)

func style(size vg.Length, weight xfont.Weight, c color.Color) draw.TextStyle {
	return draw.TextStyle{Color: c, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Weight: weight, Size: size}, Handler: typesetter{}}
}

func aligned(st draw.TextStyle, x draw.XAlignment, y draw.YAlignment) draw.TextStyle {
	st.XAlign, st.YAlign = x, y
	return st
}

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
	return shorten([]rune(norm.NFC.String(strings.Join(strings.Fields(text), " "))), maxRunes)
}

// shorten keeps n letters by dropping the middle, since variants' names often differ only at the end.
func shorten(runes []rune, n int) string {
	if len(runes) <= n {
		return string(runes)
	}
	return string(runes[:n/2]) + "…" + string(runes[len(runes)-(n+1)/2:])
}

// wrap cleans text and breaks it into lines, at commas or spaces where it can. The last line is shortened to fit.
func wrap(st draw.TextStyle, text string, width vg.Length, maxLines int) string {
	text = clean(text)
	if st.Width(text) <= width {
		return text
	}
	runes := []rune(text)
	if maxLines == 1 {
		return shorten(runes, sort.Search(len(runes), func(n int) bool { return st.Width(shorten(runes, n+1)) > width }))
	}
	n := sort.Search(len(runes), func(n int) bool { return st.Width(string(runes[:n+1])) > width })
	line := string(runes[:max(n, 1)])
	pause := max(strings.LastIndex(line, ", ")+1, strings.LastIndex(line, " ("))
	// A name reads best broken at a pause, but running text would look ragged.
	if pause > len(line)/3 && !strings.HasSuffix(text, ".") && st.Width(text[pause+1:]) <= width {
		line = line[:pause]
	} else if space := strings.LastIndex(line, " "); space > 0 && runes[n] != ' ' {
		line = line[:space]
	}
	return strings.TrimSpace(line + "\n" + wrap(st, text[len(line):], width, maxLines-1))
}

func wrapEach(st draw.TextStyle, texts []string, width vg.Length, maxLines int) []string {
	return pick.Each(texts, func(text string) string { return wrap(st, text, width, maxLines) })
}

func widest(st draw.TextStyle, texts []string) (width vg.Length) {
	for _, text := range texts {
		width = max(width, st.Width(text))
	}
	return width
}

func tallest(st draw.TextStyle, texts []string) vg.Length {
	height := st.Height("")
	for _, text := range texts {
		height = max(height, st.Height(text))
	}
	return height
}

func indices(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}
