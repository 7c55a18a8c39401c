package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tohit/scenarios/internal/book"
	"tohit/scenarios/internal/text"
	"tohit/scenarios/internal/tree"
	"tohit/sim/fault"
	"tohit/sim/formula"
)

// Previous is the name by which a formula reads the one that it replaces.
const Previous = "previous"

// Expr returns the formula of a checked scalar, without those under it. It is nil if there is none.
func Expr(n *tree.Node) *formula.Expr {
	if n == nil {
		return nil
	}
	e, _ := n.Data.(*formula.Expr)
	return e
}

func (c *Checker) scalar(s *shape, n *tree.Node, label string) *tree.Node {
	switch {
	case n.Kind == tree.Map && len(n.Entries()) == 1 && s.kind == kindText:
		c.Faults.Add(n.Pos, "%s takes text, and text with a colon in it needs quotes around it", label)
	case n.Kind == tree.Map:
		c.Faults.Add(n.Pos, "%s takes one value, but here it has keys of its own (%s); check the indentation and the braces", label, text.Brief(strings.Join(n.Keys(), ", ")))
	case n.Kind == tree.List:
		c.Faults.Add(n.Pos, "%s takes one value, not a list; to try several, list them under vary", label)
	case n.Kind == tree.Empty || n.Text == "":
		c.Faults.Add(n.Pos, "%s has no value; write one after the colon, or remove it", label)
	case s.kind == kindText:
		return c.word(s, n, label)
	default:
		return c.formula(s, n, label)
	}
	return &tree.Node{Kind: tree.Scalar, Pos: n.Pos, Text: tree.Reported}
}

func (c *Checker) word(s *shape, n *tree.Node, label string) *tree.Node {
	checked := *n
	checked.Text = text.Squeeze(n.Text)
	if s.words != nil {
		if checked.Text = strings.ToLower(checked.Text); !slices.Contains(s.words, checked.Text) {
			c.refuse(&checked, fault.At(n.Pos, "%s cannot be %s%s", label, text.Brief(n.Text), fault.Suggest(n.Text, s.words, "it can be")))
		}
	}
	if n.Origin != nil && n.Origin.Comment != "" && strings.ContainsAny(n.Origin.Comment[:1], "0123456789") {
		checked.Origin = &tree.Origin{Note: label + " ends before #" + text.Brief(n.Origin.Comment) + ", which is a comment; to keep it, put the whole in quotes"}
	}
	return &checked
}

func (c *Checker) formula(s *shape, n *tree.Node, label string) *tree.Node {
	checked := *n
	var err error
	if s.kind == kindValue {
		checked.Text, err = book.Value(n.Text)
	} else {
		err = book.Formula(n.Text)
	}
	if err = cmp.Or(err, checkKinds(n.Text)); err != nil {
		c.refuse(&checked, fault.At(n.Pos, "%s: %v", label, err))
		return &checked
	}
	if checked.Text != n.Text && (n.Origin == nil || n.Origin.Cell == "") {
		checked.Origin = &tree.Origin{Printed: n.Text, Note: label + ": " + n.Text + book.ReadAs + checked.Text}
	}
	source := formula.Source{Label: label, Text: checked.Text, Pos: n.Pos}
	var e *formula.Expr
	switch {
	case n.Origin != nil && n.Origin.Cell != "":
		e, err = c.cell(source)
	case s.kind == kindValue:
		if e, err = formula.ParseValue(source, n.Quoted); err != nil && n.Quoted && book.IsName(n.Text) {
			e, err = formula.Literal(formula.String(n.Text), source), nil
		}
	case s.roll:
		e, err = formula.ParseRoll(source)
	default:
		e, err = formula.Parse(source)
	}
	if err != nil {
		c.refuse(&checked, err)
		return &checked
	}
	checked.Data = e
	checked.Stacks = strings.Contains(n.Text, Previous) && slices.Contains(e.Names(), Previous)
	return &checked
}

var kindTest = text.Pattern(`weapon\.kind *[!=]= *["“]([^"“”]*)["”]`)

// checkKinds refuses a test of a weapon's kind that could never come out any other way.
func checkKinds(source string) error {
	if !strings.Contains(source, "weapon.kind") {
		return nil
	}
	for _, m := range kindTest().FindAllStringSubmatch(source, -1) {
		if !slices.Contains(Kinds, formula.Fold(m[1])) {
			return fmt.Errorf("no weapon's kind is %s%s", text.Brief(m[1]), fault.Suggest(m[1], Kinds, "the kinds are"))
		}
	}
	return nil
}

// cell parses a spreadsheet's cell. A book has the same few texts over and over, so each is parsed once. That is done
// away from its place, since finding the place of a fault in a long file takes time.
func (c *Checker) cell(source formula.Source) (*formula.Expr, error) {
	e, known := c.cells[source.Text]
	if !known {
		if c.cells == nil {
			c.cells = map[string]*formula.Expr{}
		}
		e, _ = formula.ParseValue(formula.Source{Text: source.Text}, false) // The message below suits a cell better.
		c.cells[source.Text] = e
	}
	if e == nil {
		return nil, fault.New("%s is neither a number, dice nor a formula; write one of those, and put any remark in brackets after it", text.Brief(source.Text))
	}
	return e.At(source), nil
}

// refuse reports a value that makes no sense. A spreadsheet's cell waits until it is needed.
func (c *Checker) refuse(n *tree.Node, err error) {
	if n.Origin == nil || n.Origin.Cell == "" {
		n.Text = tree.Reported
		c.Faults.Join(err)
		return
	}
	origin := *n.Origin
	origin.Problem = "it makes no sense as a value"
	if faults := fault.List(err); len(faults) > 0 {
		origin.Problem = faults[0].Message
	}
	n.Origin = &origin
}
