openapi: 3.0.3
info:
  title: Loan system
  version: '1'
  description: The native form of the calls that Sovay makes to a lender's loan system. A mapping file can translate
    each of them. Replies name their customer, and the gateway drops a reply about anybody else.
servers:
  - {url: /loan}
paths:
  /customers/{cuid}/loans:
    get:
      operationId: listLoans
      summary: Every loan of a customer, with today's figures
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CustomerLoans'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/loans/{contractNumber}/schedule:
    get:
      operationId: getSchedule
      summary: A loan's repayment schedule
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
        - name: contractNumber
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LoanSchedule'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/loans/{contractNumber}/payments:
    get:
      operationId: listPayments
      summary: The payments and adjustments of a loan, in any order
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
        - name: contractNumber
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LoanPayments'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/loans/{contractNumber}/documents:
    get:
      operationId: listDocuments
      x-optional: true
      summary: The documents of a loan that its borrower may have
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
        - name: contractNumber
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LoanDocuments'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/loans/{contractNumber}/documents/{documentId}:
    get:
      operationId: getDocument
      x-optional: true
      summary: One of the listed documents
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
        - name: contractNumber
          in: path
          required: true
          schema: {type: string}
        - name: documentId
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DocumentFile'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/loans/{contractNumber}/payment-links:
    get:
      operationId: listPaymentLinks
      x-optional: true
      summary: Links at which a wallet or a payment gateway takes an amount for a loan
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
        - name: contractNumber
          in: path
          required: true
          schema: {type: string}
        - name: minorUnits
          in: query
          description: The amount, in digits.
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LoanPaymentLinks'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/loans/{contractNumber}/settlement-quote:
    get:
      operationId: getSettlementQuote
      summary: What closes the loan on a date; on the business date when that is empty
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
        - name: contractNumber
          in: path
          required: true
          schema: {type: string}
        - name: date
          in: query
          required: false
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SettlementQuote'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/offers:
    get:
      operationId: listOffers
      summary: What the customer may borrow
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CustomerOffers'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/offers/preview:
    post:
      operationId: previewOffer
      summary: What an offer would cost
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OfferTerms'}
      x-read: true
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OfferPreview'}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/requests:
    post:
      operationId: submitLoanRequest
      summary: File a request
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LoanRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: upstream.yaml#/components/schemas/FiledRequest}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
    get:
      operationId: listLoanRequests
      summary: The customer's requests
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: upstream.yaml#/components/schemas/FiledRequests}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/cancelled-requests:
    post:
      operationId: cancelLoanRequest
      x-optional: true
      summary: Cancel a request that is listed as cancellable
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Cancellation'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: upstream.yaml#/components/schemas/FiledRequest}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
  /customers/{cuid}/requests/by-key/{key}:
    get:
      operationId: findLoanRequest
      summary: The request filed under a key, or 404
      parameters:
        - name: cuid
          in: path
          required: true
          schema: {type: string}
        - name: key
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: upstream.yaml#/components/schemas/FiledRequest}
        default: {$ref: upstream.yaml#/components/responses/ProblemReply}
components:
  schemas:
    Loan:
      type: object
      description: Null stands for what a closed loan no longer has, or what the core cannot tell.
      properties:
        contractNumber: {type: string, minLength: 1}
        status:
          type: string
          enum: [active, overdue, closed, pending, written_off]
          description: '`pending` is a loan that has not been paid out yet.'
        productName: {type: string}
        currency:
          type: string
          pattern: ^[A-Z]{3}$
          nullable: true
          x-go-type-skip-optional-pointer: false
          description: Null only when every amount is.
        loanAmount:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        disbursementDate:
          type: string
          format: date
          nullable: true
          x-go-type-skip-optional-pointer: false
        termMonths: {type: integer, nullable: true, x-go-type-skip-optional-pointer: false}
        annualInterestRate:
          type: string
          pattern: ^\d+(\.\d+)?$
          nullable: true
          x-go-type-skip-optional-pointer: false
        monthlyPaymentDay: {type: integer, nullable: true, x-go-type-skip-optional-pointer: false}
        maturityDate:
          type: string
          format: date
          nullable: true
          x-go-type-skip-optional-pointer: false
        amountDue:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
          description: All that is payable today (arrears, late charges and an instalment that falls due today).
            A running loan must have it, unless it is `incomplete`; so too amountPastDue and totalOutstanding.
        amountPastDue:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        nextPaymentAmount:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        nextPaymentDate:
          type: string
          format: date
          nullable: true
          x-go-type-skip-optional-pointer: false
        totalOutstanding:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        overdueSince: {type: string, format: date}
        daysPastDue:
          type: integer
          minimum: 0
          description: For how many days the loan has been overdue, on the loan system's business date.
        amountOverpaid:
          type: integer
          format: int64
          minimum: 0
          description: What the borrower paid beyond the whole debt, and the lender now owes them.
        closedByRescheduling:
          type: boolean
          description: The loan is `closed` because its debt was moved to new terms. It was not paid off.
        quoteUntil:
          type: string
          format: date
          description: The last date for which the loan system can price a settlement.
        transferText:
          type: string
          description: What a bank transfer must say to reach this loan. A QR code holds 25 characters at most, without
            accents. Without it, Sovay spells the contract number.
        paidInstalments: {type: integer, x-go-type-skip-optional-pointer: false}
        dueParts:
          allOf:
            - {$ref: '#/components/schemas/DueParts'}
          x-go-type-skip-optional-pointer: false
        collectionAccount:
          allOf:
            - {$ref: '#/components/schemas/CollectionAccount'}
          x-go-type-skip-optional-pointer: false
        incomplete:
          type: boolean
          description: The core did not give this loan's figures this time.
        coreId:
          type: string
          description: The core's own id for the loan, which mappings get back as `$in.loan.coreId`. Borrowers never
            see it.
        cuid:
          type: string
          description: The owner, where the core names one on each loan. Borrowers never see it.
        coreCustomerId:
          type: string
          description: The owner in the core's own id, which must be the list's coreCustomerId. Borrowers never see it.
      required: [contractNumber, status, currency, loanAmount, disbursementDate, termMonths, annualInterestRate,
        monthlyPaymentDay, maturityDate, amountDue, amountPastDue, nextPaymentAmount, nextPaymentDate, totalOutstanding]
    DueParts:
      type: object
      description: The parts of amountDue, which they must add up to.
      properties:
        principal: {type: integer, format: int64, minimum: 0}
        interest: {type: integer, format: int64, minimum: 0}
        fees: {type: integer, format: int64, minimum: 0}
        lateCharges: {type: integer, format: int64, minimum: 0}
      required: [principal, interest, fees, lateCharges]
    CollectionAccount:
      type: object
      description: The bank account that takes repayments.
      properties:
        bankBin:
          type: string
          minLength: 1
          description: The bank's six-digit NAPAS code.
        bankName: {type: string, minLength: 1}
        accountNumber: {type: string, minLength: 1}
        accountName: {type: string, minLength: 1}
      required: [bankBin, bankName, accountNumber, accountName]
    CustomerLoans:
      type: object
      properties:
        cuid: {type: string, minLength: 1}
        coreCustomerId:
          type: string
          minLength: 1
          description: The id that the core was asked for, where that is not the CUID. Each loan must then name the
            same one.
        loans:
          type: array
          items: {$ref: '#/components/schemas/Loan'}
      required: [cuid, loans]
    Instalment:
      type: object
      properties:
        number: {type: integer}
        dueDate: {type: string, format: date}
        principal: {type: integer, format: int64, minimum: 0}
        interest: {type: integer, format: int64, minimum: 0}
        fees: {type: integer, format: int64, minimum: 0}
        total: {type: integer, format: int64, minimum: 0}
        status:
          type: string
          enum: [paid, overdue, due, upcoming]
          description: '`paid` means that nothing is owed on it. A written-off instalment was never paid, so it has the
            status that its date gives.'
        outcome:
          type: string
          enum: [written_off, waived, settled]
          description: How it ended, where the borrower did not simply pay it. `settled` is one that an early
            settlement replaced. Show this in place of the status.
        movedToNewTerms:
          type: boolean
          description: It was unpaid when the loan was closed by rescheduling, and is no longer asked for. Show this in
            place of the status.
        downPayment:
          type: boolean
          description: It is the part of the price that is paid when the loan starts.
        remaining:
          type: integer
          format: int64
          minimum: 0
          x-go-type-skip-optional-pointer: false
          description: What is left to pay of it.
      required: [number, dueDate, principal, interest, fees, total, status]
    LoanSchedule:
      type: object
      properties:
        cuid: {type: string, minLength: 1}
        contractNumber: {type: string, minLength: 1}
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        instalments:
          type: array
          items: {$ref: '#/components/schemas/Instalment'}
      required: [cuid, contractNumber, currency, instalments]
    Payment:
      type: object
      properties:
        date: {type: string, format: date}
        amount: {type: integer, format: int64, minimum: 0}
        reversed: {type: boolean}
        reference: {type: string}
        method: {type: string}
        purpose:
          type: string
          enum: [down_payment, charge, recovery]
          description: What it paid, where that is not an instalment. A recovery is paid after a write-off.
      required: [date, amount, reversed]
    Adjustment:
      type: object
      description: Money that went back to the borrower, or was taken off their debt. Money that went back either
        marks its payment `reversed` or is an adjustment, and never both.
      properties:
        date: {type: string, format: date}
        amount: {type: integer, format: int64, minimum: 0}
        reversed: {type: boolean}
        kind:
          type: string
          enum: [returned, credit]
        cause:
          type: string
          enum: [chargeback, refund, overpayment_refund, merchant_refund, goodwill, waiver, correction]
        reference: {type: string}
      required: [date, amount, reversed, kind]
    PaymentLink:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: The wallet's or the gateway's name.
        url: {type: string, pattern: '^https://[^\s]+$'}
      required: [name, url]
    LoanPaymentLinks:
      type: object
      properties:
        cuid: {type: string, minLength: 1}
        contractNumber: {type: string, minLength: 1}
        amount:
          type: integer
          format: int64
          minimum: 0
          description: What the links ask for. The gateway drops links for any other amount than it named.
        links:
          type: array
          items: {$ref: '#/components/schemas/PaymentLink'}
      required: [cuid, contractNumber, amount, links]
    LoanPayments:
      type: object
      properties:
        cuid: {type: string, minLength: 1}
        contractNumber: {type: string, minLength: 1}
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        payments:
          type: array
          items: {$ref: '#/components/schemas/Payment'}
          description: All the money that the borrower paid, whatever the core calls it.
        adjustments:
          type: array
          items: {$ref: '#/components/schemas/Adjustment'}
      required: [cuid, contractNumber, currency, payments]
    Document:
      type: object
      properties:
        id: {type: string, minLength: 1}
        kind:
          type: string
          enum: [contract, paid_off_letter, other]
        title:
          type: string
          description: What to call a document of the kind `other`.
        date: {type: string, format: date}
      required: [id, kind]
    LoanDocuments:
      type: object
      properties:
        cuid: {type: string, minLength: 1}
        contractNumber: {type: string, minLength: 1}
        documents:
          type: array
          items: {$ref: '#/components/schemas/Document'}
      required: [cuid, contractNumber, documents]
    DocumentFile:
      type: object
      properties:
        cuid: {type: string, minLength: 1}
        contractNumber: {type: string, minLength: 1}
        content:
          type: string
          minLength: 1
          description: The PDF, in base64. White space is ignored.
      required: [cuid, contractNumber, content]
    SettlementQuote:
      type: object
      description: The total is the five charges less the residual money.
      properties:
        contractNumber: {type: string, minLength: 1}
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        settlementDate: {type: string, format: date}
        remainingPrincipal: {type: integer, format: int64, minimum: 0}
        prepaymentPenalty: {type: integer, format: int64, minimum: 0}
        interestToDate: {type: integer, format: int64, minimum: 0}
        overdueDebt: {type: integer, format: int64, minimum: 0}
        latePenalty: {type: integer, format: int64, minimum: 0}
        residualMoney:
          type: integer
          format: int64
          minimum: 0
          description: What the borrower has paid ahead.
        total: {type: integer, format: int64, minimum: 0}
      required: [contractNumber, currency, settlementDate, remainingPrincipal, prepaymentPenalty, interestToDate,
        overdueDebt, latePenalty, residualMoney, total]
    OfferType:
      type: string
      enum: [additional_loan, top_up, preferential_loan]
    Offer:
      type: object
      properties:
        type: {$ref: '#/components/schemas/OfferType'}
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        minAmount: {type: integer, format: int64, minimum: 0}
        maxAmount: {type: integer, format: int64, minimum: 0}
        terms:
          type: array
          items: {type: integer}
          description: The terms on offer, in months.
        annualInterestRate: {type: string, pattern: '^\d+(\.\d+)?$'}
        contractNumbers:
          type: array
          items: {type: string}
          description: The contracts that it can be taken on. Empty when it needs none.
        emailOptional:
          type: boolean
          description: A request for it may leave out the e-mail address.
      required: [type, currency, minAmount, maxAmount, terms, annualInterestRate, contractNumbers]
    CustomerOffers:
      type: object
      properties:
        cuid: {type: string, minLength: 1}
        offers:
          type: array
          items: {$ref: '#/components/schemas/Offer'}
      required: [cuid, offers]
    OfferTerms:
      type: object
      properties:
        type: {$ref: '#/components/schemas/OfferType'}
        contractNumber: {type: string}
        amount: {type: integer, format: int64, minimum: 0}
        termMonths: {type: integer}
      required: [type, amount, termMonths]
    OfferPreview:
      type: object
      properties:
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        instalment: {type: integer, format: int64, minimum: 0}
        annualInterestRate: {type: string, pattern: '^\d+(\.\d+)?$'}
        totalInterest: {type: integer, format: int64, minimum: 0}
        totalRepayment: {type: integer, format: int64, minimum: 0}
      required: [currency, instalment, annualInterestRate, totalInterest, totalRepayment]
    Cancellation:
      type: object
      properties:
        reference: {type: string, minLength: 1}
      required: [reference]
    LoanRequest:
      type: object
      properties:
        key:
          type: string
          minLength: 1
          description: The idempotency key, also sent as the Idempotency-Key header.
        type: {$ref: upstream.yaml#/components/schemas/RequestType}
        contractNumber: {type: string}
        amount:
          type: integer
          format: int64
          minimum: 0
          description: The amount to borrow, or the total of the quote that the borrower accepted.
        termMonths: {type: integer}
        monthlyIncome: {type: integer, format: int64, minimum: 0}
        phone: {type: string}
        email: {type: string}
        settlementDate: {type: string, format: date}
      required: [key, type, amount]
