// Runs in the sandboxed frame, which has no origin. It only owns the worker and relays for it.

import { Unpacker } from "../engine/unpack.js";

addEventListener("message", async ({ source, data: pieces, ports: [port] }) => {
  if (source !== parent) return;
  const script = new Unpacker();
  const text = script.response("text/javascript").blob();
  for (const piece of pieces) if (piece.part === "worker") script.add(piece);
  const worker = new Worker(URL.createObjectURL(await text));
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = ({ message }) => port.postMessage({ failure: message });
  port.onmessage = ({ data }) => worker.postMessage(data);
  addEventListener("pagehide", () => worker.terminate());
  for (const piece of pieces) if (piece.part !== "worker") worker.postMessage(piece);
});
