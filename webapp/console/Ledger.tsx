import { Badge, Choice, Field, Form, Panel, Table, type Values } from './parts';
import { dong, qa, query, useLive } from './qa';
import type { CustomerSummary, HeldRequest, MadeAdjustment, TakenPayment } from './schema.gen';

const CAUSES = ['chargeback', 'refund', 'overpayment_refund', 'merchant_refund', 'goodwill', 'waiver', 'correction'];

/** Pays the total of the borrower's latest request, as they would. */
async function paySettlement(cuid: string, contractNumber: string) {
  const requests = await qa<HeldRequest[]>('GET', '/requests' + query({ cuid }));
  const amount = requests.find((held) => held.type === 'settlement' && held.contractNumber === contractNumber)?.amount;
  if (!amount) throw new Error('No settlement has been asked for on this loan.');
  await qa('POST', '/payments', { cuid, contractNumber, amount });
  return `Posted ${dong(amount)}.`;
}

export function Payments({ customer: { cuid, loans } }: { customer: CustomerSummary }) {
  const pay = async ({ text, positive, button }: Values) => {
    const contractNumber = text('contract');
    if (button === 'Write loan off') return qa('POST', '/write-offs', { cuid, contractNumber });
    if (button === 'Pay settlement') return paySettlement(cuid, contractNumber);
    const loan = loans.find((l) => l.contractNumber === contractNumber);
    const chargesOnly = button === 'Pay late charges';
    const due = chargesOnly ? loan?.dueParts?.lateCharges : loan?.amountDue || loan?.nextPaymentAmount;
    const amount = positive('amount') ?? due;
    if (!amount) throw new Error(chargesOnly ? 'This loan has no late charges.' : 'Nothing is due on this loan. Type an amount.');
    await qa('POST', '/payments', { cuid, contractNumber, amount, purpose: chargesOnly ? 'charge' : undefined });
    return `Posted ${dong(amount)}.`;
  };
  return (
    <Panel title="Payments" hint="More than the settlement quote overpays a loan. After a write-off, a payment is a recovery.">
      <Form buttons={['Post payment', 'Pay late charges', 'Pay settlement', 'Write loan off']} act={pay}>
        <Choice label="Contract" name="contract" options={loans.map((loan) => loan.contractNumber)} />
        <Field label="Amount" name="amount" inputMode="numeric" placeholder="what is due" />
      </Form>
      <Entries cuid={cuid} route="payments" />
    </Panel>
  );
}

export function Adjustments({ customer: { cuid, loans } }: { customer: CustomerSummary }) {
  const adjust = ({ text, positive }: Values) =>
    qa('POST', '/adjustments', {
      cuid,
      contractNumber: text('contract'),
      cause: text('cause'),
      amount: positive('amount'),
      instalment: positive('instalment'),
    });
  return (
    <Panel title="Adjustments" hint="Leave the amount empty to refund a whole overpayment, or to waive a whole instalment.">
      <Form buttons={['Post adjustment']} act={adjust}>
        <Choice label="Contract" name="contract" options={loans.map((loan) => loan.contractNumber)} />
        <Choice label="Cause" name="cause" options={CAUSES} />
        <Field label="Amount" name="amount" inputMode="numeric" />
        <Field label="Instalment to waive" name="instalment" inputMode="numeric" />
      </Form>
      <Entries cuid={cuid} route="adjustments" />
    </Panel>
  );
}

function Entries({ cuid, route }: { cuid: string; route: 'payments' | 'adjustments' }) {
  const { data } = useLive<(TakenPayment | MadeAdjustment)[]>(`/${route}` + query({ cuid }));
  return (
    <Table
      head={['Date', 'Contract', 'Kind', 'Amount', 'State']}
      empty={`No ${route}.`}
      rows={data?.map(({ reference = '', ...entry }) => [
        reference,
        [
          entry.date,
          entry.contractNumber,
          'kind' in entry ? entry.cause : (entry.purpose ?? 'instalment'),
          dong(entry.amount),
          entry.reversed ? (
            <Badge>reversed</Badge>
          ) : (
            <Form buttons={['Reverse']} act={() => qa('POST', `/${route}/${reference}/reversal`)} />
          ),
        ],
      ])}
    />
  );
}
