package crm

import (
	"bytes"
	"embed"
	"encoding/csv"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/textfile"
)

//go:embed sample/*.csv
var sample embed.FS

// Addresses are the CRM's lists of places.
type Addresses struct {
	Present contract.PresentAddresses
	Former  contract.FormerAddresses
}

// SampleAddresses are the 34 provinces, with a few wards.
func SampleAddresses() (Addresses, error) {
	folder, err := fs.Sub(sample, "sample")
	if err != nil {
		return Addresses{}, err
	}
	return LoadAddresses(folder)
}

// LoadAddresses reads wards.csv and former-wards.csv. A row of wards.csv with no ward adds only its province.
func LoadAddresses(folder fs.FS) (Addresses, error) {
	var out Addresses
	wards, err := readColumns(folder, "wards.csv",
		"province_code", "province_name", "province_name_en", "ward_code", "ward_name", "ward_name_en")
	if err != nil {
		return out, err
	}
	seen := map[string]bool{}
	for _, row := range wards {
		province := padded(row[0], 2)
		if !seen[province] {
			seen[province] = true
			out.Present.Provinces = append(out.Present.Provinces, contract.Province{Code: province, Name: row[1], NameEn: row[2]})
		}
		if row[3] != "" {
			out.Present.Wards = append(out.Present.Wards, contract.Ward{
				ProvinceCode: province,
				Code:         padded(row[3], 5),
				Name:         row[4],
				NameEn:       row[5],
			})
		}
	}
	links, err := readColumns(folder, "former-wards.csv", "former_province_code", "former_province_name",
		"former_district_code", "former_district_name", "former_ward_code", "former_ward_name", "ward_code")
	for _, row := range links {
		out.Former.Links = append(out.Former.Links, contract.FormerWardLink{
			ProvinceCode:   padded(row[0], 2),
			ProvinceName:   row[1],
			DistrictCode:   padded(row[2], 3),
			DistrictName:   row[3],
			FormerWardCode: padded(row[4], 5),
			FormerWardName: row[5],
			WardCode:       padded(row[6], 5),
		})
	}
	return out, err
}

// padded gives back the leading zeros that a spreadsheet drops.
func padded(code string, width int) string {
	if code == "" {
		return ""
	}
	return strings.Repeat("0", max(width-len(code), 0)) + code
}

// separatorOf gives the first comma, semicolon or tab, which is the header's. A spreadsheet chooses it by its locale.
func separatorOf(data []byte) rune {
	at := bytes.IndexAny(data, ",;\t")
	if at < 0 {
		return ','
	}
	return rune(data[at])
}

// readColumns gives the named columns of each row, in the order asked for.
func readColumns(folder fs.FS, name string, columns ...string) ([][]string, error) {
	data, err := textfile.Read(folder, name)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma = separatorOf(data)
	records, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(records) < 2 {
		return nil, fmt.Errorf("%s: it needs a header and at least one row", name)
	}
	rows := make([][]string, len(records)-1)
	for _, column := range columns {
		at := slices.IndexFunc(records[0], func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), column) })
		if at < 0 {
			return nil, fmt.Errorf("%s: line 1 has no column %s", name, column)
		}
		for i, record := range records[1:] {
			rows[i] = append(rows[i], strings.TrimSpace(record[at]))
		}
	}
	return slices.DeleteFunc(rows, func(row []string) bool { return row[0] == "" }), nil
}
