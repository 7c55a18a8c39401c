package tree

import (
	"maps"
	"reflect"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"tohit/sim/fault"
)

func draw(t *rapid.T, depth int) *Node {
	if depth == 2 || depth > 0 && rapid.Bool().Draw(t, "scalar") {
		return &Node{Kind: Scalar, Text: strconv.Itoa(rapid.IntRange(0, 99).Draw(t, "value"))}
	}
	m := NewMap(fault.Pos{}, false)
	for _, key := range rapid.SliceOfN(rapid.IntRange(0, 2*longestSearch), 0, 20).Draw(t, "keys") {
		m.Add(strconv.Itoa(key), fault.Pos{}, draw(t, depth+1))
	}
	return m
}

func plain(n *Node) any {
	if n.Kind == Scalar {
		return n.Text
	}
	m := map[string]any{}
	for _, key := range n.Keys() {
		m[key] = plain(n.Get(key))
	}
	return m
}

func mergePlain(base, over any) any {
	b, okBase := base.(map[string]any)
	o, okOver := over.(map[string]any)
	if !okBase || !okOver {
		return over
	}
	b = maps.Clone(b)
	for key, value := range o {
		b[key] = mergePlain(b[key], value)
	}
	return b
}

func TestMergeIsAsPlainMapsWouldAndChangesNoLayer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var editor Editor
		var got *Node
		var want any
		before := map[*Node]string{}
		for range 4 {
			layer := draw(t, 0)
			before[layer] = Flow(layer)
			got, want = editor.Merge(got, layer), mergePlain(want, plain(layer))
		}
		if !reflect.DeepEqual(plain(got), want) {
			t.Fatalf("got %v, want %v", plain(got), want)
		}
		for layer, was := range before {
			if Flow(layer) != was {
				t.Fatalf("%s became %s", was, Flow(layer))
			}
		}
	})
}
