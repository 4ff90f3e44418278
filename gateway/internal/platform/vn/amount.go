package vn

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/currency"

	"sovay/gateway/internal/platform/fault"
)

// maxAmount keeps amounts exact in JavaScript.
const maxAmount = 1<<53 - 1

var (
	currencyMark = regexp.MustCompile(`^(vnd|₫|d) ?| ?(vnd|dong|₫|d)$`)
	grouped      = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}((\.\d{3})+|(,\d{3})+|( \d{3})+))$`)
	// "20 triệu", "1,5tr", "1tr5". Three decimals could be thousands, so they are not guessed at.
	withUnit = regexp.MustCompile(`^(\d+)(?:[.,](\d\d?))? ?([a-z]+)(\d{1,3})?$`)
	units    = map[string]int64{
		"k": 1e3, "nghin": 1e3, "ngan": 1e3, "tr": 1e6, "trieu": 1e6, "million": 1e6, "ty": 1e9, "ti": 1e9, "billion": 1e9,
	}
)

// ParseAmount reads a positive amount of đồng.
func ParseAmount(typed string) (int64, error) {
	text := currencyMark.ReplaceAllString(strings.ToLower(Unaccent(Plain(typed))), "")
	amount := new(big.Rat)
	if grouped.MatchString(text) {
		amount.SetString(without(text, "., ") + ".0") // The point keeps a leading zero from meaning octal.
	} else if m := withUnit.FindStringSubmatch(text); m != nil && (m[2] == "" || m[4] == "") {
		amount.SetString(m[1] + "." + m[2] + m[4] + "0")
		amount.Mul(amount, big.NewRat(units[m[3]], 1))
	}
	if !amount.IsInt() || amount.Sign() <= 0 || amount.Cmp(big.NewRat(maxAmount, 1)) > 0 {
		return 0, fault.Because("amount")
	}
	return amount.Num().Int64(), nil
}

// ParseMonths reads a term such as "24" or "24 tháng".
func ParseMonths(typed string) (int, error) {
	number, unit, _ := strings.Cut(strings.ToLower(Unaccent(Plain(typed))), " ")
	months, err := strconv.Atoi(number)
	if err != nil || months < 1 || (unit != "" && unit != "thang" && unit != "months") {
		return 0, fault.Because("months")
	}
	return months, nil
}

// Money is an amount of a currency's minor unit.
type Money struct {
	Amount   int64
	Currency string
}

// decimalsOf is how many decimal places a currency's minor unit has.
func decimalsOf(code string) int {
	unit, err := currency.ParseISO(code)
	if err != nil {
		return 2
	}
	scale, _ := currency.Standard.Rounding(unit)
	return scale
}

// Decimal writes the amount for programs, such as 888.49.
func (m Money) Decimal() string {
	decimals := decimalsOf(m.Currency)
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(decimals)), nil)
	return new(big.Rat).SetFrac(big.NewInt(m.Amount), scale).FloatString(decimals)
}

// In writes the amount for people, such as "1.780.000 ₫".
func (m Money) In(language string) string {
	thousands, point := ".", ","
	if language == "en" {
		thousands, point = ",", "."
	}
	text, fraction, _ := strings.Cut(m.Decimal(), ".")
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + thousands + text[at:]
	}
	if fraction != "" {
		text += point + fraction
	}
	return text + "\u00a0" + strings.Replace(m.Currency, "VND", "₫", 1)
}
