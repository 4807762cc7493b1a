// Typed look-ups, so that callers need no casts.

/** @param {string} selector @param {ParentNode} [within] */
export const find = (selector, within = document) =>
  /** @type {HTMLElement | null} */ (within.querySelector(selector));

/** @param {string} selector @param {ParentNode} [within] */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** An element that the page always has. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * The nearest element at or around an event's target.
 * @param {{target: EventTarget | null}} event @param {string} selector
 */
export const around = (event, selector) =>
  /** @type {HTMLElement | null} */ (
    event.target instanceof Element ? event.target.closest(selector) : null
  );

/** Replace an element by an empty one, which lit knows nothing of. @param {string} id */
export const empty = (id) => byId(id).replaceWith(byId(id).cloneNode());
