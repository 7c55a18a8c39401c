package randomfile

import (
	"testing"
	"testing/fstest"

	"tohit/scenarios"
)

func TestEveryFileLoads(t *testing.T) {
	for seed := range uint64(200) {
		text := Text(seed, Level(seed%5), 3)
		file, err := scenarios.Open(fstest.MapFS{"f.yaml": {Data: []byte(text)}}, "f.yaml")
		if err == nil {
			_, err = file.Rules()
		}
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
	}
}
