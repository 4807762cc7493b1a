// Starts the page: paints what it can at once, brings up Python, and keeps it running.

/** @import { Message, Reply } from "./door.d.ts" */
/** @import { Failure } from "./start/welcome.js" */
import { bareAddress, bookmark, fullPage, parameters } from "./door/address.js";
import { Connection } from "./door/connection.js";
import { cancelTimer, carryOut } from "./door/effects.js";
import { startPython } from "./door/python.js";
import { carryMessagesWith, send } from "./door/send.js";
import { onStorageChange } from "./door/storage.js";
import { keepUnsent, takeUnsent } from "./door/unsent.js";
import { framed, isForgetful } from "./features/embed/host.js";
import { wakeTextUnderBoard } from "./features/help/under-board.js";
import { listenToWorkshop } from "./features/workshop/frame.js";
import { openSheetName, turnTo } from "./forms/dialogs.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointer } from "./input/pointer.js";
import { listenToTouches } from "./input/touch.js";
import { listenForGestures } from "./output/audible.js";
import { onVoicesLoaded } from "./output/speech.js";
import { find } from "./page/dom.js";
import { labels } from "./page/labels.js";
import { expectedLanguage, switchTo } from "./page/language.js";
import { current, show, showFailure } from "./page/show.js";
import { Silence } from "./runtime/line.js";
import { CutShort } from "./runtime/pieces.js";
import { build } from "./start/build.js";
import { giveUp, markTaken, showProgress, unmarkTaken, watchDownload } from "./start/loading.js";
import { onNewRelease, updateOfflineCopy } from "./start/offline.js";
import { pickOpening } from "./start/opening.js";
import { whenWhole } from "./start/parser.js";
import { firstScreen, loadingScreen, takeSnapshot } from "./start/snapshot.js";

const RESTARTS_A_MINUTE = 2;
const connection = new Connection(receive, restart);
/** @type {number[]} */
const restarts = [];
/** Until Python's first reply. @type {import("./start/opening.js").Opening | null} */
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
  if (saved && document.hidden) takeSnapshot(connection.storage);
}

/** @param {Failure["of"]} of @param {unknown} error */
function fail(of, error) {
  opening = null;
  cancelTimer();
  const message = error instanceof Error ? error.message : `${error}`;
  const cause = error instanceof Silence ? labels.no_answer : message || labels.worker_failed;
  showFailure({ of, cause });
}

/** The worker died or stopped answering. @param {unknown} error */
function restart(error) {
  console.warn("Restarting Python:", error);
  const now = performance.now();
  const recent = restarts.filter((then) => now - then < 60_000);
  if (recent.length >= RESTARTS_A_MINUTE) return fail("python", error);
  restarts.push(now);
  cancelTimer();
  unmarkTaken();
  takeSnapshot(connection.storage);
  show({ ...current(), state: "loading", revision: 0, sheet: null, question: null });
  turnTo(null);
  start(connection.storage.rescue(connection.unsaved));
}

/** @param {Record<string, string> | null} rescued After a restart, what storage had not taken. */
async function start(rescued) {
  let worker;
  try {
    worker = await startPython(build.pieces, showProgress);
  } catch (error) {
    return fail(error instanceof CutShort ? "download" : "python", error);
  }
  const answered = connection.open(worker, {
    type: "start",
    url: bareAddress(),
    parameters: parameters(),
    languages: [...navigator.languages],
    entropy: [...crypto.getRandomValues(new Uint32Array(4))],
    bookmark: bookmark(),
    rescued,
    forgetful: isForgetful,
    opening: opening?.number ?? null,
  });
  if (document.hidden) send({ type: "pause" });
  await answered;
  const openedEarly = openSheetName();
  if (openedEarly && !current().sheet) send({ type: "open", sheet: openedEarly });
  updateOfflineCopy(); // Only now, so that it does not compete with the first load.
}

/** English is at hand. Another language follows this script in the page. */
async function begin() {
  const language = expectedLanguage(connection.storage);
  if (language !== "en" && !(await whenWhole(() => find(`#texts-${language}`)))) return giveUp();
  switchTo(language);
  opening = pickOpening(connection.storage);
  paintFirstScreen();
  for (const message of takeUnsent()) send(message);
  start(null);
  wakeTextUnderBoard();
}

function paintFirstScreen() {
  try {
    show(opening?.screen ?? firstScreen(connection.storage));
  } catch {
    show(loadingScreen()); // A snapshot is only a picture; the save itself is checked by Python.
  }
}

function visibilityChanged() {
  if (document.hidden) takeSnapshot(connection.storage);
  if (current().revision) send({ type: document.hidden ? "pause" : "sync" });
}

document.body.toggleAttribute("data-framed", framed);
find("#too-small a")?.setAttribute("href", fullPage());
carryMessagesWith(carry);
listenToPointer();
listenForGestures();
listenToKeys();
listenToTouches();
listenToWorkshop();
onNewRelease(() => send({ type: "outdated" }));
onVoicesLoaded(() => current().sheet && send({ type: "sync" })); // It may say that there is none.
onStorageChange(() => send({ type: "sync" }));
document.addEventListener("visibilitychange", visibilityChanged);
document.addEventListener("resume", () => send({ type: "sync" }));
addEventListener("pagehide", () => {
  takeSnapshot(connection.storage);
  keepUnsent(connection.unanswered, current().sheet);
});
addEventListener("pageshow", ({ persisted }) => persisted && send({ type: "sync" }));
watchDownload();
begin();
