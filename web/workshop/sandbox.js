// The workshop's end of the sandbox. All that comes out of it is a stranger's text.

/** @import { ClassList, News, Order } from "../door.d.ts" */
/** @import { Runtime } from "../runtime/pieces.js" */
import { fillText } from "../page/placeholders.js";
import { Line, Silence } from "../runtime/line.js";
import { build, labels } from "./build.js";
import { START_LIMIT } from "./limits.js";

/** @typedef {import("../door.d.ts").Answer & {isStuck?: boolean}} Answer */
/** @typedef {{name: string, bytes: ArrayBuffer}} Wheel */

export class Sandbox {
  /** By project. They are installed again whenever the sandbox starts afresh. @type {Map<string, Wheel>} */
  #wheels = new Map();
  /** @type {{frame: HTMLIFrameElement, line: Line} | undefined} */
  #running;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** The game as it stood when the visitor's code last began to run. @type {unknown} */
  #position = null;
  #role;
  #runtime;
  #onNews;

  /** @param {"visitor" | "referee"} role @param {Promise<Runtime>} runtime @param {(news: News) => void} onNews */
  constructor(role, runtime, onNews) {
    this.#role = role;
    this.#runtime = runtime;
    this.#onNews = onNews;
  }

  /** Orders are carried out one after another. @param {Order | ClassList} order */
  run(order) {
    const limit = this.#role === "referee" ? START_LIMIT : build.time_limit;
    return this.#inTurn(() => this.#ask({ order: JSON.stringify(order) }, limit));
  }

  /** Answers with the names of all the installed bots. @param {Wheel} wheel */
  install(wheel) {
    return this.#inTurn(async () => {
      const order = JSON.stringify({ task: "project", file: wheel.name });
      const { project = "", problem } = await this.#ask({ order }, START_LIMIT);
      if (problem) return { problem };
      // The modules of an earlier version would stay imported.
      const restarted = this.#wheels.delete(project) ? await this.#start() : {};
      const answer = restarted.problem ? restarted : await this.#ask({ wheel }, START_LIMIT);
      if (!answer.problem) this.#wheels.set(project, wheel);
      return answer;
    });
  }

  /** Ends whatever is running, however stuck. @param {Error} [why] */
  stop(why = new Error(labels.cancelled)) {
    this.#running?.line.close(why);
    this.#running?.frame.remove();
    this.#running = undefined;
  }

  /** @param {() => Promise<Answer>} work @returns {Promise<Answer>} */
  #inTurn(work) {
    const answer = this.#last.then(async () => {
      const started = this.#running?.line.isOpen ? {} : await this.#start();
      return started.problem ? started : work();
    });
    this.#last = answer;
    return answer;
  }

  /** @returns {Promise<Answer>} */
  async #start() {
    this.stop();
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = build.frame;
    const start = { role: this.#role, translations: build.translations };
    frame.onload = () =>
      this.#runtime.then(
        (runtime) => frame.contentWindow?.postMessage({ ...runtime, ...start }, "*", [port2]),
        (error) => this.stop(error),
      );
    document.documentElement.append(frame);
    this.#running = { frame, line: new Line(port1, (text) => this.#hear(JSON.parse(text))) };
    let answer = await this.#ask(null, START_LIMIT);
    for (const wheel of this.#wheels.values()) {
      if (!answer.problem) answer = await this.#ask({ wheel }, START_LIMIT);
    }
    return answer;
  }

  /** @param {News} news */
  #hear(news) {
    if ("position" in news) this.#position = news.position;
    this.#onNews(news);
    return !news.printed; // Printing is no sign of progress: a loop can print.
  }

  /** @param {object | null} message @param {number} seconds @returns {Promise<Answer>} */
  async #ask(message, seconds) {
    const line = this.#running?.line;
    if (!line) return { problem: { text: labels.cancelled } };
    this.#position = null;
    try {
      if (message) line.post({ ...message, language: document.documentElement.lang });
      return JSON.parse(await line.reply(seconds));
    } catch (error) {
      const isCancelled = line !== this.#running?.line;
      const stuck = seconds === build.time_limit ? labels.bot_stuck : labels.python_stuck;
      const failure = /** @type {Error} */ (error).message || labels.worker_failed;
      const text = error instanceof Silence ? fillText(stuck, { seconds }) : failure;
      this.stop();
      const record = isCancelled ? null : this.#position;
      return { problem: { text, record }, isStuck: error instanceof Silence };
    }
  }
}
