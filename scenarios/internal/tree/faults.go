package tree

import "tohit/sim/fault"

// MaxFaults is how many faults are listed at once. More would not be read, and suggestions take time.
const MaxFaults = 50

// Faults collects the faults of a file, so that all are reported at once.
type Faults struct {
	list []error
	more bool
	// steps is the work done on suggestions.
	steps int
}

// Add records a fault at pos.
func (f *Faults) Add(pos fault.Pos, format string, args ...any) {
	f.Join(fault.At(pos, format, args...))
}

// Join records the faults in err, which may be nil.
func (f *Faults) Join(err error) {
	if err == nil {
		return
	}
	if f.Full() {
		f.more = true
		return
	}
	f.list = append(f.list, err)
}

// Full reports that further faults will not be listed.
func (f *Faults) Full() bool { return len(f.list) >= MaxFaults }

// Suggest is [fault.Suggest] among the keys of a map, skipped if it would not be shown or would take long.
func (f *Faults) Suggest(word string, among *Node, lead string) string {
	const mostSteps = 100_000_000
	for _, e := range among.Entries() {
		f.steps += (len(word) + 10) * (len(e.Key) + 10)
	}
	if f.Full() || f.steps > mostSteps {
		return ""
	}
	return fault.Suggest(word, among.Keys(), lead)
}

// Err returns the faults as one error, or nil if there are none.
func (f *Faults) Err() error {
	if f.more {
		return fault.Join(append(f.list, fault.New("only the first %d faults are listed; mend them to see the rest", MaxFaults))...)
	}
	return fault.Join(f.list...)
}
