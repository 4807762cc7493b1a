// The pupil's bot: its code and name, which the game keeps, and its file.

/** @import { Source } from "../../door.d.ts" */
import { download } from "../../output/download.js";
import { fillText } from "../../page/placeholders.js";
import { build, labels } from "../build.js";
import { sendToGame } from "../game.js";
import { makeEditor } from "./editor.js";

const UNNAMED = "my_bot.py";

/** Its message is for the pupil. */
export class Refusal extends Error {}

export class Bot {
  name = "";
  /** The installed bot that plays in place of the editor's, if any. */
  installed = "";
  editor;
  #storedCode = "";
  /** The last that was downloaded or opened, and so is safe to replace. */
  #codeInAFile = "";

  /** @param {(status?: string) => void} onChange */
  constructor(onChange) {
    const edited = (/** @type {string} */ code) => {
      if (code === this.#storedCode) return;
      this.#store(code);
      this.installed = "";
      onChange();
    };
    this.editor = makeEditor(edited, () => onChange(labels.paste_mended));
  }

  /** Without what a computer refuses in a file's name, or would take for a hidden file. */
  get file() {
    const stem = this.name.replace(/[\\/:*?"<>|]/g, " ").replace(/^[\s._]+|(\.py)?\s*$/gi, "");
    return stem ? `${stem}.py` : UNNAMED;
  }

  /** @returns {Source} */
  get source() {
    const { editor, file, installed } = this;
    return { code: editor.code, name: this.name.trim() || labels.your_bot, file, installed };
  }

  /** As the game has it. @param {string | null} code @param {string} name */
  show(code, name) {
    // Code that is too long to be stored has no other home than the editor.
    if (this.editor.code.length > build.longest_code) return;
    this.name = name;
    this.#storedCode = code ?? build.starter;
    this.editor.code = this.#storedCode;
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    this.#store(this.editor.code);
  }

  /** Says what was done. */
  download() {
    const { file } = this;
    this.#codeInAFile = this.editor.code;
    download(file, [this.#codeInAFile], "text/x-python");
    return fillText(file === UNNAMED ? labels.unnamed : labels.downloaded, { file });
  }

  /** Says what was done, if anything. @param {File} file */
  async open(file) {
    const facts = { file: file.name, limit: build.longest_code };
    const code = await readCode(file).catch(() => null);
    if (code === null) throw new Refusal(fillText(labels.not_text, facts));
    if (code.length > build.longest_code) throw new Refusal(fillText(labels.code_too_long, facts));
    const isSafe = [build.starter, this.#codeInAFile, code].includes(this.editor.code);
    if (!isSafe && !confirm(fillText(labels.confirm_open, facts))) return "";
    this.editor.code = code;
    this.#codeInAFile = this.editor.code;
    this.installed = "";
    if (!this.name && file.name !== UNNAMED) {
      this.rename(file.name.replace(/\.py(\.txt)?$/i, "").slice(0, build.longest_name));
    }
    return fillText(labels.opened, facts);
  }

  /** @param {string} code */
  #store(code) {
    this.#storedCode = code;
    sendToGame({ type: "code", text: code, name: this.name });
  }
}

/** It rejects a file that is not UTF-8. @param {File} file */
const readCode = async (file) =>
  new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
