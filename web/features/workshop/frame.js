// Opens the workshop, a second file, in a frame, and carries messages between it and Python.

/** @import { AskBot, Message, ShowWorkshop } from "../../door.d.ts" */
import { send } from "../../door/send.js";
import { byId } from "../../page/dom.js";
import { labels } from "../../page/labels.js";
import { inUse } from "../../page/locale.js";
import { current } from "../../page/show.js";
import { build } from "../../start/build.js";

const PATIENCE = 8000; // Milliseconds. Not every browser reports a frame that failed to load.

/** @type {HTMLIFrameElement | undefined} */
let frame;
/** @type {object | undefined} */
let toShow;

const frameState = () => byId("workshop").dataset.frame;

/** @param {"opening" | "missing" | "outdated" | "ready"} state */
function setFrameState(state) {
  byId("workshop").dataset.frame = state;
}

/** @param {object | undefined} message */
const post = (message) => message && frame?.contentWindow?.postMessage(message, "*");

function load() {
  const giveUp = () => frameState() === "opening" && setFrameState("missing");
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { src: `workshop.html#${inUse()}` });
  frame.onload = () => setTimeout(giveUp, 500);
  setTimeout(giveUp, PATIENCE);
  setFrameState("opening");
  byId("workshop-frame").append(frame);
}

/** @param {ShowWorkshop} effect */
export function showWorkshop(effect) {
  toShow = { ...effect, theme: current().look.theme, language: inUse() };
  if (frameState() === "ready") post(toShow);
  else load();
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
      setFrameState(data.release === build.release ? "ready" : "outdated");
      post(toShow);
    }
    const message = allowed(data);
    if (message) send(message, data.revision);
  });
}
