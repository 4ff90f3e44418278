package vn

import (
	"errors"
	"fmt"
	"strconv"
)

const (
	napasID            = "A000000727"
	transferToAccount  = "QRIBFTTA"
	maxTransferText    = 25
	maxAccountNumber   = 19
	maxTransferDigits  = 13
	bankIdentifierSize = 6
)

// Transfer is a bank transfer in đồng, as a VietQR code asks for it.
type Transfer struct {
	BankBIN    string
	Account    string
	Amount     int64
	BillNumber string
	Purpose    string
}

// CheckAccount says what keeps a bank account out of a VietQR code.
func CheckAccount(bankBIN, account string) error {
	switch {
	case len(bankBIN) != bankIdentifierSize || !allDigits(bankBIN):
		return errors.New("the bank's BIN must be six digits")
	case account == "" || len(account) > maxAccountNumber || !IsAlphanumeric(account):
		return errors.New("the account number must be 1 to 19 letters or digits")
	}
	return nil
}

// VietQR is the payload of NAPAS's QR code for the transfer.
func (t Transfer) VietQR() (string, error) {
	if err := CheckAccount(t.BankBIN, t.Account); err != nil {
		return "", err
	}
	amount := strconv.FormatInt(t.Amount, 10)
	if t.Amount <= 0 || len(amount) > maxTransferDigits || len(t.BillNumber) > maxTransferText || len(t.Purpose) > maxTransferText {
		return "", errors.New("the amount or the transfer text does not fit in a VietQR code")
	}
	beneficiary := field(0, napasID) + field(1, field(0, t.BankBIN)+field(1, t.Account)) + field(2, transferToAccount)
	payload := field(0, "01") + // the format's version
		field(1, "12") + // a code for one payment
		field(38, beneficiary) +
		field(53, "704") + // the đồng
		field(54, amount) +
		field(58, "VN") +
		field(62, field(1, t.BillNumber)+field(8, t.Purpose)) +
		"6304" // the id and length of the checksum, which covers them too
	return fmt.Sprintf("%s%04X", payload, crc16(payload)), nil
}

func field(id int, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf("%02d%02d%s", id, len(value), value)
}

// crc16 is CRC-16/CCITT-FALSE.
func crc16(text string) uint16 {
	crc := uint16(0xFFFF)
	for _, b := range []byte(text) {
		crc ^= uint16(b) << 8
		for range 8 {
			crc = crc<<1 ^ 0x1021*(crc>>15)
		}
	}
	return crc
}
