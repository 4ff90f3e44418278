package backup

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/platform/textfile"
)

const maxLineBytes = 4 << 20

// record is one account of a file, or what is wrong with its line.
type record struct {
	number int
	line
	err error
}

var (
	formerColumns = []textfile.Column{
		{Name: "username", Aliases: []string{"login", "tên đăng nhập"}},
		{Name: "cuid", Aliases: []string{"customer id", "mã khách hàng"}},
		{Name: "password_hash", Aliases: []string{"hash", "password"}},
	}
)

// read tells an export from a former portal's CSV by its first character.
func read(name string, in io.Reader, now time.Time) (iter.Seq[record], error) {
	buffered := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	if start, _ := buffered.Peek(16); bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) {
		return readExport(name, buffered)
	}
	data, err := io.ReadAll(buffered)
	if err != nil {
		return nil, err
	}
	rows, err := textfile.Table(name, data, formerColumns)
	if err != nil {
		return nil, err
	}
	return func(yield func(record) bool) {
		for row := range rows {
			own := &account.Account{CUID: row.Cells["cuid"], Username: row.Cells["username"], CreatedAt: now}
			own.SetPassword(row.Cells["password_hash"], false, now)
			own.Password.Imported = true
			if !yield(record{number: row.Line, line: line{Account: own}, err: row.Err}.checked()) {
				return
			}
		}
	}, nil
}

func readExport(name string, in io.Reader) (iter.Seq[record], error) {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	number := 0
	next := func() (r record, more bool) {
		for lines.Scan() {
			if number++; len(bytes.TrimSpace(lines.Bytes())) > 0 {
				if r.number = number; json.Unmarshal(lines.Bytes(), &r.line) != nil {
					r.err = errors.New("it is not well-formed JSON of this format")
				}
				return r, true
			}
		}
		return r, false
	}
	if header, _ := next(); header.err != nil || header.Format != formatName {
		return nil, textfile.Errorf(name, header.number, "this is not the header of a Sovay export")
	} else if header.Version != formatVersion {
		return nil, textfile.Errorf(name, header.number, "this release reads version %d of the format, and the file is version %d", formatVersion, header.Version)
	}
	return func(yield func(record) bool) {
		seen, counted := 0, -1
		for r, more := next(); more; r, more = next() {
			if r.Count != nil {
				counted = *r.Count
			} else if seen++; !yield(r.checked()) {
				return
			}
		}
		if counted != seen {
			yield(record{number: number + 1, err: errors.Join(fmt.Errorf("the file is cut short or altered: its last line does not count %d accounts", seen), lines.Err())})
		}
	}, nil
}

func (r record) checked() record {
	switch own := r.Account; {
	case r.err != nil:
	case own == nil || own.CUID == "":
		r.err = errors.New("the cuid is missing")
	case textfile.IsRounded(own.CUID):
		r.err = errors.New("a spreadsheet has rounded the cuid; export that column as text")
	default:
		if own.Username, r.err = account.ParseUsername(own.Username); r.err == nil {
			r.err = account.CheckHash(own.Password.Hash)
		}
	}
	return r
}
