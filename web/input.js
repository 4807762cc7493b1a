// Turns clicks and choices into messages for Python, or into the few things only a page can do.

/** @import { Message } from "./types.js" */
import { closeSheets, openSheetName, turnTo } from "./dialogs.js";
import { around, find } from "./dom.js";
import { download } from "./download.js";
import { copyText, downloadGame, encode } from "./files.js";
import { listenToKeys } from "./keys.js";
import { current } from "./show.js";
import { stored } from "./storage.js";

/** The date on the visitor's own calendar, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function toggleFullScreen() {
  closeSheets();
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {}); // A refusal leaves the page as it was, which is all there is to do.
}

/** @param {(message: Message) => void} send */
export function listen(send) {
  const tellOfDialogs = () => send({ type: "dialog", sheet: openSheetName() });

  /** Any other action is a message of that name. @type {Record<string, (data: DOMStringMap) => void>} */
  const pageActions = {
    open: ({ sheet = "" }) => {
      turnTo(sheet);
      tellOfDialogs();
    },
    close: closeSheets,
    fullscreen: toggleFullScreen,
    retry: () => location.reload(),
    keep: downloadGame,
    daily: () => send({ type: "daily", day: today() }),
    seek: ({ step, reveal }) => {
      send({ type: "seek", step: Number(step) });
      if (reveal !== undefined) find("#review .body")?.scrollTo({ top: 0 });
    },
    copy: async () => {
      const said = (await copyText()) ? "Copied." : "Selected: copy it with your keyboard.";
      find("dialog[open] output")?.replaceChildren(said);
    },
    download: ({ key = "" }) =>
      download(`${key.replaceAll(":", "-")}.json`, [stored(key) ?? ""], "application/json"),
  };

  /** @param {HTMLElement} button */
  function press({ dataset }) {
    const { rank, target, action, ...details } = dataset;
    if (rank) send({ type: "ask", rank });
    else if (target) send({ type: "aim", target: Number(target) });
    else if (action && action in pageActions) pageActions[action](dataset);
    else if (action) send({ ...details, type: action });
  }

  document.addEventListener("click", (event) => {
    const button = around(event, "button");
    if (!button) {
      if (event.target instanceof HTMLDialogElement) closeSheets();
      else if (around(event, ".table") && current().board?.waitsFor === "step")
        send({ type: "step" });
      return;
    }
    // The second click of a double click is the same gesture, however fast the reply was.
    const doubled = event.detail > 1 && button.matches(".group");
    if (!doubled && button.getAttribute("aria-disabled") !== "true") press(button);
  });

  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches("[data-seek]")) {
      send({ type: "seek", step: target.valueAsNumber });
    }
  });

  /** @param {HTMLInputElement} picker @param {File} file */
  async function upload(picker, file) {
    const data = file.size > Number(picker.dataset.limit) ? "" : await encode(file);
    send({ type: picker.name, size: file.size, data });
    picker.value = ""; // Or choosing the same file again would do nothing.
  }

  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files?.[0]) upload(target, target.files[0]);
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const [type, key] = target.name.split(":");
    if (!key) return;
    find("dialog[open] output")?.replaceChildren();
    const off = target.matches("[type=checkbox]:not(:checked)");
    send({ type, key, value: off ? "off" : target.value });
  });

  listenToKeys(send, press);

  // A dialog's events do not bubble, so they are caught on the way down.
  document.addEventListener(
    "close",
    (event) => {
      const question = around(event, "#question:not([open])");
      if (question && current().question) send({ type: "cancel" });
      else tellOfDialogs();
    },
    true,
  );
}
