// Asks the browser not to evict the player's statistics and history.

let asked = false;

export async function persist() {
  // Firefox alone puts this to the player, and no API says so beforehand.
  if (asked || navigator.userAgent.includes("Firefox/")) return;
  asked = true;
  try {
    await navigator.storage.persist();
  } catch {
    // Plain HTTP and sandboxes do not have it. The game needs none of this to run.
  }
}
