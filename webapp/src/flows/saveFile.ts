/** Asks the browser to save a file. An in-app browser may ignore this, so screens offer another way too. */
export function saveFile({ url, name }: { url: string; name: string }) {
  const link = Object.assign(document.createElement('a'), { href: url, download: name });
  document.body.append(link);
  link.click();
  link.remove();
}
