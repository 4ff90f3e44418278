import { expect, loan, test } from './support/fixtures';
import { freePort } from './support/stack';

test('a list of loans that lacks a core says so, and never that nothing is due', async ({ user, ownStack, page }) => {
  const away = `http://127.0.0.1:${await freePort()}`;
  const stack = await ownStack({
    settings: () => ({ SOVAY_UPSTREAMS_LOAN_CORES: 'goods', SOVAY_UPSTREAMS_LOAN_CONNECTIONS_GOODS_URL: away }),
  });
  await user.logIn(await stack.customer({ loans: [loan('CASH-1')] }));
  await user.sees('partial');
  await user.reads('CASH-1');
  await user.look('a core away');

  await user.alterReplies('/home', (home) => (home.loans[0].status = 'closed'));
  await page.reload();
  await user.sees('loans:otherLoans');
  await user.sees('partial');
  await expect(user.front).not.toContainText(user.t('loans:nothingDue'));
});
