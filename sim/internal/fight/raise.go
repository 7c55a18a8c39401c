package fight

import "tohit/sim/fault"

// raised carries a formula's fault up to Catch.
type raised struct{ err error }

func raise(pos fault.Pos, format string, args ...any) { panic(raised{fault.At(pos, format, args...)}) }

// Catch runs play, and returns the fault that stopped it, if one did.
func Catch(play func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case raised:
			err = r.err
		default:
			panic(r)
		}
	}()
	play()
	return nil
}
