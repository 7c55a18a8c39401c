package sim

// Batches are sums kept apart by the fight's number: fight n counts in entry n % 256. Variants share their luck within
// a batch and batches share none, so the noise of any contrast between variants can be read from them afterwards.
type Batches [256]float64

// Moments are what is kept of a number that fights give. Whole numbers are summed exactly.
type Moments struct {
	// Count is how many fights gave the number.
	Count, Sum, Squares float64
	Least, Most         float64
	// Batches splits Sum, and Counts splits Count. They are nil for a number that is not compared between variants.
	Batches, Counts *Batches
}

// Totals are what a run has come to.
type Totals struct {
	// Fights is how many each variant played in this run.
	Fights   int64
	Variants []Tally
}

// A Tally is what the fights of one variant came to.
type Tally struct {
	Sides  [2]string
	Fights int64
	// These have 1 for a fight that ended so, and else 0.
	Wins              [2]Moments
	Draws, Stalemates Moments
	Rounds            Moments
	// Lengths counts fights by their rounds: Lengths[3] lasted three.
	Lengths []float64
	// Measures has the file's measures in order, then one for each encounter.
	Measures []Measure
	Groups   []GroupTally
}

// A Measure is the sums of one of a file's measures, or of clearing one encounter.
type Measure struct {
	Name string
	// Encounter is true if Name is an encounter's, and the number is 1 when the first side won it.
	Encounter bool
	// Rate is true if every fight gave true or false.
	Rate bool
	// Moments leave out the fights in which a condition after given was false.
	Moments
}

// A GroupTally is what one group did and suffered.
type GroupTally struct {
	Name string
	Side int
	// Statistics follows [Statistics].
	Statistics []StatisticTally
	Weapons    []WeaponTally
	Conditions []ConditionTally
}

// A ConditionTally counts the fights in which a condition was ever set above 0 on any member of a group.
type ConditionTally struct {
	Name   string
	Fights float64
}

// A WeaponTally is how much one group used one of its weapons.
type WeaponTally struct {
	Name string
	// Disruptable is true if the weapon's turn can be lost to disruption.
	Disruptable bool
	// Fights counts those in which it was swung at all.
	Fights float64
	Swings Moments
}

// Add takes in other fights of the same variant. A zero Tally is one of no fights.
func (t *Tally) Add(more *Tally) {
	if t.Fights == 0 {
		t.Sides, t.Measures, t.Groups = more.Sides, make([]Measure, len(more.Measures)), make([]GroupTally, len(more.Groups))
	}
	for i, m := range more.Measures {
		sum := &t.Measures[i]
		sum.Name, sum.Encounter, sum.Rate = m.Name, m.Encounter, m.Rate && (sum.Rate || t.Fights == 0)
		sum.merge(m.Moments)
	}
	t.Fights += more.Fights
	t.Wins[0].merge(more.Wins[0])
	t.Wins[1].merge(more.Wins[1])
	t.Draws.merge(more.Draws)
	t.Stalemates.merge(more.Stalemates)
	t.Rounds.merge(more.Rounds)
	for rounds, fights := range more.Lengths {
		t.addLength(rounds, fights)
	}
	for i := range more.Groups {
		t.Groups[i].merge(&more.Groups[i])
	}
}

func (t *Tally) addLength(rounds int, fights float64) {
	for rounds >= len(t.Lengths) {
		t.Lengths = append(t.Lengths, 0)
	}
	t.Lengths[rounds] += fights
}

func (g *GroupTally) merge(more *GroupTally) {
	if g.Statistics == nil {
		*g = GroupTally{more.Name, more.Side, make([]StatisticTally, len(more.Statistics)), make([]WeaponTally, len(more.Weapons)),
			make([]ConditionTally, len(more.Conditions))}
	}
	for i, c := range more.Conditions {
		g.Conditions[i] = ConditionTally{c.Name, g.Conditions[i].Fights + c.Fights}
	}
	for i, s := range more.Statistics {
		sum := &g.Statistics[i]
		sum.merge(s.Moments)
		sum.Per.merge(s.Per)
		sum.Products += s.Products
	}
	for i, w := range more.Weapons {
		sum := &g.Weapons[i]
		sum.Name, sum.Disruptable, sum.Fights = w.Name, w.Disruptable, sum.Fights+w.Fights
		sum.Swings.merge(w.Swings)
	}
}

func (m *Moments) merge(more Moments) {
	if m.Count == 0 {
		m.Least, m.Most = more.Least, more.Most
	} else if more.Count > 0 {
		m.Least, m.Most = min(m.Least, more.Least), max(m.Most, more.Most)
	}
	m.Count, m.Sum, m.Squares = m.Count+more.Count, m.Sum+more.Sum, m.Squares+more.Squares
	if more.Batches == nil {
		return
	}
	if m.Batches == nil {
		m.Batches, m.Counts = new(Batches), new(Batches)
	}
	for i := range m.Batches {
		m.Batches[i] += more.Batches[i]
		m.Counts[i] += more.Counts[i]
	}
}

// repeated is the moments of so many fights that all gave x.
func repeated(x, fights float64) Moments {
	return Moments{Count: fights, Sum: fights * x, Squares: fights * x * x, Least: x, Most: x}
}

// Add takes in one fight's number.
func (m *Moments) Add(x float64) {
	if x < m.Least || m.Count == 0 {
		m.Least = x
	}
	if x > m.Most || m.Count == 0 {
		m.Most = x
	}
	m.Count++
	m.Sum += x
	m.Squares += x * x
}

// AddFight is Add for a number that is kept in batches.
func (m *Moments) AddFight(number int64, x float64) {
	m.Add(x)
	m.Batches[uint8(number)] += x
	m.Counts[uint8(number)]++
}

// sumRate completes the moments of a rate that has only its batches, from those of a number that every fight gave.
func (m *Moments) sumRate(all Moments) {
	for _, sum := range m.Batches {
		m.Sum += sum
	}
	m.Count, m.Counts, m.Squares, m.Least, m.Most = all.Count, all.Counts, m.Sum, bit(m.Sum == all.Count), bit(m.Sum > 0)
}

// Batched is the moments of no fights, ready for [Moments.AddFight].
func Batched() Moments { return Moments{Batches: new(Batches), Counts: new(Batches)} }
