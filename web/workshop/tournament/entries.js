// Reads the class's files.

import { toBase64 } from "../../page/base64.js";
import { fillText } from "../../page/placeholders.js";
import { build, labels } from "../build.js";

export const MOST_FILES = 30;

/** @typedef {[string, string]} Entry A file's name, and its bytes in base64. */

/** @param {Entry[]} entered @param {File[]} files */
export async function withFiles(entered, files) {
  const [entries, problems] = [[...entered], new Set(/** @type {string[]} */ ([]))];
  for (const file of files) {
    const data = file.size > build.longest_code ? "" : await toBase64(file);
    const facts = { file: file.name, limit: build.longest_code / 1000 };
    if (!data && (file.size || !file.name.endsWith(".py"))) {
      problems.add(fillText(labels.not_entered, facts));
      continue;
    }
    if (entries.some(([name]) => name === file.name))
      problems.add(fillText(labels.same_name, facts));
    entries.push([file.name, data]);
  }
  if (entries.length <= MOST_FILES) return { files: entries, problems: [...problems] };
  const facts = { count: entries.length, limit: MOST_FILES };
  return { files: entered, problems: [fillText(labels.too_many_files, facts)] };
}

/** @param {Entry[]} one @param {Entry[]} other */
export const areSame = (one, other) =>
  one.length === other.length &&
  one.every(([name, data], place) => name === other[place][0] && data === other[place][1]);
