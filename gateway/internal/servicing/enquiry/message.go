package enquiry

import (
	"sovay/gateway/internal/contract"
	"sovay/gateway/internal/platform/courier"
)

// MessageParcel is the kind of parcel that holds a Message.
const MessageParcel courier.Kind = "contact_message"

// Message is a filled contact form. Its JSON names are a stored format.
type Message struct {
	// Tag and Key name its entry in the journal.
	Tag      string `json:"tag"`
	Key      string `json:"key"`
	FullName string `json:"fullName"`
	Email    string `json:"email"`
	Category string `json:"category,omitempty"`
	Title    string `json:"title"`
	Content  string `json:"content"`
	// CUID and ContractNumber are only in a borrower's message.
	CUID           string `json:"cuid,omitempty"`
	ContractNumber string `json:"contractNumber,omitempty"`
}

func (m Message) withKey(key string) Message {
	m.Key = key
	return m
}

func (m Message) forCRM() contract.ContactMessage {
	title := m.Title
	if m.ContractNumber != "" {
		// A CRM that reads no contractNumber still shows the title to its staff.
		title = "[" + m.ContractNumber + "] " + title
	}
	return contract.ContactMessage{
		Key:            m.Key,
		FullName:       m.FullName,
		Email:          m.Email,
		Category:       m.Category,
		Title:          title,
		Content:        m.Content,
		CUID:           m.CUID,
		ContractNumber: m.ContractNumber,
	}
}
