package analysis

import "tohit/scenarios"

// Fits are the values that bring a table closest to another, for each variant.
type Fits struct {
	Basis
	Layout
	// Match has the settings that give the table aimed at.
	Match []scenarios.Setting
	// Keep has the formulas that are true in every cell.
	Keep    []string
	Results []Fitted
}

// Fitted is one variant's best values.
type Fitted struct {
	Settings scenarios.Variant
	Values   []FittedValue
	// Unused has the paths that affect no cell. They are left as they were.
	Unused []string
	// RMSBefore and RMSAfter are the root mean square differences from the target, with the file's values and
	// with the best. RMSBefore is NaN if the file's values give no table.
	RMSBefore, RMSAfter float64
	// Exhaustive is true if no other values within the ranges do better. Otherwise the optimum is local.
	Exhaustive bool
	// Certain and Impossible count the chances that the best values make 1 and 0, where the target's are not.
	Certain, Impossible int
	// Tables has one entry for each combination of the further axes, or just one.
	Tables []FittedTable
}

// A FittedValue is the best whole number for one path.
type FittedValue struct {
	Path string
	// Was is the file's own value, or empty.
	Was   string
	Value int64
	// Edge is true if Value is at an end of its range, so that a better one may lie beyond.
	Edge bool
	// Ties has the other values that do just as well.
	Ties []int64
}

// A FittedTable is one table of a fit.
type FittedTable struct {
	// Over has the values of the further axes.
	Over scenarios.Variant
	// Before is nil if the file's values give no table. Residual is After less Target: what no choice recovers.
	Target, Before, After, Residual Cells
	// Largest has the few largest residuals by size, none of them 0.
	Largest []Cell
}
