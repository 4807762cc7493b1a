// Pictures from the sprite sheet.

import { html } from "lit-html";

/** @param {string} id @param {string} kind */
const sprite = (id, kind) =>
  html`<svg class=${kind} aria-hidden="true"><use href="#${id}"></use></svg>`;

/** @param {string} name */
export const icon = (name) => sprite(`icon-${name}`, "icon");

/** @param {string} name */
export const avatar = (name) =>
  html`<span class="avatar">${sprite(`avatar-${name}`, "face")}</span>`;

/** One of a deck's pictures, beside a label. @param {string} name */
export const animal = (name) => sprite(`picture-${name}`, "animal");

/** @param {string} name */
export const picture = (name) => sprite(name, name);
