package passkey

import (
	"context"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/account"
	"sovay/gateway/internal/identity/borrower"
)

// WebAuthn names six transports, the longest of ten letters. The rest of a list is not worth storing.
const (
	maxTransports      = 8
	maxTransportLength = 16
)

// Creation is a browser's answer to CreationOptions. It has been read, and not yet checked.
type Creation struct {
	parsed *protocol.ParsedCredentialCreationData
}

// ParseCreation reads a browser's answer.
func ParseCreation(text string) (Creation, error) {
	parsed, err := protocol.ParseCredentialCreationResponseBytes([]byte(text))
	return Creation{parsed}, err
}

// ID names the new passkey.
func (c Creation) ID() string {
	return encoding.EncodeToString(c.parsed.Response.AttestationObject.AuthData.AttData.CredentialID)
}

// CreationOptions lets a caller make one passkey, so it is for a caller who has just proved who they are.
func (s *Service) CreationOptions(caller borrower.Caller, owner *account.Account, lender string) (contract.PasskeyOptions, error) {
	party, err := s.party()
	if err != nil {
		return contract.PasskeyOptions{}, err
	}
	holder := user{owner}
	creation, _, err := party.BeginRegistration(holder,
		webauthn.WithExclusions(holder.descriptors()),
		webauthn.WithRegistrationRelyingPartyName(lender),
	)
	if err != nil {
		return contract.PasskeyOptions{}, err
	}
	creation.Response.Challenge = s.newChallenge(toCreate(caller))
	return asText(creation.Response)
}

// Create checks a browser's answer and spends its challenge. It gives the passkey, without a name, or ErrRefused.
func (s *Service) Create(
	ctx context.Context, caller borrower.Caller, owner *account.Account, answer Creation,
) (account.Passkey, error) {
	party, err := s.party()
	if err != nil {
		return account.Passkey{}, err
	}
	holder := user{owner}
	challenge := answer.parsed.Response.CollectedClientData.Challenge
	credential, err := party.CreateCredential(holder, holder.sessionData(challenge), answer.parsed)
	if err != nil {
		return account.Passkey{}, ErrRefused
	}
	created := account.Passkey{
		ID:        answer.ID(),
		PublicKey: credential.PublicKey,
		SignCount: credential.Authenticator.SignCount,
		Syncable:  credential.Flags.BackupEligible,
		DeviceKey: caller.Device.Key(),
		CreatedAt: s.Now(),
	}
	for _, transport := range credential.Transport {
		if len(created.Transports) < maxTransports && len(transport) <= maxTransportLength {
			created.Transports = append(created.Transports, string(transport))
		}
	}
	return created, s.spend(ctx, challenge, toCreate(caller))
}
