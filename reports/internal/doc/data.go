package doc

// An Object is named values in order, for JSON. A value is nil, a bool, a string, an integer, a float64,
// an Object or an Array.
type Object []Field

// A Field is one member of an [Object].
type Field struct {
	Name  string
	Value any
}

// An Array is a list of values.
type Array []any

// With returns the object with one more field.
func (o Object) With(name string, value any) Object { return append(o, Field{name, value}) }

// Each makes an array of what f gives for each item.
func Each[T, V any](items []T, f func(T) V) Array {
	values := make(Array, len(items))
	for i, item := range items {
		values[i] = f(item)
	}
	return values
}

// All makes an array of the items themselves.
func All[T any](items []T) Array { return Each(items, func(item T) T { return item }) }

// A Sheet is tidy data for a spreadsheet: a row for each observation, its numbers unrounded.
// A value is nil, a bool, a string, an integer or a float64.
type Sheet struct {
	Head []string
	Rows []Array
}

// Add appends a row that starts with lead.
func (s *Sheet) Add(lead Array, values ...any) {
	row := make(Array, 0, len(s.Head))
	s.Rows = append(s.Rows, append(append(row, lead...), values...))
}
