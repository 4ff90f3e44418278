import { groupDigits } from '@/i18n/format';

/** An input's text and caret, and what the edit put in: nothing for a deletion, and null where the browser does not say. */
interface Edit {
  text: string;
  caret: number;
  inserted: string | null;
}

const GROUPED = /^\d{1,3}([.,]\d{3})*$/;

/** One mark before three digits may be a decimal point. The same mark twice cannot. */
const GROUPED_TWICE = /^\d{1,3}([.,])\d{3}(\1\d{3})+$/;

const digitsOf = (text: string) => text.replace(/\D/g, '');

/** The number in a text of digits and their marks. What else people type, such as "20 triệu", is for the gateway to read. */
export const plainAmount = (text: string) => (GROUPED.test(text) || /^\d+$/.test(text) ? Number(digitsOf(text)) : undefined);

/**
 * Groups the digits after an edit, with the caret behind the same digit.
 * A mark that the borrower typed stays where it is, or "1,5 triệu" would become 15 million.
 */
export function regroup(before: string, { text, caret, inserted }: Edit, mark: string): { text: string; caret: number } {
  const hasOurMarks = before === groupDigits(digitsOf(before), mark);
  const wasGrouped = hasOurMarks || GROUPED_TWICE.test(before);
  // A space, "k" or "n" starts "1500k" or "1500 nghìn". The marks come out again, or "1.500k" could be read as one and a half.
  if (hasOurMarks && /^( |k|n)$/i.test(inserted ?? '') && text === before + inserted) {
    const ungrouped = digitsOf(before) + inserted;
    return { text: ungrouped, caret: ungrouped.length };
  }
  const onlyDigitsChanged = wasGrouped && inserted !== null && /^\d*$/.test(inserted);
  if (!onlyDigitsChanged && !/^\d+$/.test(text)) return { text, caret };

  const grouped = groupDigits(digitsOf(text), mark);
  const digitsAhead = digitsOf(text.slice(0, caret)).length;
  const ahead = new RegExp(`^(\\D?\\d){${digitsAhead}}`).exec(grouped)?.[0] ?? '';
  return { text: grouped, caret: ahead.length };
}
