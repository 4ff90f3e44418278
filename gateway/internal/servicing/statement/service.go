// Package statement writes a loan out for the borrower to keep: as a PDF, a spreadsheet and a calendar.
package statement

import (
	"context"
	"strings"

	"golang.org/x/sync/errgroup"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/limit"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/loan"
)

// File is a download.
type File struct {
	Name, Type string
	Data       []byte
}

// Service makes the files of a loan that is the caller's.
type Service struct {
	Loans     *loan.Service
	Customers notify.Customers
	Content   *content.Folder
	// Drawing bounds the PDFs that are drawn at once, as each keeps a processor busy.
	Drawing *limit.Places
	// Fetching bounds the documents that are read from the loan system at once, as each is held in memory.
	Fetching *limit.Places
}

func fileName(kind contract.Text, caller borrower.Caller, contractNumber, extension string) string {
	return kind.In(caller.Language) + "-" + strings.ReplaceAll(vn.Respell(contractNumber), " ", "-") + "." + extension
}

// Statement gives the PDF. Its time is that of the oldest figures in it.
func (s *Service) Statement(ctx context.Context, caller borrower.Caller, contractNumber string) (File, error) {
	var st statement
	var detail loan.Detail
	var reading errgroup.Group
	reading.Go(func() (err error) {
		defer fault.Recover(&err)
		detail, err = s.Loans.Get(ctx, caller.CUID, contractNumber)
		return err
	})
	reading.Go(func() (err error) {
		defer fault.Recover(&err)
		st.Schedule, err = s.Loans.Schedule(ctx, caller.CUID, contractNumber)
		return err
	})
	reading.Go(func() (err error) {
		defer fault.Recover(&err)
		st.Payments, err = s.Loans.Payments(ctx, caller.CUID, contractNumber)
		return err
	})
	st.Borrower = s.nameOf(ctx, caller)
	if err := reading.Wait(); err != nil {
		return File{}, err
	}
	st.Loan = detail.ShownLoan
	st.Freshness = detail.Freshness
	st.include(st.Schedule.AsOf, st.Schedule.Stale)
	st.include(st.Payments.AsOf, st.Payments.Stale)
	name := fileName(contract.Text{Vi: "sao-ke", En: "statement"}, caller, contractNumber, "pdf")
	return s.drawPDF(ctx, caller, name, st.pdf)
}

// nameOf is the borrower's full name. It is empty while the CRM is away.
func (s *Service) nameOf(ctx context.Context, caller borrower.Caller) string {
	customer, err := s.Customers.Customer(ctx, caller.CUID)
	if err != nil {
		return ""
	}
	return customer.FullName
}

// drawPDF waits until there is room to draw another PDF, and then draws it.
func (s *Service) drawPDF(
	ctx context.Context, caller borrower.Caller, name string, draw func(*content.Content, string) ([]byte, error),
) (File, error) {
	release, err := s.Drawing.Take(ctx, caller.Tag)
	if err != nil {
		return File{}, err
	}
	defer release()
	data, err := draw(s.Content.Current(), caller.Language)
	return File{Name: name, Type: "application/pdf", Data: data}, err
}

// Schedule gives the CSV for a program.
func (s *Service) Schedule(ctx context.Context, caller borrower.Caller, contractNumber string) (File, error) {
	return s.scheduleFile(ctx, caller, contractNumber, csvOf, "utf-8")
}

// Spreadsheet gives the CSV for a person to open.
func (s *Service) Spreadsheet(ctx context.Context, caller borrower.Caller, contractNumber string) (File, error) {
	return s.scheduleFile(ctx, caller, contractNumber, spreadsheetOf, "utf-16")
}

func (s *Service) scheduleFile(
	ctx context.Context, caller borrower.Caller, contractNumber string,
	write func(contract.Schedule, string) ([]byte, error), charset string,
) (File, error) {
	schedule, err := s.Loans.Schedule(ctx, caller.CUID, contractNumber)
	if err != nil {
		return File{}, err
	}
	data, err := write(schedule, caller.Language)
	name := fileName(contract.Text{Vi: "lich-tra-no", En: "schedule"}, caller, contractNumber, "csv")
	return File{Name: name, Type: "text/csv; charset=" + charset, Data: data}, err
}

// DueDates gives the calendar.
func (s *Service) DueDates(ctx context.Context, caller borrower.Caller, contractNumber string) (File, error) {
	schedule, err := s.Loans.Schedule(ctx, caller.CUID, contractNumber)
	if err != nil {
		return File{}, err
	}
	data, err := calendarOf(schedule, s.Content.Current().Brand, caller.Language)
	name := fileName(contract.Text{Vi: "ngay-den-han", En: "due-dates"}, caller, contractNumber, "ics")
	return File{Name: name, Type: "text/calendar; charset=utf-8", Data: data}, err
}
