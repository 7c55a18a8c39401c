package schema

// An Outline says what may stand at one place in a file.
type Outline struct {
	// Keys are those that have a meaning here, and Each is the outline under any other.
	Keys map[string]*Outline `json:"keys,omitempty"`
	Each *Outline            `json:"each,omitempty"`
	// Words are the values allowed, if not all are.
	Words []string `json:"words,omitempty"`
	// Stats is true where a creature's stats are keys too, and Text where a value is never a formula.
	Stats bool `json:"stats,omitempty"`
	Text  bool `json:"text,omitempty"`
}

// FileOutline is the outline of a whole file.
func FileOutline() *Outline {
	o := outline(file, 0)
	for _, key := range LayerKeys {
		o.Keys[key] = nil
	}
	return o
}

func outline(s *shape, depth int) *Outline {
	const deepest = 8
	switch {
	case s == nil || depth > deepest:
		return nil
	case s.kind == kindMember:
		s = creature
	case s.kind == kindList:
		s = s.each
	}
	o := &Outline{Each: outline(s.each, depth+1), Words: s.words, Stats: s == creature || s.namesStats, Text: s.kind == kindText, Keys: map[string]*Outline{}}
	for _, k := range s.keys {
		o.Keys[k.name] = outline(k.shape, depth+1)
	}
	return o
}
