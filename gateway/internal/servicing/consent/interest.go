package consent

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/identity/borrower"
	"sovay/gateway/internal/identity/challenge"
	"sovay/gateway/internal/platform/courier"
	"sovay/gateway/internal/platform/fault"
	"sovay/gateway/internal/servicing/submission"
)

// InterestParcel is the kind of parcel that holds an Interest.
const InterestParcel courier.Kind = "product_interest"

// CRM takes interests. It files a repeated key once.
type CRM interface {
	SubmitInterest(ctx context.Context, interest contract.Interest) (contract.ContactReceipt, error)
}

// Interest is a wish to be called about a product. Its JSON names are a stored format.
type Interest struct {
	// Tag and Key name its entry in the journal.
	Tag      string `json:"tag"`
	Key      string `json:"key"`
	Link     string `json:"link"`
	Campaign string `json:"campaign,omitempty"`
	FullName string `json:"fullName"`
	Phone    string `json:"phone"`
	Product  string `json:"product"`
}

func (i Interest) withKey(key string) Interest {
	i.Key = key
	return i
}

// TellInterest files the interest of somebody who has just agreed to offers through a link, once for each link and product.
// While the CRM is away, the receipt has no reference, and the courier delivers the interest later.
func (s *Service) TellInterest(
	ctx context.Context, visitor borrower.Visitor, link string, in contract.InterestInput,
) (out contract.InterestReceipt, err error) {
	person, err := s.interestedPerson(ctx, visitor, link, in)
	if err != nil {
		return out, err
	}
	interest := Interest{
		Tag:      challenge.Owner(in.Answer.ChallengeID),
		Link:     link,
		Campaign: person.Campaign,
		FullName: person.Name,
		Phone:    person.Phone,
		Product:  in.Product,
	}
	// The key comes from what is asked, so that another device or a later code makes the same one.
	key := sha256.Sum256([]byte(link + "\n" + in.Product))
	filed, err := s.Submissions.Submit(ctx, submission.Order{
		Tag:     interest.Tag,
		Key:     hex.EncodeToString(key[:]),
		Body:    []string{link, in.Product},
		Summary: contract.Submission{Type: contract.RequestTypeContactMessage},
		Check:   func(context.Context) error { return nil },
		Send: func(ctx context.Context, key string) (contract.FiledRequest, error) {
			return s.fileInterest(ctx, interest.withKey(key))
		},
		Fallback: func(key string) courier.Parcel {
			return courier.Pack(InterestParcel, interest.withKey(key), submission.FallbackLifetime)
		},
	})
	return contract.InterestReceipt{Reference: filed.Reference}, err
}

// interestedPerson gives the link's holder, if their recorded answer showed them the product.
func (s *Service) interestedPerson(
	ctx context.Context, visitor borrower.Visitor, link string, in contract.InterestInput,
) (contract.ConsentLink, error) {
	var form fault.Form
	form.Require("challengeId", in.Answer.ChallengeID)
	form.Require("product", in.Product)
	if err := form.Err(); err != nil {
		return contract.ConsentLink{}, err
	}
	answered, err := s.isRepeat(ctx, visitor, link, in.Answer)
	if err != nil {
		return contract.ConsentLink{}, err
	}
	if !answered {
		return contract.ConsentLink{}, challenge.ErrInvalid
	}
	outcome, err := s.Answer(ctx, visitor, link, in.Answer)
	if err != nil {
		return contract.ConsentLink{}, err
	}
	isWanted := func(product contract.ShownPreferentialProduct) bool { return product.Name.Vi == in.Product }
	if !slices.ContainsFunc(outcome.Products, isWanted) {
		return contract.ConsentLink{}, fault.NotFound
	}
	person, err := s.System.Link(ctx, link)
	person.Phone = outcome.Phone
	return person, err
}

// DeliverInterest is the courier's handler for an interest.
func (s *Service) DeliverInterest(ctx context.Context, interest Interest) error {
	return s.Submissions.Redeliver(ctx, interest.Tag, interest.Key, func(ctx context.Context) (contract.FiledRequest, error) {
		return s.fileInterest(ctx, interest)
	})
}

func (s *Service) fileInterest(ctx context.Context, interest Interest) (contract.FiledRequest, error) {
	receipt, err := s.CRM.SubmitInterest(ctx, contract.Interest{
		Key:      interest.Key,
		Link:     interest.Link,
		Campaign: interest.Campaign,
		FullName: interest.FullName,
		Phone:    interest.Phone,
		Product:  interest.Product,
	})
	return submission.Accepted(receipt.Reference), err
}
