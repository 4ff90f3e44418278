# All four systems of `sovay-mocks --dialect awkward`: SOAP, dd/MM/yyyy, amounts such as 1.234.567,00,
# errors inside HTTP 200 and pages of ten. Its loan system knows customer 123 as KH-123.
version: 2

definitions: |
  def result: .Envelope.Body.RESPONSE;
  def data: result.DATA;
  # An empty list is an empty element.
  def items: required | if . == "" then [] else .ROW | required | list end;
  def rows(field): [.[] | data | field | items[]];
  def count: blank | required | int;
  def next_page: result | (.PAGE_NO | count) as $number | if $number < (.PAGE_COUNT | count) then $number + 1 else null end;

  def dong: amount("VND"; ",");
  def tally: number(",") | int;
  def day: date("dd/MM/yyyy");
  def moment: time("dd/MM/yyyy HH:mm:ss");
  def flag: required | code({Y: true, N: false});
  def text: {vi: .VI, en: .EN};
  def status: code({HD: "active", QH: "overdue", TT: "closed", CD: "pending", XL: "written_off",
                    DT: "paid", DH: "due", CT: "upcoming", DY: "approved", TC: "rejected"});

  def thousands: if length > 3 then (.[:-3] | thousands) + "." + .[-3:] end;
  def as_dong: optional((major("VND") | thousands) + ",00");
  def as_day: format_date("dd/MM/yyyy");
  def as_flag: if . then "Y" else "N" end;
  def borrower: {CIF: ("KH-" + $in.cuid)};
  def contract: borrower + {CONTRACT_NUMBER: $in.contractNumber};
  def any_contract: borrower + {CONTRACT_NUMBER: ($in.contractNumber | or_omit)};
  def customer: {CIF: $in.cuid};

  # Only a loan that is being repaid must have its balances.
  def loan: (.STATUS | required | status) as $status
  | def balance: if $status == "active" or $status == "overdue" then dong else optional(dong) end;
  ({daysPastDue: (.DAYS_PAST_DUE | int)} | without_nulls) + {
    contractNumber: (.CONTRACT_NUMBER | required), status: $status, productName: .PRODUCT_NAME, currency: (.CURRENCY | required),
    loanAmount: (.LOAN_AMOUNT | balance), disbursementDate: (.DISBURSEMENT_DATE | day), termMonths: (.TERM_MONTHS | int),
    annualInterestRate: (.ANNUAL_INTEREST_RATE | decimal), monthlyPaymentDay: (.MONTHLY_PAYMENT_DAY | int),
    maturityDate: (.MATURITY_DATE | day), amountDue: (.AMOUNT_DUE | balance), amountPastDue: (.AMOUNT_PAST_DUE | balance),
    nextPaymentAmount: (if .NEXT_PAYMENT_DATE then .NEXT_PAYMENT_AMOUNT | dong else .NEXT_PAYMENT_AMOUNT | optional(dong) end),
    nextPaymentDate: (.NEXT_PAYMENT_DATE | day),
    totalOutstanding: (.TOTAL_OUTSTANDING | balance), overdueSince: (.OVERDUE_SINCE | day), paidInstalments: (.PAID_INSTALMENTS | int),
    amountOverpaid: (.AMOUNT_OVERPAID | optional(dong)), quoteUntil: (.QUOTE_UNTIL | day), transferText: .TRANSFER_TEXT,
    dueParts: (.DUE_PARTS | optional(
      {principal: (.PRINCIPAL | dong), interest: (.INTEREST | dong), fees: (.FEES | dong), lateCharges: (.LATE_CHARGES | dong)})),
    collectionAccount: (.COLLECTION_ACCOUNT | optional(
      {bankBin: .BANK_BIN, bankName: .BANK_NAME, accountNumber: .ACCOUNT_NUMBER, accountName: .ACCOUNT_NAME}))
  };
  def movement: {date: (.DATE | required | day), amount: (.AMOUNT | dong), reversed: (.REVERSED | flag), reference: .REFERENCE};
  def step: {kind: .KIND, url: .URL, note: .NOTE} | without_nulls;
  def request: ({
    serviceType: .SERVICE_TYPE, cancellable: (.CANCELLABLE | optional(flag)), cancelled: (.CANCELLED | optional(flag)),
    nextStep: (.NEXT_STEP | optional(step))
  } | without_nulls) + {
    reference: .REFERENCE, key: .KEY, type: .TYPE, status: (.STATUS | status), reason: .REASON, currency: .CURRENCY,
    contractNumber: .CONTRACT_NUMBER, amount: (.AMOUNT | optional(dong)), termMonths: (.TERM_MONTHS | int),
    createdAt: (.CREATED_AT | moment), decidedAt: (.DECIDED_AT | moment)
  };
  def person: {
    cuid: .CIF, fullName: .FULL_NAME, nationalId: .NATIONAL_ID, dateOfBirth: (.DATE_OF_BIRTH | day),
    phone: .PHONE, email: .EMAIL, gender: .GENDER, address: .ADDRESS, kycRequired: (.KYC_REQUIRED | optional(flag))
  };

  def envelope($operation): {"soap:Body": {($operation): (. + {PAGE_NO: ($page | or_omit)})}};

errors:
  - { when: 'result.RESULT_CODE == "14"', means: not_found }
  - { when: 'result.RESULT_CODE == "51"', means: refused, reason: result.RESULT_MESSAGE }
  - { when: 'result.RESULT_CODE == "91"', means: closed }
  - { when: 'result.RESULT_CODE == "30"', means: bad_call }
  - { when: '$status == 200 and result.RESULT_CODE != "00"', means: failed }

operations:
  # The loan system
  listLoans:
    calls:
      - name: core
        method: POST
        path: /soap
        next_page: next_page
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ borrower | envelope("LIST_LOANS") }}
          </soap:Envelope>
    reply: |
      {loans: (.core | rows(.LOANS) | map(loan))}

  getSchedule:
    calls:
      - name: core
        method: POST
        path: /soap
        next_page: next_page
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ contract | envelope("GET_SCHEDULE") }}
          </soap:Envelope>
    reply: |
      {currency: (.core[0] | data.CURRENCY), instalments: (.core | rows(.INSTALMENTS) | map({
        number: (.NUMBER | int), dueDate: (.DUE_DATE | day), principal: (.PRINCIPAL | dong), interest: (.INTEREST | dong),
        fees: (.FEES | dong), total: (.TOTAL | dong), status: (.STATUS | status),
        remaining: (if .OUTCOME then .REMAINING | optional(dong) else .REMAINING | dong end),
        outcome: .OUTCOME, downPayment: (.DOWN_PAYMENT | optional(flag))}))}

  listPaymentLinks:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ contract + {MINOR_UNITS: $in.minorUnits} | envelope("LIST_PAYMENT_LINKS") }}
          </soap:Envelope>
    reply: |
      .core | data | {amount: (.AMOUNT | dong), links: (.LINKS | items | map({name: .NAME, url: .URL}))}

  listPayments:
    calls:
      - name: core
        method: POST
        path: /soap
        next_page: next_page
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ contract | envelope("LIST_PAYMENTS") }}
          </soap:Envelope>
    reply: |
      {currency: (.core[0] | data.CURRENCY),
       payments: (.core | rows(.PAYMENTS) | map(movement + {method: .METHOD, purpose: .PURPOSE})),
       adjustments: (.core | rows(.ADJUSTMENTS // "") | map(movement + {kind: .KIND, cause: .CAUSE}))}

  listDocuments:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ contract | envelope("LIST_DOCUMENTS") }}
          </soap:Envelope>
    reply: |
      {documents: (.core | data.DOCUMENTS | items | map({id: .ID, kind: .KIND, title: .TITLE, date: (.DATE | day)}))}

  getDocument:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ contract + {DOCUMENT_ID: $in.documentId} | envelope("GET_DOCUMENT") }}
          </soap:Envelope>
    reply: |
      {content: (.core | data.CONTENT)}

  getSettlementQuote:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ contract + {DATE: ($in.date | as_day | or_omit)} | envelope("GET_SETTLEMENT_QUOTE") }}
          </soap:Envelope>
    reply: |
      .core | data | {
        currency: .CURRENCY, settlementDate: (.SETTLEMENT_DATE | day), remainingPrincipal: (.REMAINING_PRINCIPAL | dong),
        prepaymentPenalty: (.PREPAYMENT_PENALTY | dong), interestToDate: (.INTEREST_TO_DATE | dong), overdueDebt: (.OVERDUE_DEBT | dong),
        latePenalty: (.LATE_PENALTY | dong), residualMoney: (.RESIDUAL_MONEY | dong), total: (.TOTAL | dong)}

  listOffers:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ borrower | envelope("LIST_OFFERS") }}
          </soap:Envelope>
    reply: |
      {offers: (.core | data.OFFERS | items | map({
        type: .TYPE, currency: .CURRENCY, minAmount: (.MIN_AMOUNT | dong), maxAmount: (.MAX_AMOUNT | dong),
        terms: (.TERMS | items | map(int)), annualInterestRate: (.ANNUAL_INTEREST_RATE | decimal),
        contractNumbers: (.CONTRACT_NUMBERS // "" | items), emailOptional: (.EMAIL_OPTIONAL | optional(flag))}))}

  previewOffer:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ any_contract + {TYPE: $in.type, AMOUNT: ($in.amount | as_dong), TERM_MONTHS: $in.termMonths} | envelope("PREVIEW_OFFER") }}
          </soap:Envelope>
    reply: |
      .core | data | {
        currency: .CURRENCY, instalment: (.INSTALMENT | dong), annualInterestRate: (.ANNUAL_INTEREST_RATE | decimal),
        totalInterest: (.TOTAL_INTEREST | dong), totalRepayment: (.TOTAL_REPAYMENT | dong)}

  submitLoanRequest:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ any_contract + {KEY: $in.key, TYPE: $in.type} + ({
              AMOUNT: ($in.amount | as_dong), TERM_MONTHS: $in.termMonths, PHONE: $in.phone, EMAIL: $in.email,
              MONTHLY_INCOME: ($in.monthlyIncome | as_dong), SETTLEMENT_DATE: ($in.settlementDate | as_day)
            } | map_values(or_omit)) | envelope("SUBMIT_LOAN_REQUEST") }}
          </soap:Envelope>
    reply: |
      .core | data | request

  cancelLoanRequest:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ borrower + {REFERENCE: $in.reference} | envelope("CANCEL_LOAN_REQUEST") }}
          </soap:Envelope>
    reply: |
      .core | data | request

  listLoanRequests:
    calls:
      - name: core
        method: POST
        path: /soap
        next_page: next_page
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ borrower | envelope("LIST_LOAN_REQUESTS") }}
          </soap:Envelope>
    reply: |
      {requests: (.core | rows(.REQUESTS) | map(request))}

  findLoanRequest:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ borrower + {KEY: $in.key} | envelope("FIND_LOAN_REQUEST") }}
          </soap:Envelope>
    reply: |
      .core | data | request

  # The CRM
  findCustomer:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {NATIONAL_ID: $in.nationalId} | envelope("FIND_CUSTOMER") }}
          </soap:Envelope>
    reply: |
      .core | data | person

  getCustomer:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer | envelope("GET_CUSTOMER") }}
          </soap:Envelope>
    reply: |
      .core | data | person

  submitProfileRequest:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer + {
              KEY: $in.key, TYPE: $in.type, PHONE: ($in.phone | or_omit), EMAIL: ($in.email | or_omit),
              ADDRESS: ($in.address | if . then
                {STREET: .street, WARD_CODE: .wardCode, WARD_NAME: .wardName, PROVINCE_CODE: .provinceCode, PROVINCE_NAME: .provinceName} end | or_omit),
              IDENTITY_CARD: ($in.identityCard | if . then
                {NATIONAL_ID: .nationalId, ISSUE_DATE: (.issueDate | as_day | or_omit), PHOTOS: (.photos | map({ROW: {SIDE: .side, JPEG: .jpeg} }))} end | or_omit)} | envelope("SUBMIT_PROFILE_REQUEST") }}
          </soap:Envelope>
    reply: |
      .core | data | request

  submitServiceRequest:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer + {KEY: $in.key, TYPE: $in.type, CONTRACT_NUMBER: $in.contractNumber} + ({
              DATE: ($in.date | as_day), AMOUNT: ($in.amount | as_dong), NOTE: $in.note, JPEG: $in.jpeg
            } | map_values(or_omit)) | envelope("SUBMIT_SERVICE_REQUEST") }}
          </soap:Envelope>
    reply: |
      .core | data | request

  listProfileRequests:
    calls:
      - name: core
        method: POST
        path: /soap
        next_page: next_page
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer | envelope("LIST_PROFILE_REQUESTS") }}
          </soap:Envelope>
    reply: |
      {requests: (.core | rows(.REQUESTS) | map(request))}

  findProfileRequest:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer + {KEY: $in.key} | envelope("FIND_PROFILE_REQUEST") }}
          </soap:Envelope>
    reply: |
      .core | data | request

  listNotifications:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer + {PAGE: $in.page, PAGE_SIZE: $in.pageSize} | envelope("LIST_NOTIFICATIONS") }}
          </soap:Envelope>
    reply: |
      .core | data | {total: (.TOTAL | tally), unread: (.UNREAD | tally), notifications: (.NOTIFICATIONS | items | map({
        id: .ID, title: (.TITLE | text), body: (.BODY | text), createdAt: (.CREATED_AT | moment), read: (.READ | flag)}))}

  markNotificationsRead:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer + {IDS: ($in.ids | map({ROW: .}))} | envelope("MARK_NOTIFICATIONS_READ") }}
          </soap:Envelope>

  getNotificationChannels:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer | envelope("GET_NOTIFICATION_CHANNELS") }}
          </soap:Envelope>
    reply: |
      .core | data | {sms: (.SMS | flag), email: (.EMAIL | flag)}

  setNotificationChannels:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer + {SMS: ($in.sms | as_flag), EMAIL: ($in.email | as_flag)} | envelope("SET_NOTIFICATION_CHANNELS") }}
          </soap:Envelope>

  listWards:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {} | envelope("LIST_WARDS") }}
          </soap:Envelope>
    reply: |
      .core | data | {
        provinces: (.PROVINCES | items | map({code: .CODE, name: .NAME, nameEn: .NAME_EN})),
        wards: (.WARDS | items | map({code: .CODE, name: .NAME, nameEn: .NAME_EN, provinceCode: .PROVINCE_CODE}))}

  listFormerWards:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {} | envelope("LIST_FORMER_WARDS") }}
          </soap:Envelope>
    reply: |
      {links: (.core | data.LINKS | items | map({
        provinceCode: .PROVINCE_CODE, provinceName: .PROVINCE_NAME, districtCode: .DISTRICT_CODE, districtName: .DISTRICT_NAME,
        formerWardCode: .FORMER_WARD_CODE, formerWardName: .FORMER_WARD_NAME, wardCode: .WARD_CODE}))}

  sendContactMessage:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {
              CIF: ($in.cuid | or_omit), CONTRACT_NUMBER: ($in.contractNumber | or_omit),
              KEY: $in.key, FULL_NAME: $in.fullName, EMAIL: $in.email, CATEGORY: ($in.category | or_omit), TITLE: $in.title, CONTENT: $in.content} | envelope("SEND_CONTACT_MESSAGE") }}
          </soap:Envelope>
    reply: |
      {reference: (.core | data.REFERENCE)}

  submitInterest:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {
              KEY: $in.key, LINK: $in.link, CAMPAIGN: ($in.campaign | or_omit),
              FULL_NAME: $in.fullName, PHONE: $in.phone, PRODUCT: $in.product} | envelope("SUBMIT_INTEREST") }}
          </soap:Envelope>
    reply: |
      {reference: (.core | data.REFERENCE)}

  # The consent system
  getNotice:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {} | envelope("GET_NOTICE") }}
          </soap:Envelope>
    reply: |
      .core | data | {version: .VERSION, title: (.TITLE | text), text: (.TEXT | text), purposes: (.PURPOSES | items | map({
        id: .ID, title: (.TITLE | text), description: (.DESCRIPTION | text), offers: (.OFFERS | optional(flag))}))}

  getConsent:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ customer | envelope("GET_CONSENT") }}
          </soap:Envelope>
    reply: |
      {consent: (.core | data.CONSENT | {
        status: .STATUS, noticeVersion: .NOTICE_VERSION, purposes: (.PURPOSES // "" | items),
        offersAllowed: (.OFFERS_ALLOWED | flag), decidedAt: (.DECIDED_AT | moment)})}

  getConsentLink:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {LINK: $in.link} | envelope("GET_CONSENT_LINK") }}
          </soap:Envelope>
    reply: |
      .core | data | {link: .LINK, name: .NAME, phone: .PHONE, gender: .GENDER, expired: (.EXPIRED | flag), campaign: .CAMPAIGN}

  recordConsent:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {
              CIF: ($in.cuid | or_omit), LINK: ($in.link | or_omit), PHONE: ($in.phone | or_omit),
              NOTICE_VERSION: $in.noticeVersion, VERIFIED_BY: $in.verifiedBy, LANGUAGE: $in.language,
              DECIDED_AT: ($in.decidedAt | format_date("dd/MM/yyyy HH:mm:ss")),
              CHOICES: ($in.choices | with_entries({key: (.key | ascii_upcase), value: (.value | as_flag)}))} | envelope("RECORD_CONSENT") }}
          </soap:Envelope>

  listProducts:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {} | envelope("LIST_PRODUCTS") }}
          </soap:Envelope>
    reply: |
      {products: (.core | data.PRODUCTS | items | map({
        name: (.NAME | text), annualInterestRate: (.ANNUAL_INTEREST_RATE | decimal), limit: (.LIMIT | dong)}))}

  # Messaging
  sendMessage:
    calls:
      - name: core
        method: POST
        path: /soap
        xml: |
          <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/">
            {{ {CHANNEL: $in.channel, TO: $in.to, SUBJECT: ($in.subject | or_omit), TEXT: $in.text} | envelope("SEND_MESSAGE") }}
          </soap:Envelope>
