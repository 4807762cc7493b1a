// Draws a notice.

/** @import { NoticeBar } from "../door.d.ts" */
import { html, nothing } from "lit-html";
import { send } from "../door/send.js";
import { reload } from "./buttons.js";
import { icon } from "./icons.js";
import { labels } from "./labels.js";

/** @param {NoticeBar} notice */
export const notice = ({ name, text, offer }) => html`<div class="notice" data-notice=${name}>
  <p>${text}</p>
  ${offer === "reload" ? html`<button type="button" class="button" data-action="retry" @click=${reload}>${labels.reload}</button>` : nothing}
  ${offer === "download" ? html`<button type="button" class="button" data-action="download" @click=${() => send({ type: "download", key: name })}>${labels.download}</button>` : nothing}
  <button type="button" class="tool" data-action="dismiss" aria-label=${labels.dismiss} @click=${() => send({ type: "dismiss", notice: name })}>${icon("close")}</button>
</div>`;

/** It takes the focus so that a keyboard can scroll it, where the screen is too low for it all. @param {NoticeBar[]} all */
export const notices = (all) =>
  all.length
    ? html`<aside class="notices" tabindex="0" aria-label=${labels.notices}>${all.map(notice)}</aside>`
    : nothing;
