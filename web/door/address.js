// The page's address. Python reads the parameters; this only hands them over and changes them.

export const parameters = () => Object.fromEntries(new URLSearchParams(location.search));

/** Before Python is up, this is all that is known of which screen it will be. @param {string} key */
export const asksFor = (key) => parameters()[key] === "1";

/** What Python has left in this entry of the tab's history. @returns {string} */
export const bookmark = () => history.state?.bookmark ?? "";

export const bareAddress = () => location.href.replace(/[?#].*/, "");

/** This page with all but its embedding. */
export function fullPage() {
  const address = new URL(location.href);
  address.searchParams.delete("embed");
  return address.href;
}

/** @param {import("../door.d.ts").ChangeAddress} effect */
export function changeAddress({ parameters: changes, bookmark }) {
  const address = new URL(location.href);
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) address.searchParams.delete(key);
    else address.searchParams.set(key, value);
  }
  // A chat program would take a last full stop for the end of a sentence.
  address.search = address.search.replace(/\.$/, "%2E");
  replaceEntry({ bookmark }, address);
}

/** Changes this page's entry in the browser's history. @param {object} state @param {URL} [address] */
export function replaceEntry(state, address) {
  try {
    history.replaceState(state, "", address);
  } catch {
    // Some sandboxes forbid this, and they have no save to come back to.
  }
}
