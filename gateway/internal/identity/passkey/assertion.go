package passkey

import (
	"context"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
)

// Assertion is a browser's answer to AssertionOptions. It has been read, and nothing in it is true before Verify.
type Assertion struct {
	parsed *protocol.ParsedCredentialAssertionData
}

// ParseAssertion reads a browser's answer.
func ParseAssertion(text string) (Assertion, error) {
	parsed, err := protocol.ParseCredentialRequestResponseBytes([]byte(text))
	return Assertion{parsed}, err
}

// ID names the passkey that signed.
func (a Assertion) ID() string { return encoding.EncodeToString(a.parsed.RawID) }

// Tag names the passkey's account, if it has the shape of a tag.
func (a Assertion) Tag() (tag string, wellFormed bool) {
	tag = string(a.parsed.Response.UserHandle)
	return tag, borrower.IsTag(tag)
}

// OnThisDevice tells a passkey that the device itself holds from one on a phone or a key that was brought to it.
func (a Assertion) OnThisDevice() bool { return a.parsed.AuthenticatorAttachment == protocol.Platform }

// Follows tells whether the passkey has counted on since its last use. If not, there is a copy of it.
// Passkeys that are meant to be copied between a person's devices do not count at all.
func (a Assertion) Follows(stored *account.Passkey) bool {
	return a.SignCount() > stored.SignCount || (a.SignCount() == 0 && stored.SignCount == 0)
}

// SignCount is the passkey's count of its own uses.
func (a Assertion) SignCount() uint32 { return a.parsed.Response.AuthenticatorData.Counter }

// AssertionOptions asks for one of the given passkeys. With none given, the browser offers all that it has.
func (s *Service) AssertionOptions(purpose Purpose, among account.Passkeys) (contract.PasskeyOptions, error) {
	party, err := s.party()
	if err != nil {
		return contract.PasskeyOptions{}, err
	}
	holder := user{&account.Account{Passkeys: among}}
	request, _, err := party.BeginDiscoverableLogin(
		webauthn.WithChallenge(s.newChallenge(purpose)),
		webauthn.WithAllowedCredentials(holder.descriptors()),
	)
	if err != nil {
		return contract.PasskeyOptions{}, err
	}
	return asText(request.Response)
}

// Verify returns ErrRefused unless one of the owner's passkeys signed, on one of our origins, a challenge that
// was given for this purpose. It spends the challenge.
func (s *Service) Verify(ctx context.Context, purpose Purpose, owner *account.Account, answer Assertion) error {
	party, err := s.party()
	if err != nil {
		return err
	}
	holder := user{owner}
	challenge := answer.parsed.Response.CollectedClientData.Challenge
	if _, err := party.ValidateLogin(holder, holder.sessionData(challenge), answer.parsed); err != nil {
		return ErrRefused
	}
	return s.spend(ctx, challenge, purpose)
}
