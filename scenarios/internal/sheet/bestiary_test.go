package sheet

import (
	"strings"
	"testing"

	"tohit/scenarios/internal/tree"
)

// stats writes some stats of an entry as it is under an armour_class, or what is wrong with them.
func stats(entry *tree.Node, armourClass string, names ...string) string {
	if entry == nil {
		return "missing"
	} else if entry.Unusable() {
		return "!" + entry.Origin.Problem
	}
	var all []string
	for _, name := range names {
		n := entry.Get(name)
		if n != nil && n.Origin != nil && n.Origin.ByArmourClass[armourClass] != nil {
			n = n.Origin.ByArmourClass[armourClass]
		}
		switch {
		case n == nil:
		case n.Unusable():
			return "!" + n.Origin.Problem
		default:
			all = append(all, tree.Flow(n))
		}
	}
	return strings.Join(all, " ")
}

func bestiary(t *testing.T, name, contents string) *tree.Node {
	t.Helper()
	n, err := Bestiary(name, []File{{Name: name, Data: []byte(contents)}}, Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// matches holds got to want, where "!" starts a part of the problem wanted.
func matches(t *testing.T, what, got, want string) {
	t.Helper()
	if part, refused := strings.CutPrefix(want, "!"); got != want && (!refused || !strings.HasPrefix(got, "!") || !strings.Contains(got, part)) {
		t.Errorf("%s: got %s, want %s", what, got, want)
	}
}

// layouts has the same two creatures in each, by the name of its file.
var layouts = map[string]string{
	"rows.csv":         "Swamp things\n\nNotes,Damage,#AT,AC,HD,Monster\n,1d4,1 nip,12,1,Eft\nshy,1d8,1 nip,14,3,Mire Toad\n,,,26,4,Total\n",
	"two headers.csv":  "Name,HD,AC,Attacks\nEft,1,12,nip (1d4)\n\nDeeper\nName,AC,Attacks,HD\nMire Toad,14,nip (1d8),3\n\nWeapon,Damage,Cost\nAxe,1d6,3\n",
	"side by side.csv": "Name,HD,AC,Attacks,,Name,HD,AC,Attacks\nEft,1,12,nip (1d4),,Mire Toad,3,14,nip (1d8)\n",
	"columns.csv":      ",Eft,Mire Toad\nHD,1,3\nAC,12,14\nAttacks,nip (1d4),nip (1d8)\n",
	"stacked.csv":      "Eft\nHD,1\nAC,12\nAttacks,nip (1d4)\n\nMire Toad\nHD,3\nAC,14\nAttacks,nip (1d8)\n",
	"stray quotes.csv": "Name,HD,AC,Attacks,Notes\nEft,1,12,nip (1d4),\"tiny\nMire Toad,3,14,nip (1d8),about 30\"\n",
	"sections.md":      "## One\n\nName | HD | AC | Attacks\n--|--\n**Eft** | 1 | 12 | nip (1d4)\n\n## Two\n\n|Name|HD|AC|Attacks|\n|-|-|-|-|\n|Mire Toad|3|~~11~~ 14|nip (1d8)|\n|Eft|9|19|nip (1d20)|\n",
	"small tables.md": "# Book\n\n### Eft\n\nA small thing\n\n| Armour Class | 7 [12] |\n|-|-|\n| Hit Dice | 1* (4hp) |\n| Attacks | 1 × nip (1d4) |\n\n* **Weapons:** None at all.\n\n" +
		"### Mire Toad\n\n| HD | AC | Attacks |\n|-|-|-|\n| 3 | 5 [14] | nip (1d8) |\n",
	"blocks.txt":      "Eft\nArmor Class: 12\nHit Dice: 1\nNo. of Attacks: 1 nip\nDamage: 1d4\n\nIt is small.\nHabits: few.\n\nMIRE TOAD\n\nFREQUENCY: Rare\nARMOR CLASS:\t14\nHIT DICE: 3\nNO. OF ATTACKS: 1 nip\nDAMAGE/ATTACK: 1d8\n",
	"paired.txt":      "Eft\nArmor Class: 12    Hit Dice: 1\n# of Attacks: 1 nip    Damage: 1d4\nEft: HD 1; AC 12; Atk nip (1d4)\n\nMire Toad\nAC: 14 HD: 3\nAttacks: nip (1d8)\n",
	"named.txt":       "Name: Eft\nHD: 1\nAC: 12\nAttacks: nip (1d4)\nName: Mire Toad\nHD: 3\nAC: 14\nAttacks: nip (1d8)\n",
	"bold.md":         "# Book\n\n**Eft**\n\n*A small thing*\n- **HD:** 1\n- **AC:** 12\n- **Attacks:** nip (1d4)\n\n## Mire Toad\nLarge beast, unaligned\n**Armor Class** 14\n**Hit Dice** 3\n**Attacks** 1 nip (1d8)\n",
	"lines.txt":       "Eft: HD 1; AC 7[12]; Atk 1 nip (1d4); Move 9; Special: Swims, dives.\n\nMire Toad (2) (AC 14, MV 6\", HD 3, #AT 1 nip, D 1d8) sit here.\n",
	"among prose.txt": "The bog is deep.\nEft: Init +1; Atk nip (1d4); AC 12; HD 1.\nIt is shy.\nMire Toad: AC 14, HD 3, Att nip (1d8)\n",
	"no commas.txt":   "Eft. AC 12. HD 1. nip (1d4).\nMire Toad | AC 14 | HD 3 | Att nip (1d8)\n",
	"spaces.txt":      "Eft AC 12 HD 1 Att nip (1d4) ML 6\nMire Toad AC 5 [14] HD 3 Att 1 x nip (1d8)\n",
	"nested.json":     `[{"name": "Eft", "stats": {"hd": 1, "ac": 12}, "attacks": {"nip": "1d4"}}, {"name": "Mire Toad", "hd": 3, "ac": 14, "attacks": {"nip": {"damage": {"dice": "1d8"}}}}]`,
	"lines.md":        "**Eft.** AC 12, HD 1, Att 1 × nip (1d4), ML 6. It is small.\n\n## Mire Toad\n\nAC 14, HD 3, nip (1d8)\n",
	"list.json":       `{"count": 2, "results": [{"name": "Eft", "hitDice": 1, "armorClass": 12, "attacks": [{"name": "nip", "damage": "1d4"}]}, {"name": "Mire Toad", "hd": "3", "ac": {"value": 14}, "attacks": "nip (1d8)"}]}`,
	"keyed.json":      `{"Eft": {"hd": 1, "ac": 12, "attacks": "nip (1d4)"}, "Mire Toad": {"hd": 3, "ac": {"ascending": 14, "descending": 5}, "attacks": ["nip (1d8)"]}}`,
}

func TestEveryLayoutGivesTheSameCreatures(t *testing.T) {
	for name, contents := range layouts {
		n := bestiary(t, name, contents)
		matches(t, name, stats(n.Get("eft"), ascending, "hd", "ac", "weapons"), "1 12 [{name: nip, damage: 1d4}]")
		matches(t, name, stats(n.Get("mire toad"), ascending, "hd", "ac", "weapons"), "3 14 [{name: nip, damage: 1d8}]")
		if len(n.Entries()) != 2 {
			t.Errorf("%s has %q", name, n.Keys())
		}
	}
}

func TestFifthEdition(t *testing.T) {
	const horn = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage."
	for name, contents := range map[string]string{
		"listed.json": `[{"name": "Ram", "armor_class": [{"type": "natural", "value": 13}], "hit_points": 19, "hit_dice": "3d8", "speed": {"walk": "40 ft."}, "actions": [
			{"name": "Multiattack", "desc": "", "actions": [{"action_name": "Bleat", "count": 1}, {"action_name": "Horn", "count": "2"}]}, {"name": "Horn", "desc": "` + horn + `"}]}]`,
		"tagged.json": `{"monster": [{"name": "Ram", "ac": [13], "hp": {"average": 19, "formula": "3d8+6"}, "speed": {"walk": 40}, "action": [
			{"name": "Multiattack", "entries": ["It makes two horn attacks."]}, {"name": "Horn", "entries": ["{@atk mw} {@hit 4} to hit. {@h}6 ({@damage 1d8 + 2}) piercing damage."]}]}]}`,
		"numbers.json": `[{"name": "Ram", "ac": 13, "hp": "3d8+6", "speed": 40, "actions": [
			{"name": "Multiattack", "desc": "It makes 2 horn attacks."}, {"name": "Horn", "attackBonus": 4, "damage_dice": "1d8", "damage_bonus": 2}]}]`,
		"attacks.json":    `[{"name": "Ram", "ac": 13, "hp": "3d8+6", "speed": 40, "attacks": [{"name": "horn", "count": 2, "toHit": 4, "damage": {"dice": "1d8", "bonus": 2}}]}]`,
		"full attack.txt": "Ram\nHit Dice: 3d8+6 (19 hp)\nSpeed: 40 ft. (8 squares)\nArmor Class: 13 (+3 natural), touch 10\nAttack: horn +4 melee (1d8+2)\nFull Attack: 2 horn +4 melee (1d8+2)\n",
		"sections.txt":    "Ram CR 1\nXP 400\nN Medium animal\nInit –1; Senses scent\nDEFENSE\nAC 13, touch 10\nhp 19 (3d8+6)\nFort +5, Ref +4\nOFFENSE\nSpeed 40 ft.\nMelee 2 horn +4 (1d8+2)\n",
		"pasted.txt":      "Ram\nMedium beast, unaligned\nArmor Class 13\nHit Points 19 (3d8+6)\nSpeed 40 ft.\nLanguages none\nChallenge 1\nActions\nMultiattack. It makes two\nhorn attacks.\nHorn. " + strings.Replace(horn, " Hit", "\nHit", 1),
		"row.tsv":         "Name\tAC\tHP\tSpeed\tActions\nRam\t13\t19 (3d8+6)\t40\t<p><b>Multiattack.</b> It makes two horn attacks.</p><p><b>Horn.</b> " + horn + "</p>",
		"page.md": "> ## Ram\n> *Medium beast, unaligned*\n>\n> - **Armor Class** 13 (natural armor)\n> - **Hit Points** 19 (3d8+6)\n> - **Speed** 40 ft.\n>\n> |STR|DEX|\n> |-|-|\n> |14 (+2)|10 (+0)|\n>\n" +
			"> ### Actions\n> ***Multiattack.*** It makes two attacks with its horn.\n>\n> ***Horn.*** " + horn + "\n> ### Legendary Actions\n> ***Charge.*** " + horn + "\n",
	} {
		const swing = "{name: horn, damage: 1d8+2, attack_bonus: 4}"
		matches(t, name, stats(bestiary(t, name, contents).Get("ram"), ascending, "hp", "ac", "speed", "weapons"), "3d8+6 13 40 [["+swing+", "+swing+"]]")
	}
}

func TestAFolderOfMarkdown(t *testing.T) {
	n, err := Bestiary("book", []File{
		{Name: "book/README.md", Data: []byte("# About\n\n| Page | Topic |\n|-|-|\n| 1 | Efts |\n")},
		{Name: "book/a.md", Data: []byte("---\nlayout: default\n---\n\n# Eft\n\n3 HP, 1 Armor, 9 STR, nip (d4), spit (d6, _blast_)\n")},
		{Name: "book/mire-toad.md", Data: []byte("7 HP, 12 STR, nip (d8)\n")},
		{Name: "book/b.md", Data: []byte("---\nname: Leech\nhp: 2\ndamage: \"1d2\"\n---\nIt clings.\n")},
	}, Rules{})
	if err != nil {
		t.Fatal(err)
	}
	matches(t, "names", strings.Join(n.Keys(), ", "), "Eft, mire toad, Leech")
	matches(t, "eft", stats(n.Get("eft"), "", "hp", "armour", "weapons"), "3 1 [{name: nip, damage: d4}, {name: spit, damage: d6}]")
	matches(t, "toad", stats(n.Get("mire toad"), "", "armour", "str"), "0 12")
	matches(t, "leech", stats(n.Get("leech"), "", "hp", "weapons"), "2 [{name: attack, damage: 1d2}]")
}

func TestWhatNoSingleCellShows(t *testing.T) {
	for _, c := range []struct{ sheet, rules, stat, want string }{
		{"Name,HD,AC\na,1,7 [12]", descending, "ac", "7"},
		{"Name,HD,AC\na,1,7 [12]", "", "ac", "!armour_class"},
		{"Name,HD,AC\na,1,10 [9]\nb,1,7 [12]\nc,1,5 [14]", ascending, "ac", "9"},
		{"Name,HD,AC\na,1,12 [7]", ascending, "ac", "12"},
		{"Name,HD,AC [AAC]\na,1,7 [12]", ascending, "ac", "12"},
		{"Name,HD,AC [AAC]\na,1,7 [12]", "", "ac", "7"},
		{"Name,HD,AC,AAC\na,1,7,12", ascending, "ac", "12"},
		{"Name,HD,AAC\na,1,8", ascending, "ac", "8"},
		{"Name,HD,AC\na,1,7\nb,6,2", ascending, "ac", "!descending"},
		{"Name,HD,AC\na,1,13\nb,6,17", descending, "ac", "!ascending"},
		{"Name,HD,AC\na,1,8\nb,6,17", ascending, "ac", "8"},
		{"Name,HD,AC\na,1,2\nb,6,7", ascending, "ac", "2"},
		{"Name,HD,Move\na,1,12\"\nb,1,90'\nc,1,60'", "", "move", "!inches"},
		{"Name,HD,Move\nb,1,12\"\na,1,90'\nc,1,60'", "", "move", "90"},
		{"Name,HD,Speed\na,1,9 m", "", "speed", "!feet"},
		{"Name,HD,MV\na,1,9", "", "move", "9"},
		{"Name,HD\na,1\na,2", "", "hd", "!a (1) to a (2)"},
		{"Name,HD\na,1\nb,2\nb,3", "", "hd", "1"},
		{"Name,HD,AC\na,x,1,12", "", "hd", "!under no heading"},
		{"Name,HD,Attacks\na,1,2/1", "", "attacks", "2"},
		{"Name,HD,XP\na,1,\"2,000\"\nb,1,\"1,000,000\"", "", "xp", "2000"},
		{"Name,HD,Str\na,1,14 (+2)", "", "str", "14"},
		{"Name,HD,Atk,Damage\na,1,+3,d6", "", "weapons", "[{name: attack, damage: d6}]"},
	} {
		matches(t, c.sheet, stats(bestiary(t, "m.csv", c.sheet).Get("a"), c.rules, c.stat), c.want)
	}
}

func TestWhatIsLeftOutIsListed(t *testing.T) {
	for _, c := range []struct{ name, contents, want string }{
		{"a.json", `[{"name": "a", "hp": 1, "attacks": [{"name": "nip", "damage": "1d4", "saveDC": 11}]}]`, "its save_dc"},
		{"a.md", "# a\nHit Points 7\n\n***Pack Tactics.*** It hunts in packs.\n\n***Nip.*** Melee Attack: +1 to hit. Hit: 2 (1d4) damage.", "Pack Tactics"},
		{"a.txt", "a\nHD: 1\nDamage: 1d4\nDamage (thrown): 1d6", "its second Damage (thrown), 1d6"},
		{"a.csv", "Name,HD,Damage,Special\na,1,d4,bites back", "what it has under Special"},
	} {
		matches(t, c.name, strings.Join(bestiary(t, c.name, c.contents).Get("a", "weapons").Origin.Effects, "; "), c.want)
	}
}

func TestAttacksInSeveralCellsOrOnSeveralLines(t *testing.T) {
	const claw, bite = "{name: claw, damage: d3}", "{name: bite, damage: d6}"
	const routine = "[[" + claw + ", " + claw + ", " + bite + "]]"
	for _, c := range []struct{ name, contents, want string }{
		{"m.csv", "Name,HD,Attack 1,Damage 1,Attack 2,Damage 2,Attack 3,Damage 3\na,1,2 claw,d3,bite,d6,,", routine},
		{"m.csv", "Name,HD,Attack,Attack 2\na,1,2 claw (d3),bite (d6)", routine},
		{"m.csv", "Name,HD,Weapon 1,Weapon 2\na,1,axe,club", "[axe, club]"},
		{"m.csv", "Name,HD,#AT,Damage,Damage 2\na,1,1,d3,d6", "!agree"},
		{"m.csv", "Name,HD,Damage 1,Damage 2\na,1,d3,08-Feb", "!date"},
		{"m.csv", "Name,HD,Melee,Ranged\na,1,bite (d6),spit (d4)", "[" + bite + ", {name: spit, kind: missile, damage: d4}]"},
		{"m.md", "# a\nHD: 1\nAttacks:\n- 2 claw (d3)\n- bite (d6)\n\nIt is shy.", routine},
		{"m.txt", "a, HD 1, AC 12, claw ×2 (d3), bite (d6)", routine},
		{"m.txt", "a: HD 1, AC 12, claw (d3), claw (d3), bite (d6)", routine},
		{"m.txt", "a • HD 1 • AC 12 • Att 2 claw (d3), bite (d6) • MV 9", routine},
		{"m.txt", "a: 3hp, STR 12, WIL 8. Attacks: d6 bite", "[" + bite + "]"},
		{"m.txt", "a: STR 8, 12hp, Armour 1. d6 bite.", "[" + bite + "]"},
	} {
		matches(t, c.contents, stats(bestiary(t, c.name, c.contents).Get("a"), "", "weapons"), c.want)
	}
}

func TestAColumnOfCriticalHits(t *testing.T) {
	n, err := Weapons(File{Name: "w.csv", Data: []byte("Weapon,Damage,Critical\nSabre,1d6,18-20/x2\nAxe,1d12,×3\nSword,1d8,19–20\n")}, Rules{})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"sabre": "18 2", "axe": "3", "sword": "19"} {
		matches(t, name, stats(n.Get(name), "", "threat", "multiplier"), want)
	}
}

func TestWeapons(t *testing.T) {
	n, err := Weapons(File{Name: "w.csv", Data: []byte("Cost,Weapon,Dmg,Type,Shots\n3 gp,Sabre,1-6/18-20,,\n9 gp,Bow,1d6,Ranged,2\n1 gp,Pike,1d6/1d12,,\n")}, Rules{})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"sabre": "d6 18", "bow": "1d6 missile 2", "pike": "!several"} {
		matches(t, name, stats(n.Get(name), "", "damage", "threat", "kind", "shots"), want)
	}
}
