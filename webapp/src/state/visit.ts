import type { FailureDetails } from '@/api/schema.gen';
import { randomId, sha256Hex } from './crypto';
import { signal } from './signals';
import { deviceStorage, parsed } from './storage';

export type Ending = 'logout' | 'timeout' | 'otherDevice' | NonNullable<FailureDetails['endedBecause']>;

/**
 * One turn at the device, shared by its tabs. Every login and every end of a session starts a new one.
 * Whatever the browser keeps belongs to a visit, so nothing passes from one person to the next.
 */
export interface Visit {
  id: string;
  /** Who is logged in, as markOf gives it. */
  person?: string;
  /** Why the session before this visit ended. */
  ended?: Ending;
}

const VISIT_KEY = 'visit';

/** Stands for a person in storage and in the browser's history, without naming them. */
export const markOf = (username: string) => sha256Hex(username).slice(0, 16);

export function shareVisit(next: Visit): Visit {
  deviceStorage.set(VISIT_KEY, JSON.stringify(next));
  return next;
}

export const startVisit = (fields: Omit<Visit, 'id'>) => shareVisit({ id: randomId(), ...fields });

/** The device's visit. Another tab may have started it while this one slept. */
export const deviceVisit = () => parsed<Visit>(deviceStorage.get(VISIT_KEY)) ?? startVisit({});

/** The visit that this tab's screen and drafts belong to. */
export const visit = signal(deviceVisit());
