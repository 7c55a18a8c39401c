package sheet

import "testing"

// FuzzLayouts holds that any text, under any ending, is read or refused.
func FuzzLayouts(f *testing.F) {
	for _, contents := range layouts {
		f.Add(contents)
	}
	f.Add("a CR 1\nhp 7\nMelee nip +1 (1d4)\nRanged spit +1 (1d6)\nAttacks:\n- claw (d3)\nb: 3hp, WIL 8. Attacks: d6 bite")
	f.Add("Name,HD,Attack 1,Damage 1,Attack 2,Damage 2,Critical\na,1,2 claw,d3,bite,d6,19-20/x2")
	f.Add(`[{"name": "a", "hp": 1, "actions": [{"name": "b", "hit": 1, "damage": [{"dice": "d4", "bonus": 1}]}, 3, null]}]`)
	f.Fuzz(func(_ *testing.T, contents string) {
		for _, name := range []string{"a.csv", "a.txt", "a.md", "a.json"} {
			file := File{Name: name, Data: []byte(contents)}
			_, _ = Bestiary(name, []File{file}, Rules{})
			_, _ = Weapons(file, Rules{})
			_, _ = Table(file, Rules{Wanders: true})
		}
	})
}
