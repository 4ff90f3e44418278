package vn

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
)

const refused = "refused"

// reads holds a parser to what each spelling must be read as.
func reads[T any](t *testing.T, parse func(string) (T, error), cases map[string][]string) {
	t.Helper()
	for wanted, spellings := range cases {
		for _, typed := range spellings {
			value, err := parse(typed)
			if wanted == refused {
				assert.Error(t, err, "%q was read as %v", typed, value)
			} else if assert.NoError(t, err, "%q", typed) {
				assert.Equal(t, wanted, fmt.Sprint(value), "%q", typed)
			}
		}
	}
}

func TestPhones(t *testing.T) {
	reads(t, ParsePhone, map[string][]string{
		"0901234567": {
			"0901234567", "090 123 4567", "090.123.4567", "+84 90 123 4567", "84901234567", "+84 (0)90-123-4567",
			"\u202a0901234567\u202c", "0084 901 234 567", "090\u00a0123\u20134567",
		},
		"0841234567": {"0841234567", "+84841234567"},
		refused:      {"", "090123456", "09012345ab", "+1 415 555 0100", "901234567"},
	})
}

func TestIdentityNumbers(t *testing.T) {
	reads(t, ParseNationalID, map[string][]string{
		"079090001234": {"079090001234", " 079 090 001 234 "},
		"024567891":    {"024567891"},
		refused:        {"", "79090001234", "7.90900E+10"},
	})
}

func TestDates(t *testing.T) {
	reads(t, ParseDate, map[string][]string{
		"1990-05-07": {"1990-05-07", "07/05/1990", "7/5/1990", "07-05-1990", "07.05.1990", "07051990", " 7 / 5 / 1990 "},
		"1992-02-29": {"29/02/1992"},
		refused:      {"", "05/17/1990", "29/02/1990", "07/05/90", "751990"},
	})
}

func TestAMomentIsWrittenInVietnamsTime(t *testing.T) {
	require.Equal(t, "00:30 02/01/2027", FormatMoment(time.Date(2027, time.January, 1, 17, 30, 0, 0, time.UTC)))
}

func TestAmounts(t *testing.T) {
	reads(t, ParseAmount, map[string][]string{
		"20000000": {"20000000", "20.000.000", "20,000,000", "20 000 000 đ", "20.000.000 VND", "20 triệu", "20tr", "20.000.000₫", "20 Triệu đồng", "020000000"},
		"1500000":  {"1,5 triệu", "1.5tr", "1tr5", "1500k"},
		refused:    {"", "0", "20.5", "-20000000", "20.000,000", "1,500 triệu", "2e7", "20 usd", "99999999999999999999"},
	})
}

func TestCodes(t *testing.T) {
	reads(t, Code(6), map[string][]string{"123456": {"123456", "123 456", "１２３４５６"}, "012345": {"012345"}, refused: {"", "12345", "1234567"}})
}

func TestEmails(t *testing.T) {
	reads(t, ParseEmail, map[string][]string{
		"an.nguyen@example.com": {" an.nguyen@Example.COM "},
		"an+vay@example.com":    {"an+vay@example.com"},
		refused:                 {"an@example", "an@@example.com", "an@example.com\r\nBcc: x@example.com"},
	})
}

func TestNames(t *testing.T) {
	reads(t, ParseName, map[string][]string{
		"Nguyễn Thị Hồng": {norm.NFD.String("Nguyễn Thị Hồng"), "Nguyễn  Thị Hồng "},
		"H'Hen Niê":       {"H'Hen Niê"},
		refused:           {" ", "123"},
	})
}

func TestWhatWeWriteReadsBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		amount := 1 + random.Int64N(maxAmount)>>random.IntN(53)
		day := time.Unix(random.Int64N(4e9), 0).UTC().Format(time.DateOnly)
		written := Money{amount, "VND"}
		reads(t, ParseAmount, map[string][]string{fmt.Sprint(amount): {written.In("vi"), written.In("en")}})
		reads(t, ParseDate, map[string][]string{day: {FormatDate(day)}})
	}
	require.Equal(t, "6.331,46\u00a0USD", Money{633146, "USD"}.In("vi"))
}

// Whatever a parser accepts, it reads its own result the same.
func FuzzTyped(f *testing.F) {
	for _, seed := range []string{"+84 (0)90-123-4567", "7/5/1990", "1tr5", "20.000.000 đ", "a@b.vn", "079 090 001 234", "\xff", "84"} {
		f.Add(seed)
	}
	amount := func(typed string) (string, error) {
		value, err := ParseAmount(typed)
		return fmt.Sprint(value), err
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, parse := range []func(string) (string, error){ParsePhone, ParseEmail, ParseNationalID, ParseDate, ParseName, amount} {
			if value, err := parse(typed); err == nil {
				reads(t, parse, map[string][]string{value: {value}})
			}
		}
	})
}
