// Takes photos in: from a picture, or from the deck file or backup that carries them.

/** @import { PhotoRefused } from "../../door.d.ts" */
import { addPhotos } from "../../door/photos.js";
import { send } from "../../door/send.js";

const MILLION = 1e6;
const [LARGEST_PICTURE, MOST_PIXELS, LARGEST_FILE] = [25, 110, 300]; // In millions.
const [LONGER_SIDE, QUALITY] = [600, 0.8]; // That is 300 dots an inch on a printed card.
const [NAME, ADDRESS] = [/^photo-[0-9a-f]{16}$/, /^data:image\/(jpeg|png|webp);base64,[\w+/]+=*$/];
const LONGEST_ADDRESS = MILLION / 2;

/** @param {PhotoRefused["reason"]} reason */
export function refuse(reason, limit = 0) {
  send({ type: "photo_refused", reason, limit });
  return null;
}

/** Says whether they are kept. @param {Record<string, string>} photos */
async function keep(photos) {
  try {
    await addPhotos(photos);
    return true;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return refuse(isFull ? "no_room" : "blocked");
  }
}

/** Only its pixels reach the canvas, and the browser has turned those upright. @param {HTMLImageElement} image */
function redrawn(image) {
  const scale = Math.min(1, LONGER_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.ceil(side * scale),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(
    0,
    0,
    width,
    height,
  );
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", QUALITY);
}

/** By FNV-1a, so that one photo is kept once. A page on plain HTTP has no `crypto.subtle`. @param {string} photo */
function nameOf(photo) {
  let hash = 0xcbf29ce484222325n;
  for (const each of photo)
    hash = BigInt.asUintN(64, (hash ^ BigInt(each.charCodeAt(0))) * 0x100000001b3n);
  return `photo-${hash.toString(16).padStart(16, "0")}`;
}

/** The name under which it is now kept, unless Python has been told why not. @param {Blob} file */
export async function takePhoto(file) {
  if (file.size > LARGEST_PICTURE * MILLION) return refuse("too_large", LARGEST_PICTURE);
  const [image, address] = [new Image(), URL.createObjectURL(file)];
  let photo;
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels > MOST_PIXELS * MILLION) return refuse("too_many_pixels", MOST_PIXELS);
    await image.decode();
    photo = redrawn(image);
    if (!ADDRESS.test(photo)) return refuse("unreadable");
  } catch {
    const looksLikeOne =
      file.type.startsWith("image/") ||
      (file instanceof File && /\.(hei[cf]|dng|cr\d|nef)$/i.test(file.name));
    return refuse(looksLikeOne ? "unreadable" : "no_picture");
  } finally {
    URL.revokeObjectURL(address);
  }
  const name = nameOf(photo);
  return (await keep({ [name]: photo })) && name;
}

/** @param {Blob} file @returns {Promise<unknown>} */
function parsed(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  const read = new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return read.then(() => JSON.parse(`${reader.result}`)).catch(() => null);
}

/** @param {[string, unknown]} entry */
const isSound = ([name, photo]) =>
  NAME.test(name) &&
  typeof photo === "string" &&
  photo.length <= LONGEST_ADDRESS &&
  ADDRESS.test(photo);

/**
 * Keeps a document's photos, and gives the rest for Python to check. Those of one that Python
 * refuses are dropped again, as are any others that nothing uses.
 * @param {File} file @param {number} limit Python's.
 */
export async function withoutPhotos(file, limit) {
  if (file.size > LARGEST_FILE * MILLION) return refuse("too_large", LARGEST_FILE);
  const contents = await parsed(file);
  if (contents === null) return file.slice(0, limit); // Enough for Python to say what is wrong.
  const { photos, ...rest } = Object(contents);
  if (photos === undefined) return file;
  if (photos !== Object(photos) || !Object.entries(photos).every(isSound)) return refuse("damaged");
  return (await keep(photos)) && new Blob([JSON.stringify(rest)]);
}
