// The shell runs while the rest of the page is still arriving. This waits for parts of that rest.

/** Resolves when the parser has added more to the page, or has finished. */
function moreOfThePage() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(done);
    function done() {
      observer.disconnect();
      document.removeEventListener("readystatechange", done);
      resolve(undefined);
    }
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", done);
  });
}

/**
 * A child of the body, once the parser has gone past it; null if the page ends before that.
 * @template {Element} T @param {() => T | null | undefined} look
 */
export async function whenWhole(look) {
  for (;;) {
    const element = look();
    if (element?.nextSibling) return element;
    if (document.readyState !== "loading") return null;
    await moreOfThePage();
  }
}

export async function whenParsed() {
  while (document.readyState === "loading") await moreOfThePage();
}
