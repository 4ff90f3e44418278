package challenge

import (
	"crypto/rand"
	"slices"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/allowance"
	"sovay/gateway/internal/platform/fault"
)

const (
	// Memory is how long a book must be kept after its last change.
	Memory = 24 * time.Hour
	// openFor is how long a challenge waits for its next step.
	openFor           = 30 * time.Minute
	maxOpenPerPurpose = 32
)

// Book is one person's challenges, and the counts that hold across them.
type Book struct {
	Challenges []*Challenge            `json:"challenges,omitempty"`
	Sends      map[Purpose][]time.Time `json:"sends,omitempty"`
	WrongCodes []time.Time             `json:"wrongCodes,omitempty"`
	// WrongLoginCodes are those of WrongCodes that were for a login. A login answers only for them,
	// since the codes of other purposes can be got wrong by a stranger.
	WrongLoginCodes []time.Time `json:"wrongLoginCodes,omitempty"`
	// Messages are all that the person has caused lately, codes or not.
	Messages allowance.Ledger `json:"messages,omitempty"`
}

// Open starts a challenge from its purpose, binding, subject and contact, and gives its id.
func (b *Book) Open(tag string, challenge Challenge, now time.Time) string {
	b.Challenges = slices.DeleteFunc(b.Challenges, func(c *Challenge) bool { return now.After(c.ExpiresAt) })
	var alike []*Challenge
	for _, other := range b.Challenges {
		if other.Purpose == challenge.Purpose {
			alike = append(alike, other)
		}
	}
	if len(alike) >= maxOpenPerPurpose {
		// One with no code goes first, so that a flood of checks cannot void a code that is on its way.
		oldest := alike[max(slices.IndexFunc(alike, func(c *Challenge) bool { return c.Code == nil }), 0)]
		b.Challenges = slices.DeleteFunc(b.Challenges, func(c *Challenge) bool { return c == oldest })
	}
	challenge.ID = tag + "." + rand.Text()
	challenge.ExpiresAt = now.Add(openFor)
	b.Challenges = append(b.Challenges, &challenge)
	return challenge.ID
}

// Find gives a device's challenge, or ErrInvalid.
func (b *Book) Find(id, binding string, now time.Time) (*Challenge, error) {
	for _, challenge := range b.Challenges {
		if challenge.ID == id && challenge.Binding == binding && now.Before(challenge.ExpiresAt) {
			return challenge, nil
		}
	}
	return nil, ErrInvalid
}

// Awaiting gives a device's challenge for a purpose whose code can still be entered, or nil.
func (b *Book) Awaiting(purpose Purpose, binding string, policy Policy, now time.Time) *Challenge {
	for _, challenge := range slices.Backward(b.Challenges) {
		sent := challenge.Code != nil && challenge.VerifiedAt.IsZero()
		if sent && challenge.Purpose == purpose && challenge.Binding == binding && challenge.Code.TimeLeft(policy, now) > 0 {
			return challenge
		}
	}
	return nil
}

// Void ends every challenge. The counts stay.
func (b *Book) Void() { b.Challenges = nil }

// Restore puts a challenge back after Void.
func (b *Book) Restore(challenge *Challenge) { b.Challenges = append(b.Challenges, challenge) }

// checkMaySend returns ErrLimit while the person must wait for another code.
func (b *Book) checkMaySend(challenge *Challenge, policy Policy, now time.Time) error {
	if !challenge.VerifiedAt.IsZero() || challenge.Purpose == RequestSecret {
		return ErrInvalid
	}
	if err := b.checkWrongCodes(challenge.Purpose, policy, now); err != nil {
		return err
	}
	switch wait := b.ResendWait(challenge.Purpose, policy, now); {
	case wait > policy.ResendAfter:
		return ErrLimit.Saying("otp_resends_used", fault.Minutes(wait)).RetryAfter(wait)
	case wait > 0:
		return ErrLimit.Saying("otp_too_soon", fault.Seconds(wait)).RetryAfter(wait)
	}
	return nil
}

// ResendWait is the time until the next code for a purpose.
func (b *Book) ResendWait(purpose Purpose, policy Policy, now time.Time) time.Duration {
	sends := b.Sends[purpose]
	if len(sends) == 0 {
		return 0
	}
	pause := policy.ResendAfter
	if len(sends) > policy.ResendsPerHour {
		pause = time.Hour
	}
	return sends[len(sends)-1].Add(pause).Sub(now)
}

// Send replaces the challenge's code.
func (b *Book) Send(challenge *Challenge, hash string, to Destination, policy Policy, now time.Time) error {
	if err := b.checkMaySend(challenge, policy, now); err != nil {
		return err
	}
	if b.Sends == nil {
		b.Sends = map[Purpose][]time.Time{}
	}
	b.Sends[challenge.Purpose] = append(since(b.Sends[challenge.Purpose], now.Add(-time.Hour)), now)
	challenge.Code = &Code{Hash: hash, SentTo: to, ExpiresAt: now.Add(policy.Lifetime)}
	challenge.ExpiresAt = now.Add(openFor)
	return nil
}

// Unsend takes back a send that certainly did not go out, and restores the code before it.
func (b *Book) Unsend(challenge *Challenge, before *Code, sentAt time.Time) {
	challenge.Code = before
	b.Messages.Refund(sentAt)
	if sends, counted := b.Sends[challenge.Purpose]; counted {
		b.Sends[challenge.Purpose] = slices.DeleteFunc(sends, sentAt.Equal)
	}
}

// Verify judges a code. It changes the book when it returns ErrWrong, so the book must be saved then too.
func (b *Book) Verify(challenge *Challenge, matches func(hash string) bool, policy Policy, now time.Time) error {
	code := challenge.Code
	switch {
	case code == nil || !challenge.VerifiedAt.IsZero():
		return ErrInvalid
	case code.WrongTries >= policy.Tries:
		return ErrExhausted.Saying("OTP_EXHAUSTED", policy.Tries)
	case !now.Before(code.ExpiresAt):
		return ErrExpired
	}
	if err := b.checkWrongCodes(challenge.Purpose, policy, now); err != nil {
		return err
	}
	if matches(code.Hash) {
		challenge.VerifiedAt = now
		code.Hash = ""
		delete(b.Sends, challenge.Purpose)
		return nil
	}
	code.WrongTries++
	b.WrongCodes = append(since(b.WrongCodes, now.Add(-Memory)), now)
	if challenge.Purpose == Login {
		b.WrongLoginCodes = append(since(b.WrongLoginCodes, now.Add(-Memory)), now)
	}
	left := policy.Tries - code.WrongTries
	wrong := ErrWrong.With(contract.FailureDetails{AttemptsLeft: &left})
	if left == 0 {
		return wrong.Saying("OTP_EXHAUSTED", policy.Tries)
	}
	return wrong.Saying("OTP_WRONG", left)
}

// Verified gives a challenge that may be spent for a purpose.
// A spender that repeats itself, such as a submission with its key, may spend it again.
func (b *Book) Verified(id, binding string, purpose Purpose, spender string, policy Policy, now time.Time) (*Challenge, error) {
	challenge, err := b.Find(id, binding, now)
	switch {
	case err != nil:
		return nil, err
	case challenge.Purpose != purpose || challenge.VerifiedAt.IsZero() || (challenge.SpentBy != "" && challenge.SpentBy != spender):
		return nil, ErrInvalid
	case challenge.StepLeft(policy, now) <= 0:
		return nil, ErrInvalid.Saying("step_expired")
	}
	return challenge, nil
}

// Spend is Verified, and uses the challenge up.
func (b *Book) Spend(id, binding string, purpose Purpose, spender string, policy Policy, now time.Time) (*Challenge, error) {
	challenge, err := b.Verified(id, binding, purpose, spender, policy, now)
	if err == nil {
		challenge.SpentBy = spender
	}
	return challenge, err
}

func (b *Book) checkWrongCodes(purpose Purpose, policy Policy, now time.Time) error {
	wrong := b.WrongCodes
	if purpose == Login {
		wrong = b.WrongLoginCodes
	}
	if recent := since(wrong, now.Add(-Memory)); len(recent) >= policy.WrongPerDay {
		return ErrLimit.Saying("otp_wrong_today").RetryAfter(recent[0].Add(Memory).Sub(now))
	}
	return nil
}

func since(moments []time.Time, start time.Time) []time.Time {
	return slices.DeleteFunc(slices.Clone(moments), func(moment time.Time) bool { return !moment.After(start) })
}
