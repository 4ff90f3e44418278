export const PIN_LENGTH = 6;

/** The digits of what was typed or pasted, which may be a whole SMS. */
export function readCode(typed: string, length: number): string {
  const text = typed.normalize('NFKC');
  const whole = text.split(/\D+/).filter((run) => run.length === length);
  return whole.length === 1 && whole[0] ? whole[0] : text.replace(/\D/g, '');
}

/** Drops only spaces. An accented letter stays, for the gateway to refuse by name. */
export const readPin = (typed: string) => typed.normalize('NFKC').replace(/[\s\p{Cf}]/gu, '');
