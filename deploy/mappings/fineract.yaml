# Apache Fineract as the loan system and the CRM; docs/fineract.md is its manual.
# The URL of each ends in /fineract-provider/api/v1. The CUID is Fineract's client id,
# the contract number its accountNo, and the identity number the client's externalId.
#
# Rounding. A product may keep more places than its currency has, as in 33453.07 đồng.
# What the borrower owes rounds up, so that paying the amount shown clears it. Instalments round as a
# running total, so that they add up to the past due, due and outstanding amounts.
# Money that has moved rounds half up, and an overpayment rounds down.
version: 2

headers:
  Fineract-Platform-TenantId: default

definitions: |
  # The loan product that borrowers may apply for. It is repaid monthly.
  def product_id: 1;

  # Reading a field. Each of these names the field in its fault.
  def figure(name): field(name; "number");
  def flag(name): optional_field(name; "boolean") == true;
  def id_of(name): optional_field(name; "object") | optional_field("id"; "number");
  def day(name): field(name; ["number", "number", "number"]) | date("yyyy-MM-dd");
  def optional_day($name): if .[$name] == null then null else day($name) end;
  def timeline_day($name): optional_field("timeline"; "object") | optional_day($name);
  def currency: field("currency"; "object") | field("code"; "string");

  # Exact amounts, before any rounding.
  def compared_with($other): minus($other) | tonumber;
  def lesser($other): if compared_with($other) < 0 then . else $other end;
  def part($name): optional_field($name; "number") // 0;
  # Fineract may leave out a part that is zero, so the parts must add up to their total.
  def part_names($suffix): ["principal", "interest", "feeCharges", "penaltyCharges"] | map(. + $suffix);
  def has_parts($suffix): any(.[part_names($suffix)[]]; . != null);
  def parts($suffix; $total_name): figure($total_name) as $total
    | [part(part_names($suffix)[])]
    | if (sum | compared_with($total)) == 0 then {principal: .[0], interest: .[1], fees: .[2], penalties: .[3]}
      else error("\(part_names($suffix) | join(", ")) should add up to \($total_name)") end;

  # Loans.
  def status_id: field("status"; "object") | figure("id");
  def state: {
      "100": "applied", "200": "pending", "300": "active", "303": "active", "304": "active", "400": "rejected",
      "500": "rejected", "600": "closed", "601": "written_off", "602": "closed", "700": "closed"
    }[status_id | tostring] // error("status.id is not a known status");
  # Closing a loan this way leaves its schedule unpaid.
  def is_rescheduled: status_id == 602;
  # A client without loans has no loanAccounts, and has only the other kinds of account.
  def all_accounts:
    (keys - ["savingsAccounts", "shareAccounts", "guarantorAccounts", "groupLoanIndividualMonitoringAccounts"]) as $rest
    | if $rest == [] then [] else field("loanAccounts"; "array") end;
  def accounts: all_accounts | map(select(state | . != "applied" and . != "rejected"));

  # A schedule also lists disbursements, which have no number and no principal due.
  # These two run for every instalment of every loan in a list, so they call no definition.
  def period_rows: field("periods"; "array")[]
    | if .period then . else select(.period != null or .principalDue != null or .complete != null) end;
  def due: {
    number: field("period"; "number"), date: (field("dueDate"; ["number", "number", "number"]) | date("yyyy-MM-dd")),
    unpaid: field("totalOutstandingForPeriod"; "number"), row: .
  };
  def loan_dues: [field("repaymentSchedule"; "object") | period_rows | due];
  def loan_periods: loan_dues | map(.row + .) | sort_by(.date);
  # Adds `remaining`: by how much each period raises the rounded running total.
  def with_remaining($currency): [foreach .[] as $period ({exact: 0, shown: 0};
      ([.exact, $period.unpaid] | sum) as $exact
      | {exact: $exact, shown: ($exact | rounded($currency; "up")), before: .shown};
      $period + {remaining: (.shown - .before)})];
  def is_whole($loan): (map(.unpaid) | sum | compared_with($loan | field("summary"; "object") | figure("totalOutstanding"))) >= 0;

  # The list of accounts gives no figures, so without its detail a loan shows no amounts.
  def outline: state as $state | is_rescheduled as $rescheduled | {
    contractNumber: field("accountNo"; "string"), coreId: (figure("id") | tostring),
    productName: (optional_field("productName"; "string") // ""),
    status: (if $state == "active" and flag("inArrears") then "overdue" else $state end), incomplete: ($state == "active"),
    disbursementDate: timeline_day("actualDisbursementDate"), maturityDate: timeline_day("expectedMaturityDate"),
    currency: null, loanAmount: null, termMonths: null, annualInterestRate: null, monthlyPaymentDay: null,
    amountDue: null, amountPastDue: null, nextPaymentAmount: null, nextPaymentDate: null, totalOutstanding: null
  } | if $rescheduled then .closedByRescheduling = true end;
  # A down payment, a holiday or a short month moves single instalments off the usual day.
  def usual_day: [.[].row | if .downPaymentPeriod then select(flag("downPaymentPeriod") | not) end | .dueDate[2]]
    | group_by(.) | max_by([length, .[0]]) | .[0];
  def terms(dues): currency as $currency | {
    status: state, incomplete: false, currency: $currency,
    loanAmount: (figure("principal") | rounded($currency; "half_up")),
    annualInterestRate: (optional_field("annualInterestRate"; "number") | optional(decimal)),
    termMonths: (if id_of("termPeriodFrequencyType") == 2 then optional_field("termFrequency"; "number") else null end),
    monthlyPaymentDay: (if id_of("repaymentFrequencyType") == 2 then dues | usual_day else null end)
  } + ({
    coreCustomerId: (optional_field("clientId"; "number") | optional(tostring)),
    amountOverpaid: (if status_id == 700 then figure("totalOverpaid") | rounded($currency; "down") else null end)
  } | without_nulls);
  # A job refills summary.totalOverdue, and it skips the grace days, so the schedule says what is late.
  # The summary counts only where the schedule holds less than the whole debt.
  def figures($dues): . as $loan | currency as $currency
    | field("summary"; "object") as $summary
    | ($dues | balances($currency; "up")) as $scheduled
    | (if $dues | is_whole($loan) then {} else $summary | {
        late: (figure("totalOverdue") | rounded($currency; "up")), since: optional_day("overdueSinceDate")
      } end) as $aged
    | ([$aged.late, $scheduled.amountPastDue] | max) as $late
    | {
      status: (if $late > 0 then "overdue" else "active" end),
      amountPastDue: $late, amountDue: ($late + $scheduled.amountDue - $scheduled.amountPastDue),
      totalOutstanding: ($summary | figure("totalOutstanding") | rounded($currency; "up")),
      nextPaymentDate: $scheduled.nextPaymentDate, nextPaymentAmount: $scheduled.nextPaymentAmount
    } + ({
      overdueSince: ([$aged.since, $scheduled.overdueSince | values] | min),
      quoteUntil: (if flag("isInterestRecalculationEnabled") then null else $today end)
    } | without_nulls);
  def loan($account):
    if figure("id") != $account.id then error("id is not that of the loan that was asked for")
    elif state == "active" then loan_dues as $dues | terms($dues) + figures($dues)
    else terms([.repaymentSchedule | objects | period_rows | due]) end;

  # A write-off and a waiver set `complete` as a payment does.
  def outcome:
    if .unpaid > 0 or .totalDueForPeriod == 0 then null
    elif any(part("totalWrittenOffForPeriod", part_names("WrittenOff")[]); . > 0) then "written_off"
    elif part("totalWaivedForPeriod") == .totalDueForPeriod then "waived"
    elif .totalPaidForPeriod == 0 then error("totalWaivedForPeriod or totalWrittenOffForPeriod should explain a closed period")
    else null end;
  def instalment($currency; $paid_out; $rescheduled): figure("totalDueForPeriod") as $total
    # An untouched instalment shows the same total as remainder, whichever way the running total took it.
    | (if .unpaid == $total and .remaining < ($total | rounded($currency; "up")) then "down" else "up" end) as $mode
    | outcome as $outcome
    | (parts("Due"; "totalDueForPeriod") | {principal, interest, fees: ([.fees, .penalties] | sum)}
        | lines($currency; $mode; $total))
    + ({
      number, dueDate: .date, total: ($total | rounded($currency; $mode)), remaining, outcome: $outcome,
      downPayment: (flag("downPaymentPeriod") // null), movedToNewTerms: (($rescheduled and .unpaid > 0) // null),
      status: (if .unpaid == 0 and $outcome != "written_off" then "paid"
        elif .date > $today or ($paid_out | not) then "upcoming"
        elif .date == $today then "due"
        else "overdue" end)
    } | without_nulls);

  # Each type of transaction, by its id and its flag. One with no `entry` moves no money of the borrower's.
  def transaction_types: [
    {id: 2, flag: "repayment", entry: {}},
    {id: 5, flag: "repaymentAtDisbursement", entry: {purpose: "charge"}},
    {id: 17, flag: "chargePayment", entry: {purpose: "charge"}},
    {id: 8, flag: "recoveryRepayment", entry: {purpose: "recovery"}},
    {id: 28, flag: "downPayment", entry: {purpose: "down_payment"}},
    {id: 25, flag: "chargeback", entry: {kind: "returned", cause: "chargeback"}},
    {id: 16, flag: "refund", entry: {kind: "returned", cause: "refund"}},
    {id: 18, flag: "refundForActiveLoans", entry: {kind: "returned", cause: "refund"}},
    {id: 20, flag: "creditBalanceRefund", entry: {kind: "returned", cause: "overpayment_refund"}},
    {id: 21, flag: "merchantIssuedRefund", entry: {kind: "credit", cause: "merchant_refund"}},
    {id: 22, flag: "payoutRefund", entry: {kind: "credit", cause: "refund"}},
    {id: 24, flag: "chargeRefund", entry: {kind: "credit", cause: "refund"}},
    {id: 33, flag: "interestRefund", entry: {kind: "credit", cause: "refund"}},
    {id: 23, flag: "goodwillCredit", entry: {kind: "credit", cause: "goodwill"}},
    {id: 26, flag: "chargeAdjustment", entry: {kind: "credit", cause: "correction"}},
    {id: 4, flag: "waiveInterest", entry: {kind: "credit", cause: "waiver"}},
    {id: 9, flag: "waiveCharges", entry: {kind: "credit", cause: "waiver"}},
    {id: 31, flag: "interestPaymentWaiver", entry: {kind: "credit", cause: "waiver"}},
    {id: 1, flag: "disbursement"}, {id: 3, flag: "contra"}, {id: 6, flag: "writeOff"}, {id: 10, flag: "accrual"},
    {id: 12, flag: "initiateTransfer"}, {id: 13, flag: "approveTransfer"}, {id: 14, flag: "withdrawTransfer"},
    {id: 15, flag: "rejectTransfer"}, {id: 27, flag: "chargeoff"}, {id: 29, flag: "reAge"}, {id: 30, flag: "reAmortize"},
    {id: 32, flag: "accrualActivity"},
    {id: 7}, # marked for rescheduling
    {id: 19} # income posting
  ];
  def transaction_type: field("type"; "object") as $type
    | first(transaction_types[] | select(if $type.id then .id == $type.id else .flag and $type[.flag] == true end))
      // error("type.id is not a known type of transaction");
  # A loan without transactions has no list of them, and then nothing can have been repaid.
  def transactions:
    if .transactions == null and (.summary.totalRepayment // 0) == 0 then [] else field("transactions"; "array") end;
  def history: currency as $currency | [transactions[] | (transaction_type.entry | values) + ({
      date: day("date"), amount: (figure("amount") | rounded($currency; "half_up")),
      reversed: field("manuallyReversed"; "boolean"), reference: (.id | optional(tostring))
    } | without_nulls)];

  # What is late, as a list of parts. The summary stands in where the schedule does not tell them.
  def late_parts: . as $loan | loan_periods as $periods
    | ($periods | map(select(.date < $today and .unpaid > 0)
      | if has_parts("Outstanding") then parts("Outstanding"; "totalOutstandingForPeriod")
        elif .unpaid == .totalDueForPeriod then parts("Due"; "totalDueForPeriod")
        else null end)) as $late
    | if ($periods | is_whole($loan)) and ($late | all) then $late
      else [.summary | select(has_parts("Overdue")) | parts("Overdue"; "totalOverdue")] end;
  def settlement_date: ($in.date | blank) // $today;

  # Applications. These read the results of the calls that an operation has made.
  def is_floating: flag("isLinkedToFloatingInterestRates");
  def floating_rate: [.floating.ratePeriods[]? | select(flag("isActive") and day("fromDate") <= $today)]
    | max_by(day("fromDate")) | values | select(flag("isDifferentialToBaseLendingRate") | not) | figure("interestRate");
  def yearly_rate: [floating_rate] as [$floating] | .product
    | if $floating then [$floating, figure("interestRateDifferential", "defaultDifferentialLendingRate")] | sum
      elif is_floating and .annualInterestRate == 0 then error("annualInterestRate is unknown without the floating rate")
      else figure("annualInterestRate") end
    | decimal;
  def monthly_terms:
    if (id_of("repaymentFrequencyType") // 2) != 2 or (.repaymentEvery // 1) != 1
    then error("repaymentFrequencyType and repaymentEvery should say that the product is repaid monthly") end
    | [range(optional_field("minNumberOfRepayments"; "number") // figure("numberOfRepayments");
        (optional_field("maxNumberOfRepayments"; "number") // figure("numberOfRepayments")) + 1)];
  # Fineract pays out only on a working day that is no holiday. Its weekdays are part of an iCalendar rule.
  def payout_day: (.week.recurrence? // "" | split("BYDAY=")[1]) as $weekdays
    | [.holidays | arrays[] | select((.status.id // 300) == 300) | {from: day("fromDate"), to: day("toDate")}] as $holidays
    | first(range(60) as $ahead | $today + "T00:00:00Z" | fromdate + $ahead * 86400
      | (strftime("%a")[:2] | ascii_upcase) as $weekday | strftime("%Y-%m-%d") as $day
      | select(($weekdays // $weekday | contains($weekday)) and all($holidays[]; $day < .from or $day > .to))
      | $day) // $today;
  # A loan gets only the charges that its application lists. Fineract adds overdue charges (time 9) itself,
  # and staff add those that need a date (time 2).
  def fees: optional_field("charges"; "array") // []
    | map(select((id_of("chargeTimeType") | IN(2, 9)) or flag("penalty") | not) | {chargeId: figure("id"), amount: figure("amount")});
  def pricing:
    if is_floating then {
      isFloatingInterestRate: flag("isFloatingInterestRateCalculationAllowed"),
      interestRateDifferential: figure("defaultDifferentialLendingRate")
    } else {interestRatePerPeriod: figure("interestRatePerPeriod")} end;
  def application: payout_day as $payout | .product | currency as $currency | pricing + ({
    locale: "en", dateFormat: "yyyy-MM-dd", submittedOnDate: $today, expectedDisbursementDate: $payout,
    clientId: ($in.cuid | int), productId: figure("id"), loanType: "individual", principal: ($in.amount | major($currency)),
    loanTermFrequency: $in.termMonths, loanTermFrequencyType: 2,
    numberOfRepayments: $in.termMonths, repaymentEvery: 1, repaymentFrequencyType: 2,
    amortizationType: id_of("amortizationType"), interestType: id_of("interestType"),
    interestCalculationPeriodType: id_of("interestCalculationPeriodType"), transactionProcessingStrategyCode,
    charges: (fees | if . == [] then null end)
  } | without_nulls);
  def first_instalment: field("periods"; "array")
    | map(select((.period != null or .principalDue != null) and (flag("downPaymentPeriod") | not)))
    | if length > $in.termMonths then error("downPaymentPeriod should mark the periods beyond the term") end
    | first // error("periods should hold an instalment with its period")
    | figure("totalDueForPeriod");

  # An application carries its idempotency key as its externalId.
  def key: optional_field("externalId"; "string") // "" | if startswith("sovay-") then ltrimstr("sovay-") else null end;
  def request: {
    reference: (figure("id") | tostring), type: "additional_loan",
    key: key, createdAt: (timeline_day("submittedOnDate") | optional(time("yyyy-MM-dd"))),
    status: (state | if . == "applied" then "pending" elif . == "rejected" then . else "approved" end)
  } | without_nulls;
  def person: {
    cuid: (figure("id") | tostring), fullName: .displayName, nationalId: .externalId,
    dateOfBirth: optional_day("dateOfBirth"), phone: (.mobileNo // ""), email: (.emailAddress // ""),
    gender: ({Male: "male", Female: "female"}[.gender.name // ""] // "other")
  };

  def refusal: (.errors[0].userMessageGlobalisationCode // "") as $code
    | if $code | test("foreclosure.*future") then {
        vi: "Khoản vay này chỉ tính được số tiền tất toán cho hôm nay.",
        en: "This loan can be quoted for today only."
      } elif $code | test("on.holiday|non.working.day") then {
        vi: "Hôm nay là ngày nghỉ. Vui lòng gửi lại vào ngày làm việc tiếp theo.",
        en: "Today is not a working day. Please send this again on the next one."
      } else {
        vi: "Yêu cầu chưa đáp ứng điều kiện của khoản vay. Vui lòng liên hệ với chúng tôi.",
        en: (.errors[0].defaultUserMessage // "The request does not meet the loan's conditions. Please contact us.")
      } end;

errors:
  # Fineract answers 403 when a business rule is broken, and 401 for bad credentials.
  - when: $status == 403 and .userMessageGlobalisationCode == "validation.msg.domain.rule.violation"
    means: refused
    reason: refusal
  # A record is locked, as by the close of business. Nothing was changed, and a later try can succeed.
  - when: $status == 409
    means: closed
  - when: $status == 404 and (type != "object" or .userMessageGlobalisationCode == null)
    means: bad_call

unsupported:
  - submitProfileRequest
  - listProfileRequests
  - findProfileRequest
  - listNotifications
  - markNotificationsRead
  - getNotificationChannels
  - setNotificationChannels
  - listWards
  - listFormerWards
  - sendContactMessage

operations:
  listLoans:
    calls:
      - &accounts
        name: accounts
        path: /clients/{{ $in.cuid }}/accounts
      - name: details
        each: .accounts | accounts | map(figure("id"))
        optional: true
        skip_unnamed: true
        path: /loans/{{ $item }}
        query: { associations: repaymentSchedule }
    reply: |
      {loans: [[(.accounts | accounts), .details] | transpose[] | . as [$account, $detail]
        | ($account | outline) + ($detail | optional(loan($account)) // {})]}

  getSchedule:
    calls:
      - &loan
        name: loan
        path: /loans/{{ $in.loan.coreId }}
        query: { associations: repaymentSchedule }
    reply: |
      .loan | currency as $currency | (state != "pending") as $paid_out | is_rescheduled as $rescheduled | {
        contractNumber: field("accountNo"; "string"), currency: $currency,
        instalments: (loan_periods | with_remaining($currency) | map(instalment($currency; $paid_out; $rescheduled)))
      }

  listPayments:
    calls:
      - name: loan
        path: /loans/{{ $in.loan.coreId }}
        query: { associations: transactions }
    reply: |
      .loan | history as $history | {
        contractNumber: field("accountNo"; "string"), currency: currency,
        payments: ($history | map(select(.kind == null))), adjustments: ($history | map(select(.kind)))
      }

  # Without interest recalculation, prepayLoan charges the interest of the whole term. Foreclosure stops
  # at the date, and refuses one in the future. Both count what is late, which has a line of its own here.
  getSettlementQuote:
    calls:
      - *loan
      - name: quote
        path: /loans/{{ $in.loan.coreId }}/transactions/template
        query:
          command: '{{ if .loan | flag("isInterestRecalculationEnabled") then "prepayLoan" else "foreclosure" end }}'
          transactionDate: "{{ settlement_date }}"
          dateFormat: yyyy-MM-dd
          locale: en
    reply: |
      (.loan | currency) as $currency
      | (.quote | figure("amount")) as $total
      | (.quote | parts("Portion"; "amount")) as $all
      | (.loan | late_parts) as $late_parts
      | ($all | with_entries(.key as $part | .value |= lesser($late_parts | map(.[$part]) | sum))) as $late
      | {
        remainingPrincipal: ($all.principal | minus($late.principal)),
        interestToDate: ($all.interest | minus($late.interest)),
        prepaymentPenalty: ($all.fees | minus($late.fees)),
        overdueDebt: ([$late.principal, $late.interest, $late.fees] | sum),
        latePenalty: $all.penalties
      }
      | lines($currency; "up"; $total)
      + {currency: $currency, settlementDate: settlement_date, residualMoney: 0, total: ($total | rounded($currency; "up"))}

  listOffers:
    calls:
      - &product
        name: product
        path: /loanproducts/{{ product_id }}
      - *accounts
      - &floating
        name: floating
        when: .product | is_floating and .floatingRateId
        optional: true
        path: /floatingrates/{{ .product.floatingRateId }}
    reply: |
      (.accounts | accounts | map(select(state == "active"))) as $active
      | yearly_rate as $rate | .product | currency as $currency | {offers: [
        select($active != [] and all($active[]; flag("inArrears") | not)) | {
          type: "additional_loan", currency: $currency, annualInterestRate: $rate, terms: monthly_terms,
          minAmount: (optional_field("minPrincipal"; "number") // figure("principal") | rounded($currency; "up")),
          maxAmount: (optional_field("maxPrincipal"; "number") // figure("principal") | rounded($currency; "down")),
          contractNumbers: ($active | map(field("accountNo"; "string")))
        }]}

  previewOffer:
    calls:
      - *product
      - *floating
      - &week
        name: week
        optional: true
        path: /workingdays
      - &client
        name: client
        optional: true
        path: /clients/{{ $in.cuid }}
      - &holidays
        name: holidays
        optional: true
        path: /holidays
        # Office 1 is the head office.
        query: { officeId: "{{ .client.officeId // 1 }}" }
      - name: schedule
        method: POST
        path: /loans
        query: { command: calculateLoanSchedule }
        json: application
    reply: |
      (.product | currency) as $currency | yearly_rate as $rate | .schedule | {
        currency: $currency, annualInterestRate: $rate,
        instalment: (first_instalment | rounded($currency; "up")),
        totalInterest: (figure("totalInterestCharged") | rounded($currency; "up")),
        totalRepayment: (figure("totalRepaymentExpected") | rounded($currency; "up"))
      }

  submitLoanRequest:
    calls:
      - name: product
        path: /loanproducts/{{ product_id }}
        errors:
          # Fineract has no request to settle. Staff post the payment as a foreclosure or a prepayment.
          - when: $in.type == "settlement"
            means: refused
            reason: |
              {
                vi: "Để tất toán, vui lòng thanh toán đúng số tiền trong báo giá và báo cho chúng tôi trong cùng ngày.",
                en: "To settle, pay the total of the quote, and tell us on the same day."
              }
      - *week
      - *client
      - *holidays
      - name: filed
        method: POST
        path: /loans
        json: 'application + {externalId: ("sovay-" + $in.key)}'
    reply: |
      {reference: (.filed | figure("loanId") | tostring), key: $in.key, type: $in.type, status: "pending", createdAt: ($now | todate)}

  listLoanRequests:
    calls:
      - *accounts
    reply: '{requests: [.accounts | all_accounts[] | select(key != null or (state | IN("applied", "rejected"))) | request]}'

  findLoanRequest:
    calls:
      - name: found
        path: /loans
        query: { externalId: "sovay-{{ $in.key }}" }
    reply: |
      first(.found | field("pageItems"; "array")[]
        | select((figure("clientId") | tostring) == $in.cuid and field("externalId"; "string") == "sovay-" + $in.key)
        | request) // null

  # Fineract matches externalId loosely.
  findCustomer:
    calls:
      - name: found
        path: /clients
        query: { externalId: "{{ $in.nationalId }}" }
    reply: first(.found | field("pageItems"; "array")[] | select(.externalId == $in.nationalId) | person) // null

  getCustomer:
    calls:
      - name: client
        path: /clients/{{ $in.cuid }}
    reply: .client | person
