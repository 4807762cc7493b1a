// The workshop. It lives in a frame of the game, which keeps its code and shows its games.

import { html } from "lit-html";
import { renderInto } from "../page/translators.js";
import { pieces, workerScript } from "../runtime/pieces.js";
import { build, labels, switchTo } from "./build.js";
import { sendToGame } from "./game.js";
import { keep, recall } from "./kept.js";
import { Lesson } from "./lesson/lesson.js";
import { pupilsSide } from "./lesson/render.js";
import { classTournament } from "./tournament/render.js";
import { Tournament } from "./tournament/tournament.js";

const runtime = readRuntime();
const lesson = new Lesson(runtime, draw);
const tournament = new Tournament(runtime, draw);
/** @type {"lesson" | "tournament"} */
let side = "lesson";
/** Nothing is drawn until the game has said what the code is. */
let isShown = false;

async function readRuntime() {
  const script = await workerScript(labels.cut_short);
  const all = [];
  for await (const piece of pieces(build.pieces, labels.cut_short)) all.push(piece);
  return { script, pieces: all };
}

/** @param {typeof side} chosen */
function turnTo(chosen) {
  side = chosen;
  keep("side", side);
  draw();
}

function draw() {
  if (!isShown) return;
  const way = (/** @type {typeof side} */ to) => html`<button type="button" data-action="to-${to}"
    aria-pressed=${side === to} @click=${() => turnTo(to)}>${labels[to]}</button>`;
  const page = html`<nav class="sides">${way("lesson")}${way("tournament")}</nav>
    <div id="lesson" ?hidden=${side !== "lesson"}>${pupilsSide(lesson)}</div>
    <div id="tournament" class="stack" ?hidden=${side !== "tournament"}>${classTournament(tournament)}</div>`;
  renderInto(page, "app");
}

const recalled = (async () => {
  side = (await recall("side")) ?? side;
  await lesson.progress.recall();
})();

/** @param {import("../door.d.ts").ShowWorkshop & {theme: string, language: string}} effect */
async function show({ theme, language, code, name, can_rejoin }) {
  await recalled;
  document.documentElement.dataset.theme = theme;
  if (language !== document.documentElement.lang) {
    switchTo(language);
    lesson.status = lesson.busy ? labels.playing : labels.ready;
  }
  isShown = true;
  lesson.bot.show(code, name);
  lesson.update({ canRejoin: can_rejoin });
  tournament.recall();
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  if (data.type === "ask_bot") lesson.answerTheTable(data);
  if (data.type === "show_workshop") show(data);
});

// A file that misses the tournament's box is entered too, or the browser would leave to show it.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener(
  "drop",
  (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    event.stopPropagation(); // Or the editor would paste them into the code.
    const isOnEditor = lesson.bot.editor.element.contains(/** @type {Node} */ (event.target));
    if (isOnEditor && files.length === 1) return lesson.openCode(files[0]);
    tournament.add(files);
    turnTo("tournament");
  },
  true,
);

document.addEventListener("visibilitychange", () => isShown && tournament.recall());

if (parent === window) {
  location.replace("index.html?workshop=1");
} else {
  sendToGame({ type: "ready", release: build.release });
  lesson.start();
}
