// The page's address. Python reads the parameters; this only hands them over and tidies up.

export const parameters = () => [...new URLSearchParams(location.search)];

export const embedded = new URLSearchParams(location.search).get("embed") === "1";

export const bareAddress = () => location.href.replace(/[?#].*/, "");

/** This page with all but its embedding. */
export function fullPage() {
  const address = new URL(location.href);
  address.searchParams.delete("embed");
  return address.href;
}

/** Take out parameters that no longer describe the game, so that a reload does not undo it. @param {string[]} keys */
export function forgetParameters(keys) {
  const address = new URL(location.href);
  if (!keys.some((key) => address.searchParams.has(key))) return;
  for (const key of keys) address.searchParams.delete(key);
  try {
    history.replaceState(null, "", address);
  } catch {
    // Some sandboxes forbid this, and they have no save to come back to.
  }
}
