// Starts the page: paints what it can at once, brings up Python, and carries out its replies.

/** @import { Message, Reply, Screen } from "./types.js" */
import { bareAddress, embedded, forgetParameters, parameters } from "./address.js";
import { announce } from "./announce.js";
import { celebrate } from "./celebrate.js";
import { byId } from "./dom.js";
import { Door } from "./door.js";
import { download } from "./download.js";
import { Engine } from "./engine/engine.js";
import { listenToWorkshop, serveWorkshop } from "./guest.js";
import { tellHost } from "./host.js";
import { listen } from "./input.js";
import { install, onNewRelease } from "./install.js";
import { showProgress } from "./render/overlays.js";
import { current, show } from "./show.js";
import { playSounds, speak } from "./sound.js";
import { onStorageChange, stored } from "./storage.js";

/** @type {{release: string, pieces: number, screen: Screen}} */
const build = JSON.parse(byId("build").textContent ?? "");
const door = new Door(carryOut, restart);
const RESTARTS_A_MINUTE = 2;
/** @type {number[]} */
const restarts = [];
let timer = 0;
let lastSave = "";

/** @param {Message} message */
function send(message) {
  door.send({ revision: current().revision, ...message });
}

/** @param {Reply} reply */
function carryOut(reply) {
  const justCovered = !!reply.screen.board?.covered && !current().board?.covered;
  show(reply.screen, reply);
  for (const place of reply.cheers) celebrate(place, reply.flightTime);
  playSounds(reply.sounds);
  speak(reply.speech);
  announce(reply.announcements, justCovered);
  forgetParameters(reply.spentParameters);
  lastSave = reply.store.find(([key]) => key === "gofish:game")?.[1] ?? lastSave;
  if (reply.download) download(reply.download.name, [reply.download.text], "application/json");
  serveWorkshop(reply);
  tellHost(reply.forHost);
  clearTimeout(timer);
  if (reply.timer !== null) timer = window.setTimeout(() => send({ type: "timer" }), reply.timer);
}

/** @param {unknown} error */
function fail(error) {
  clearTimeout(timer);
  const failure = error instanceof Error ? error.message : `${error}`;
  show(
    { ...build.screen, look: current().look, help: current().help, state: "error", failure },
    { sheet: "" },
  );
}

/** The worker died or stopped answering. @param {unknown} error */
function restart(error) {
  console.warn("Restarting Python:", error);
  const now = performance.now();
  if (restarts.filter((then) => now - then < 60_000).length >= RESTARTS_A_MINUTE)
    return fail(error);
  restarts.push(now);
  clearTimeout(timer);
  show({ ...current(), state: "loading", revision: 0, question: null }, { sheet: "" });
  start(lastSave || stored("gofish:game") || "");
}

/** A returning player sees the saved table at once, as this release last pictured it. */
function paintFirstScreen() {
  try {
    const { release, look, board } = JSON.parse(stored("gofish:screen") ?? "{}");
    if (release === build.release) return show({ ...build.screen, look, board });
  } catch {
    // It is only a picture; the save itself is checked by Python.
  }
  show(build.screen);
}

/** @param {string} rescued After a restart, the last save. */
async function start(rescued) {
  const engine = new Engine();
  try {
    await engine.start(build.pieces, showProgress);
  } catch (error) {
    engine.stop();
    return fail(error);
  }
  const answered = door.open(engine, {
    type: "start",
    revision: 0,
    release: build.release,
    rescued,
    address: bareAddress(),
    parameters: parameters(),
    entropy: [...crypto.getRandomValues(new Uint32Array(4))],
  });
  if (document.hidden) send({ type: "hidden" });
  await answered;
  install();
}

document.body.toggleAttribute("data-embed", embedded);
listen(send);
listenToWorkshop(build.release, send);
onNewRelease(() => send({ type: "outdated" }));
onStorageChange(() => send({ type: "sync" }));
document.addEventListener("visibilitychange", () => {
  if (current().revision) send({ type: document.hidden ? "hidden" : "sync" });
});
addEventListener("pageshow", ({ persisted }) => persisted && send({ type: "sync" }));
document.addEventListener("resume", () => send({ type: "sync" }));
paintFirstScreen();
start("");
