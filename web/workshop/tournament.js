// A class tournament: the teacher's files, the referee's sandbox, and the results.

/** @import { Report } from "../door.d.ts" */
/** @import { Runtime } from "../runtime/pieces.js" */
import { download } from "../output/download.js";
import { toBase64 } from "../page/base64.js";
import { fillText } from "../page/placeholders.js";
import { build, labels } from "./build.js";
import { Sandbox } from "./sandbox.js";

export const MOST_FILES = 30;

export class Tournament {
  /** Each one's name, and its bytes in base64. @type {[string, string][]} */
  files = [];
  status = "";
  /** @type {string[]} */
  problems = [];
  /** Null unless it is being played. @type {number | null} */
  progress = null;
  /** @type {Report | null} */
  report = null;
  #referee;
  #draw;

  /** @param {Promise<Runtime>} runtime @param {() => void} draw */
  constructor(runtime, draw) {
    this.#draw = draw;
    this.#referee = new Sandbox("referee", runtime, ({ progress = 0 }) =>
      this.#update({ progress }),
    );
  }

  /** @param {File[]} files */
  async add(files) {
    const [entered, problems] = [[...this.files], /** @type {string[]} */ ([])];
    for (const file of files) {
      const data = file.size > build.longest_code ? "" : await toBase64(file);
      const facts = { file: file.name, limit: build.longest_code / 1000 };
      if (!data && (file.size || !file.name.endsWith(".py"))) {
        problems.push(fillText(labels.not_entered, facts));
        continue;
      }
      const namesakes = entered.filter(([name]) => name === file.name);
      if (namesakes.some(([, its]) => its === data)) continue;
      if (namesakes.length) problems.push(fillText(labels.same_name, facts));
      entered.push([file.name, data]);
    }
    if (entered.length > MOST_FILES) {
      const facts = { count: entered.length, limit: MOST_FILES };
      return this.#update({ problems: [fillText(labels.too_many_files, facts)] });
    }
    this.#enter(entered, problems);
  }

  /** @param {number} place */
  remove(place) {
    this.#enter(this.files.filter((_, each) => each !== place));
  }

  clear() {
    this.#enter([]);
  }

  /** @param {{rivals: string[], rules: string, players: number, deals: number}} terms */
  async play(terms) {
    if (this.files.length + terms.rivals.length < 2) {
      return this.#update({ problems: [labels.too_few_bots] });
    }
    this.#update({ status: labels.playing, problems: [], progress: 0 });
    const { report, problem } = await this.#referee.run({ files: this.files, ...terms });
    this.#referee.stop(); // Its workers hold much memory.
    this.#update({
      status: report?.headline ?? labels.stopped,
      problems: problem && problem.text !== labels.cancelled ? [problem.text] : [],
      progress: null,
      report: report ?? this.report,
    });
  }

  stop() {
    this.#referee.stop();
  }

  /** @param {"html" | "csv"} kind */
  download(kind) {
    download(`go-fish-tournament.${kind}`, [this.report?.[kind] ?? ""], `text/${kind}`);
  }

  /** @param {[string, string][]} files @param {string[]} problems */
  #enter(files, problems = []) {
    const status = fillText(labels.files_entered, { count: files.length });
    this.#update({ files, problems, status: this.progress === null ? status : this.status });
  }

  /** @param {Partial<Tournament>} changes */
  #update(changes) {
    Object.assign(this, changes);
    this.#draw();
  }
}
