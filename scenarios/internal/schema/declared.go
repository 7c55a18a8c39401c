package schema

import (
	"reflect"
	"slices"
	"strings"

	"tohit/scenarios/internal/tree"
	"tohit/sim/formula"
)

var formulaType = reflect.TypeFor[*formula.Expr]()

// declared returns the shape of a field of package rules, whose documentation explains the types and tags.
func declared(t reflect.Type, tag reflect.StructTag) *shape {
	flags := strings.Split(tag.Get("key"), ",")[1:]
	has := func(flag string) bool { return slices.Contains(flags, flag) }
	s := &shape{example: tag.Get("example"), removable: has("off"), roll: has("roll"), bare: has("bare")}
	switch kind := t.Kind(); {
	case t == formulaType && has("value"):
		s.kind, s.defaulted = kindValue, has("default")
	case t == formulaType:
		s.kind, s.defaulted = kindFormula, has("default")
	case kind == reflect.Pointer:
		return declared(t.Elem(), tag)
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("key"), ","); name != "" {
				s.keys = append(s.keys, key{name, declared(field.Type, field.Tag), field.Index})
			}
		}
		if value, ok := t.FieldByName("Value"); ok && s.keys == nil {
			return declared(value.Type, tag)
		}
	case kind == reflect.Map, kind == reflect.Slice && t.Elem().Kind() == reflect.Struct:
		s.each, s.noun, s.removable, s.bare = declared(t.Elem(), tag), tag.Get("noun"), false, false
		s.open, s.folded, s.namesStats = has("open"), has("folded"), has("stats")
		s.each.example = strings.TrimSuffix(s.example[strings.Index(s.example, " ")+1:], "}")
	case kind == reflect.Slice:
		s.kind, s.each, s.adds = kindList, declared(t.Elem(), tag), has("adds")
	case has("setting"):
		s.kind = kindSetting
	default:
		if s.kind = kindText; tag.Get("words") != "" {
			s.words = strings.Split(tag.Get("words"), ",")
		}
	}
	return s
}

// A Reader gives [Fill] the values that depend on the layers below them.
type Reader interface {
	// Formula returns n's formula. If defaulted, a last previous stands for the engine's default.
	Formula(n *tree.Node, defaulted bool) *formula.Expr
	Text(n *tree.Node) string
}

// Fill sets the declared fields of the struct that into points to. The tree n is what path leads to in a file.
func Fill(into any, n *tree.Node, r Reader, path ...string) {
	s := file
	for _, name := range path {
		s = s.key(name)
	}
	s.fill(reflect.ValueOf(into).Elem(), n, r)
}

func (s *shape) fill(v reflect.Value, n *tree.Node, r Reader) {
	switch kind := v.Kind(); {
	case n == nil || n.Kind == tree.Empty:
	case v.Type() == formulaType:
		v.Set(reflect.ValueOf(r.Formula(n, s.defaulted)))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		s.fill(v.Elem(), n, r)
	case kind == reflect.Struct && s.keys == nil:
		s.fill(v.FieldByName("Value"), n, r)
	case kind == reflect.Struct:
		for _, k := range s.keys {
			if k.field != nil {
				k.shape.fill(v.FieldByIndex(k.field), n.Get(k.name), r)
			}
		}
	case s.kind == kindList:
		v.Set(reflect.MakeSlice(v.Type(), len(n.Items), len(n.Items)))
		for i, item := range n.Items {
			s.each.fill(v.Index(i), item, r)
		}
	case s.kind == kindMap:
		s.fillEntries(v, n, r)
	case s.kind == kindSetting && n.Kind != tree.Scalar:
		v.SetString(tree.Flow(n))
	case kind == reflect.String:
		v.SetString(r.Text(n))
	case kind == reflect.Bool:
		v.SetBool(slices.Index(s.words, n.Text) > 0)
	default:
		v.SetInt(int64(max(0, slices.Index(s.words, n.Text))))
	}
}

func (s *shape) fillEntries(v reflect.Value, n *tree.Node, r Reader) {
	if v.Kind() == reflect.Map {
		v.Set(reflect.MakeMap(v.Type()))
	}
	for _, e := range n.Entries() {
		if e.Value.Kind == tree.Empty {
			continue
		}
		entry := reflect.New(v.Type().Elem()).Elem()
		if s.each.fill(entry, e.Value, r); v.Kind() == reflect.Map {
			v.SetMapIndex(reflect.ValueOf(e.Key), entry)
			continue
		}
		entry.FieldByName("Name").SetString(e.Key)
		if pos := entry.FieldByName("Pos"); pos.IsValid() {
			pos.Set(reflect.ValueOf(e.Pos))
		}
		v.Set(reflect.Append(v, entry))
	}
}
