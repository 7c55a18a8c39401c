package analysis

import (
	"tohit/scenarios"
	"tohit/sim"
)

// Replays are one fight of a run, as each variant played it.
type Replays struct {
	Basis
	Seed uint64
	// Fight is that of the first story. Where is the condition that picked the fights, if there was one.
	Fight   int64
	Where   string
	Stories []Story
}

// A Story is one variant's fight, blow by blow.
type Story struct {
	Settings scenarios.Variant
	Sides    [2]string
	// Fight counts from 1.
	Fight int64
	sim.Story
}
