package dice

import (
	"cmp"
	"math"
	"math/big"
	"slices"
)

// A Die is a distribution of whole numbers.
type Die = Dist[int64]

// Faces and counts are bounded so that no sum can overflow.
const (
	maxFace = 1 << 40
	maxDice = 1 << 20
)

func byFace(a, b int64) int { return cmp.Compare(a, b) }

// Numbered returns the die with the faces 1 to sides. With fewer than 1 it has none.
func Numbered(b *Budget, sides int64) (Die, error) {
	if sides < 1 {
		return Never[int64](), nil
	}
	if err := b.Spend(int(min(sides, math.MaxInt32)), workPerByte*(16+24)); err != nil {
		return Die{}, err
	}
	faces := make([]int64, sides)
	for i := range faces {
		faces[i] = int64(i) + 1
	}
	return Die{Outcomes: faces, Weights: slices.Repeat(justOne, len(faces)), Total: big.NewInt(sides)}, nil
}

// bounded reports whether d's faces are small enough to add up.
func bounded(d Die, limit int64) bool {
	return len(d.Outcomes) == 0 || -limit <= d.Outcomes[0] && d.Outcomes[len(d.Outcomes)-1] <= limit
}

// span is the distance from the lowest face to the highest.
func span(d Die) int64 { return d.Outcomes[len(d.Outcomes)-1] - d.Outcomes[0] }

// Add returns the distribution of the sum of independent x and y.
func Add(b *Budget, x, y Die) (Die, error) {
	if !bounded(x, maxFace*maxDice) || !bounded(y, maxFace*maxDice) {
		return Die{}, ErrTooLarge
	}
	nx, ny := len(x.Outcomes), len(y.Outcomes)
	if nx < 2 || ny < 2 || span(x)+span(y) > 2*int64(nx)*int64(ny) {
		return Combine(b, x, y, byFace, func(v, w int64) (int64, error) { return v + w, nil })
	}
	if err := b.Spend(nx, ny*productWork(words(x.Total), words(y.Total))); err != nil {
		return Die{}, err
	}
	size, total := int(span(x)+span(y))+1, product(x.Total, y.Total)
	if err := b.Spend(size, storeWork(words(total))); err != nil {
		return Die{}, err
	}
	weights, lowest := zeros(size, words(total)), x.Outcomes[0]+y.Outcomes[0]
	var spare big.Int
	for i, v := range x.Outcomes {
		for j, w := range y.Outcomes {
			addProduct(&weights[v+w-lowest], x.Weights[i], y.Weights[j], &spare)
		}
	}
	sum := Die{make([]int64, 0, size), make([]*big.Int, 0, size), total, x.Left + y.Left}
	for i := range weights {
		if weights[i].Sign() > 0 {
			sum.Outcomes, sum.Weights = append(sum.Outcomes, lowest+int64(i)), append(sum.Weights, &weights[i])
		}
	}
	return sum, nil
}
