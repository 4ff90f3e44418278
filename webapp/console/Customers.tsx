import { useState } from 'react';
import { Login } from './Account';
import { Badge, Choice, Field, Form, Panel, Table, UNCHANGED, type Values } from './parts';
import { qa, useLive } from './qa';
import type { CustomerSummary, NewCustomer } from './schema.gen';

const SHOWN = 25;
const NEXT_STEPS: Record<string, NewCustomer['nextStep']> = {
  'face check': { kind: 'face_check', url: 'https://ekyc.example/start' },
  visit: { kind: 'visit' },
};
const pageOf = (cuid: string) => '#Customers/' + encodeURIComponent(cuid);

export function Customers() {
  const [search, setSearch] = useState('');
  const { data } = useLive<CustomerSummary[]>('/customers');
  const found = data?.filter((c) =>
    [c.cuid, c.fullName, c.nationalId, c.phone].join().toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      <Panel
        title="Customers"
        hint="The demo accounts' password is Sovay#Demo26. To register, use the identity number and birth date."
      >
        <Field
          label="Find by CUID, name, identity number or phone"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Table
          head={['Customer', 'Logs in as', 'Identity number', 'Born', 'Loans']}
          empty="No customer matches."
          rows={found?.slice(0, SHOWN).map((c) => [
            c.cuid,
            [
              <a href={pageOf(c.cuid)} lang="vi">
                {c.fullName}
              </a>,
              <Login cuid={c.cuid} />,
              c.nationalId,
              c.dateOfBirth,
              [...new Set(c.loans.map((loan) => loan.status))].map((status) => <Badge key={status}>{status}</Badge>),
            ],
          ])}
        />
        {found && found.length > SHOWN && (
          <p className="hint">{found.length - SHOWN} more match. Narrow the search to see them.</p>
        )}
      </Panel>
      <NewCustomerForm />
    </>
  );
}

async function create({ text, whole }: Values) {
  const loan = {
    contractNumber: text('contractNumber'),
    loanAmount: whole('loanAmount'),
    annualInterestRate: text('rate').replace(',', '.'),
    termMonths: whole('termMonths'),
    disbursementDate: text('disbursementDate'),
    paidInstalments: whole('paidInstalments'),
    downPayment: whole('downPayment'),
    transferText: text('transferText'),
  };
  const customer: NewCustomer = {
    cuid: text('cuid'),
    fullName: text('fullName'),
    nationalId: text('nationalId'),
    dateOfBirth: text('dateOfBirth'),
    phone: text('phone'),
    email: text('email'),
    consent: text('consent'),
    kycRequired: text('kyc') === 'required',
    nextStep: NEXT_STEPS[text('nextStep')],
    loans: loan.contractNumber ? [loan] : [],
  };
  const existing = (await qa<CustomerSummary[]>('GET', '/customers')).find(({ cuid }) => cuid === customer.cuid);
  if (
    existing &&
    !confirm(`${existing.cuid} is ${existing.fullName}. Replace this customer, and lose their loans and requests?`)
  ) {
    return UNCHANGED;
  }
  await qa('POST', '/customers', customer);
  location.hash = pageOf(customer.cuid);
  return undefined;
}

function NewCustomerForm() {
  const [serial] = useState(() => String(Math.floor(Math.random() * 900_000) + 100_000));
  const [today] = useState(() => new Date().toLocaleDateString('sv')); // Swedish writes 2027-01-15, as a date input needs.
  return (
    <Panel title="New customer" hint="Leave the contract number empty for a customer with no loan.">
      <Form buttons={['Create customer']} act={create}>
        <Field label="CUID" name="cuid" defaultValue={'QA' + serial} required />
        <Field label="Full name" name="fullName" defaultValue="Khách Hàng Thử" required />
        <Field label="Identity number" name="nationalId" defaultValue={'000000' + serial} required />
        <Field label="Birth date" name="dateOfBirth" type="date" defaultValue="1990-01-15" required />
        <Field label="Phone" name="phone" defaultValue={'0100' + serial} />
        <Field label="E-mail" name="email" defaultValue={`qa${serial}@example.com`} />
        <Choice label="Consent" name="consent" options={['given', 'declined', 'missing', 'expired']} />
        <Choice label="KYC" name="kyc" options={['done', 'required']} />
        <Choice label="After a new card or contact" name="nextStep" options={['nothing', ...Object.keys(NEXT_STEPS)]} />
        <Field label="Contract number" name="contractNumber" defaultValue={'QA-' + serial} />
        <Field label="Loan amount" name="loanAmount" inputMode="numeric" defaultValue="30.000.000" />
        <Field label="Rate, % a year" name="rate" inputMode="decimal" defaultValue="24" />
        <Field label="Months" name="termMonths" inputMode="numeric" defaultValue="24" />
        <Field label="Disbursed on" name="disbursementDate" type="date" defaultValue={today} />
        <Field label="Instalments paid" name="paidInstalments" inputMode="numeric" defaultValue="0" />
        <Field label="Down payment" name="downPayment" inputMode="numeric" placeholder="none" />
        <Field label="Transfer text" name="transferText" placeholder="from the contract number" />
      </Form>
    </Panel>
  );
}
