import { Account } from './Account';
import { BusinessDate } from './BusinessDate';
import { Badge, Choice, Field, Form, Panel, Table, type Values } from './parts';
import { dong, qa, query, useLive } from './qa';
import { Requests } from './Requests';
import type { CustomerSummary, TakenPayment } from './schema.gen';

export function Customer({ cuid }: { cuid: string }) {
  const { data } = useLive<CustomerSummary[]>('/customers');
  const customer = data?.find((c) => c.cuid === cuid);
  if (!customer) return data && <Panel title="No such customer">{cuid}</Panel>;
  const notify = ({ text }: Values) => qa('POST', '/notifications', { cuid, title: text('title'), body: text('body') });
  return (
    <>
      <Panel
        title={customer.fullName}
        hint={[cuid, customer.nationalId, customer.dateOfBirth, customer.phone, customer.email].join(' · ')}
      >
        <Table
          head={['Contract', 'Status', 'Due today', 'Next payment', 'Outstanding']}
          empty="No loans."
          rows={customer.loans.map((loan) => [
            loan.contractNumber,
            [
              loan.contractNumber,
              <Badge>{loan.status}</Badge>,
              dong(loan.amountDue),
              loan.nextPaymentDate ? `${dong(loan.nextPaymentAmount)} on ${loan.nextPaymentDate}` : '–',
              dong(loan.totalOutstanding),
            ],
          ])}
        />
      </Panel>
      <Account cuid={cuid} />
      <BusinessDate cuid={cuid} />
      {customer.loans.length > 0 && <Payments customer={customer} />}
      <Requests cuid={cuid} />
      <Panel title="Notification">
        <Form buttons={['Notify']} act={notify}>
          <Field label="Title" name="title" required />
          <Field label="Text" name="body" required />
        </Form>
      </Panel>
    </>
  );
}

function Payments({ customer: { cuid, loans } }: { customer: CustomerSummary }) {
  const { data } = useLive<TakenPayment[]>('/payments' + query({ cuid }));
  const pay = ({ text, whole }: Values) => {
    const loan = loans.find((l) => l.contractNumber === text('contract'));
    const amount = whole('amount') || loan?.amountDue || loan?.nextPaymentAmount;
    return qa('POST', '/payments', { cuid, contractNumber: text('contract'), amount });
  };
  return (
    <Panel title="Payments">
      <Form buttons={['Post payment']} act={pay}>
        <Choice label="Contract" name="contract" options={loans.map((loan) => loan.contractNumber)} />
        <Field label="Amount" name="amount" inputMode="numeric" placeholder="what is due" />
      </Form>
      <Table
        head={['Date', 'Contract', 'Amount', 'State']}
        empty="No payments."
        rows={data?.map(({ reference = '', ...payment }) => [
          reference,
          [
            payment.date,
            payment.contractNumber,
            dong(payment.amount),
            payment.reversed ? (
              <Badge>reversed</Badge>
            ) : (
              <Form buttons={['Reverse']} act={() => qa('POST', `/payments/${reference}/reversal`)} />
            ),
          ],
        ])}
      />
    </Panel>
  );
}
