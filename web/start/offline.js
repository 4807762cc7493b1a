// Has the service worker keep a hosted copy for offline use. The game needs none of this to run.

import { isHosted } from "../door/address.js";
import { ownCopy } from "../features/backup/own-copy.js";
import { whenParsed } from "./parser.js";

/** @type {Promise<void> | undefined} */
let updating;

/** Plain HTTP has none, and with storage blocked the property throws. */
function serviceWorkers() {
  try {
    return isHosted ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => void} listener Called when a reload would bring a newer release. */
export function onNewRelease(listener) {
  const workers = serviceWorkers();
  if (workers?.controller) workers.addEventListener("controllerchange", listener);
}

/** @param {ServiceWorker | null} worker */
async function whenSettled(worker) {
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

async function update() {
  await whenParsed();
  const registration = await serviceWorkers()?.register("service-worker.js");
  if (!registration) return;
  // The browser's cache cannot spare a second download: it goes by address, and may not hold a
  // page of this size at all.
  if (registration.active) await registration.update();
  else registration.installing?.postMessage(ownCopy());
  await whenSettled(registration.installing ?? registration.waiting ?? registration.active);
}

/** Resolves when the host's release has been kept, or cannot be. */
export function updateOfflineCopy() {
  const finish = () => {
    updating = undefined;
  };
  updating ??= update().then(finish, finish);
  return updating;
}

/** Resolves when what is fetched next will be kept, if it can be. */
export async function whenKeeping() {
  if (serviceWorkers()?.controller === null) await updateOfflineCopy();
}
