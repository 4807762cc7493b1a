// Pictures from the sprite sheet.

import { html } from "lit-html";

/** @param {string} id @param {string} kind */
const sprite = (id, kind) =>
  html`<svg class=${kind} aria-hidden="true"><use href="#${id}"></use></svg>`;

/** @param {string} name */
export const icon = (name) => sprite(`icon-${name}`, "icon");

/** @param {string} name @param {string} mood @param {string} kind @param {string} frame */
const portrait = (name, mood, kind, frame) => html`<svg
  class=${kind} data-avatar=${name} viewBox=${frame} aria-hidden="true"
><use href="#avatar-${name}" width="100" height="110"></use><use href="#mood-${mood}" width="100" height="110"></use></svg>`;

/** A character's head. @param {string} name */
export const avatar = (name) => portrait(name, "calm", "avatar", "6 6 88 76");

/** The whole of it. @param {string} name @param {string} mood */
export const figure = (name, mood) => portrait(name, mood, "figure", "0 0 100 110");

/** One of a deck's pictures, beside a label. @param {string} name */
export const animal = (name) => sprite(`picture-${name}`, "animal");

/** @param {string} name */
export const picture = (name) => sprite(name, name);
