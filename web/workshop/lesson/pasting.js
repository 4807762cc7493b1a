// Mends code that has been through a word processor, a slide or a chat.

// A comment or a string in straight quotes, which may hold any character, or else a curly string.
const PARTS =
  /(#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|[“”„]([^“”„\n]*)[“”]|[‘’‚]([^‘’‚\n]*)[‘’]|[–−]/g;

/** @param {string} code */
export const plainCode = (code) =>
  code
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(PARTS, (_, untouched, double, single) => {
      if (untouched) return untouched;
      if (double !== undefined) return `"${double}"`;
      return single === undefined ? "-" : `'${single}'`;
    });
