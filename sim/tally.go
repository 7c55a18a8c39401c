package sim

// Moments are the sums from which a mean and its spread follow: of a number that each fight gives, and of
// its square. Whole numbers are summed exactly.
type Moments struct{ Sum, Squares float64 }

// Scores are the numbers of a fight that can be compared between variants.
type Scores struct {
	// Wins has 1 for a fight that the side won and else 0.
	Wins   [2]Moments
	Rounds Moments
	// Measures has the file's measures in order, then one for each encounter.
	Measures []Measure
}

// A Measure is the sums of one of a file's measures, or of clearing one encounter.
type Measure struct {
	Name string
	// Encounter is true if Name is an encounter's, and the number is 1 when the first side won it.
	Encounter bool
	// Rate is true if every fight gave true or false.
	Rate bool
	Moments
}

// A Tally is what the fights of one variant came to.
type Tally struct {
	Sides [2]string
	Scores
	Draws, Stalemates int64
	// Lengths counts fights by their rounds: Lengths[3] lasted three.
	Lengths []int64
	Groups  []GroupTally
}

// A GroupTally is what one group did and suffered, each number being its total in a fight.
type GroupTally struct {
	Name string
	Side int
	// Size is how many creatures the group had.
	Size Moments
	// Swings counts each swing once for each target.
	Swings, Hits Moments
	// HitsBySwings sums hits times swings, for the interval of their ratio.
	HitsBySwings float64
	// Damage is what the group dealt, overkill included.
	Damage Moments
	// Down, Fled and Out count its creatures at the end. Out is taken out by a trigger, unhurt or not.
	Down, Fled, Out Moments
	// Disrupted counts the turns that it lost to disruption.
	Disrupted Moments
	// StruckFirst counts the fights in which the group swung before any enemy had.
	StruckFirst int64
	Weapons     []WeaponTally
}

// A WeaponTally is how much one group used one of its weapons.
type WeaponTally struct {
	Name string
	// Disruptable is true if the weapon's turn can be lost to disruption.
	Disruptable bool
	// Fights counts those in which it was swung at all.
	Fights int64
	Swings Moments
}

// A Contrast is a weighted sum of variants' scores, formed fight by fight. It maps a variant's index to
// its weight: {1: 1, 0: -1} is the second variant's paired difference from the first.
type Contrast map[int]int

// Totals are what a run has come to.
type Totals struct {
	// Fights is how many each variant played.
	Fights   int64
	Variants []Tally
	// Contrasts follows [Options.Contrasts]. Each has only the measures that all of its variants have.
	Contrasts []Scores
}
