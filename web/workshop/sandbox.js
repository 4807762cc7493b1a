// The workshop's end of the sandbox. All that comes out of it is a stranger's text.

/** @import { Answer, ClassList, News, Order, Problem } from "../door.d.ts" */
/** @import { Runtime } from "../runtime/pieces.js" */
import { fillText } from "../page/placeholders.js";
import { build, labels } from "./build.js";
import { START_LIMIT, TIME_LIMIT } from "./limits.js";

/** @typedef {{name: string, bytes: ArrayBuffer}} Wheel */

/** @param {Wheel} wheel */
const projectOf = (wheel) => wheel.name.split("-")[0];

export class Sandbox {
  /** Installed again whenever the sandbox has to start afresh. @type {Wheel[]} */
  #wheels = [];
  /** @type {{frame: HTMLIFrameElement, port: MessagePort} | undefined} */
  #running;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {(problem: Problem) => void} */
  #abort = () => {};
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
    const limit = this.#role === "referee" ? START_LIMIT : TIME_LIMIT;
    return this.#inTurn(() => this.#ask({ order: JSON.stringify(order) }, limit));
  }

  /** Answers with the names of all the installed bots. @param {Wheel} wheel */
  install(wheel) {
    const others = this.#wheels.filter((each) => projectOf(each) !== projectOf(wheel));
    // Modules of an earlier version would stay imported.
    if (others.length < this.#wheels.length) this.stop();
    this.#wheels = others;
    return this.#inTurn(async () => {
      const answer = await this.#ask({ wheel }, START_LIMIT);
      if (!answer.problem) this.#wheels.push(wheel);
      return answer;
    });
  }

  /** Ends whatever is running, however stuck. @param {Problem} [problem] */
  stop(problem = { text: labels.cancelled }) {
    this.#running?.port.close();
    this.#running?.frame.remove();
    this.#running = undefined;
    this.#abort(problem);
  }

  /** @param {() => Promise<Answer>} work @returns {Promise<Answer>} */
  #inTurn(work) {
    const answer = this.#last.then(async () => {
      const started = this.#running ? {} : await this.#start();
      return started.problem ? started : work();
    });
    this.#last = answer;
    return answer;
  }

  /** @returns {Promise<Answer>} */
  async #start() {
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = build.frame;
    frame.onload = () =>
      this.#runtime.then(
        (runtime) =>
          frame.contentWindow?.postMessage({ ...runtime, role: this.#role }, "*", [port2]),
        (error) => this.stop({ text: error.message }),
      );
    document.documentElement.append(frame);
    this.#running = { frame, port: port1 };
    let answer = await this.#ask(null, START_LIMIT);
    for (const wheel of this.#wheels) {
      if (!answer.problem) answer = await this.#ask({ wheel }, START_LIMIT);
    }
    return answer;
  }

  /** @param {object | null} message @param {number} limit @returns {Promise<Answer>} */
  #ask(message, limit) {
    const port = this.#running?.port;
    if (!port) return Promise.resolve({ problem: { text: labels.cancelled } });
    const stuck = limit === TIME_LIMIT ? labels.bot_stuck : labels.python_stuck;
    return new Promise((resolve) => {
      let seconds = 0;
      /** @type {unknown} */
      let record = null;
      const timer = setInterval(() => {
        seconds += 1;
        if (seconds > limit) this.stop({ text: fillText(stuck, { seconds: limit }), record });
      }, 1000);
      const finish = (/** @type {Answer} */ answer) => {
        clearInterval(timer);
        resolve(answer);
      };
      this.#abort = (problem) => finish({ problem });
      port.onmessage = ({ data }) => {
        if (data.reply) return finish(JSON.parse(data.reply));
        if (!data.news)
          return this.stop({ text: `${data.failure || labels.worker_failed}`, record });
        /** @type {News} */
        const news = JSON.parse(data.news);
        // Printing is no sign of progress: a loop can print.
        if (!news.printed) seconds = 0;
        record = news.position ?? record;
        this.#onNews(news);
      };
      if (message) port.postMessage(message);
    });
  }
}
