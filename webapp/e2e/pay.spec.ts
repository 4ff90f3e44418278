import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleContent } from './support/content';
import { expect, loan, test } from './support/fixtures';
import { scanQr } from './support/qr';

test('an overdue borrower pays, and sees the receipt with no reload', async ({ user, stack, page }) => {
  const who = await stack.customer({ loans: [loan('0123/2026/HĐTD', 4)] });
  await user.logIn(who);
  const asked = page.waitForResponse(/payment-qr/);
  const watching = page.waitForResponse(/payment-watch/);
  await user.press('loans:pay');
  const { amount, payload } = (await (await asked).json()).data;
  await watching;
  await expect(user.control('pay:for.overdue')).toBeChecked();
  await expect(user.front.getByRole('img', { name: /VietQR/ })).toBeInViewport();
  if (user.onPhone) await expect(user.control('loans:saveQr')).toBeInViewport({ ratio: 1 });
  await user.look('pay overdue');

  const saving = page.waitForEvent('download');
  await user.press('loans:saveQr');
  const picture = readFileSync(await (await saving).path());
  if (process.env.SOVAY_TEST_SHOTS) writeFileSync(join(process.env.SOVAY_TEST_SHOTS, 'saved-picture.png'), picture);
  expect(await scanQr(page, `data:image/png;base64,${picture.toString('base64')}`)).toBe(payload);

  const { reference } = await stack.qa('POST', '/payments', {
    cuid: who.cuid,
    contractNumber: who.loans[0].contractNumber,
    amount,
  });
  await expect(user.front.getByText(reference)).toBeVisible({ timeout: 10_000 });
  await user.sees('flows:due.by', { date: '15/07/2026' });
  await expect(user.front.getByRole('img', { name: /VietQR/ })).toHaveCount(0);
  await user.look('pay receipt');
  await page.reload();
  await user.reads(reference);
  await user.press('pay:payMore');
  await expect(user.control('pay:for.next')).toBeChecked();

  await user.open(`/customer/payment-history/${encodeURIComponent(who.loans[0].contractNumber)}`);
  await user.look('history with receipts');
  await user.press('pay:receipt.open');
  await user.sees('pay:receipt.title');
  await user.reads(reference);
  const receipt = page.waitForEvent('download');
  await user.press('pay:receipt.save');
  expect((await receipt).suggestedFilename()).toBe('bien-nhan-2026-07-01-0123-2026-HDTD.pdf');
  await stack.qa('POST', `/payments/${reference}/reversal`);
  await page.reload();
  await user.sees('pay:receipt.reversed');
  await user.look('reversed receipt');
});

test('the bank is remembered, and links and the shared picture follow the amount @phone', async ({ user, ownStack, page }) => {
  const content = sampleContent();
  const banks = ['a', 'b'].map((id) => ({ name: `Ngân hàng Mẫu ${id}`, link: `https://${id}.example/pay?amount={amount}` }));
  writeFileSync(join(content, 'banks.yaml'), JSON.stringify({ banks }));
  const stack = await ownStack({ settings: () => ({ SOVAY_CONTENT_DIR: content }) });
  await page.context().route('https://b.example/**', (route) => route.fulfill({ body: 'bank' }));
  await page.addInitScript(`
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      const reader = new FileReader();
      reader.onload = () => (window.shared = reader.result);
      reader.readAsDataURL(file);
    };
  `);
  await user.logIn(await stack.customer({ loans: [loan('BANK', 4)] }), '/customer/payment/BANK');

  await user.press('pay:bank.mine');
  await user.look('which bank');
  const opening = page.context().waitForEvent('page');
  await user.front.getByRole('link', { name: banks[1].name }).click();
  await (await opening).close();
  await page.reload();
  await expect(user.control('pay:bank.open', banks[1])).toBeInViewport({ ratio: 1 });
  await user.look('my bank');

  await user.press('pay:for.next');
  await user.sees('pay:arrearsFirst');
  await expect(user.control('pay:bank.open', banks[1])).toHaveAttribute('href', 'https://b.example/pay?amount=1586133');
  await expect(user.control('pay:payWith', { name: 'Ví Mẫu' })).toHaveAttribute('href', /amount=1586133/);
  await user.press('pay:share');
  await page.waitForFunction('window.shared');
  expect(await scanQr(page, await page.evaluate('window.shared'))).toContain('54071586133');

  await user.open('/customer/payment/BANK?for=settlement');
  await user.sees('pay:chooseFirst');
});
