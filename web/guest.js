// Opens the workshop, a second file, in a frame, and carries messages between it and Python.

/** @import { Message, Reply } from "./types.js" */
import { byId } from "./dom.js";

// Each message that the workshop may send, with the fields that it may set.
/** @type {Record<string, string[]>} */
const ALLOWED = {
  code: ["text"],
  study: ["record"],
  challenge: [],
  rejoin: [],
  proposed: ["target", "rank", "revision"],
  faulted: ["problem", "revision"],
};
const PATIENCE = 8000; // Milliseconds. Not every browser reports a frame that failed to load.

/** @type {HTMLIFrameElement | undefined} */
let frame;
/** @type {{type: string, theme: string, arrivals: number} | undefined} */
let toShow;

/** @param {"opening" | "missing" | "outdated" | "ready"} state */
function setState(state) {
  byId("workshop").dataset.frame = state;
}

/** @param {object | undefined} message */
const post = (message) => message && frame?.contentWindow?.postMessage(message, "*");

function load() {
  const giveUp = () => byId("workshop").dataset.frame === "opening" && setState("missing");
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { src: "workshop.html" });
  frame.title = "Bot workshop";
  frame.onload = () => setTimeout(giveUp, 500);
  setTimeout(giveUp, PATIENCE);
  setState("opening");
  byId("workshop-frame").append(frame);
}

/** @param {Reply} reply */
export function serveWorkshop({ screen, forGuest }) {
  if (forGuest) post({ ...forGuest, type: "view", revision: screen.revision });
  const opened = screen.workshop && !toShow;
  // The editor is left alone unless it has just opened, or another tab has changed the code.
  const news = screen.workshop?.arrivals !== toShow?.arrivals;
  toShow = screen.workshop && { ...screen.workshop, type: "show", theme: screen.look.theme };
  if (news && byId("workshop").dataset.frame === "ready") post(toShow);
  else if (opened) load();
}

/** @param {string} release @param {(message: Message) => void} send */
export function listenToWorkshop(release, send) {
  addEventListener("message", ({ source, data }) => {
    if (!frame || source !== frame.contentWindow) return;
    if (data.type === "ready") {
      setState(data.release === release ? "ready" : "outdated");
      post(toShow);
    } else if (Object.hasOwn(ALLOWED, data.type)) {
      const fields = ALLOWED[data.type].map((name) => [name, data[name]]);
      send({ ...Object.fromEntries(fields), type: data.type });
    }
  });
}
