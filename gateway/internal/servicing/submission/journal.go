package submission

import (
	"slices"
	"time"

	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/effect"
)

const maxEntries = 100

// Journal is one person's submissions, oldest first. Its JSON names are a stored format.
type Journal struct {
	effect.Effects `json:"-"`
	// ReadAt is the store's time when it gave the journal. Every wait is measured by it, because gateways' clocks differ.
	ReadAt  time.Time `json:"-"`
	CUID    string    `json:"cuid,omitempty"`
	Entries []*Entry  `json:"entries,omitempty"`
}

func (j *Journal) find(id string) *Entry {
	for _, entry := range j.Entries {
		if entry.ID == id {
			return entry
		}
	}
	return nil
}

// age is how long ago an entry's latest attempt began.
func (j *Journal) age(entry *Entry) time.Duration { return j.ReadAt.Sub(entry.SentAt) }

// add makes room by forgetting the oldest entry that has ended, or else the oldest whose outcome is known.
func (j *Journal) add(entry *Entry) {
	if len(j.Entries) >= maxEntries {
		oldest := slices.IndexFunc(j.Entries, func(e *Entry) bool { return !e.unsettled() && e.Status != submitted })
		if oldest < 0 {
			oldest = slices.IndexFunc(j.Entries, func(e *Entry) bool { return !e.unsettled() })
		}
		if oldest >= 0 {
			j.Entries = slices.Delete(j.Entries, oldest, oldest+1)
		}
	}
	j.Entries = append(j.Entries, entry)
}

// findings are what an upstream has said of a person's requests.
type findings struct {
	filed []filing
	// lost gives, for the ID of each entry that never arrived, the attempt that was asked about.
	lost map[string]int
}

// learn applies findings, and tells whether any was news.
func (j *Journal) learn(found findings) (changed bool) {
	for _, entry := range j.Entries {
		before := *entry
		if upTo, isLost := found.lost[entry.ID]; isLost {
			entry.neverArrived(upTo)
		}
		for _, request := range found.filed {
			if entry.matches(request) {
				entry.adopt(request.FiledRequest)
			}
		}
		if before.unsettled() && !entry.unsettled() {
			j.Record(audit.RequestSettled, entry.details())
		}
		changed = changed || *entry != before
	}
	return changed
}
