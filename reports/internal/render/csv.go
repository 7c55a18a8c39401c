package render

import (
	"encoding/csv"
	"fmt"
	"math"
	"strconv"
	"strings"

	"tohit/reports/internal/doc"
)

// CSV renders a sheet. A number that is not finite is an empty cell.
func CSV(sheet doc.Sheet) string {
	records := make([][]string, 0, len(sheet.Rows)+1)
	for _, row := range append([]doc.Array{doc.All(sheet.Head)}, sheet.Rows...) {
		record := make([]string, len(sheet.Head))
		for i, value := range row {
			record[i] = csvCell(value)
		}
		records = append(records, record)
	}
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(records) // Writing to memory cannot fail.
	return out.String()
}

func csvCell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return csvText(Line(v))
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return ""
		}
		return decimal(v)
	}
	return fmt.Sprint(value)
}

// csvText puts an apostrophe before text that a spreadsheet would run as a formula. A plain number is safe.
func csvText(s string) string {
	if strings.IndexAny(strings.TrimLeft(s, " "), "=+-@＝＋－＠") != 0 {
		return s
	}
	if _, err := strconv.ParseFloat(s, 64); err == nil && strings.Trim(s, "+-.0123456789") == "" {
		return s
	}
	return "'" + s
}

// decimal writes a finite number in full, with an exponent only if it is very large or small.
func decimal(v float64) string {
	switch size := math.Abs(v); {
	case size == 0:
		return "0"
	case size < 1e-6 || size >= 1e21:
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}
