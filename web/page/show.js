// Puts a screen on the page, and keeps motion and focus continuous across the change.

/** @import { Fly, Screen } from "../door.d.ts" */
/** @import { Failure } from "../start/welcome.js" */
import { showFigures } from "../features/help/under-board.js";
import { hideQuestion, showQuestion, turnTo } from "../forms/dialogs.js";
import { keepFocus } from "../input/focus.js";
import { prepareMotion } from "../table/animate.js";
import { useDeck } from "../table/cards.js";
import { setClock } from "../table/clock.js";
import { fitTable } from "../table/fit.js";
import { prepareEcho } from "../table/flourishes.js";
import { empty } from "./dom.js";
import { texts } from "./labels.js";
import { switchTo } from "./language.js";
import { page } from "./page.js";
import { renderInto } from "./translators.js";

let shown = texts.loading;

export const current = () => shown;

/** @param {Screen} screen @param {Fly} [flying] @param {Failure} [failure] */
export function show(screen, flying, failure) {
  const restoreFocus = keepFocus();
  const before = shown;
  const sameDeal = screen.board?.deal === before.board?.deal;
  const playMotion = prepareMotion(flying?.flights ?? [], flying?.duration ?? 0, sameDeal);
  const playEcho = prepareEcho();
  switchTo(screen.look.language);
  useDeck(screen.look);
  const sameNodes = renderInto(page(screen, failure), "app");
  showFigures(screen.figures);
  shown = screen;
  document.documentElement.dataset.theme = screen.look.theme;
  document.body.dataset.cards = screen.look.deck;
  document.body.toggleAttribute("data-children", screen.look.children);
  document.body.toggleAttribute("data-embed", !screen.look.offers.includes("rules"));
  document.body.dataset.state = screen.state;
  fitTable();
  setClock(screen.board?.clock);
  if (!screen.question) hideQuestion();
  // Only on a change, or a reply already on its way would reopen what the player has closed.
  if (screen.sheet?.name !== before.sheet?.name || !sameNodes) turnTo(screen.sheet?.name ?? null);
  if (screen.question) showQuestion();
  restoreFocus();
  playMotion();
  if (sameDeal) playEcho();
}

/** @param {Failure} failure */
export function showFailure(failure) {
  // A template that threw has left its nodes half drawn, so the page is drawn in a fresh one.
  empty("app");
  show(
    { ...texts.loading, look: { ...shown.look, children: false }, state: "error" },
    undefined,
    failure,
  );
}
