// Package captcha sets ALTCHA proof-of-work puzzles: self-hosted, and with nothing to read or click.
package captcha

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"strconv"
	"time"

	altcha "github.com/altcha-org/altcha-lib-go"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/keyring"
	"sovay/gateway/internal/platform/limit"
)

// Policy is how hard a puzzle is, and how long it serves.
type Policy struct {
	MaxNumber int           `yaml:"max_number"`
	Lifetime  time.Duration `yaml:"lifetime"`
}

// Service sets and checks puzzles.
type Service struct {
	Policy   Policy
	Ring     *keyring.Ring
	Counters limit.Counters
	Now      func() time.Time
}

// New sets a puzzle.
func (s *Service) New() (contract.Captcha, error) {
	puzzle, err := s.create(nil)
	return contract.Captcha{
		Algorithm: puzzle.Algorithm,
		Challenge: puzzle.Challenge,
		MaxNumber: int(puzzle.MaxNumber),
		Salt:      puzzle.Salt,
		Signature: puzzle.Signature,
	}, err
}

// Solved gives a payload that Spend accepts. It is for QA.
func (s *Service) Solved() (string, error) {
	const answer = 1
	puzzle, err := s.create(new(int64(answer)))
	if err != nil {
		return "", err
	}
	payload, err := json.Marshal(altcha.Payload{
		Algorithm: puzzle.Algorithm,
		Challenge: puzzle.Challenge,
		Number:    answer,
		Salt:      puzzle.Salt,
		Signature: puzzle.Signature,
	})
	return base64.StdEncoding.EncodeToString(payload), err
}

// create draws the answer where it is nil.
func (s *Service) create(answer *int64) (altcha.Challenge, error) {
	key, _ := s.secret(s.Ring.Current())
	until := strconv.FormatInt(s.Now().Add(s.Policy.Lifetime).Unix(), 10)
	return altcha.CreateChallenge(altcha.ChallengeOptions{
		HMACKey:   key,
		MaxNumber: int64(s.Policy.MaxNumber),
		Number:    answer,
		Params:    url.Values{"key": {s.Ring.Current()}, "until": {until}},
	})
}

// Spend tells whether a payload solves a puzzle that is still fresh. Each puzzle serves once.
func (s *Service) Spend(ctx context.Context, encoded string) (bool, error) {
	challenge, solved := s.check(encoded)
	if !solved {
		return false, nil
	}
	use, err := s.Counters.Take(ctx, "captcha:"+challenge, limit.Quota{Uses: 1, Window: s.Policy.Lifetime}, s.Now())
	return err == nil && use.Wait == 0, err
}

func (s *Service) check(encoded string) (challenge string, solved bool) {
	var payload altcha.Payload
	raw, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || json.Unmarshal(raw, &payload) != nil {
		return "", false
	}
	params := altcha.ExtractParams(payload)
	key, known := s.secret(params.Get("key"))
	until, _ := strconv.ParseInt(params.Get("until"), 10, 64)
	if !known || s.Now().Unix() >= until {
		return "", false
	}
	solved, err = altcha.VerifySolution(payload, key, false)
	return payload.Challenge, solved && err == nil
}

func (s *Service) secret(keyID string) (string, bool) {
	key, known := s.Ring.SigningKey(keyID)
	return "captcha" + string(key), known
}
