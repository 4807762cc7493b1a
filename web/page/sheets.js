// The dialogs. Each is always in the page, and has its contents while it is open.

/** @import { Screen } from "../door.d.ts" */
import { aboutSheet } from "../features/about.js";
import { backupSheet } from "../features/backup/backup.js";
import { booksSheet } from "../features/books.js";
import { grownUpsSheets } from "../features/children/grown-ups.js";
import { settingsSheet } from "../features/choices/settings.js";
import { setupSheet } from "../features/choices/setup.js";
import { dailySheet } from "../features/daily/daily.js";
import { printSheet, wordsSheet } from "../features/decks/decks.js";
import { embedSheet } from "../features/embed/embed.js";
import { helpSheet } from "../features/help/help.js";
import { historySheet } from "../features/history/history.js";
import { lessonSheet } from "../features/lessons/lessons.js";
import { logSheet } from "../features/log.js";
import { extrasSheet, menuSheet } from "../features/menu/menu.js";
import { notebookSheet } from "../features/notebook.js";
import { reviewSheet } from "../features/review/review.js";
import { shareSheet } from "../features/share.js";
import { statisticsSheet } from "../features/statistics/statistics.js";
import { workshopSheet } from "../features/workshop/workshop.js";

const SHEETS = [
  menuSheet,
  helpSheet,
  statisticsSheet,
  workshopSheet,
  setupSheet,
  settingsSheet,
  dailySheet,
  extrasSheet,
  booksSheet,
  logSheet,
  notebookSheet,
  reviewSheet,
  lessonSheet,
  historySheet,
  shareSheet,
  backupSheet,
  embedSheet,
  aboutSheet,
  wordsSheet,
  printSheet,
  grownUpsSheets,
];

/** @param {Screen} screen */
export const sheets = (screen) => SHEETS.map((draw) => draw(screen));
