package chart

import "math"

// A scale maps numbers to positions on the sheet.
type scale struct {
	lo, hi   float64
	from, to float64
	ticks    []tick
}

type tick struct {
	value float64
	text  string
}

func (sc scale) at(v float64) float64 {
	return sc.from + (v-sc.lo)/(sc.hi-sc.lo)*(sc.to-sc.from)
}

// opened gives a span of one number some width, without passing 0% or 100%.
func (s span) opened(u Unit) span {
	if s.hi-s.lo > max(1e-9*s.size(), 1e-100) {
		return s
	}
	pad := max(s.size()/10, 1/u.factor())
	if u == Number && s.fractions && s.size() > 1e-50 {
		pad = s.size() / 10
	}
	lo, hi := s.lo-pad, s.hi+pad
	if u == Percent && s.lo >= 0 && s.hi <= 1 {
		lo, hi = max(lo, 0), min(hi, 1)
	}
	s.lo, s.hi = lo, hi
	return s
}

// roundStep is the least of 1, 2 or 5 times a power of ten that crosses the span in at most that many steps.
func (s span) roundStep(u Unit, steps int) float64 {
	least := (s.hi - s.lo) / float64(steps)
	if u == Number && !s.fractions {
		least = max(least, 1)
	}
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, m := range []float64{1, 2, 5} {
		if m*power >= least*(1-1e-9) {
			return m * power
		}
	}
	return 10 * power
}

// roundScale covers the span and ends on ticks.
func roundScale(s span, u Unit, steps int, signed bool) scale {
	s = s.opened(u)
	step := s.roundStep(u, steps)
	sc := scale{lo: math.Floor(s.lo/step+1e-6) * step, hi: math.Ceil(s.hi/step-1e-6) * step}
	sc.ticks = ticksEvery(step, sc.lo, sc.hi, showing(step, u, signed))
	return sc
}

// tightScale covers just the span, with as many round ticks as have room in the given length.
func tightScale(s span, u Unit, length float64) scale {
	s = s.opened(u)
	sc := scale{lo: s.lo, hi: s.hi}
	for steps := 21; steps > 0; steps-- {
		step := s.roundStep(u, steps)
		sc.ticks = ticksEvery(step, s.lo, s.hi, showing(step, u, false))
		if sc.widestTick()+14 <= length*step/(s.hi-s.lo) {
			break
		}
	}
	return sc
}

func ticksEvery(step, lo, hi float64, n notation) []tick {
	first, last := math.Ceil(lo/step-1e-6), math.Floor(hi/step+1e-6)
	var ticks []tick
	for i := range int(last-first) + 1 {
		v := (first + float64(i)) * step
		ticks = append(ticks, tick{v, n.write(v)})
	}
	return ticks
}

func (sc scale) widestTick() float64 {
	w := 0.0
	for _, t := range sc.ticks {
		w = max(w, tickStyle.width(t.text))
	}
	return w
}

// ticksBelow writes a horizontal scale's numbers and moves below them.
func (s *sheet) ticksBelow(sc scale) {
	for _, t := range sc.ticks {
		half := tickStyle.width(t.text) / 2
		s.write(t.text, point{min(max(sc.at(t.value), half+2), pageWidth-half-2), s.y + 14}, tickStyle, alignCentre)
	}
	s.y += 27
}

// namesBelow writes names at even steps from x, wrapped if that makes them fit and else upright, and moves
// below them. Where even upright names would collide it writes every second one, or third, and so on.
func (s *sheet) namesBelow(names []string, x, step float64, st style) {
	s.y += 6
	if lines, ok := wrapAll(names, step-4, st); ok {
		tallest := 0
		for i, name := range lines {
			s.writeLines(name, point{x + float64(i)*step, s.y + float64(len(name))*st.leading()/2}, st, alignCentre)
			tallest = max(tallest, len(name))
		}
		s.y += float64(tallest)*st.leading() + 6
		return
	}
	longest := 0.0
	for i := 0; i < len(names); i += int(math.Ceil(st.leading() / step)) {
		name := st.fit(names[i], 150)
		s.labels = append(s.labels, label{text: name, at: point{x + float64(i)*step, s.y}, style: st, align: alignRight, upright: true})
		longest = max(longest, st.width(name))
	}
	s.y += longest + 8
}
