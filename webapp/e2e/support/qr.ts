import jsQR from 'jsqr';

/** Reads the QR code in a picture, as a bank's app would. It is drawn at a third of its size, which is quicker to read. */
export async function scanQr(page, dataUrl: string) {
  const { pixels, width, height } = await page.evaluate(async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    const width = Math.round(picture.width / 3);
    const height = Math.round(picture.height / 3);
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(picture, 0, 0, width, height);
    return { width, height, pixels: pen.getImageData(0, 0, width, height).data.join() };
  }, dataUrl);
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height).data;
}
