// Starts the page: paints what it can at once, brings up Python, and keeps it running.

/** @import { Message, Reply } from "./door.d.ts" */
/** @import { Failure } from "./render/overlays.js" */
import { bareAddress, bookmark, fullPage, parameters } from "./address.js";
import { build } from "./build.js";
import { Connection } from "./connection.js";
import { openSheetName, turnTo } from "./dialogs.js";
import { find } from "./dom.js";
import { cancelTimer, carryOut } from "./effects.js";
import { Engine } from "./engine/engine.js";
import { CutShort } from "./engine/pieces.js";
import { framed } from "./host.js";
import { listen } from "./input.js";
import { install, onNewRelease } from "./install.js";
import { expectedLanguage, switchTo } from "./language.js";
import { markTaken, showProgress, unmarkTaken, watchDownload } from "./loading.js";
import { pickOpening } from "./opening.js";
import { whenWhole } from "./parser.js";
import { carryMessagesWith, send } from "./send.js";
import { current, show, showFailure } from "./show.js";
import { firstScreen, loadingScreen, takeSnapshot } from "./snapshot.js";
import { onVoicesLoaded } from "./speech.js";
import { onStorageChange } from "./storage.js";
import { wakeTextUnderBoard } from "./under-board.js";
import { listenToWorkshop } from "./workshop-frame.js";

const RESTARTS_A_MINUTE = 2;
const connection = new Connection(receive, restart);
/** @type {number[]} */
const restarts = [];
/** Until Python's first reply. @type {import("./opening.js").Opening | null} */
let opening = null;

/** @param {Message} message @param {number} revision */
function carry(message, revision = current().revision) {
  if (!opening || message.type !== "ask") return connection.send(message, revision);
  const group = find(`button[data-rank="${message.rank}"]`);
  if (!group) return;
  connection.withdraw("ask"); // Until it is answered, the visitor may think again.
  connection.send(message, opening.revision);
  unmarkTaken(".group");
  markTaken(group);
}

/** @param {Reply} reply */
function receive(reply) {
  opening = null;
  unmarkTaken();
  try {
    carryOut(reply);
  } catch (error) {
    reportError(error);
    return fail("page", error);
  }
  // A save removes the snapshot, and a hidden page may be closed without another event.
  const saved = reply.effects.some((effect) => effect.type === "commit");
  if (saved && document.hidden) takeSnapshot(connection.store);
}

/** @param {Failure["of"]} of @param {unknown} error */
function fail(of, error) {
  opening = null;
  cancelTimer();
  showFailure({ of, cause: error instanceof Error ? error.message : `${error}` });
}

/** The worker died or stopped answering. @param {unknown} error */
function restart(error) {
  console.warn("Restarting Python:", error);
  const now = performance.now();
  const recent = restarts.filter((then) => now - then < 60_000);
  if (recent.length >= RESTARTS_A_MINUTE) return fail("engine", error);
  restarts.push(now);
  cancelTimer();
  unmarkTaken();
  takeSnapshot(connection.store);
  show({ ...current(), state: "loading", revision: 0, sheet: null, question: null });
  turnTo(null);
  start(connection.store.rescue(connection.unsaved));
}

/** @param {Record<string, string> | null} rescued After a restart, what storage had not taken. */
async function start(rescued) {
  const engine = new Engine();
  try {
    await engine.start(build.pieces, showProgress);
  } catch (error) {
    engine.stop();
    return fail(error instanceof CutShort ? "download" : "engine", error);
  }
  const answered = connection.open(engine, {
    type: "start",
    url: bareAddress(),
    parameters: parameters(),
    languages: [...navigator.languages],
    entropy: [...crypto.getRandomValues(new Uint32Array(4))],
    bookmark: bookmark(),
    rescued,
    opening: opening?.number ?? null,
  });
  if (document.hidden) send({ type: "pause" });
  await answered;
  const openedEarly = openSheetName();
  if (openedEarly && !current().sheet) send({ type: "open", sheet: openedEarly });
  install();
}

/** English is at hand. Another language follows this script in the page. */
async function begin() {
  const language = expectedLanguage(connection.store);
  if (language !== "en" && (await whenWhole(() => find(`#texts-${language}`)))) switchTo(language);
  opening = pickOpening(connection.store);
  paintFirstScreen();
  start(null);
  wakeTextUnderBoard();
}

function paintFirstScreen() {
  try {
    show(opening?.screen ?? firstScreen(connection.store));
  } catch {
    show(loadingScreen()); // A snapshot is only a picture; the save itself is checked by Python.
  }
}

function visibilityChanged() {
  if (document.hidden) takeSnapshot(connection.store);
  if (current().revision) send({ type: document.hidden ? "pause" : "sync" });
}

document.body.toggleAttribute("data-framed", framed);
find("#too-small a")?.setAttribute("href", fullPage());
carryMessagesWith(carry);
listen();
listenToWorkshop();
onNewRelease(() => send({ type: "outdated" }));
onVoicesLoaded(() => current().sheet && send({ type: "sync" })); // It may say that there is none.
onStorageChange(() => send({ type: "sync" }));
document.addEventListener("visibilitychange", visibilityChanged);
document.addEventListener("resume", () => send({ type: "sync" }));
addEventListener("pagehide", () => takeSnapshot(connection.store));
addEventListener("pageshow", ({ persisted }) => persisted && send({ type: "sync" }));
watchDownload();
begin();
