// Hands the visitor a file.

/** @param {string} name @param {BlobPart[]} contents @param {string} type */
export function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob(contents, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
