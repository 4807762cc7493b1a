// The runtime follows the shell in the page, as base64 pieces. This reads them as they arrive.

/** @typedef {{part: string, last: boolean, text: string}} Piece */

const arrived = document.getElementsByTagName("script");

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
 * @param {number} total How many pieces the build wrote.
 * @param {string} cutShort What to say if some never come.
 * @returns {AsyncGenerator<Piece>}
 */
export async function* pieces(total, cutShort) {
  for (let count = 0; count < total; ) {
    const element = [...arrived].filter((script) => script.dataset.part)[count];
    // A piece is whole once the parser has gone past it.
    if (element?.nextSibling) {
      const { part = "", left } = element.dataset;
      count += 1;
      yield { part, last: left === "0", text: element.text };
    } else if (document.readyState === "loading") {
      await moreOfThePage();
    } else {
      throw new Error(cutShort);
    }
  }
}
