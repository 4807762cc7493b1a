// Draws the world that everything else lies on: the water, its bank, and what grows there.

import { html } from "lit-html";
import { picture } from "../page/icons.js";

const pair = (/** @type {string} */ name) => [picture(name), picture(name)];

export const scene = html`<div class="scene" aria-hidden="true">
  ${picture("lake")}${picture("moon")}
  <div>${pair("shoal")}</div><div>${pair("sparkles")}</div><div>${pair("pad")}</div>
  <div>${pair("lotus")}</div><div>${pair("reeds")}${pair("reeds")}</div>
</div>`;
