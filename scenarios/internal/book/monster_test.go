package book

import (
	"fmt"
	"testing"
)

func TestHitDice(t *testing.T) {
	check(t, func(s string) (string, error) {
		hd, hp, err := HitDice(s)
		return hd + "; " + hp, err
	}, map[string]string{
		"3": "3; ", "3**": "3; ", "4 + 1": "4; previous + 1", "1–1": "1; previous - 1", "8+1-2": "8; previous + d2", "2 HD": "2; ", "3+1 hp": "3; previous + 1",
		"0,5": "0.5; let hd = 1 in ceil(previous * 0.5)", "1-4 hp": "1/2; d4", "1d6 hp": "1/2; 1d6", "1 hp": "1/2; 1", "2d8+2": "2; 2d8+2",
		"9-11": "!range", "1½": "!not a number", "varies": "!not a number", "1-Jan": "!date",
	})
}

func TestAttacks(t *testing.T) {
	check(t, func(s string) (string, error) {
		routines, err := Style{}.Attacks(s)
		return fmt.Sprint(routines), err
	}, map[string]string{
		"1-3/1-3/1-6":                        "[[{ d3} { d3} { d6}]]",
		"1d6 + 1":                            "[[{ 1d6 + 1}]]",
		"max(1, d6-1)":                       "[[{ max(1, d6-1)}]]",
		"2 × claw (1d4), 1 × bite (1d6 + 1)": "[[{claw 1d4} {claw 1d4} {bite 1d6 + 1}]]",
		"2 hooves and bite or spear":         "[[{hooves } {hooves } {bite }] [{spear }]]",
		"claw + bite":                        "[[{claw } {bite }]]",
		"1-4 (x2)":                           "[[{ d4} { d4}]]",
		"2 x 1d6":                            "!several attacks",
		"500 heads (1d6)":                    "!1 to 100",
		"3-12":                               "!3d4",
		"d6,,d6":                             "!missing",
	})
}
