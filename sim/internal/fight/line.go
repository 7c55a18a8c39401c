package fight

import "math"

// A band is those of a line who stand at one position. A change to a long line costs a step for each band that it
// crosses, however many stand there, unless the line is queued.

// fewInLine is the length up to which a line is quicker to step along than to search.
const fewInLine = 12

const farAway = math.MaxInt / 4

// gap is the range from c to the nearest enemy.
func (c *creature) gap() int { return c.Back + c.enemy.front }

func rangeBetween(a, b *creature) int {
	if a.side == b.side {
		return max(a.Back-b.Back, b.Back-a.Back)
	}
	// The sum is negative if one has run past the other, who had fallen.
	return max(a.Back+b.Back, -a.Back-b.Back)
}

// within is how many of the line stand at back or nearer.
func (s *side) within(back int) (n int) {
	switch {
	case s.rear <= back:
		return len(s.line)
	case len(s.line) > fewInLine:
		return countUpTo(s.line, back)
	}
	for n < len(s.line) && s.line[n].Back <= back {
		n++
	}
	return n
}

// survey gives out ranks of so many, and finds how many of the first stand foremost, and where the next stands.
func (s *side) survey(abreast int) {
	n := s.within(s.front)
	if s.second = farAway; s.front != s.rear {
		s.second = s.line[n].Back
	}
	if s.foremost, s.surveyed = min(n, abreast), true; s.queued {
		rank, next := int32(0), 0
		for place, c := range s.line {
			if place == next {
				rank, next = rank+1, next+abreast
			}
			c.Rank = rank
		}
	}
}

// countUpTo is a binary search with no branch on what it finds, which would mostly be mispredicted.
func countUpTo(line []*creature, back int) int {
	n := uint(0)
	for size := uint(len(line)); size > 0; size /= 2 {
		n += (size + 1) / 2 & -uint(bit(line[n+(size-1)/2].Back <= back))
	}
	return int(n)
}

// touch is for when anything that a target is chosen by may have changed in c.
func (c *creature) touch() {
	if s := c.side; s.large {
		s.touched = append(s.touched, int32(c.Place), int32(len(s.all)+c.index))
	}
}

func (s *side) put(c *creature, place int) {
	s.line[place], c.Place = c, place
	c.touch()
}

// slideBack moves a hole in the line past all who stand at back or nearer, and returns where that leaves it.
func (s *side) slideBack(hole, back int) int {
	for line := s.line; uint(hole+1) < uint(len(line)) && line[hole+1].Back <= back; {
		from := hole + 1
		if s.jumps() {
			from += countUpTo(line[from+1:], line[from].Back)
		}
		s.put(line[from], hole)
		hole = from
	}
	return hole
}

// jumps is true if a band gives up the one at its far end to fill a hole, and false if all of it steps along.
func (s *side) jumps() bool { return len(s.line) > fewInLine && !s.queued }

// shift puts c, which is in the line, in its place after its position has changed. It goes last among those there.
func (s *side) shift(c *creature) {
	line, hole := s.line, c.Place
	for uint(hole-1) < uint(len(line)) && line[hole-1].Back > c.Back {
		from := hole - 1
		if s.jumps() {
			from = countUpTo(line[:from], line[from].Back-1)
		}
		s.put(line[from], hole)
		hole = from
	}
	if uint(hole+1) < uint(len(line)) && line[hole+1].Back <= c.Back {
		hole = s.slideBack(hole, c.Back)
	}
	s.put(c, hole)
	s.front, s.rear, s.surveyed = line[0].Back, line[len(line)-1].Back, false
}

func (s *side) insert(c *creature) {
	c.Place, s.line = len(s.line), append(s.line, c)
	s.shift(c)
}

func (s *side) remove(c *creature) {
	last := len(s.line) - 1
	s.line[last].touch()
	if c.Back == s.rear && !s.queued {
		s.put(s.line[last], c.Place)
	} else {
		s.slideBack(c.Place, farAway)
	}
	s.line = s.line[:last]
	s.findEnds()
}

func (s *side) findEnds() {
	if line := s.line; len(line) > 0 {
		s.front, s.rear, s.surveyed = line[0].Back, line[len(line)-1].Back, false
	} else {
		s.front, s.rear, s.surveyed = farAway, farAway, false
	}
}

func (f *Fight) setFrontage(n int) {
	if f.Frontage, f.front = n, n; n == 0 {
		f.front = farAway
	}
}

func (f *Fight) rankOf(c *creature) int32 {
	if f.Frontage == 0 {
		return 1
	}
	return int32(c.Place/f.Frontage + 1)
}

// inFront reports whether c can be struck in melee, as far as ranks go.
func (f *Fight) inFront(c *creature) bool {
	return c.Place < f.front || !c.stands()
}

// inMelee reports whether a melee weapon of c's could land on t.
func (f *Fight) inMelee(c, t *creature) bool {
	if c.side == t.side {
		return rangeBetween(c, t) <= f.meleeRange
	}
	return c.Back+t.Back <= f.meleeRange && f.inFront(t)
}
