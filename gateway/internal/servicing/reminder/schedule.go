package reminder

import (
	"slices"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/vn"
	"sovay/gateway/internal/servicing/loan"
)

const day = 24 * time.Hour

// urgency orders the reasons for a reminder.
type urgency int

const (
	none urgency = iota
	upcoming
	dueToday
	late
)

var templates = map[urgency]string{upcoming: "reminder_upcoming", dueToday: "reminder_today", late: "reminder_late"}

// hourOf is an hour of the day that a moment falls on in Vietnam.
func hourOf(moment time.Time, hour int) time.Time {
	year, month, date := moment.In(vn.Zone).Date()
	return time.Date(year, month, date, hour, 0, 0, 0, vn.Zone)
}

// timeLeft is how much longer reminders may go out today. It is zero at night.
func (p Policy) timeLeft(now time.Time) time.Duration {
	if now.Before(hourOf(now, p.FromHour)) {
		return 0
	}
	return max(hourOf(now, p.UntilHour).Sub(now), 0)
}

func (p Policy) nextMorning(now time.Time) time.Time { return hourOf(now.Add(day), p.FromHour) }

func running(shown contract.ShownLoan) bool { return loan.Running(contract.Loan{Status: shown.Status}) }

func lacksFigures(loan contract.ShownLoan) bool { return running(loan) && loan.Incomplete }

// urgencyOf says why a loan calls for a reminder today, if it does.
func (p Policy) urgencyOf(loan contract.ShownLoan, now time.Time) urgency {
	owes := loan.Payable.Amount != nil && *loan.Payable.Amount > 0
	if !running(loan) || loan.Incomplete || !owes || loan.Received != nil {
		return none
	}
	nextIsIn := func(days int) bool {
		return loan.NextPaymentDate != nil && *loan.NextPaymentDate == vn.Day(now.AddDate(0, 0, days))
	}
	lateBy := func(days int) bool { return missedOn(loan, now.AddDate(0, 0, -days)) }
	near := slices.ContainsFunc(p.DaysBefore, nextIsIn)

	switch {
	case loan.Payable.Overdue && (near || slices.ContainsFunc(p.DaysLate, lateBy)):
		return late
	case !near:
		return none
	case !nextIsIn(0):
		return upcoming
	case loan.Payable.DueNow:
		return dueToday
	}
	return none // Today's instalment is paid, though the core has not moved its date on.
}

// missedOn tells whether a late loan fell due on a day. Where the core does not say since when, its payment day stands in.
func missedOn(loan contract.ShownLoan, moment time.Time) bool {
	if loan.OverdueSince != "" || loan.MonthlyPaymentDay == nil {
		return loan.OverdueSince == vn.Day(moment)
	}
	year, month, date := moment.In(vn.Zone).Date()
	lastOfMonth := time.Date(year, month+1, 0, 0, 0, 0, 0, vn.Zone).Day()
	return date == min(*loan.MonthlyPaymentDay, lastOfMonth)
}

// reminderOf gives the day's one reminder. It names the most urgent loan, and leads to a choice where several call for it.
func (s *Service) reminderOf(loans []contract.ShownLoan, now time.Time) (reminder message, found bool) {
	highest := none
	loansDue := 0
	for _, loan := range loans {
		urgency := s.Policy.urgencyOf(loan, now)
		if urgency != none {
			loansDue++
		}
		if urgency > highest {
			highest = urgency
			reminder = aboutLoan(templates[urgency], loan.ContractNumber)
		}
		if urgency == upcoming && reminder.contractNumber == loan.ContractNumber {
			reminder.values["date"] = vn.FormatDate(*loan.NextPaymentDate)
		}
	}
	if loansDue > 1 {
		reminder.path = payPath
	}
	reminder.series = "reminder"
	reminder.id = vn.Day(now)
	return reminder, loansDue > 0
}
