package account

import "strings"

// In a walk the finger jumps twice at most, or in a long one once for every five keys.
const freeJumps, keysPerJump = 2, 5

// The rows of a QWERTY keyboard, plain and shifted. Each row starts half a key to the right of the one above.
var keyboardRows = [][2]string{
	{"1234567890-=", "!@#$%^&*()_+"},
	{"qwertyuiop[]", "qwertyuiop{}"},
	{"asdfghjkl;'", `asdfghjkl:"`},
	{"zxcvbnm,./", "zxcvbnm<>?"},
}

// isWalk spots a lower-cased password that follows the keyboard or the alphabet with few jumps, as 1qaz@wsx does.
// It also spots two such walks typed in turns, as a1s2d3f4! is.
func isWalk(password string) bool {
	keys := []rune(password)
	allowed := max(freeJumps, len(keys)/keysPerJump)
	return jumps(keys, 1) <= allowed || jumps(keys, 2) < allowed
}

// jumps counts the keys that do not follow from the key so many places before.
func jumps(keys []rune, stride int) (count int) {
	for i := stride; i < len(keys); i++ {
		if !follows(keys[i-stride], keys[i]) {
			count++
		}
	}
	return count
}

func follows(from, to rune) bool {
	if to == from || to == from+1 {
		return true
	}
	fromRow, fromColumn, fromFound := place(from)
	toRow, toColumn, toFound := place(to)
	down := toRow - fromRow
	right := toColumn - fromColumn
	return fromFound && toFound && near(down) && near(right) && near(down+right)
}

func near(distance int) bool { return -1 <= distance && distance <= 1 }

func place(key rune) (row, column int, found bool) {
	for row, layers := range keyboardRows {
		for _, layer := range layers {
			if column := strings.IndexRune(layer, key); column >= 0 {
				return row, column, true
			}
		}
	}
	return 0, 0, false
}
