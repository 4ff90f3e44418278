# A borrower two instalments behind, whose top-up was turned down. Load it in the QA console, or with:
#   curl --data-binary @deploy/scenarios/overdue.yaml http://127.0.0.1:8090/qa/scenarios
customers:
  - cuid: SCENE001
    nationalId: 000000009001
    dateOfBirth: 1988-02-29
    fullName: Trịnh Văn Kịch Bản
    phone: 0100009001
    email: scene1@example.com
    today: 2026-07-20
    account: { username: kichban, password: "Sovay#Demo26" }
    loans:
      - contractNumber: 0901/2026/HĐTD
        loanAmount: 40000000
        annualInterestRate: 27.5
        termMonths: 24
        disbursementDate: 2026-01-31
        paidInstalments: 3

payments:
  - { cuid: SCENE001, contractNumber: 0901/2026/HĐTD, amount: 500000, date: 2026-07-02 }

requests:
  - cuid: SCENE001
    type: top_up
    contractNumber: 0901/2026/HĐTD
    amount: 10000000
    termMonths: 12
    status: rejected
    reason: Khoản vay đang quá hạn.

consentLinks:
  - { name: Mai Thị Kịch Bản, phone: 0100009002, expired: true }
