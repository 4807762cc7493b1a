// Reports what changed in localStorage and carries out Python's writes. It reads none of it.

const PREFIX = "gofish:";

/** @param {string} key */
export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Says whether the browser took it. @param {string} key @param {string | null} text */
function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function ourKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return []; // In a sandbox, even naming localStorage throws.
  }
}

export class Storage {
  /** What Python was last told. @type {Map<string, string | null>} */
  #told = new Map();

  #toldBefore = this.#told;

  #changes() {
    return [...new Set([...ourKeys(), ...this.#told.keys()])]
      .map((key) => /** @type {const} */ ([key, stored(key)]))
      .filter(([key, text]) => text !== (this.#told.get(key) ?? null));
  }

  /** The keys that changed since the last report, by anyone's doing. */
  report() {
    const changes = this.#changes();
    [this.#toldBefore, this.#told] = [this.#told, new Map([...this.#told, ...changes])];
    return Object.fromEntries(changes);
  }

  /** The last report was not heard. */
  takeBack() {
    this.#told = this.#toldBefore;
  }

  /**
   * Write in order, stopping at the first refusal.
   * @param {[string, string | null][]} writes
   * @param {string | null} whole If given, a refusal undoes them all and is told of this key.
   * @returns {import("./types.js").Message | null} What Python must hear, if anything went wrong.
   */
  write(writes, whole) {
    // Another tab got in while Python was deciding, so it must decide again.
    if (writes.length && this.#changes().length) return { type: "sync" };
    const refused = writes.findIndex(([key, text]) => !put(key, text));
    if (refused < 0) return null;
    for (const [key] of whole ? writes.slice(0, refused).reverse() : []) {
      put(key, this.#told.get(key) ?? null);
    }
    return { type: "refused", key: whole ?? writes[refused][0] };
  }
}

/** @param {() => void} listener Called when another tab changes one of our keys. */
export function onStorageChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
}
