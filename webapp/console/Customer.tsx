import { Account } from './Account';
import { BusinessDate } from './BusinessDate';
import { Adjustments, Payments } from './Ledger';
import { Badge, Field, Form, Panel, Table, type Values } from './parts';
import { PaymentNotice } from './PaymentNotice';
import { dong, qa, useLive } from './qa';
import { Requests } from './Requests';
import type { CustomerSummary } from './schema.gen';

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
          head={['Contract', 'Status', 'Due today', 'Next payment', 'Outstanding', 'Overpaid']}
          empty="No loans."
          rows={customer.loans.map((loan) => [
            loan.contractNumber,
            [
              loan.contractNumber,
              <Badge>{loan.status}</Badge>,
              dong(loan.amountDue),
              loan.nextPaymentDate ? `${dong(loan.nextPaymentAmount)} on ${loan.nextPaymentDate}` : '–',
              dong(loan.totalOutstanding),
              dong(loan.amountOverpaid),
            ],
          ])}
        />
      </Panel>
      <Account cuid={cuid} />
      <BusinessDate cuid={cuid} />
      {customer.loans.length > 0 && (
        <>
          <Payments customer={customer} />
          <PaymentNotice customer={customer} />
          <Adjustments customer={customer} />
        </>
      )}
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
