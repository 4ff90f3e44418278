package submission

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/fault"
)

const (
	// repeatPatience is how long a repeat that finds its first copy in flight waits for the outcome.
	repeatPatience = 2 * time.Second
	repeatPoll     = 50 * time.Millisecond

	minKeyLength = 8
	maxKeyLength = 64
)

// Repeat gives the status of the submission that has a key, unless there is none or it is to be sent again.
func (s *Service) Repeat(ctx context.Context, tag, key string, body any) (out contract.Submission, known bool, err error) {
	if len(key) < minKeyLength || len(key) > maxKeyLength {
		return out, false, fault.Field("Idempotency-Key", fault.Because("idempotency_key"))
	}
	journal, err := s.Store.ReadJournal(ctx, tag)
	if err != nil {
		return out, false, err
	}
	id := idOf(tag, key)
	known, err = s.isRepeat(journal, id, fingerprintOf(body))
	if known {
		out, err = s.currentStatus(ctx, tag, id)
	}
	return out, known, err
}

// idOf keeps two borrowers' keys apart, also upstream.
func idOf(tag, key string) string {
	sum := sha256.Sum256([]byte(tag + key))
	return hex.EncodeToString(sum[:16])
}

func fingerprintOf(body any) []string {
	data, _ := json.Marshal(body) // Bodies are plain structs of the contract.
	return []string{"submission", string(data)}
}

// isRepeat is true for an entry that must not be sent again.
func (s *Service) isRepeat(journal *Journal, id string, fingerprint []string) (bool, error) {
	entry := journal.find(id)
	switch {
	case entry == nil:
		return false, nil
	case !s.Ring.Matches(entry.Fingerprint, fingerprint...):
		return false, ErrKeyReused
	case entry.unsettled():
		system := s.Systems[entry.system()]
		mayResend := system != nil && system.Deduplicates() && !s.leased(journal, entry)
		return !mayResend, nil
	}
	return entry.Status != failed, nil
}

// leased tells whether an entry's latest attempt may still be under way.
func (s *Service) leased(journal *Journal, entry *Entry) bool {
	return journal.age(entry) < s.Policy.Lease
}

// currentStatus gives one of our entries, as fresh as its system allows.
func (s *Service) currentStatus(ctx context.Context, tag, id string) (contract.Submission, error) {
	journal, entry, err := s.readEntry(ctx, tag, id)
	for waited := time.Duration(0); err == nil && entry.Status == sending && waited < repeatPatience; waited += repeatPoll {
		time.Sleep(repeatPoll)
		journal, entry, err = s.readEntry(ctx, tag, id)
	}
	if err != nil {
		return contract.Submission{}, err
	}
	// With the system away, the journal is the latest word.
	_, _ = s.sync(ctx, tag, journal.CUID, entry.system())
	_, entry, err = s.readEntry(ctx, tag, id)
	if err != nil {
		return contract.Submission{}, err
	}
	return entry.shown(s.Ring), nil
}

// readEntry returns fault.NotFound where the journal has no such entry.
func (s *Service) readEntry(ctx context.Context, tag, id string) (*Journal, *Entry, error) {
	journal, err := s.Store.ReadJournal(ctx, tag)
	if err != nil {
		return nil, nil, err
	}
	entry := journal.find(id)
	if entry == nil {
		return nil, nil, fault.NotFound
	}
	return journal, entry, nil
}
