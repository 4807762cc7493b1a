// The only code that touches localStorage. The app's tests run this very file.

const PREFIX = "gofish:";
export const [LAST_KEY, SETTINGS_KEY] = [`${PREFIX}last`, `${PREFIX}settings`];

/** @typedef {[string, string | null]} Write A key, and its text or null to remove it. */
/** @typedef {Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">} Area */

export class TabStorage {
  #area;
  #known;

  /**
   * @param {() => Area} area In a sandbox even naming localStorage throws, so it comes late.
   * @param {Map<string, string>} known What Python takes storage to hold.
   */
  constructor(area, known = new Map()) {
    this.#area = area;
    this.#known = known;
  }

  /** All of the game's keys, or none where storage is blocked. */
  read() {
    /** @type {Map<string, string>} */
    const items = new Map();
    try {
      const area = this.#area();
      for (let place = 0; place < area.length; place++) {
        const key = area.key(place);
        const text = key?.startsWith(PREFIX) ? area.getItem(key) : null;
        if (key && text !== null) items.set(key, text);
      }
    } catch {}
    return items;
  }

  isBlocked() {
    try {
      return !this.#area();
    } catch {
      return true;
    }
  }

  /** What Python has yet to hear of. @returns {Write[]} */
  changes() {
    const items = this.read();
    const keys = new Set([...items.keys(), ...this.#known.keys()]);
    const changed = [...keys].filter((key) => items.get(key) !== this.#known.get(key));
    return changed.map((key) => [key, items.get(key) ?? null]);
  }

  /** Python now knows of these. @param {Write[]} writes */
  acknowledge(writes) {
    for (const [key, text] of writes) {
      if (text === null) this.#known.delete(key);
      else this.#known.set(key, text);
    }
  }

  /**
   * Make all of Python's writes, or none. None are made if someone else has written first.
   * @param {Write[]} writes @returns {"done" | "conflict" | "full"}
   */
  commit(writes) {
    if (this.changes().length) return "conflict";
    /** @type {Write[]} */
    const undo = [];
    const held = new Map(/** @type {Iterable<Write>} */ (this.#known));
    for (const [key, text] of writes) {
      if (!this.#write(key, text)) {
        for (const write of undo) this.#write(...write);
        return "full";
      }
      undo.unshift([key, held.get(key) ?? null]);
      held.set(key, text);
    }
    this.acknowledge(writes);
    return "done";
  }

  /**
   * Note the clock as the page is left, when there is no time to ask Python.
   * @param {import("../door.d.ts").Snapshot} snapshot @param {number} time
   * @param {object} picture What the next visit needs to paint the table at once.
   */
  leave({ key, save }, time, picture) {
    const overtaken = this.changes().some(([changed]) => !isSnapshot(changed));
    if (!overtaken) this.#write(key, JSON.stringify({ save, time, ...picture }));
  }

  /**
   * What a new worker should take over from one that has died. Another tab's write is the newer.
   * @param {Record<string, string>} unsaved
   */
  rescue(unsaved) {
    const overtaken = new Map(this.changes());
    return Object.fromEntries(Object.entries(unsaved).filter(([key]) => !overtaken.has(key)));
  }

  /** Says whether the browser took it. @param {string} key @param {string | null} text */
  #write(key, text) {
    try {
      if (text === null) this.#area().removeItem(key);
      else this.#area().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}

/** @param {string} key */
export const isSnapshot = (key) => key.startsWith(`${PREFIX}screen`);

/** @param {() => void} listener Called when another tab changes something that Python reads. */
export function onStorageChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || (key.startsWith(PREFIX) && !isSnapshot(key))) listener();
  });
}
