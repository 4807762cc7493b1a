// A class tournament: the teacher's files, the referee's sandbox, and the rounds that are finished.

/** @import { News, Report } from "../../door.d.ts" */
/** @import { Runtime } from "../../runtime/pieces.js" */
/** @import { Terms } from "../controls.js" */
/** @import { Entry } from "./entries.js" */
import { download } from "../../output/download.js";
import { fillText } from "../../page/placeholders.js";
import { build, labels } from "../build.js";
import { usualTerms } from "../controls.js";
import { keep, recall } from "../kept.js";
import { Sandbox } from "../sandbox.js";
import { areSame, withFiles } from "./entries.js";

/** @typedef {{files: Entry[], terms: Terms}} Entries */
/** @typedef {Entries & {report: Report, writtenFor: string}} Results */

/** That of the teacher's spreadsheet, by the page's language where the browser has another. */
function decimalMark() {
  const page = document.documentElement.lang;
  const locale = page === "en" || navigator.language.startsWith(page) ? undefined : page;
  return (0.5).toLocaleString(locale).includes(",") ? "," : ".";
}

const readership = () => `${build.release} ${document.documentElement.lang} ${decimalMark()}`;

export class Tournament {
  /** @type {Entry[]} */
  files = [];
  terms = usualTerms([], 100);
  /** @type {Results | null} */
  results = null;
  /** The ranks before the last round, by name. @type {Map<string, number>} */
  ranksBefore = new Map();
  status = "";
  /** @type {string[]} */
  problems = [];
  /** Null unless it is being played. @type {number | null} */
  progress = null;
  /** What the referee has been given, if it is at work. @type {(Entries & {writtenFor: string}) | null} */
  #order = null;
  /** @type {Promise<unknown>} */
  #lastChange = Promise.resolve();
  #referee;
  #draw;

  /** @param {Promise<Runtime>} runtime @param {() => void} draw */
  constructor(runtime, draw) {
    this.#draw = draw;
    this.#referee = new Sandbox("referee", runtime, (news) => this.#hear(news));
  }

  /** Whether the results are of the files and the table that are now chosen. */
  get isCurrent() {
    if (!this.results) return false;
    const table = (/** @type {Terms} */ terms) => `${terms.rivals} ${terms.rules} ${terms.players}`;
    return (
      table(this.results.terms) === table(this.terms) && areSame(this.results.files, this.files)
    );
  }

  get canPlayOn() {
    return this.isCurrent && Number(this.results?.report.deals) < this.terms.deals;
  }

  /** As it was last kept, here or in another tab, and in the page's language. */
  async recall() {
    await this.#change(async () => ({}));
    const { results } = this;
    if (!results || results.writtenFor === readership() || this.#order) return;
    await this.#askReferee(results, results.report.saved, false);
  }

  /** @param {File[]} files */
  add(files) {
    return this.#change(() => withFiles(this.files, files));
  }

  /** @param {Entry} entry */
  remove([name, data]) {
    return this.#change(async () => {
      const place = this.files.findIndex((each) => each[0] === name && each[1] === data);
      return { files: this.files.filter((_, each) => each !== place), problems: [] };
    });
  }

  clear() {
    return this.#change(async () => ({ files: [], results: null, problems: [] }));
  }

  /** @param {Terms} terms */
  choose(terms) {
    this.#update({ terms });
    return this.#change(async () => ({ terms }));
  }

  /** @param {boolean} playsOn */
  async play(playsOn) {
    await this.#lastChange;
    const { files, terms, results } = this;
    if (this.progress !== null) return;
    if (files.length + terms.rivals.length < 2) {
      return this.#update({ problems: [labels.too_few_bots] });
    }
    const saved = playsOn ? (results?.report.saved ?? "") : "";
    const progress = playsOn ? Number(results?.report.deals) / terms.deals : 0;
    this.#referee.stop();
    this.#update({ status: labels.starting, problems: [], progress, ranksBefore: new Map() });
    if (!playsOn) this.#update({ results: null });
    await this.#askReferee({ files, terms }, saved, true);
    this.#update({ progress: null, status: this.results ? "" : labels.stopped });
    await this.recall();
  }

  stop() {
    this.#referee.stop();
  }

  /** @param {"html" | "csv"} kind */
  download(kind) {
    download(`go-fish-tournament.${kind}`, [this.results?.report[kind] ?? ""], `text/${kind}`);
  }

  /** @param {Entries} entries @param {string} saved @param {boolean} plays Or it only reports. */
  async #askReferee({ files, terms }, saved, plays) {
    const order = { files, terms, writtenFor: readership() };
    this.#order = order;
    const classList = { files, ...terms, saved, plays, decimal_mark: decimalMark() };
    const { report, problem } = await this.#referee.run(classList);
    if (this.#order !== order) return;
    this.#referee.stop(); // Its workers hold much memory.
    if (report) await this.#note(report);
    if (problem && problem.text !== labels.cancelled) this.#update({ problems: [problem.text] });
    this.#order = null;
  }

  /** @param {News} news */
  #hear({ progress, status, report }) {
    if (this.progress === null) return;
    if (report) this.#note(report);
    this.#update({ progress, status });
  }

  /** @param {Report} report */
  async #note(report) {
    if (!this.#order) return;
    const rows = this.results?.report.rows ?? [];
    const results = { ...this.#order, report };
    this.#update({ results, ranksBefore: new Map(rows.map(({ name, rank }) => [name, rank])) });
    if (!(await keep("results", results))) this.#update({ problems: [labels.not_kept] });
  }

  /**
   * One after another, each to what is kept, so that no tab undoes another's.
   * @param {() => Promise<Partial<Tournament>>} change
   */
  #change(change) {
    this.#lastChange = this.#lastChange.then(async () => {
      const [entries, results = this.results] = [await recall("entries"), await recall("results")];
      Object.assign(this, entries, this.progress === null && { results });
      const changes = await change();
      Object.assign(this, changes);
      if (changes.files && this.progress === null) {
        this.status = fillText(labels.files_entered, { count: this.files.length });
      }
      if (changes.results === null) await keep("results", null);
      const isChanged = changes.files || changes.terms;
      if (isChanged && !(await keep("entries", { files: this.files, terms: this.terms }))) {
        this.problems = [...this.problems, labels.not_kept];
      }
      this.#draw();
    });
    return this.#lastChange;
  }

  /** @param {Partial<Tournament>} changes */
  #update(changes) {
    Object.assign(this, changes);
    this.#draw();
  }
}
