// The page's address. Python reads the parameters; this only hands them over and changes them.

import { framed } from "../features/embed/host.js";

export const parameters = () => Object.fromEntries(new URLSearchParams(location.search));

/** Before Python is up, this is all that is known of which screen it will be. @param {string} key */
export const asksFor = (key) => parameters()[key] === "1";

const iconsBookmark = () => (location.hash.startsWith("#origin=") ? location.hash.slice(1) : "");

/** What Python has left in this entry of the tab's history, or in an icon. @returns {string} */
export const bookmark = () => history.state?.bookmark ?? iconsBookmark();

export const bareAddress = () => location.href.replace(/[?#].*/, "");

/** A page saved under another name has no site around it, and a frame is a guest. */
export const isHosted = !framed && /^https?:.*\/(index(\.html)?)?$/.test(bareAddress());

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
  if (iconsBookmark()) address.hash = "";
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
