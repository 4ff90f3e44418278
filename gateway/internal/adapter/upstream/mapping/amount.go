package mapping

import (
	"maps"
	"slices"

	"github.com/cockroachdb/apd/v3"
	"golang.org/x/text/currency"
)

const unknownCurrency = "is not an ISO 4217 currency code, such as VND"

// currencyPlaces is how many decimal places a currency's minor unit has.
func currencyPlaces(code any) (int, error) {
	if code == nil {
		return 0, &badValue{problem: missing + ", and an amount needs its currency"}
	}
	unit, err := currency.ParseISO(textOf(code))
	if err != nil || unit == currency.XXX {
		return 0, &badValue{value: code, problem: unknownCurrency}
	}
	places, _ := currency.Standard.Rounding(unit)
	return places, nil
}

// scaled reads major units as minor units, which may still have a fraction.
func scaled(value, code any, mark string) (*apd.Decimal, error) {
	places, err := currencyPlaces(code)
	if err != nil {
		return nil, err
	}
	number, err := readNumber(value, mark)
	if err != nil {
		return nil, err
	}
	shift(number, places)
	return number, nil
}

func asAmount(units *apd.Decimal, source any) (int, error) {
	amount, fits := asInt(units)
	if !fits {
		return 0, &badValue{value: source, problem: "is too large for an amount"}
	}
	return amount, nil
}

// amount is amount(CURRENCY) and amount(CURRENCY; MARK).
func amount(value any, args []any) (any, error) {
	mark, err := markOf(args[1:])
	if err != nil {
		return nil, err
	}
	units, err := scaled(value, args[0], mark)
	if err != nil {
		return nil, err
	}
	if !isWhole(units) {
		return nil, &badValue{value: value, problem: "has a fraction of the currency's smallest unit; say how to round it, with rounded or lines"}
	}
	return asAmount(units, value)
}

// rounded is rounded(CURRENCY; MODE).
func rounded(value any, args []any) (any, error) {
	units, err := scaled(value, args[0], "")
	if err != nil {
		return nil, err
	}
	whole, err := round(units, args[1])
	if err != nil {
		return nil, err
	}
	return asAmount(whole, value)
}

// roundedLines is lines(CURRENCY; MODE; TOTAL).
func roundedLines(value any, args []any) (any, error) {
	switch value := value.(type) {
	case []any:
		return apportion(value, args[0], args[1], args[2])
	case map[string]any:
		names := slices.Sorted(maps.Keys(value))
		var parts []any
		for _, name := range names {
			parts = append(parts, value[name])
		}
		amounts, err := apportion(parts, args[0], args[1], args[2])
		named := map[string]any{}
		for i, amount := range amounts {
			named[names[i]] = amount
		}
		return named, err
	}
	return nil, &badValue{value: value, problem: "is not an object or a list, which lines needs"}
}

// apportion rounds each part down, and gives the units that the rounded total still lacks to the largest remainders.
func apportion(parts []any, code, mode, total any) ([]any, error) {
	exactTotal, err := scaled(total, code, "")
	if err != nil {
		return nil, err
	}
	lacking, err := round(exactTotal, mode)
	if err != nil {
		return nil, err
	}
	floors := make([]*apd.Decimal, len(parts))
	remainders := make([]*apd.Decimal, len(parts))
	order := make([]int, len(parts))
	added := new(apd.Decimal)
	for i, part := range parts {
		units, err := scaled(part, code, "")
		if err != nil {
			return nil, err
		}
		add(added, units)
		floors[i], remainders[i] = split(units)
		subtract(lacking, floors[i])
		order[i] = i
	}
	if added.Cmp(exactTotal) != 0 {
		return nil, &badValue{value: total, problem: "is not the sum of its lines"}
	}
	slices.SortStableFunc(order, func(a, b int) int { return remainders[b].Cmp(remainders[a]) })
	raised, _ := asInt(lacking) // Each part lost less than a unit.
	for _, i := range order[:raised] {
		add(floors[i], one)
	}
	amounts := make([]any, len(parts))
	for i, units := range floors {
		if amounts[i], err = asAmount(units, parts[i]); err != nil {
			return nil, err
		}
	}
	return amounts, nil
}

// majorUnits is major(CURRENCY).
func majorUnits(value any, args []any) (any, error) {
	places, err := currencyPlaces(args[0])
	if err != nil {
		return nil, err
	}
	units, err := readNumber(value, "")
	if err != nil {
		return nil, err
	}
	whole, err := units.Int64()
	if err != nil {
		return nil, &badValue{value: value, problem: "is not a whole number of minor units"}
	}
	return spellMajor(whole, places), nil
}

func spellMajor(units int64, places int) string { return apd.New(units, -int32(places)).Text('f') }
