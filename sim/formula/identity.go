package formula

import (
	"strconv"

	"tohit/sim/fault"
)

// Key describes b without its positions. Formulas with equal keys are the same function of their variables.
func (b *Bound) Key() string { return string(b.root.appendKey(make([]byte, 0, 64))) }

func (n *node) appendKey(key []byte) []byte {
	key = append(key, '(', 'A'+byte(n.op))
	switch {
	case n.op == opConstant && n.value.tag == tagText:
		key = strconv.AppendQuote(key, n.value.String())
	case n.op == opConstant:
		key = n.value.appendTo(key)
	case n.op == opFail:
		key = strconv.AppendQuote(key, message(n.detail.err))
	case n.op == opModifier:
		key = append(key, 'A'+byte(n.syntax.Op), 'A'+byte(n.syntax.Test))
	case n.op == opLookup:
		key = append(key, n.detail.search.table.cells.digest...)
	case n.op == opLoop:
		for _, step := range n.detail.carries {
			key = append(strconv.AppendInt(key, int64(step), 10), ',')
		}
	}
	if n.index != 0 {
		key = strconv.AppendInt(append(key, '#'), int64(n.index), 10)
	}
	for _, kid := range n.kids {
		key = kid.appendKey(key)
	}
	return append(key, ')')
}

// message is err without its place.
func message(err error) string {
	if faults := fault.List(err); len(faults) > 0 {
		return faults[0].Message
	}
	return err.Error()
}
