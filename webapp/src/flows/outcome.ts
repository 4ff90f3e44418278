import type { Submission } from '@/api/schema.gen';

/** A service request travels as a message, so its own type comes first. */
export const kindOf = ({ type, serviceType }: Submission) => serviceType ?? type;

/**
 * What became of a request.
 * One that the lender turned down at once is listed as `failed` with a reason, and counts as rejected.
 */
export function outcomeOf({ status, reason, cancelled }: Pick<Submission, 'status' | 'reason' | 'cancelled'>) {
  if (cancelled) return 'cancelled';
  return status === 'failed' && reason ? 'rejected' : status;
}

/** A message is answered by e-mail, so once it has arrived no decision follows. */
export const isDeliveredMessage = (request: Submission) =>
  kindOf(request) === 'contact_message' && outcomeOf(request) === 'submitted';
