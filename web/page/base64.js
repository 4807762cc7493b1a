// A file's bytes as text, which can cross to Python in JSON.

/** @param {Blob} file @returns {Promise<string>} */
export function toBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    // What cannot be read arrives empty, and is refused as such.
    reader.onloadend = () => resolve(`${reader.result ?? ""}`.split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
