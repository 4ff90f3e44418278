package mapping

import (
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// anyNumber favours what is hard to round: halves, tiny fractions, zeros and exponents.
func anyNumber(random *rand.Rand) json.Number {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	whole := fmt.Sprint(random.IntN(1e9) >> random.IntN(40))
	fraction := pick("", ".5", ".500", ".000000", ".001", ".4999999999999999999999", fmt.Sprintf(".%02d", random.IntN(100)))
	return json.Number(pick("", "", "-") + whole + fraction + pick("", "", "", "E2", "e-3"))
}

func fractionOf(t *testing.T, value any) *big.Rat {
	number, valid := new(big.Rat).SetString(fmt.Sprint(value))
	require.True(t, valid, value)
	return number
}

// roundedFraction is the same rounding in math/big.
func roundedFraction(number *big.Rat, mode string) int {
	whole, rest := new(big.Int).QuoRem(new(big.Int).Abs(number.Num()), number.Denom(), new(big.Int))
	againstHalf := new(big.Int).Lsh(rest, 1).Cmp(number.Denom())
	up := map[string]bool{
		"up": rest.Sign() > 0, "half_up": againstHalf >= 0, "half_even": againstHalf > 0 || againstHalf == 0 && whole.Bit(0) == 1,
	}[mode]
	if up {
		whole.Add(whole, big.NewInt(1))
	}
	return int(whole.Int64()) * number.Sign()
}

func TestArithmeticAgreesWithExactFractions(t *testing.T) {
	random := rand.New(rand.NewPCG(18, 18))
	for range 3000 {
		a, b := anyNumber(random), anyNumber(random)
		wantedTotal := new(big.Rat).Add(fractionOf(t, a), fractionOf(t, b))
		total, err := sum([]any{a, b}, nil)
		require.NoError(t, err)
		places, _ := wantedTotal.FloatPrec()
		require.Equal(t, json.Number(wantedTotal.FloatString(places)), total, "%s + %s", a, b)

		back, err := minus(total, []any{b})
		require.NoError(t, err)
		require.Zero(t, fractionOf(t, back).Cmp(fractionOf(t, a)), "%s - %s", total, b)

		for _, mode := range roundingModes {
			cents, err := rounded(a, []any{"EUR", mode})
			require.NoError(t, err)
			require.Equal(t, roundedFraction(new(big.Rat).Mul(fractionOf(t, a), big.NewRat(100, 1)), mode), cents, "%s %s", a, mode)

			lines, err := apportion([]any{a, b}, "VND", mode, total)
			require.NoError(t, err)
			require.Equal(t, roundedFraction(wantedTotal, mode), lines[0].(int)+lines[1].(int), "%s, %s %s", a, b, mode)
		}
	}
}

func TestANumberOfEndlessDigitsIsRefused(t *testing.T) {
	for _, number := range []any{json.Number("0." + strings.Repeat("1", 200_000)), json.Number("1e100"), strings.Repeat("9", 2000)} {
		_, err := sum([]any{number}, nil)
		require.ErrorContains(t, err, "is not a number")
	}
}
