package reports_test

import (
	"context"
	"log"
	"os"

	"tohit/analysis"
	"tohit/reports"
)

// Lay out a result, here for a spreadsheet.
func ExampleDocument_Write() {
	chances, err := analysis.Odds(context.Background(), analysis.Study{}, "2d2")
	if err != nil {
		log.Fatal(err)
	}
	if err := reports.Odds(chances, reports.Origin{}).Write(os.Stdout, reports.CSV); err != nil {
		log.Fatal(err)
	}
	// Output:
	// formula,value,p,at_least,at_most
	// 2d2,2,0.25,1,0.25
	// 2d2,3,0.5,0.75,0.75
	// 2d2,4,0.25,0.25,1
}
