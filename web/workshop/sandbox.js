// The workshop's end of the sandbox. All that comes out of it is a stranger's text.

/** @import { Piece } from "../engine/pieces.js" */

export const TIME_LIMIT = 5; // Seconds for one request.
const START_LIMIT = 90;

/** @typedef {{problem: string, traceback?: string, record?: object | null}} Fault */
/** @typedef {{done?: any, fault?: Fault}} Answer */
/** @typedef {{name: string, bytes: ArrayBuffer}} Wheel */

export class Sandbox {
  /** Installed again whenever the sandbox has to start afresh. @type {Wheel[]} */
  wheels = [];
  /** @type {{frame: HTMLIFrameElement, port: MessagePort} | undefined} */
  #running;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {(fault: Fault) => void} */
  #abort = () => {};
  #page;
  #pieces;
  #onNews;

  /** @param {string} page @param {Promise<Piece[]>} pieces @param {(news: any) => void} onNews */
  constructor(page, pieces, onNews) {
    this.#page = page;
    this.#pieces = pieces;
    this.#onNews = onNews;
  }

  /** Orders are carried out one after another. @param {object} order */
  run(order) {
    return this.#inTurn(() => this.#ask({ order: JSON.stringify(order) }, TIME_LIMIT));
  }

  /** Answers with the names of all the installed bots. @param {Wheel} wheel */
  install(wheel) {
    const project = (/** @type {Wheel} */ { name }) => name.split("-")[0];
    const others = this.wheels.filter((each) => project(each) !== project(wheel));
    // Modules of an earlier version would stay imported.
    if (others.length < this.wheels.length) this.stop();
    this.wheels = others;
    return this.#inTurn(async () => {
      const answer = await this.#ask({ wheel }, START_LIMIT);
      if (!answer.fault) this.wheels.push(wheel);
      return answer;
    });
  }

  /** Ends whatever is running, however stuck. @param {Fault} [fault] */
  stop(fault = { problem: "Cancelled" }) {
    this.#running?.port.close();
    this.#running?.frame.remove();
    this.#running = undefined;
    this.#abort(fault);
  }

  /** @param {() => Promise<Answer>} work @returns {Promise<Answer>} */
  #inTurn(work) {
    const answer = this.#last.then(async () => {
      const started = this.#running ? {} : await this.#start();
      return started.fault ? started : work();
    });
    this.#last = answer;
    return answer;
  }

  /** @returns {Promise<Answer>} */
  async #start() {
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = this.#page;
    frame.onload = () =>
      this.#pieces.then(
        (pieces) => frame.contentWindow?.postMessage(pieces, "*", [port2]),
        (error) => this.stop({ problem: error.message }),
      );
    this.#running = { frame: document.documentElement.appendChild(frame), port: port1 };
    let answer = await this.#ask(null, START_LIMIT);
    for (const wheel of this.wheels)
      if (!answer.fault) answer = await this.#ask({ wheel }, START_LIMIT);
    return answer;
  }

  /** @param {object | null} message @param {number} limit @returns {Promise<Answer>} */
  #ask(message, limit) {
    const port = this.#running?.port;
    if (!port) return Promise.resolve({ fault: { problem: "Cancelled" } });
    return new Promise((resolve) => {
      let [ticks, record] = [0, null];
      const finish = (/** @type {Answer} */ answer) => {
        clearInterval(timer);
        resolve(answer);
      };
      const timer = setInterval(() => {
        const who = limit === TIME_LIMIT ? "Your bot" : "Python";
        const problem = `${who} gave no answer within ${limit} seconds, and was stopped`;
        if (++ticks > limit) this.stop({ problem, record });
      }, 1000);
      this.#abort = (fault) => finish({ fault });
      port.onmessage = ({ data }) => {
        if (data.failure) return this.stop({ problem: `${data.failure}`, record });
        if (data.reply) return finish(JSON.parse(data.reply));
        const news = JSON.parse(data.news);
        // Printing is no sign of progress: a loop can print.
        if (!news.printed) ticks = 0;
        record = news.position ?? record;
        this.#onNews(news);
      };
      if (message) port.postMessage(message);
    });
  }
}
