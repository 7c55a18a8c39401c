package scenarios_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"tohit/scenarios"
)

// Load a file and read its rules under a setting. For files on disk, pass os.DirFS(folder).
func ExampleOpen() {
	files := fstest.MapFS{"ambush.yaml": {Data: []byte(`
title: An ambush
extends: swords-wizardry
sides:
  party:
    fighter: {level: 3, armour: chain}
  lair:
    orcs: {like: orc, count: 2}
`)}}
	file, err := scenarios.Open(files, "ambush.yaml")
	if err != nil {
		log.Fatal(err)
	}
	rules, err := file.Rules(scenarios.Setting{Key: "orcs.count", Value: "d4 + 1"})
	if err != nil {
		log.Fatal(err)
	}
	orcs := rules.Sides[1].Groups[0]
	fmt.Printf("%s: %s %s\n", rules.Title, orcs.Stats["count"].Source().Text, orcs.Name)
	// Output: An ambush: d4 + 1 orcs
}
