//go:build !js

package render

import (
	"errors"
	"math"
	"strconv"

	"github.com/xuri/excelize/v2"

	"tohit/reports/internal/doc"
	"tohit/reports/internal/pick"
	"tohit/sim/fault"
)

// Workbook renders an Excel file with two worksheets: the unrounded numbers, and the answer as it reads.
// Text is stored as text, so that 1-6 never becomes a date, nor a name a formula.
func Workbook(sheet doc.Sheet, blocks []doc.Block) ([]byte, error) {
	if len(sheet.Rows) >= excelize.TotalRows {
		return nil, fault.New("this answer has %d rows, which is more than a workbook holds: use csv", len(sheet.Rows))
	}
	book := excelize.NewFile()
	defer book.Close()
	_, err := book.NewSheet("Answer")
	err = errors.Join(err, book.SetSheetName("Sheet1", "Numbers"),
		fillWorksheet(book, "Numbers", append([]doc.Array{doc.All(sheet.Head)}, sheet.Rows...)),
		fillWorksheet(book, "Answer", workbookRows(blocks)))
	if err != nil {
		return nil, err
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func fillWorksheet(book *excelize.File, name string, rows []doc.Array) error {
	const columnWidth = 18
	w, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	columns := 1
	for _, row := range rows {
		columns = max(columns, len(row))
	}
	err = w.SetColWidth(1, columns, columnWidth)
	for i := 0; i < len(rows) && err == nil; i++ {
		err = w.SetRow("A"+strconv.Itoa(i+1), pick.Each(rows[i], workbookCell))
	}
	return errors.Join(err, w.Flush())
}

// workbookCell stores a label that is just a number as one, so that it sorts and plots.
func workbookCell(value any) any {
	switch v := value.(type) {
	case string:
		if n, err := strconv.ParseFloat(v, 64); err == nil && math.Abs(n) < 1e15 && decimal(n) == v {
			return n
		}
		return Line(v)
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil
		}
	}
	return value
}

// workbookRows has a row for each sentence and each row of a table, and an empty one after each block.
func workbookRows(blocks []doc.Block) (rows []doc.Array) {
	lines := func(texts ...string) {
		for _, text := range pick.Filter(texts, func(s string) bool { return s != "" }) {
			rows = append(rows, doc.Array{text})
		}
	}
	for _, b := range blocks {
		switch b := plain(b).(type) {
		case doc.Fold:
			rows = append(rows, workbookRows(b.Blocks)...)
			continue
		case doc.Figure:
			continue
		case doc.List:
			lines(b.Title)
			lines(b.Items...)
		case doc.Table:
			lines(b.Title)
			rows = append(rows, doc.All(b.Head))
			for _, row := range b.Rows {
				rows = append(rows, doc.Each(row, func(c doc.Cell) string { return c.String() + pick.Either(c.Strong, strongMark, "") }))
			}
		default:
			lines(textBlock(b))
		}
		rows = append(rows, nil)
	}
	return rows
}
