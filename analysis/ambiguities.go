package analysis

import (
	"cmp"
	"reflect"
	"slices"

	"tohit/sim/fault"
)

// ambiguities warns of the spellings that other dice rollers read differently, in every formula and table
// within some rules. It goes by reflection, so that it also finds those of a key that is added later.
func ambiguities(rules any) (warnings []*fault.Fault) {
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Interface:
			if v.IsNil() || !v.CanInterface() {
				return
			}
			if formulas, ok := v.Interface().(interface{ Ambiguities() []*fault.Fault }); ok {
				warnings = append(warnings, formulas.Ambiguities()...)
			} else {
				visit(v.Elem())
			}
		case reflect.Struct:
			for i := range v.NumField() {
				visit(v.Field(i))
			}
		case reflect.Slice, reflect.Array, reflect.Map:
			for _, item := range v.Seq2() {
				visit(item)
			}
		default:
		}
	}
	visit(reflect.ValueOf(rules))
	slices.SortFunc(warnings, func(a, b *fault.Fault) int {
		return cmp.Or(cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Pos.Col, b.Pos.Col), cmp.Compare(a.Error(), b.Error()))
	})
	return warnings
}

// warnOnce adds the warnings whose words are new, since one spelling may stand in many places and variants.
func (b *Basis) warnOnce(warnings ...*fault.Fault) {
	for _, w := range warnings {
		if !slices.ContainsFunc(b.Warnings, func(seen *fault.Fault) bool { return seen.Message == w.Message }) {
			b.Warnings = append(b.Warnings, w)
		}
	}
}
