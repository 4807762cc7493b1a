// Runs in the sandboxed frame, which has no origin. It only owns the worker and relays for it.

addEventListener(
  "message",
  ({ source, data: { role, translations, script, pieces }, ports: [port] }) => {
    if (source !== parent) return;
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }) => port.postMessage(data);
    worker.onerror = ({ message }) => port.postMessage({ failure: message });
    port.onmessage = ({ data }) => worker.postMessage(data);
    addEventListener("pagehide", () => worker.terminate());
    worker.postMessage({ role, translations });
    for (const piece of pieces) worker.postMessage(piece);
  },
);
