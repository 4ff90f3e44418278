package otp

import (
	"context"
	"errors"
	"strconv"
	"time"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/allowance"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/lender/notify"
	"sovay/gateway/internal/platform/audit"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/platform/limit"
	"sovay/gateway/internal/platform/vn"
)

// RequireChannel checks a form's field channel.
func RequireChannel(form *fault.Form, channel contract.Channel) {
	form.Require("channel", string(channel))
	if !channel.Valid() {
		form.Add("channel", fault.Because("one_of", "sms, email"))
	}
}

// Send sends a new code for the device's challenge, and answers once messaging has taken it.
// It returns challenge.ErrLimit while the person must wait.
func (s *Service) Send(
	ctx context.Context, visitor borrower.Visitor, in contract.SendCodeInput,
) (out contract.ChallengeStatus, err error) {
	var form fault.Form
	form.Require("challengeId", in.ChallengeID)
	RequireChannel(&form, in.Channel)
	if err := form.Err(); err != nil {
		return out, err
	}
	current, err := s.read(ctx, visitor, in.ChallengeID)
	if err != nil {
		return out, err
	}
	to := current.contacts[in.Channel]
	if to == "" {
		return out, notify.ErrNoContact
	}

	ctx = context.WithoutCancel(ctx) // Hanging up must not give back a send that went out.
	code := challenge.NewCode(s.Policy.Code)
	sentAt := s.Now()
	var formerCode *challenge.Code
	err = s.change(ctx, visitor, in.ChallengeID, func(state *borrower.State, opened *challenge.Challenge) error {
		current.state = state
		current.challenge = opened
		formerCode = opened.Code
		destination := challenge.Destination{Channel: string(in.Channel), Masked: vn.Mask(to)}
		hash := s.Ring.Hash("code", opened.ID, code)
		if err := state.Challenges.Send(opened, hash, destination, s.Policy.Code, sentAt); err != nil {
			return err
		}
		return s.takeAllowance(state, visitor, opened.Purpose, sentAt)
	})
	if err != nil {
		return out, err
	}

	purpose := current.challenge.Purpose
	err = s.deliver(ctx, visitor, current.challenge, to, code)
	// A send with no clear reply may have arrived. So its code works, it counts, and the pause before a resend holds.
	if err != nil && !errors.Is(err, fault.ErrNoReply) {
		s.recordUnsent(ctx, in, purpose, err)
		return out, errors.Join(err, s.takeBack(ctx, visitor, in.ChallengeID, formerCode, sentAt))
	}
	s.CodeSent(purpose, in.Channel)
	details := audit.Details{"purpose": string(purpose), "channel": string(in.Channel)}
	if err != nil {
		details["outcome"] = "unknown"
	}
	s.Audit.Record(ctx, challenge.Owner(in.ChallengeID), audit.CodeSent, details)
	return s.statusOf(current), err
}

// recordUnsent lets the hotline see why a code never came.
func (s *Service) recordUnsent(ctx context.Context, in contract.SendCodeInput, purpose challenge.Purpose, err error) {
	details := audit.Details{"purpose": string(purpose), "channel": string(in.Channel), "cause": "messaging"}
	if errors.Is(err, challenge.ErrLimit) {
		details["cause"] = "limit"
	}
	s.Audit.Record(ctx, challenge.Owner(in.ChallengeID), audit.CodeFailed, details)
}

// takeAllowance counts a code among the day's messages, or returns challenge.ErrLimit.
func (s *Service) takeAllowance(state *borrower.State, visitor borrower.Visitor, purpose challenge.Purpose, now time.Time) error {
	cause := state.CauseOf(visitor, s.Policy.Device, now)
	if purpose == challenge.Login || purpose == challenge.ContactChange || purpose == challenge.Request {
		cause = allowance.Owner // Only somebody who has proved who they are opens these.
	}
	if wait := state.Challenges.Messages.Take(cause, s.Policy.MessagesPerDay, now); wait > 0 {
		return challenge.ErrLimit.Saying("messages_used").RetryAfter(wait)
	}
	return nil
}

func (s *Service) deliver(ctx context.Context, visitor borrower.Visitor, opened *challenge.Challenge, to, code string) error {
	purpose := opened.Purpose
	quota := limit.Quota{Uses: s.Policy.Code.DestinationPerHour, Window: time.Hour}
	use, err := s.Counters.Take(ctx, s.Names.CodesTo(to, purpose), quota, s.Now())
	if err != nil {
		return err
	}
	if use.Wait > 0 {
		return challenge.ErrLimit.Saying("otp_resends_used", fault.Minutes(use.Wait)).RetryAfter(use.Wait)
	}
	message := notify.Message{
		Template: "code_" + string(purpose),
		Language: visitor.Language,
		Values:   map[string]string{"code": code, "minutes": strconv.Itoa(fault.Minutes(s.Policy.Code.Lifetime))},
	}
	if purpose == challenge.Request {
		message.Values["request"] = opened.RequestName.In(visitor.Language)
	}
	err = s.Notify.Send(ctx, to, message)
	if errors.Is(err, fault.ErrNoReply) {
		return fault.Unavailable.Saying("otp_perhaps_sent").Wrapping(err)
	}
	if err != nil {
		return fault.Unavailable.Saying("otp_not_sent").Wrapping(err)
	}
	return nil
}

func (s *Service) takeBack(
	ctx context.Context, visitor borrower.Visitor, id string, formerCode *challenge.Code, sentAt time.Time,
) error {
	return s.change(ctx, visitor, id, func(state *borrower.State, opened *challenge.Challenge) error {
		state.Challenges.Unsend(opened, formerCode, sentAt)
		return nil
	})
}
