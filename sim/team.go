package sim

import (
	"context"
	"encoding/binary"
	"math"
	"reflect"
)

// A Team is copies of one program that make the same calls of [Plan.Run] in the same order, and share out the blocks.
// It lets a browser, whose workers share no memory, play on every core. The totals are those of one program alone.
type Team struct {
	// Member counts from 0.
	Member, Size int
	// Exchange hands this member's bytes to the others, and returns everyone's, in order. It fails only if ctx ends.
	Exchange func(ctx context.Context, mine []byte) ([][]byte, error)
}

type teamKey struct{}

// WithTeam returns a context in which each run is shared among the team.
func WithTeam(ctx context.Context, t Team) context.Context {
	return context.WithValue(ctx, teamKey{}, t)
}

// roundWork is how many fights of one creature a member plays between exchanges, at most: some tens of milliseconds.
const roundWork = 1 << 17

// workInTeam plays in rounds. In each, every member plays some consecutive blocks, and then adds up everyone's.
// The first round is short, for a quick first estimate.
func (r *run) workInTeam(ctx context.Context, t Team) {
	w, size := newWorker(r), int64(t.Size)
	most := max(1, roundWork*r.variants/(r.size*r.plan.Size()))
	if most > r.variants {
		most -= most % r.variants // Variants differ in cost, so each member gets as many of each.
	}
	for first, each := int64(0), (r.variants-1)/size+1; first < r.blocks && !r.stop.Load(); first, each = first+each*size, 2*each {
		each = min(each, most, (r.blocks-first-1)/size+1)
		var mine []byte
		for i := range each {
			if index := first + int64(t.Member)*each + i; index < r.blocks {
				mine = encode(mine, reflect.ValueOf(r.playBlock(w, index).tally))
			}
		}
		all, err := t.Exchange(ctx, mine)
		if err != nil {
			return
		}
		for index := first; index < min(first+each*size, r.blocks) && !r.stop.Load(); index++ {
			var b block
			from := &all[(index-first)/each]
			if *from = decode(*from, reflect.ValueOf(&b.tally).Elem()); b.tally == nil {
				b = r.playBlock(w, index) // It met a fault, which is simpler to meet again than to send.
			}
			r.give(index, b)
		}
	}
}

// encode appends a tally, or a part of one. It goes by reflection so that a new statistic needs nothing here, and is
// several times faster than gob, which matters since each member reads every block.
func encode(out []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Pointer:
		if out = append(out, byte(bit(!v.IsNil()))); !v.IsNil() {
			out = encode(out, v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			out = encode(out, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		if batches, ok := v.Addr().Interface().(*Batches); ok {
			out, _ = binary.Append(out, binary.LittleEndian, batches[:]) // Numbers always can be.
			break
		}
		out = binary.LittleEndian.AppendUint64(out, uint64(v.Len()))
		for i := range v.Len() {
			out = encode(out, v.Index(i))
		}
	case reflect.String:
		out = append(binary.LittleEndian.AppendUint64(out, uint64(v.Len())), v.String()...)
	case reflect.Bool:
		out = append(out, byte(bit(v.Bool())))
	case reflect.Float64:
		out = binary.LittleEndian.AppendUint64(out, math.Float64bits(v.Float()))
	default:
		out = binary.LittleEndian.AppendUint64(out, uint64(v.Int()))
	}
	return out
}

// decode fills v from what encode wrote, and returns the rest.
func decode(in []byte, v reflect.Value) []byte {
	word := func() (n uint64) {
		n, in = binary.LittleEndian.Uint64(in), in[8:]
		return n
	}
	switch v.Kind() {
	case reflect.Pointer:
		if in[0] == 0 {
			return in[1:]
		}
		v.Set(reflect.New(v.Type().Elem()))
		return decode(in[1:], v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			in = decode(in, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		if batches, ok := v.Addr().Interface().(*Batches); ok {
			n, _ := binary.Decode(in, binary.LittleEndian, batches[:]) // They were written whole.
			return in[n:]
		}
		if n := int(word()); v.Kind() == reflect.Slice && n > 0 {
			v.Set(reflect.MakeSlice(v.Type(), n, n))
		}
		for i := range v.Len() {
			in = decode(in, v.Index(i))
		}
	case reflect.String:
		n := word()
		v.SetString(string(in[:n]))
		return in[n:]
	case reflect.Bool:
		v.SetBool(in[0] != 0)
		return in[1:]
	case reflect.Float64:
		v.SetFloat(math.Float64frombits(word()))
	default:
		v.SetInt(int64(word()))
	}
	return in
}
