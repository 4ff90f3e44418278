import { Fragment } from 'react';
import { dateAndTime } from './qa';
import type { HeldRequest } from './schema.gen';

/** As the CRM's contract sends it, with the picture in base64. */
interface Photo {
  side: string;
  jpeg: string;
}

/** All that the gateway sent with a request, under the names that it used. */
export function RequestDetails({ request }: { request: HeldRequest }) {
  const { contractNumber, termMonths, createdAt, details } = request;
  const received = dateAndTime(createdAt);
  const { photos = [], ...fields }: Record<string, unknown> = { received, contractNumber, termMonths, ...details };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  return (
    <details>
      <summary>{request.serviceType ?? request.type}</summary>
      <dl>
        {given.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{typeof value === 'string' ? value : JSON.stringify(value)}</dd>
          </Fragment>
        ))}
      </dl>
      {(photos as Photo[] | null)?.map(({ side, jpeg }, index) => (
        <figure key={index}>
          <figcaption>{side}</figcaption>
          <img src={'data:image/jpeg;base64,' + jpeg} alt={side === 'receipt' ? 'Receipt' : `Identity card, ${side}`} />
        </figure>
      ))}
    </details>
  );
}
