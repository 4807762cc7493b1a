// The way to the game, in whose frame the workshop lives.

/**
 * @param {import("../door.d.ts").Message | {type: "ready", release: string}} message
 * @param {number} [revision]
 */
export const sendToGame = (message, revision) => parent.postMessage({ ...message, revision }, "*");
