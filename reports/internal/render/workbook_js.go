package render

import (
	"tohit/reports/internal/doc"
	"tohit/sim/fault"
)

// Workbook is left out of the browser's engine, which it would make 3 MB larger. The page never asks for one.
func Workbook(doc.Sheet, []doc.Block) ([]byte, error) {
	return nil, fault.New("a workbook can be written only from the command line")
}
