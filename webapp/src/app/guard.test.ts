import { expect, test } from 'vitest';
import { detour } from './guard';

const borrower = (roles, owed?) => ({ token: 'token', user: { username: 'an', roles }, owed });

test.each([
  [{ access: 'borrower' }, {}, '/'],
  [{ access: 'expired' }, {}, '/'],
  [{ access: 'visitor' }, {}, undefined],
  [{ access: 'borrower' }, borrower([], 'default'), '/default-password'],
  [{ access: 'default' }, borrower([], 'expired'), '/expired-password'],
  [{ access: 'expired' }, borrower([], 'expired'), undefined],
  [{ access: 'borrower', roles: ['editor'] }, borrower(['develop']), '/401'],
  [{ access: 'borrower', roles: ['editor'] }, borrower(['admin']), undefined],
])('%j for %j leads to %s', (route, session, wanted) => {
  expect(detour(route, session)).toBe(wanted);
});
