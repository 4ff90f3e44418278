package account

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWalksAndDressedWordsAreRefusedOnlyWhenChosen(t *testing.T) {
	for _, weak := range []string{
		"1qaz@WSX", "!QAZ2wsx", "Zaq1@wsx", "1qaz@WSX3edc", "2wsx#EDC", "Qwer!234", "1q2w3e4R!", "Asdf@1234", "Poiu)987", "A1b2c3d4!", "Aa@123456",
		"P@ssw0rd", "@Dmin2026", "We1come@2026", "Pass_word1", "Nguyen@123", "Mậtkhẩu@654321", "Sen-Vang@2026",
	} {
		_, err := NewPasswordFor("", "Sen Vàng")(weak)
		assert.Error(t, err, weak)
		assert.True(t, isCommon(weak, "Sen Vàng"), weak)
		_, err = ParsePassword(weak)
		assert.NoError(t, err, weak)
	}
}

func TestPasswordsOfOnesOwnAreAccepted(t *testing.T) {
	for _, sound := range []string{"Sovay#Demo26", "Mua#Thu2026xanh", "Khac#Han2027", "Phở-bò-7giờ", "Tre@Xanh1975", "Desert#Tree42"} {
		_, err := NewPasswordFor("", "Sen Vàng")(sound)
		assert.NoError(t, err, sound)
	}
}

func TestRandomPasswordsAreSeldomRefused(t *testing.T) {
	const draws = 20_000
	random := rand.New(rand.NewPCG(1, 2))
	for _, length := range []int{8, 12} {
		refused := 0
		for range draws {
			password := make([]byte, length)
			for i := range password {
				password[i] = byte('!' + random.IntN('~'-'!'+1))
			}
			if isCommon(string(password), "Sen Vàng") {
				refused++
			}
		}
		t.Logf("%d of %d refused at %d characters", refused, draws, length)
		assert.Less(t, refused, draws/200)
	}
}
