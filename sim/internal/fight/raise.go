package fight

import (
	"errors"

	"tohit/sim/fault"
)

// raised carries an error up to Catch.
type raised struct{ err error }

func refuse(pos fault.Pos, format string, args ...any) { panic(raised{fault.At(pos, format, args...)}) }

// Check ends the fight in hand with err, unless that is nil.
func Check(err error) {
	if err != nil {
		panic(raised{err})
	}
}

// ErrStopped ends a fight whose Stop has been set.
var ErrStopped = errors.New("the fight was stopped")

// heed is called often enough that even a huge fight stops at once.
func (f *Fight) heed() {
	if f.Stop.Load() {
		panic(raised{ErrStopped})
	}
}

// Catch runs play, and returns the error that ended it, if one did. The Fight is then of no further use.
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
