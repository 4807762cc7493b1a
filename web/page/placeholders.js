// Fills the {placeholders} of a label.

/**
 * The label in pieces, so that a value may be a template.
 * @param {string} label @param {Record<string, unknown>} values
 */
export const fill = (label, values) =>
  label.split(/\{(\w+)\}/).map((piece, place) => (place % 2 ? values[piece] : piece));

/** @param {string} label @param {Record<string, string | number>} values */
export const fillText = (label, values) => fill(label, values).join("");
