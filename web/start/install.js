// Lets a hosted copy be installed and opened offline.

import { framed } from "../features/embed/host.js";

// A page saved under another name has no site around it, and a frame is a guest.
const hosted =
  !framed && /^https?:.*\/(index(\.html)?)?$/.test(location.origin + location.pathname);

/** @param {string} rel @param {string} href */
const link = (rel, href) =>
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));

/** Plain HTTP has none, and with storage blocked the property throws. */
function serviceWorkers() {
  try {
    return hosted ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => void} listener Called when a reload would bring a newer release. */
export function onNewRelease(listener) {
  const workers = serviceWorkers();
  if (workers?.controller) workers.addEventListener("controllerchange", listener);
}

/** Call once the game runs, so that the offline copy does not compete with the first load. */
export async function install() {
  if (!hosted) return;
  link("manifest", "manifest.webmanifest");
  link("apple-touch-icon", "icon-192.png");
  try {
    await (await serviceWorkers()?.register("service-worker.js"))?.update();
  } catch {
    // Offline, or storage is blocked. The game needs none of this to run.
  }
}
