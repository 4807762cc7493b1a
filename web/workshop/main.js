// The workshop. It lives in a frame of the game, which keeps its code and shows its games.

/** @import { Bench } from "./render.js" */
/** @import { Answer } from "./sandbox.js" */
import { render } from "lit-html";
import { around, byId, find } from "../dom.js";
import { download } from "../download.js";
import { pieces } from "../engine/pieces.js";
import { makeEditor, readCode } from "./editor.js";
import { workshop } from "./render.js";
import { Sandbox } from "./sandbox.js";

const KEPT_OUTPUT = 20_000;
const LARGEST_FILE = 20_000_000;

const build = JSON.parse(byId("build").textContent ?? "");
/** @type {Bench} */
const bench = {
  status: "Starting Python…",
  busy: false,
  progress: 0,
  rows: [],
  fault: null,
  printed: "",
  installed: [],
  bot: "",
  canRejoin: false,
};
/** The bot that the visitor last sent to the table, and how often. @type {{bot: object, runs: number} | undefined} */
let seated;
let [dealsInAll, drawing, kept] = [1, 0, ""];

const tell = (/** @type {object} */ message) => parent.postMessage(message, "*");
const editor = makeEditor((text) => {
  if (text === kept) return;
  kept = text;
  tell({ type: "code", text });
  if (bench.bot) draw({ bot: "" });
});
const sandbox = new Sandbox(build.frame, allPieces(), hear);
const chosenBot = () => (bench.bot ? { installed: bench.bot } : { code: editor.code });

async function allPieces() {
  const all = [];
  for await (const piece of pieces(build.pieces)) all.push(piece);
  return all;
}

/** @param {Partial<Bench>} [changes] */
function draw(changes) {
  Object.assign(bench, changes);
  clearTimeout(drawing);
  drawing = 0;
  render(workshop(bench, editor.element, build), byId("app"));
}

/** @param {{printed?: string, played?: Bench["rows"][0]}} news */
function hear({ printed, played }) {
  if (printed) bench.printed = (bench.printed + printed).slice(-KEPT_OUTPUT);
  if (played) {
    const before = bench.rows.at(-1)?.rival === played.rival ? bench.rows.pop() : undefined;
    bench.rows.push({ ...played, lost: [...(before?.lost ?? []), ...played.lost] });
    bench.progress += 1 / dealsInAll;
  }
  if (printed || played) drawing ||= window.setTimeout(draw, 100);
}

/** @param {string} status @param {() => Promise<Answer>} work */
async function attempt(status, work) {
  draw({ status, busy: true, fault: null, printed: "" });
  const { done, fault = null } = await work();
  draw({ status: fault ? "Stopped." : "Done.", busy: false, fault });
  return fault ? undefined : done;
}

/** @param {string} type */
async function sendToTable(type) {
  const bot = chosenBot();
  if (!(await attempt("Loading your bot…", () => sandbox.run({ task: "check", bot })))) return;
  seated = { bot, runs: (seated?.runs ?? 0) + 1 };
  tell({ type });
}

/** @param {{view: {hand: string[][]}, game: string, revision: number}} question */
async function answerTheTable({ view, game, revision }) {
  if (!seated) return;
  const order = { task: "choose", bot: seated.bot, game: [game, seated.runs], view };
  const { done, fault } = await sandbox.run(order);
  if (!fault) return tell({ type: "proposed", target: done.target, rank: done.rank, revision });
  tell({ type: "faulted", problem: `${fault.problem}`, revision });
  const hand = view.hand.map((card) => card.join("")).join(" ");
  draw({
    status: "Stopped.",
    fault: { ...fault, problem: `At the table, holding ${hand}: ${fault.problem}` },
  });
}

/** @type {Record<string, (data: DOMStringMap) => void>} */
const actions = {
  download: () => download("my_bot.py", [editor.code], "text/x-python"),
  starter() {
    if (confirm("Replace your code with the first bot?")) editor.code = build.starter;
  },
  match() {
    const form = new FormData(document.forms[0]);
    const [rivals, deals] = [form.getAll("rivals"), Number(form.get("deals"))];
    if (!rivals.length) return draw({ fault: { problem: "Choose at least one opponent" } });
    dealsInAll = deals * rivals.length;
    Object.assign(bench, { rows: [], progress: 0 });
    const table = { rules: form.get("rules"), players: Number(form.get("players")) };
    attempt("Playing…", () =>
      sandbox.run({ task: "match", bot: chosenBot(), rivals, deals, ...table }),
    );
  },
  cancel: () => sandbox.stop(),
  challenge: () => sendToTable("challenge"),
  rejoin: () => sendToTable("rejoin"),
  position: () => tell({ type: "study", record: JSON.stringify(bench.fault?.record) }),
  study({ row }) {
    const { selectedIndex } = /** @type {HTMLSelectElement} */ (find(`#lost-${row}`));
    tell({
      type: "study",
      record: JSON.stringify(bench.rows[Number(row)].lost[selectedIndex].record),
    });
  },
};

/** @param {string} kind @param {File} file */
async function open(kind, file) {
  if (file.size > LARGEST_FILE) return draw({ fault: { problem: `${file.name} is over 20 MB` } });
  if (kind === "code") {
    editor.code = await readCode(file);
    return draw({ bot: "", fault: null, status: `Opened ${file.name}.` });
  }
  // A browser numbers a file that it has downloaded before.
  const wheel = {
    name: file.name.replace(/ ?\(\d+\)\.whl$/, ".whl"),
    bytes: await file.arrayBuffer(),
  };
  const installed = await attempt("Installing…", () => sandbox.install(wheel));
  if (!installed) return;
  const bot = installed.find((/** @type {string} */ name) => !bench.installed.includes(name));
  const status = bot ? `Installed ${bot}.` : "Installed. It adds no gofish.bots entry point.";
  draw({ installed, bot: bot ?? bench.bot, status });
}

document.addEventListener("click", (event) => {
  const data = around(event, "[data-action]:not([aria-disabled=true])")?.dataset;
  if (data?.action) actions[data.action](data);
});

document.addEventListener("change", async ({ target }) => {
  if (target instanceof HTMLSelectElement && target.name === "bot") draw({ bot: target.value });
  if (target instanceof HTMLInputElement && target.files?.[0]) {
    await open(target.name, target.files[0]);
    target.value = "";
  }
});

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  if (data.type === "view") answerTheTable(data);
  if (data.type === "show") {
    document.documentElement.dataset.theme = data.theme;
    kept = data.code ?? build.starter;
    editor.code = kept;
    draw({ canRejoin: data.canRejoin });
  }
});

if (parent === window) {
  location.replace("index.html?workshop=1");
} else {
  tell({ type: "ready", release: build.release });
  sandbox
    .run({ task: "installed" })
    .then(({ fault }) => bench.busy || draw({ status: "Ready.", fault }));
}
