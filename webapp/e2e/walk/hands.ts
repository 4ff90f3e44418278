import { join } from 'node:path';
import { ROOT } from '../support/stack';
import type { Walk } from './walk';

// How the holder presses controls and fills forms. Fields are known by their names, which do not change with the wording.

const PHOTO = join(ROOT, 'docs/screens.png');
const DATES = { dateOfBirth: '07/05/1990', issueDate: '01/02/2022', date: '10/07/2026' };
const LOST_REPLY_CHANCE = 0.12;

const locate = (walk: Walk, control) => walk.device.tab.locator(`[data-walk="${control.id}"]`);

/** The control may have left the page since it was read, as under a real finger. */
const tap = (walk: Walk, control) =>
  walk.device.tab.evaluate((id) => document.querySelector<HTMLElement>(`[data-walk="${id}"]`)?.click(), control.id);

/** Presses a control. A form's button is pressed only after the form is filled. */
export function press(
  walk: Walk,
  control,
  { loseReply = control.type === 'submit' && walk.random.chance(LOST_REPLY_CHANCE) } = {},
) {
  const submits = control.type === 'submit' && control.form >= 0;
  const description = `${submits ? 'submits' : 'presses'} "${control.label}"${loseReply ? ', and the reply is lost' : ''}`;
  return walk.step(description, async () => {
    const finish = (submits && (await fill(walk, control.form))) || (() => tap(walk, control));
    await (loseReply ? walk.device.losingReply(finish) : finish());
  });
}

/** A code or a login's PIN sends its form by itself, so typing it is left to the function that is returned. */
export async function fill(walk: Walk, form: number) {
  const { holder } = walk;
  const fields = walk.screen.controls.filter((control) => control.form === form && control.tag.match(/input|select|textarea/));
  const personal = holder.freshAnswers({ loggedIn: !!walk.token });
  const secrets = secretsOf(holder, fields);
  const dates = datesOf(fields);
  let finish;

  for (const field of fields) {
    const input = locate(walk, field);
    const answer = personal[field.name] ?? secrets[field.name] ?? dates[field.name];
    if (field.tag === 'select') {
      await input.selectOption(choose(walk, field), { force: true });
    } else if (field.type === 'file') {
      await input.setInputFiles(PHOTO);
      await walk.device.tab.locator('.photo-picker .spin').first().waitFor({ state: 'detached' });
    } else if (field.type === 'search') {
      await input.fill('sai gon', { force: true });
    } else if (field.name === 'code' || (field.name === 'pin' && !walk.token)) {
      finish = async () => retype(input, answer ?? (await holder.latestCode()));
    } else if (answer) {
      if (field.name in personal) noteTyped(walk, answer);
      await input.fill(answer, { force: true });
    }
  }
  return finish;
}

async function retype(input, text) {
  await input.fill('', { force: true });
  await input.fill(text, { force: true });
}

/** A form about a payment has a note. Today is the one day that suits both a promise and a payment already made. */
function datesOf(fields) {
  if (!fields.some(({ name }) => name === 'note')) return DATES;
  return { date: new Date().toLocaleDateString('en-GB', { timeZone: 'Asia/Ho_Chi_Minh' }) };
}

function secretsOf(holder, fields) {
  const named = (name) => fields.find((field) => field.name === name);
  const { pin } = holder.traits;
  return {
    password: named('password')?.autocomplete === 'new-password' ? holder.nextPassword : holder.password,
    currentPassword: holder.password,
    newPassword: holder.nextPassword,
    confirm: named('confirm')?.autocomplete === 'new-password' ? holder.nextPassword : pin,
    currentPin: pin,
    pin,
  };
}

function choose(walk: Walk, { options }) {
  const { username } = walk.holder.customer;
  if (options.includes(username)) return username;
  return walk.random.pick(options.filter(Boolean)) ?? [];
}

function noteTyped(walk: Walk, text) {
  walk.holder.marks.add(text);
  if (!walk.token) walk.typedByVisitors.add(text);
}
