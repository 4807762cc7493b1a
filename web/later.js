// The dialogs that only Python can fill. They follow the shell in the page, and precede Python.

import { aboutSheet } from "./features/about.js";
import { backupSheet } from "./features/backup/backup.js";
import { booksSheet } from "./features/books.js";
import { grownUpsSheets } from "./features/children/grown-ups.js";
import { settingsSheet } from "./features/choices/settings.js";
import { setupSheet } from "./features/choices/setup.js";
import { dailySheet } from "./features/daily/daily.js";
import { editorSheet } from "./features/decks/editor.js";
import { printSheet } from "./features/decks/paper.js";
import { shelfSheet } from "./features/decks/shelf.js";
import { embedSheet } from "./features/embed/embed.js";
import { historySheet } from "./features/history/history.js";
import { lessonSheet } from "./features/lessons/lessons.js";
import { logSheet } from "./features/log.js";
import { notebookSheet } from "./features/notebook.js";
import { reviewSheet } from "./features/review/review.js";
import { shareSheet } from "./features/share.js";
import { statisticsSheet } from "./features/statistics/statistics.js";
import { workshopSheet } from "./features/workshop/workshop.js";
import { addSheets } from "./page/sheets.js";

addSheets([
  statisticsSheet,
  workshopSheet,
  setupSheet,
  settingsSheet,
  dailySheet,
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
  shelfSheet,
  editorSheet,
  printSheet,
  grownUpsSheets,
]);
