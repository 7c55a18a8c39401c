package chart

// A swatch draws a series' sample in a legend, centred on a point.
type swatch func(s *sheet, l look, at point)

func barSwatch(s *sheet, l look, at point) {
	s.fill(l.colour(), rectangle(at.x-swatchWidth/2, at.y-6, at.x+swatchWidth/2, at.y+6)...)
}

func dotSwatch(s *sheet, l look, at point) {
	s.lollipop(l, point{at.x - swatchWidth/2, at.y}, point{at.x + swatchWidth/2 - 4, at.y})
}

func lineSwatch(s *sheet, l look, at point) {
	s.stroke(l.colour(), l.pen(), point{at.x - swatchWidth/2, at.y}, point{at.x + swatchWidth/2, at.y})
}

func markedLineSwatch(s *sheet, l look, at point) {
	lineSwatch(s, l, at)
	l.mark(s, at)
}

const swatchWidth = 32

// legend names several series above their plot, where it can hide nothing: in one row if they fit, and
// otherwise in columns.
func (s *sheet) legend(series []Series, sample swatch) {
	if len(series) < 2 {
		return
	}
	const lead, gap, rowHeight = swatchWidth + 7, 18, 21
	names, total := make([]string, len(series)), -float64(gap)
	for i, one := range series {
		names[i] = plainStyle.fit(one.Name, textWidth-lead)
		total += lead + plainStyle.width(names[i]) + gap
	}
	column, x := lead+plainStyle.widest(names)+gap, float64(leftEdge)
	for i, name := range names {
		width := column
		if total <= textWidth {
			width = lead + plainStyle.width(name) + gap
		}
		if i > 0 && x+width-gap > rightEdge+0.01 {
			x, s.y = leftEdge, s.y+rowHeight
		}
		sample(s, look(i), point{x + swatchWidth/2, s.y + rowHeight/2})
		s.write(name, point{x + lead, s.y + rowHeight/2}, plainStyle, alignLeft)
		x += width
	}
	s.y += rowHeight + 8
}

// spaced keeps at most n of a list, evenly spread, with the first and the last.
func spaced[T any](list []T, n int) []T {
	if len(list) <= n {
		return list
	}
	kept := make([]T, n)
	for i := range kept {
		kept[i] = list[i*(len(list)-1)/(n-1)]
	}
	return kept
}

// noteSpaced owns up to what spaced left out.
func (s *sheet) noteSpaced(shown, all int, what string) {
	if shown < all {
		s.notef("Showing %d of %d %s, evenly spaced.", shown, all, what)
	}
}
