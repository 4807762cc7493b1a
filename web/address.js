// The page's address. Python reads the parameters; this only hands them over and changes them.

export const parameters = () => Object.fromEntries(new URLSearchParams(location.search));

export const embedded = new URLSearchParams(location.search).get("embed") === "1";

export const asksForChildren = () => new URLSearchParams(location.search).get("children") === "1";

export const bareAddress = () => location.href.replace(/[?#].*/, "");

/** This page with all but its embedding. */
export function fullPage() {
  const address = new URL(location.href);
  address.searchParams.delete("embed");
  return address.href;
}

/** @param {Record<string, string | null>} changes Null removes a parameter. */
export function changeParameters(changes) {
  const address = new URL(location.href);
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) address.searchParams.delete(key);
    else address.searchParams.set(key, value);
  }
  replaceEntry(null, address);
}

/** Changes this page's entry in the browser's history. @param {object | null} state @param {URL} [address] */
export function replaceEntry(state, address) {
  try {
    history.replaceState(state, "", address);
  } catch {
    // Some sandboxes forbid this, and they have no save to come back to.
  }
}
