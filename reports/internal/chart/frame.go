package chart

const plotHeight = 260

// frame draws a vertical axis with its grid, and leaves the sheet at its foot. It gives the vertical scale
// and the left edge of the plot.
func (s *sheet) frame(values span, axis Axis) (y scale, left float64) {
	y = roundScale(values, axis.Unit, 6, false)
	y.from, y.to = s.y+8+plotHeight, s.y+8
	left = leftEdge
	for _, line := range plainStyle.wrap(axis.caption(), plotHeight+16, 2) {
		at := point{left + plainStyle.size/2, (y.from + y.to) / 2}
		s.labels = append(s.labels, label{text: line, at: at, style: plainStyle, align: alignCentre, upright: true})
		left += plainStyle.leading()
	}
	left += y.widestTick() + 16
	for _, t := range y.ticks {
		s.stroke(gridInk, hairline, point{left, y.at(t.value)}, point{rightEdge, y.at(t.value)})
		s.write(t.text, point{left - 8, y.at(t.value)}, tickStyle, alignRight)
	}
	s.y = y.from
	return y, left
}

// baseline closes a frame with its horizontal axis.
func (s *sheet) baseline(left float64, x scale) {
	s.stroke(faintInk, hairline, point{left, s.y}, point{rightEdge, s.y})
	for _, t := range x.ticks {
		s.stroke(faintInk, hairline, point{x.at(t.value), s.y}, point{x.at(t.value), s.y + 4})
	}
}

// thin keeps, of points in order of x, only the highest and lowest in each unit of width. It draws the same.
func thin(points []point) []point {
	if len(points) <= pageWidth {
		return points
	}
	var kept []point
	for start, end := 0, 0; start < len(points); start = end {
		top, bottom := start, start
		for ; end < len(points) && int(points[end].x) == int(points[start].x); end++ {
			if points[end].y < points[top].y {
				top = end
			}
			if points[end].y >= points[bottom].y {
				bottom = end
			}
		}
		kept = append(kept, points[min(top, bottom)])
		if top != bottom {
			kept = append(kept, points[max(top, bottom)])
		}
	}
	return kept
}
