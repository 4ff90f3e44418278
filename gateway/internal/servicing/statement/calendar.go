package statement

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/lender/content"
	"sovay/gateway/internal/platform/vn"
)

// reminders are at 09:00, three days before a due date and the day before.
var reminders = []string{"-P2DT15H", "-PT15H"}

// revisionEpoch is the moment from which an event's revision counts seconds.
var revisionEpoch = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

// calendarOf has an all-day event for each instalment that is still to be paid. Events keep their ids and carry a rising
// revision, so a second import updates the first. An import removes nothing, so a coming due date that needs no payment
// any more is sent as cancelled, without its reminders.
func calendarOf(schedule contract.Schedule, brand content.Brand, languageCode string) ([]byte, error) {
	l := language(languageCode)
	calendar := ics.NewCalendarFor("Sovay")
	calendar.SetMethod(ics.MethodPublish)
	today := vn.Day(schedule.AsOf)
	for _, instalment := range schedule.Instalments {
		if !isOpen(instalment) && instalment.DueDate < today {
			continue
		}
		event, err := eventOf(schedule, instalment)
		if err != nil {
			return nil, err
		}
		which := append([]string{fmt.Sprintf("%s %d", l.word("number"), instalment.Number)}, l.words(notesOn(instalment)...)...)
		event.SetDescription(fmt.Sprintf("%s: %s\n%s\n%s: %s",
			l.word("contract"), schedule.ContractNumber, strings.Join(which, " · "), l.word("hotline"), brand.Hotline))
		if isOpen(instalment) {
			amount := l.money(*cmp.Or(instalment.Remaining, &instalment.Total), schedule.Currency)
			remind(event, fmt.Sprintf("%s %s: %s", l.word("event"), brand.Name, amount))
		} else {
			event.SetStatus(ics.ObjectStatusCancelled)
			event.SetSummary(brand.Name + ": " + l.word(stateOf(instalment)))
		}
		calendar.AddVEvent(event)
	}
	return []byte(calendar.Serialize(ics.WithNewLineWindows)), nil
}

// eventOf has the instalment's id, revision and day. The gateway remembers no download, so the revision is the time
// at which the figures were read.
func eventOf(schedule contract.Schedule, instalment contract.ShownInstalment) (*ics.VEvent, error) {
	day, err := time.Parse(time.DateOnly, instalment.DueDate)
	if err != nil {
		return nil, err
	}
	contractID := sha256.Sum256([]byte(schedule.ContractNumber))
	event := ics.NewEvent(fmt.Sprintf("%x-%d@sovay", contractID[:8], instalment.Number))
	event.SetSequence(int(schedule.AsOf.Sub(revisionEpoch).Seconds()))
	event.SetDtStampTime(schedule.AsOf)
	event.SetModifiedAt(schedule.AsOf)
	event.SetAllDayStartAt(day)
	event.SetAllDayEndAt(day.AddDate(0, 0, 1))
	event.SetTimeTransparency(ics.TransparencyTransparent)
	return event, nil
}

func remind(event *ics.VEvent, summary string) {
	event.SetStatus(ics.ObjectStatusConfirmed)
	event.SetSummary(summary)
	for _, trigger := range reminders {
		alarm := event.AddAlarm()
		alarm.SetAction(ics.ActionDisplay)
		alarm.SetTrigger(trigger)
		alarm.SetDescription(summary)
	}
}
