import { Panel, Table } from './parts';
import { dateAndTime, useLive } from './qa';
import type { ConsentRecord, ContactMessage, Interest } from './schema.gen';

/** What visitors sent to the lender, other than requests. */
export function Received() {
  return (
    <>
      <ContactMessages />
      <ConsentRecords />
      <Interests />
    </>
  );
}

function ContactMessages() {
  const { data } = useLive<ContactMessage[]>('/contact-messages');
  return (
    <Panel title="Contact messages" hint="What the CRM received from the contact form, newest first.">
      <Table
        head={['From', 'E-mail', 'Category', 'Message']}
        empty="No contact messages yet."
        rows={data?.map((message, index) => [
          String(data.length - index),
          [
            message.fullName,
            message.email,
            message.category ?? '–',
            <div className="written">
              <b>{message.title}</b>
              <p>{message.content}</p>
            </div>,
          ],
        ])}
      />
    </Panel>
  );
}

function purposes({ choices }: ConsentRecord, answer: boolean) {
  const answered = Object.keys(choices).filter((purpose) => choices[purpose] === answer);
  return answered.join(', ') || '–';
}

function ConsentRecords() {
  const { data } = useLive<ConsentRecord[]>('/consent-records');
  return (
    <Panel title="Consent records" hint="What the consent system received, newest first.">
      <Table
        head={['Time', 'Who', 'Verified by', 'Notice', 'Agreed to', 'Refused']}
        empty="No consent records yet."
        rows={data?.map((record, index) => [
          String(data.length - index),
          [
            dateAndTime(record.decidedAt),
            record.cuid ?? record.phone,
            record.verifiedBy,
            `${record.noticeVersion} (${record.language})`,
            purposes(record, true),
            purposes(record, false),
          ],
        ])}
      />
    </Panel>
  );
}

function Interests() {
  const { data } = useLive<Interest[]>('/interests');
  return (
    <Panel title="Interests in products" hint="What the CRM received after consent links, newest first.">
      <Table
        head={['From', 'Phone', 'Product', 'Campaign']}
        empty="No interests yet."
        rows={data?.map(({ key, fullName, phone, product, campaign }) => [key, [fullName, phone, product, campaign ?? '–']])}
      />
    </Panel>
  );
}
