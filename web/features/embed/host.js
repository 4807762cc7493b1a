// The page that frames this one, if any. It is told of public facts and is never listened to.

import { isWebKit } from "../../page/browser.js";

export const framed = window.parent !== window;

/** Safari keeps the storage of another site's frame only until it quits, and gives no sign. */
export const isForgetful = isWebKit && [...location.ancestorOrigins].some((its) => its !== origin);

/** @param {import("../../door.d.ts").HostMessage} message */
export function tellHost(message) {
  if (framed) window.parent.postMessage(message, "*");
}

/** In a frame, focus is the host's until the visitor has come here. */
export const mayTakeFocus = () => !framed || document.hasFocus();
