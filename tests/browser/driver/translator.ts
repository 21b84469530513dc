/**
 * Runs in the page, and stands in for the browser's translator, which needs a network. Like it,
 * this puts <font> elements in the place of text nodes, now and as more arrive. The words stay.
 */
export function translatePage() {
  const originals = new WeakMap();
  function translate() {
    const texts = [];
    for (const walk = document.createTreeWalker(document, NodeFilter.SHOW_TEXT); walk.nextNode();)
      texts.push(walk.currentNode);
    for (const text of texts) {
      const { translate, localName } = text.parentElement;
      if (!translate || !text.data.trim() || /font|textarea|title|style|script/.test(localName))
        continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).append(text.data);
      originals.set(font, text);
      text.replaceWith(font);
    }
  }
  new MutationObserver(translate).observe(document, { childList: true, subtree: true });

  // Preact's tree knows what the page should say. `__k` is a node's children, and `__e` its DOM.
  const nodesIn = (tree) => (tree ? [tree.__e, ...(tree.__k ?? []).flatMap(nodesIn)] : []);
  window.translated = () => {
    const trees = [...document.querySelectorAll('body, body > *')].map((root) => root.__k);
    const live = new Set(trees.flatMap(nodesIn));
    const fonts = [...document.querySelectorAll('font:has(font)')];
    const isStale = (font) =>
      !live.has(originals.get(font)) || originals.get(font).data !== font.textContent;
    return { count: fonts.length, stale: fonts.filter(isStale).map((font) => font.textContent) };
  };
}
