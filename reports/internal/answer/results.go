package answer

import (
	"slices"

	"tohit/reports/internal/doc"
)

// Results is the list of results in an answer's JSON, for an answer that builds on another to add to.
func Results(data doc.Object) doc.Array {
	return data[slices.IndexFunc(data, func(f doc.Field) bool { return f.Name == "results" })].Value.(doc.Array)
}
