/** Runs in the page. It names each text that is clipped, squeezed, too big for its box, or broken inside an amount or a word. */
export function cutOffTexts(): string[] {
  const SLACK = 1.5;
  const UNBREAKABLE = { amount: /\d{1,3}([.,]\d{3})+(\s₫)?/g, word: /[\p{L}\d]+/gu };

  function linesOf(node: Node, start: number, end: number) {
    const range = document.createRange();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function faultOf(node: Node) {
    const lines = linesOf(node, 0, node.textContent.length);
    for (const [kind, pattern] of Object.entries(UNBREAKABLE)) {
      for (const { index, 0: text } of node.textContent.matchAll(pattern)) {
        if (linesOf(node, index, index + text.length).length > 1) return `broken ${kind}`;
      }
    }
    const words = node.textContent.trim().split(/\s+/).length;
    const squeezed = words >= 4 && lines.length >= words;
    return overflowOf(node, lines) ?? (squeezed ? 'one word a line' : undefined);
  }

  function overflowOf(node: Node, lines: DOMRect[]) {
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY, display, position } = getComputedStyle(box);
      // What is in a slider or a wide table can be scrolled to.
      if (overflowX === 'auto' && box.role !== 'dialog') return undefined;
      if (display === 'inline' || display === 'contents') continue;
      const edge = box.getBoundingClientRect();
      if (lines.some(({ left, right }) => left < edge.left - SLACK || right > edge.right + SLACK)) return 'too wide';
      if (overflowY === 'hidden' && lines.some(({ bottom }) => bottom > edge.bottom + SLACK)) return 'too tall';
      if (position === 'fixed') return undefined;
    }
  }

  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const parent = node.parentElement;
    if (!node.textContent.trim() || !parent.checkVisibility() || parent.closest('.visually-hidden, .leaflet-container')) continue;
    const fault = faultOf(node);
    if (fault) found.push(`${fault}: ${node.textContent.slice(0, 60)}`);
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) found.push('the page scrolls sideways');
  return found;
}
