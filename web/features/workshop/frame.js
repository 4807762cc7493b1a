// Opens the workshop, a second file, in a frame, and carries messages between it and Python.

/** @import { AskBot, Message, ShowWorkshop } from "../../door.d.ts" */
import { send } from "../../door/send.js";
import { byId } from "../../page/dom.js";
import { labels } from "../../page/labels.js";
import { inUse } from "../../page/locale.js";
import { current } from "../../page/show.js";
import { build } from "../../start/build.js";
import { updateOfflineCopy, whenKeeping } from "../../start/offline.js";

const PATIENCE = 8000; // Milliseconds. Not every browser reports a frame that failed to load.

/** @type {HTMLIFrameElement | undefined} */
let frame;
/** @type {object | undefined} */
let toShow;

const frameState = () => byId("workshop").dataset.frame;

/** @param {"waiting" | "opening" | "missing" | "outdated" | "ready"} state */
function setFrameState(state) {
  byId("workshop").dataset.frame = state;
}

/** @param {object | undefined} message */
const post = (message) => message && frame?.contentWindow?.postMessage(message, "*");

async function load() {
  const giveUp = () => frameState() === "opening" && setFrameState("missing");
  frame?.remove();
  setFrameState("waiting");
  await whenKeeping();
  // With the release in its address, the browser's cache cannot answer with an older one.
  const src = `workshop.html?${build.release}#${inUse()}`;
  frame = Object.assign(document.createElement("iframe"), { src, title: labels.workshop });
  frame.onload = () => setTimeout(giveUp, 500);
  setTimeout(giveUp, PATIENCE);
  setFrameState("opening");
  byId("workshop-frame").append(frame);
}

/** A reload helps only once the offline copy is of the new release. */
async function adviseReload() {
  setFrameState("waiting");
  await updateOfflineCopy();
  setFrameState("outdated");
}

/** @param {ShowWorkshop} effect */
export function showWorkshop(effect) {
  toShow = { ...effect, theme: current().look.theme, language: inUse() };
  if (frameState() === "ready") post(toShow);
  else if (frameState() !== "waiting") load();
  frame?.setAttribute("title", labels.workshop);
}

/** @param {AskBot} effect */
export function askBot(effect) {
  post({ ...effect, revision: current().revision });
}

/**
 * The few messages that the workshop may send. Python checks their fields.
 * @param {MessageEvent["data"]} data @returns {Message | undefined}
 */
function allowed({ type, text, name, record, at_end, target, rank, problem }) {
  if (type === "code") return { type: "code", text, name };
  if (type === "study") return { type: "study", record, at_end };
  if (type === "challenge") return { type: "challenge" };
  if (type === "rejoin") return { type: "rejoin" };
  if (type === "proposed") return { type: "proposed", target, rank };
  if (type === "faulted") return { type: "faulted", problem };
}

export function listenToWorkshop() {
  addEventListener("message", ({ source, data }) => {
    if (!frame || source !== frame.contentWindow) return;
    if (data.type === "ready") {
      if (data.release === build.release) setFrameState("ready");
      else adviseReload();
      post(toShow);
    }
    const message = allowed(data);
    if (message) send(message, data.revision);
  });
}
