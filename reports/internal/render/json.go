package render

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tohit/reports/internal/doc"
)

// JSON renders data with its fields in order, and null for a number that is not finite.
// An object or array of plain values, such as an estimate or a table's row, takes one line.
//
// encoding/json would sort a map's keys, refuse NaN, and let bidi and C1 controls through to a terminal.
func JSON(data doc.Object) string {
	var out strings.Builder
	writeValue(&out, data, "\n")
	return out.String() + "\n"
}

func writeValue(out *strings.Builder, value any, margin string) {
	switch v := value.(type) {
	case nil:
		out.WriteString("null")
	case string:
		writeString(out, v)
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			out.WriteString("null")
		} else {
			out.WriteString(decimal(v))
		}
	case doc.Object:
		deep := slices.ContainsFunc(v, func(f doc.Field) bool { return nested(f.Value) })
		writeMembers(out, "{}", len(v), deep, margin, func(i int) {
			writeString(out, v[i].Name)
			out.WriteString(": ")
			writeValue(out, v[i].Value, margin+"  ")
		})
	case doc.Array:
		writeMembers(out, "[]", len(v), slices.ContainsFunc(v, nested), margin, func(i int) {
			writeValue(out, v[i], margin+"  ")
		})
	case bool, int, int64, uint64:
		fmt.Fprint(out, v)
	default:
		writeString(out, fmt.Sprint(v))
	}
}

func nested(value any) bool {
	switch value.(type) {
	case doc.Object, doc.Array:
		return true
	}
	return false
}

func writeMembers(out *strings.Builder, brackets string, n int, deep bool, margin string, write func(int)) {
	first, between, last := "", ", ", ""
	if deep {
		first, between, last = margin+"  ", ","+margin+"  ", margin
	}
	out.WriteString(brackets[:1] + first)
	for i := range n {
		if i > 0 {
			out.WriteString(between)
		}
		write(i)
	}
	out.WriteString(last + brackets[1:])
}

func writeString(out *strings.Builder, s string) {
	out.WriteByte('"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out.WriteByte('\\')
			out.WriteRune(r)
		case r == '\n':
			out.WriteString(`\n`)
		case r == '<' || unsafe(r):
			fmt.Fprintf(out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteByte('"')
}
