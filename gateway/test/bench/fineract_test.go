package bench

import (
	"encoding/json"
	"fmt"
	"path"
	"strconv"
	"strings"
	"time"

	"sovay/gateway/test/rig"
)

const (
	instalments     = 36
	paidInstalments = 5
	// The templates hold these in place of what differs from one reply to the next.
	anyLoanID      = 7999999_9
	anyInstalment  = 1_999_999
	anyOutstanding = anyInstalment * (instalments - paidInstalments)
)

// fineractPaths are the four calls that list a client's three loans.
func fineractPaths(who *rig.Borrower) []string {
	paths := []string{"/clients/" + who.Who.CUID + "/accounts"}
	for i := range 3 {
		paths = append(paths, fmt.Sprintf("/loans/%s%d?associations=repaymentSchedule", who.Who.CUID, i))
	}
	return paths
}

// answeringAsFineract gives replies with Fineract's fields. Each has new instalments and a new balance.
func answeringAsFineract() func(call) reply {
	accounts, _ := json.Marshal(fineractAccounts()) // They are plain values.
	loan, _ := json.Marshal(fineractLoan())
	return func(asked call) reply {
		body := string(accounts)
		if strings.HasPrefix(asked.URL.Path, "/loans/") {
			instalment := 1_000_000 + int(asked.serial%900_000)
			body = strings.ReplaceAll(string(loan), strconv.Itoa(anyLoanID), path.Base(asked.URL.Path))
			body = strings.ReplaceAll(body, strconv.Itoa(anyInstalment), strconv.Itoa(instalment))
			body = strings.ReplaceAll(body, strconv.Itoa(anyOutstanding), strconv.Itoa(instalment*(instalments-paidInstalments)))
		}
		return reply{mediaType: "application/json", body: strings.ReplaceAll(body, modelCUID, asked.cuid)}
	}
}

// money has the six places of Fineract's database.
func money(amount int) json.Number { return json.Number(strconv.Itoa(amount) + ".000000") }

// dueDate makes the instalment after the paid ones a month late.
func dueDate(period int) []int {
	now := time.Now()
	due := time.Date(now.Year(), now.Month()+time.Month(period-paidInstalments-2), 15, 0, 0, 0, 0, time.UTC)
	return []int{due.Year(), int(due.Month()), due.Day()}
}

func enumerated(id int, code string) J { return J{"id": id, "code": code, "value": path.Ext(code)[1:]} }

// figures gives every name that is a prefix and a suffix the same amount.
func figures(amount json.Number, prefixes, suffixes string) J {
	all := J{}
	for prefix := range strings.FieldsSeq(prefixes) {
		for suffix := range strings.FieldsSeq(suffixes) {
			all[prefix+suffix] = amount
		}
	}
	return all
}

var (
	dong = J{
		"code": "VND", "name": "Vietnamese Dong", "decimalPlaces": 0, "inMultiplesOf": 1,
		"displaySymbol": "₫", "nameCode": "currency.VND", "displayLabel": "Vietnamese Dong (₫)",
	}
	activeStatus = rig.With(enumerated(300, "loanStatusType.active"), J{
		"active": true, "pendingApproval": false, "waitingForDisbursal": false, "closedObligationsMet": false,
		"closedWrittenOff": false, "closedRescheduled": false, "closed": false, "overpaid": false,
	})
)

func timeline() J {
	steps := J{"submittedOnDate": dueDate(0), "approvedOnDate": dueDate(0), "expectedMaturityDate": dueDate(instalments)}
	steps["expectedDisbursementDate"] = dueDate(0)
	steps["actualDisbursementDate"] = dueDate(0)
	for step := range strings.FieldsSeq("submitted approved disbursed") {
		for name := range strings.FieldsSeq("Username Firstname Lastname") {
			steps[step+"By"+name] = "example"
		}
	}
	return steps
}

func fineractAccounts() J {
	var accounts []J
	for i := range 3 {
		accounts = append(accounts, J{
			"id": json.Number(modelCUID + strconv.Itoa(i)), "accountNo": contractNumber(modelCUID, i), "status": activeStatus,
			"productId": 1, "productName": "Vay tiền mặt", "shortProductName": "VTM", "loanCycle": i + 1, "inArrears": true,
			"loanType": enumerated(1, "accountType.individual"), "timeline": timeline(), "currency": dong,
			"originalLoan": money(30_000_000), "loanBalance": money(26_000_000), "amountPaid": money(6_000_000),
		})
	}
	return J{"loanAccounts": accounts}
}

func fineractPeriod(number int) J {
	paid, unpaid := 0, anyInstalment
	if number <= paidInstalments {
		paid, unpaid = anyInstalment, 0
	}
	return rig.With(
		J{
			"period": number, "fromDate": dueDate(number - 1), "dueDate": dueDate(number),
			"complete": unpaid == 0, "daysInPeriod": 30, "downPaymentPeriod": false,
		},
		figures(money(833_333), "principal", "OriginalDue Due Paid Outstanding LoanBalanceOutstanding"),
		figures(money(403_667), "interest", "OriginalDue Due Paid Outstanding"),
		figures("0", "feeCharges penaltyCharges", "Due Paid Waived WrittenOff Outstanding"),
		J{"principalWrittenOff": 0, "interestWaived": 0, "interestWrittenOff": 0},
		figures(money(anyInstalment), "totalOriginalDue totalDue totalActualCostOfLoan totalInstallmentAmount", "ForPeriod"),
		figures("0", "totalPaidInAdvance totalPaidLate totalWaived totalWrittenOff", "ForPeriod"),
		J{"totalPaidForPeriod": money(paid), "totalOutstandingForPeriod": money(unpaid), "totalOverdue": money(0), "totalCredits": 0},
	)
}

func fineractLoan() J {
	periods := []J{{"dueDate": dueDate(0), "principalDisbursed": money(30_000_000), "totalDueForPeriod": 0}}
	for number := 1; number <= instalments; number++ {
		periods = append(periods, fineractPeriod(number))
	}
	summary := rig.With(
		figures(money(0), "principal interest feeCharges penaltyCharges", "Charged Paid Waived WrittenOff Outstanding Overdue"),
		figures(money(0), "total", "ExpectedRepayment Repayment ExpectedCostOfLoan CostOfLoan Waived WrittenOff"),
		J{"currency": dong, "totalOutstanding": money(anyOutstanding), "totalOverdue": money(anyInstalment)},
	)
	return J{
		"id": anyLoanID, "accountNo": "HD-" + strconv.Itoa(anyLoanID), "clientId": json.Number(modelCUID), "clientName": "Nguyễn Thị Thử",
		"status": activeStatus, "currency": dong, "principal": money(30_000_000), "annualInterestRate": money(24),
		"termFrequency": instalments, "numberOfRepayments": instalments, "repaymentEvery": 1, "isInterestRecalculationEnabled": false,
		"loanType":                      enumerated(1, "accountType.individual"),
		"termPeriodFrequencyType":       enumerated(2, "termFrequency.periodFrequencyType.months"),
		"repaymentFrequencyType":        enumerated(2, "repaymentFrequency.periodFrequencyType.months"),
		"interestRateFrequencyType":     enumerated(2, "interestRateFrequency.periodFrequencyType.months"),
		"amortizationType":              enumerated(1, "amortizationType.equal.installments"),
		"interestType":                  enumerated(0, "interestType.declining.balance"),
		"interestCalculationPeriodType": enumerated(1, "interestCalculationPeriodType.same.as.repayment.period"),
		"timeline":                      timeline(),
		"summary":                       summary,
		"repaymentSchedule":             J{"currency": dong, "periods": periods},
	}
}
