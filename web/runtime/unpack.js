// Turns base64 pieces of a gzipped part back into a stream of its bytes.

/** @param {string} text */
function decode(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export class Unpacker {
  #gunzip = new DecompressionStream("gzip");
  #writer = this.#gunzip.writable.getWriter();

  /** @param {{text: string, last: boolean}} piece */
  add({ text, last }) {
    // Damage surfaces on the reading side, where it is reported once.
    this.#writer.write(decode(text)).catch(() => {});
    if (last) this.#writer.close().catch(() => {});
  }

  /** @param {string} type */
  response(type) {
    return new Response(this.#gunzip.readable, { headers: { "Content-Type": type } });
  }
}
