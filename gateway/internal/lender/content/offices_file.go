package content

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/textfile"
	"sovay/gateway/internal/platform/vn"
)

var officeColumns = []textfile.Column{
	{Name: "name", Aliases: []string{"tên", "tên điểm"}},
	{Name: "kind", Aliases: []string{"loại", "type"}},
	{Name: "region", Aliases: []string{"miền", "khu vực"}},
	{Name: "province", Aliases: []string{"tỉnh", "tỉnh thành"}},
	{Name: "address", Aliases: []string{"địa chỉ"}},
	{Name: "latitude", Aliases: []string{"vĩ độ", "lat"}},
	{Name: "longitude", Aliases: []string{"kinh độ", "lng", "lon"}},
	{Name: "phone", Aliases: []string{"điện thoại"}, Optional: true},
	{Name: "days", Aliases: []string{"ngày làm việc", "working days"}, Optional: true},
	{Name: "hours", Aliases: []string{"giờ làm việc"}, Optional: true},
}

var (
	regions = map[string]contract.OfficeRegion{
		"north": contract.OfficeRegionNorth, "bac": contract.OfficeRegionNorth, "central": contract.OfficeRegionCentral,
		"trung": contract.OfficeRegionCentral, "south": contract.OfficeRegionSouth, "nam": contract.OfficeRegionSouth,
	}
	weekdays = [][]string{
		{"mon", "monday", "t2", "thu2", "thuhai"}, {"tue", "tuesday", "t3", "thu3", "thuba"}, {"wed", "wednesday", "t4", "thu4", "thutu"},
		{"thu", "thursday", "t5", "thu5", "thunam"}, {"fri", "friday", "t6", "thu6", "thusau"}, {"sat", "saturday", "t7", "thu7", "thubay"},
		{"sun", "sunday", "cn", "chunhat"},
	}
	// A mobile or landline number whose leading zero a spreadsheet dropped.
	lostZero  = regexp.MustCompile(`^([35789]\d{8}|2\d{9})$`)
	phoneLike = regexp.MustCompile(`^[+(]?\d[\d .()/-]{5,}$`)
)

// readOffices never falls back on the sample: a borrower must not be sent to a fictitious office.
func (c *Content) readOffices(s *source) {
	const name = "offices.csv"
	at := s.at(name)
	data, err := fs.ReadFile(s.own, name)
	if err != nil {
		at.must(errors.Is(err, fs.ErrNotExist), "%v", err)
		return
	}
	rows, err := textfile.Table(at.file, data, officeColumns)
	if err != nil {
		s.faults = append(s.faults, err)
		return
	}
	for row := range rows {
		if at.line = row.Line; row.Err != nil {
			at.must(false, "%v", row.Err)
		} else {
			c.offices = append(c.offices, c.readOffice(at, row.Cells))
		}
	}
	spellProvincesAlike(c.offices)
}

// spellProvincesAlike gives each province its first spelling, so that the filter has one entry for it.
func spellProvincesAlike(offices []office) {
	first := map[string]string{}
	for i, o := range offices {
		folded := vn.Fold(o.Province)
		if first[folded] == "" {
			first[folded] = o.Province
		}
		offices[i].Province = first[folded]
	}
}

func (c *Content) readOffice(at spot, cells map[string]string) office {
	o := contract.Office{
		Name: cells["name"], Province: cells["province"], Address: cells["address"], Phone: cells["phone"], Hours: cells["hours"],
		Region:    regions[strings.TrimPrefix(vn.Fold(cells["region"]), "mien ")],
		Latitude:  at.coordinate("latitude", cells["latitude"], 6, 24),
		Longitude: at.coordinate("longitude", cells["longitude"], 102, 118),
	}
	at.must(o.Name != "" && o.Province != "" && o.Address != "", "name, province and address are needed")
	at.must(o.Region != "", "the region %q should be North, Central or South (Bắc, Trung, Nam)", cells["region"])
	if lostZero.MatchString(o.Phone) {
		o.Phone = "0" + o.Phone
	}
	at.must(o.Phone == "" || phoneLike.MatchString(o.Phone), "the phone %q is not a phone number; format the column as text", o.Phone)
	var kindName contract.Text
	for _, kind := range c.Brand.OfficeKinds {
		if typed := vn.Fold(cells["kind"]); typed != "" && slices.Contains([]string{vn.Fold(kind.ID), vn.Fold(kind.Name.Vi), vn.Fold(kind.Name.En)}, typed) {
			o.Kind = kind.ID
			kindName = kind.Name
		}
	}
	at.must(o.Kind != "", "the kind %q is not one of office_kinds in brand.yaml", cells["kind"])
	o.WorkingDays = parseDays(cells["days"])
	at.must(o.WorkingDays != nil, `the days %q should be such as "T2-T6", "Mon-Sat" or "T2, T4, CN"`, cells["days"])
	searched := []string{c.Brand.Name, kindName.En, kindName.Vi, o.Name, o.Address, o.Province}
	return office{Office: o, words: vn.SearchWords(strings.Join(searched, " "))}
}

// coordinate holds a value to Vietnam's bounds, which catches swapped columns and lost decimal marks.
func (s spot) coordinate(name, text string, least, most float64) float64 {
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	s.must(err == nil && value >= least && value <= most, "the %s %q should be a number from %v to %v, as in Vietnam", name, text, least, most)
	return value
}

// parseDays gives 1 for Monday to 7 for Sunday, Monday to Friday for an empty text, and nil for one that it cannot read.
func parseDays(text string) (days []int) {
	if text == "" {
		return []int{1, 2, 3, 4, 5}
	}
	day := func(name string) int {
		name = strings.ReplaceAll(vn.Fold(name), " ", "")
		return 1 + slices.IndexFunc(weekdays, func(names []string) bool { return slices.Contains(names, name) })
	}
	for part := range strings.FieldsFuncSeq(vn.Plain(text), func(r rune) bool { return r == ',' || r == ';' }) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		if day(from) == 0 || day(to) < day(from) {
			return nil
		}
		for d := day(from); d <= day(to); d++ {
			days = append(days, d)
		}
	}
	slices.Sort(days)
	return slices.Compact(days)
}
