package formula

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"tohit/sim/fault"
	"tohit/sim/formula/internal/dice"
	"tohit/sim/formula/internal/syntax"
)

// A Source is a formula's text and where it came from.
type Source struct {
	// Label opens each message about the formula, as "attack.hit" does.
	Label, Text string
	// Pos is where the value starts in its file, at its quote or > if it has one.
	// With no file, messages show Text itself.
	Pos fault.Pos
}

// locate finds a byte of Text in the file. YAML folds lines and strips quotes, so it matches the two
// character by character, spaces aside, and settles for the value's start if they differ.
func (s *Source) locate(offset int) fault.Pos {
	if s.Pos.File == nil {
		return advance(fault.Pos{File: &fault.File{Text: s.Text}, Line: 1, Col: 1}, s.Text[:offset])
	}
	file := textFrom(s.Pos)
	for _, from := range []int{opening(file), 0} {
		if at, ok := match(file, from, s.Text, offset); ok {
			return advance(s.Pos, file[:at])
		}
	}
	return s.Pos
}

// match returns the place in file of text's offset, if text is there from at on. It allows for escaped quotes.
func match(file string, at int, text string, offset int) (int, bool) {
	for i, r := range text {
		if syntax.IsSpace(r) {
			continue
		}
		between := func(c rune) bool { return c != r && (syntax.IsSpace(c) || strings.ContainsRune(`\'"`, c)) }
		at = len(file) - len(strings.TrimLeftFunc(file[at:], between))
		if !strings.HasPrefix(file[at:], string(r)) {
			return 0, false
		}
		if i >= offset {
			break
		}
		at += len(string(r))
	}
	return at, true
}

// textFrom returns the file from pos on, or nothing if pos is not in it.
func textFrom(pos fault.Pos) string {
	if pos.Line == 0 || pos.Col == 0 {
		return ""
	}
	text := pos.File.Text
	for range pos.Line - 1 {
		_, text, _ = strings.Cut(text, "\n")
	}
	for range pos.Col - 1 {
		_, size := utf8.DecodeRuneInString(text)
		text = text[size:]
	}
	return text
}

// opening is the length of the quote, or of the line with > or |, that file starts with.
func opening(file string) int {
	switch {
	case file == "":
		return 0
	case file[0] == '>' || file[0] == '|':
		return strings.IndexByte(file, '\n') + 1
	case file[0] == '"' || file[0] == '\'':
		return 1
	}
	return 0
}

func advance(pos fault.Pos, over string) fault.Pos {
	if last := strings.LastIndexByte(over, '\n'); last >= 0 {
		pos.Line, pos.Col, over = pos.Line+strings.Count(over, "\n"), 1, over[last+1:]
	}
	pos.Col += utf8.RuneCountInString(over)
	return pos
}

func (s *Source) fault(offset int, message string) *fault.Fault {
	return fault.At(s.locate(offset), "%s %s", cmp.Or(s.Label, "the formula"), message)
}

// A site is a part of a formula as it was written.
type site struct {
	source *Source
	syntax *syntax.Node
}

// text is the part's own text, shortened to suit a message.
func (s site) text() string {
	const longest = 60
	text := []rune(strings.Join(strings.Fields(s.source.Text[s.syntax.Start:s.syntax.End]), " "))
	if len(text) > longest {
		return string(text[:longest]) + "..."
	}
	return string(text)
}

// A problem is a fault that has not been located yet. Locating reads the file, and most problems sit in
// branches that are never taken.
type problem struct {
	site
	cause error
}

func (p *problem) Error() string { return p.cause.Error() }
func (p *problem) Unwrap() error { return p.cause }

func (s site) errorf(format string, args ...any) error {
	return &problem{s, fmt.Errorf(format, args...)}
}

// blame puts err at s, unless it already has a place.
func (s site) blame(err error) error {
	switch err.(type) { //nolint:errorlint // Only the outermost error can say where it belongs.
	case nil, *problem:
		return err
	}
	if s.source == nil || len(fault.List(err)) > 0 {
		return err
	}
	if errors.Is(err, dice.ErrTooLarge) {
		return s.errorf("is %w at %s; use fewer or smaller dice, or fewer names in let", err, s.text())
	}
	return &problem{s, err}
}

// located turns an error into what the package's callers get.
func located(err error) error {
	if p, ok := errors.AsType[*problem](err); ok {
		return p.source.fault(p.syntax.At, p.Error())
	}
	if err != nil && len(fault.List(err)) == 0 {
		return fault.New("the formula %v", err)
	}
	return err
}
