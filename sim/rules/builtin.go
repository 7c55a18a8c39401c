package rules

// BuiltInStats are the stats of a creature that the engine reads, whatever the formulas say.
var BuiltInStats = []string{"hp", "weapons", "count", "like", "name", "speed", "behind", "target", "tactic", "stunned", "out"}

// BuiltInFields are the fields of a weapon that the engine reads.
var BuiltInFields = []string{"name", "kind", "uses", "when", "disruptable", "attack", "damage"}
