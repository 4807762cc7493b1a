// The workshop. It lives in a frame of the game, which keeps its code and shows its games.

/** @import { Answer, AskBot, MatchSoFar, Message, News, Source } from "../door.d.ts" */
/** @import { Actions, State } from "./render.js" */
import { download } from "../output/download.js";
import { byId } from "../page/dom.js";
import { fillText } from "../page/placeholders.js";
import { renderInto } from "../page/translators.js";
import { pieces, workerScript } from "../runtime/pieces.js";
import { build, labels, switchTo } from "./build.js";
import { chosenTerms } from "./controls.js";
import { makeEditor, readCode } from "./editor.js";
import { workshop } from "./render.js";
import { Sandbox } from "./sandbox.js";
import { Tournament } from "./tournament.js";

const KEPT_OUTPUT = 20_000; // Characters.
const LARGEST_FILE = 20; // Megabytes.

/** @type {State} */
const state = {
  status: labels.starting,
  busy: false,
  dealsPlayed: 0,
  dealsInAll: 1,
  rows: [],
  problem: null,
  printed: "",
  installed: [],
  bot: "",
  canRejoin: false,
};
/** The bot last sent to the table, and how many have been. @type {{bot: Source, runs: number} | undefined} */
let seated;
let drawTimer = 0;
let storedCode = "";
/** The last that was downloaded or opened, and so is safe to replace. */
let codeInAFile = "";

const editor = makeEditor(codeEdited);
const runtime = readRuntime();
const sandbox = new Sandbox("visitor", runtime, showNews);
const tournament = new Tournament(runtime, draw);
const chosenBot = () => ({ code: editor.code, installed: state.bot });

/** @param {Message | {type: "ready", release: string}} message @param {number} [revision] */
const sendToGame = (message, revision) => parent.postMessage({ ...message, revision }, "*");

async function readRuntime() {
  const script = await workerScript(labels.cut_short);
  const all = [];
  for await (const piece of pieces(build.pieces, labels.cut_short)) all.push(piece);
  return { script, pieces: all };
}

/** @param {Partial<State>} [changes] */
function draw(changes) {
  Object.assign(state, changes);
  clearTimeout(drawTimer);
  drawTimer = 0;
  renderInto(workshop(state, editor.element, actions, tournament), "app");
}

/** @param {string} text */
function codeEdited(text) {
  if (text === storedCode) return;
  storedCode = text;
  sendToGame({ type: "code", text });
  if (state.bot) draw({ bot: "" });
}

/** @param {News} news */
function showNews({ printed, played }) {
  if (printed) state.printed = (state.printed + printed).slice(-KEPT_OUTPUT);
  if (played) addDeal(played);
  if (printed || played) drawTimer ||= window.setTimeout(draw, 100);
}

/** @param {MatchSoFar} played */
function addDeal(played) {
  const sameRival = state.rows.at(-1)?.rival === played.rival;
  const lostBefore = sameRival ? (state.rows.pop()?.lost ?? []) : [];
  state.rows.push({ ...played, lost: [...lostBefore, ...played.lost] });
  state.dealsPlayed += 1;
}

/** @param {string} status @param {Promise<Answer>} work */
async function waitFor(status, work) {
  draw({ status, busy: true, problem: null, printed: "" });
  const answer = await work;
  const problem = answer.problem ?? null;
  draw({ status: problem ? labels.stopped : labels.done, busy: false, problem });
  return answer;
}

/** @param {"challenge" | "rejoin"} type */
async function sendToTable(type) {
  const bot = chosenBot();
  const { problem } = await waitFor(labels.loading_bot, sandbox.run({ task: "check", bot }));
  if (problem) return;
  seated = { bot, runs: (seated?.runs ?? 0) + 1 };
  sendToGame({ type });
}

/** @param {AskBot & {revision: number}} question */
async function answerTheTable({ game, view, hand, revision }) {
  if (!seated) return;
  const { bot, runs } = seated;
  const answer = await sandbox.run({ task: "choose", bot, game: `${game}-${runs}`, view });
  if (answer.request) {
    const [target, rank] = answer.request;
    return sendToGame({ type: "proposed", target, rank }, revision);
  }
  const problem = `${answer.problem?.text}`;
  sendToGame({ type: "faulted", problem }, revision);
  const text = fillText(labels.at_the_table, { hand, problem });
  draw({ status: labels.stopped, problem: { ...answer.problem, text } });
}

function runMatch() {
  const terms = chosenTerms("match");
  if (!terms.rivals.length) return draw({ problem: { text: labels.no_opponent } });
  Object.assign(state, { rows: [], dealsPlayed: 0, dealsInAll: terms.deals * terms.rivals.length });
  waitFor(labels.playing, sandbox.run({ task: "match", bot: chosenBot(), ...terms }));
}

/** @param {File} file */
async function openCode(file) {
  const code = await readCode(file).catch(() => null);
  if (code === null)
    return draw({ problem: { text: fillText(labels.not_text, { file: file.name }) } });
  if (code.length > build.longest_code) {
    const text = fillText(labels.code_too_long, { file: file.name, limit: build.longest_code });
    return draw({ problem: { text } });
  }
  const isSafe = [build.starter, codeInAFile, code].includes(editor.code);
  if (!isSafe && !confirm(fillText(labels.confirm_open, { file: file.name }))) return;
  editor.code = code;
  codeInAFile = editor.code;
  draw({ bot: "", problem: null, status: fillText(labels.opened, { file: file.name }) });
}

/** @param {File} file */
async function installWheel(file) {
  const wheel = { name: file.name, bytes: await file.arrayBuffer() };
  const { installed } = await waitFor(labels.installing, sandbox.install(wheel));
  if (!installed) return;
  const bot = installed.find((each) => !state.installed.includes(each));
  const status = bot ? fillText(labels.installed, { bot }) : labels.installed_no_bot;
  draw({ installed, bot: bot ?? state.bot, status });
}

/** @param {File} file @param {(file: File) => Promise<void>} open */
async function whenNotTooLarge(file, open) {
  if (file.size <= LARGEST_FILE * 1e6) return open(file);
  const text = fillText(labels.file_too_large, { file: file.name, limit: LARGEST_FILE });
  draw({ problem: { text } });
}

/** @param {(file: File) => Promise<void>} open @returns {(event: Event) => Promise<void>} */
const whenPicked = (open) => async (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.files?.[0]) await whenNotTooLarge(input.files[0], open);
  input.value = "";
};

/** @type {Actions} */
const actions = {
  download() {
    codeInAFile = editor.code;
    download("my_bot.py", [codeInAFile], "text/x-python");
  },
  startAgain() {
    if (confirm(labels.confirm_start_again)) editor.code = build.starter;
  },
  openCode: whenPicked(openCode),
  installWheel: whenPicked(installWheel),
  chooseBot: (bot) => draw({ bot }),
  runMatch,
  cancel: () => sandbox.stop(),
  sendToTable,
  review: (record, at_end = false) =>
    sendToGame({ type: "study", record: JSON.stringify(record), at_end }),
};

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  if (data.type === "ask_bot") answerTheTable(data);
  if (data.type === "show_workshop") {
    document.documentElement.dataset.theme = data.theme;
    if (data.language !== document.documentElement.lang) {
      switchTo(data.language);
      state.status = state.busy ? labels.playing : labels.ready;
    }
    // Code that is too long to be stored has no other home than the editor.
    if (editor.code.length <= build.longest_code) {
      storedCode = data.code ?? build.starter;
      editor.code = storedCode;
    }
    draw({ canRejoin: data.can_rejoin });
  }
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
    const isForEditor =
      files.length === 1 && editor.element.contains(/** @type {Node} */ (event.target));
    if (isForEditor) return whenNotTooLarge(files[0], openCode);
    tournament.add(files);
    byId("tournament").scrollIntoView({ block: "nearest" });
  },
  true,
);

async function start() {
  sendToGame({ type: "ready", release: build.release });
  const { problem = null } = await sandbox.run({ task: "installed" });
  if (!state.busy) draw({ status: labels.ready, problem });
}

if (parent === window) location.replace("index.html?workshop=1");
else start();
