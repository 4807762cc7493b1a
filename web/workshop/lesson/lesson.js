// The pupil's side of the workshop: runs their bot in the sandbox, for a match or at the table.

/** @import { AskBot, GoalVerdict, LostGame, News, Problem, RivalResult, Source } from "../../door.d.ts" */
/** @import { Runtime } from "../../runtime/pieces.js" */
/** @import { Answer } from "../sandbox.js" */
import { fillText } from "../../page/placeholders.js";
import { build, labels, texts } from "../build.js";
import { usualTerms } from "../controls.js";
import { sendToGame } from "../game.js";
import { Sandbox } from "../sandbox.js";
import { Bot, Refusal } from "./bot.js";
import { Progress } from "./progress.js";

const KEPT_OUTPUT = 20_000; // Characters.
const LARGEST_FILE = 20; // Megabytes.

export class Lesson {
  bot = new Bot((status = this.status) => this.update({ status }));
  progress = new Progress();
  terms = usualTerms(build.ladder, build.deals);
  status = labels.starting;
  busy = false;
  /** The share of the match that has been played. */
  played = 0;
  /** By rival. @type {Record<string, RivalResult>} */
  rungs = {};
  /** @type {LostGame[]} */
  lost = [];
  /** What the last match showed of its step's goal. @type {(GoalVerdict & {step: number}) | null} */
  goal = null;
  /** @type {Problem | null} */
  problem = null;
  printed = "";
  /** @type {string[]} */
  installed = [];
  canRejoin = false;
  /** Those of the match under way, or of the last. */
  #match = { terms: this.terms, step: 0, code: "" };
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  /** The bot last sent to the table, and how many have been. @type {{bot: Source, runs: number} | undefined} */
  #seated;
  #sandbox;
  #draw;

  /** @param {Promise<Runtime>} runtime @param {() => void} draw */
  constructor(runtime, draw) {
    this.#draw = draw;
    this.#sandbox = new Sandbox("visitor", runtime, (news) => this.#hear(news));
  }

  async start() {
    const { problem } = await this.#sandbox.run({ task: "installed" });
    // Whatever has been said meanwhile matters more.
    const status = this.status === labels.starting ? labels.ready : this.status;
    if (!this.busy) this.update({ status, problem: this.problem ?? problem ?? null });
  }

  /** @param {Partial<Lesson>} [changes] */
  update(changes) {
    Object.assign(this, changes);
    this.#draw();
  }

  /** A match need not be waited for, once there is a newer bot or another goal to try. */
  get canRun() {
    const { step, code } = this.#match;
    return !this.busy || step !== this.progress.step || code !== this.bot.editor.code;
  }

  async runMatch() {
    if (this.busy) this.cancel();
    await this.#work;
    const { terms } = this;
    const { step } = this.progress;
    if (!terms.rivals.length && !texts.steps[step].rival) {
      return this.update({ problem: { text: labels.no_opponent } });
    }
    this.#match = { terms, step, code: this.bot.editor.code };
    const order = {
      bot: this.bot.source,
      ...terms,
      step,
      last: { ...this.progress.lastAt(terms) },
    };
    const play = (/** @type {string} */ status, one_at_a_time = false) => {
      Object.assign(this, { rungs: {}, lost: [], goal: null, played: 0 });
      return this.#waitFor(status, this.#sandbox.run({ task: "match", ...order, one_at_a_time }));
    };
    const { isStuck, problem } = await play(labels.playing);
    if (isStuck && !problem?.record && this.played) await play(labels.finding, true);
  }

  cancel() {
    this.#sandbox.stop();
  }

  /** @param {"challenge" | "rejoin"} type */
  async sendToTable(type) {
    const bot = this.bot.source;
    const checking = this.#sandbox.run({ task: "check", bot });
    if ((await this.#waitFor(labels.loading_bot, checking)).problem) return;
    this.#seated = { bot, runs: (this.#seated?.runs ?? 0) + 1 };
    sendToGame({ type });
  }

  /** @param {AskBot & {revision: number}} question */
  async answerTheTable({ game, view, hand, revision }) {
    if (!this.#seated) return;
    const { bot, runs } = this.#seated;
    const answer = await this.#sandbox.run({ task: "choose", bot, game: `${game}-${runs}`, view });
    if (answer.request) {
      const [target, rank] = answer.request;
      return sendToGame({ type: "proposed", target, rank }, revision);
    }
    const problem = `${answer.problem?.text}`;
    sendToGame({ type: "faulted", problem }, revision);
    const text = fillText(labels.at_the_table, { hand, problem });
    this.update({ status: labels.stopped, problem: { ...answer.problem, text } });
  }

  /** @param {File} file */
  openCode(file) {
    return this.#take(file, async () => {
      const status = await this.bot.open(file);
      if (status) this.update({ status, problem: null });
    });
  }

  /** @param {File} file */
  installWheel(file) {
    return this.#take(file, async () => {
      const wheel = { name: file.name, bytes: await file.arrayBuffer() };
      const { installed } = await this.#waitFor(labels.installing, this.#sandbox.install(wheel));
      if (!installed) return;
      const bot = installed.find((each) => !this.installed.includes(each));
      this.bot.installed = bot ?? this.bot.installed;
      const status = bot ? fillText(labels.installed, { bot }) : labels.installed_no_bot;
      this.update({ installed, status });
    });
  }

  /** @param {File} file @param {() => Promise<void>} open */
  async #take(file, open) {
    const tooLarge = fillText(labels.file_too_large, { file: file.name, limit: LARGEST_FILE });
    try {
      if (file.size > LARGEST_FILE * 1e6) throw new Refusal(tooLarge);
      await open();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.update({ problem: { text: error.message } });
    }
  }

  /** @param {string} status @param {Promise<Answer>} work */
  async #waitFor(status, work) {
    this.update({ status, busy: true, problem: null, printed: "" });
    this.#work = work;
    const answer = await work;
    const problem = answer.problem ?? null;
    this.update({ status: problem ? labels.stopped : labels.done, busy: false, problem });
    return answer;
  }

  /** @param {News} news */
  #hear({ printed, rung, lost = [], goal, progress = this.played }) {
    const { terms, step } = this.#match;
    if (printed) this.printed = (this.printed + printed).slice(-KEPT_OUTPUT);
    if (rung) this.rungs[rung.rival] = rung;
    if (rung?.shares.length) this.progress.note(terms, rung.rival, rung.shares);
    if (goal) this.goal = { ...goal, step };
    if (goal?.is_met) this.progress.reach(step);
    if (printed || rung || goal) this.update({ played: progress, lost: [...this.lost, ...lost] });
  }
}
