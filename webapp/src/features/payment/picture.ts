import { encode } from 'uqr';

const MODULE_PIXELS = 12;
const MARGIN = 48;
const BAND_HEIGHT = 112;
const AMOUNT_HEIGHT = 96;
const FACT_HEIGHT = 80;
const LEAST_WIDTH = 720;

function blank(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw.');
  return pen;
}

/** Black on white whatever the brand, for the sake of cheap cameras. */
export function drawCode(payload: string): HTMLCanvasElement {
  const { data, size } = encode(payload, { ecc: 'M', border: 4 });
  const pen = blank(size * MODULE_PIXELS, size * MODULE_PIXELS);
  pen.scale(MODULE_PIXELS, MODULE_PIXELS);
  data.forEach((row, y) =>
    row.forEach((dark, x) => {
      pen.fillStyle = dark ? '#000' : '#fff';
      pen.fillRect(x, y, 1, 1);
    }),
  );
  return pen.canvas;
}

interface Slip {
  payload: string;
  lender: string;
  amount: string;
  facts: [label: string, value: string][];
}

/** The code with what it pays, so that last month's picture is not taken for this month's. It gives a PNG's data URL. */
export function drawSlip({ payload, lender, amount, facts }: Slip): string {
  const code = drawCode(payload);
  const width = Math.max(code.width, LEAST_WIDTH);
  const factsTop = BAND_HEIGHT + code.height + AMOUNT_HEIGHT;
  const pen = blank(width, factsTop + facts.length * FACT_HEIGHT + MARGIN / 2);
  const page = getComputedStyle(document.body);

  function fill(token: string, height: number) {
    pen.fillStyle = page.getPropertyValue(token);
    pen.fillRect(0, 0, width, height);
  }
  function write(text: string, y: number, font: string, token: string) {
    pen.font = `${font} ${page.fontFamily}`;
    pen.fillStyle = page.getPropertyValue(token);
    pen.fillText(text, width / 2, y, width - 2 * MARGIN);
  }

  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  fill('--paper', pen.canvas.height);
  fill('--brand-fill', BAND_HEIGHT);
  write(lender, BAND_HEIGHT / 2, '600 40px', '--on-fill');
  pen.drawImage(code, Math.round((width - code.width) / 2), BAND_HEIGHT);
  write(amount, factsTop - AMOUNT_HEIGHT * 0.7, '600 56px', '--paper-ink');
  facts.forEach(([label, value], index) => {
    const top = factsTop + index * FACT_HEIGHT;
    write(label, top, '400 22px', '--paper-ink');
    write(value, top + 32, '600 28px', '--paper-ink');
  });
  return pen.canvas.toDataURL('image/png');
}

/** Decodes at once, because a browser shares only in direct answer to a tap. */
export function asFile({ url, name }: { url: string; name: string }) {
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (character) => character.charCodeAt(0));
  return new File([bytes], name, { type: 'image/png' });
}
