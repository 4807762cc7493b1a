// The page that frames this one, if any. It is told of public facts and is never listened to.

export const framed = window.parent !== window;

/** @param {import("../../door.d.ts").HostMessage} message */
export function tellHost(message) {
  if (framed) window.parent.postMessage(message, "*");
}

/** In a frame, focus is the host's until the visitor has come here. */
export const mayTakeFocus = () => !framed || document.hasFocus();
