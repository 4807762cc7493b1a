// The code editor.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Transaction } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { labels } from "../build.js";
import { plainCode } from "./pasting.js";

// Classes rather than colours, so that the style sheet can follow the theme.
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: [tags.string, tags.number], class: "literal" },
  { tag: tags.comment, class: "comment" },
]);

/** @param {(code: string) => void} onEdit @param {() => void} onMended */
export function makeEditor(onEdit, onMended) {
  let hasCode = false;
  const view = new EditorView({
    extensions: [
      basicSetup,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      syntaxHighlighting(highlighting),
      EditorView.contentAttributes.of(() => ({ "aria-label": labels.code, tabindex: "0" })),
      EditorView.clipboardInputFilter.of((text) => {
        if (plainCode(text) !== text) onMended();
        return plainCode(text);
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onEdit(state.doc.toString());
      }),
    ],
  });
  return {
    element: view.dom,
    get code() {
      return view.state.doc.toString();
    },
    /** As one edit, which Undo takes back. Undo stops at the first code, as none came before. */
    set code(text) {
      const annotations = [isolateHistory.of("full"), Transaction.addToHistory.of(hasCode)];
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      hasCode = true;
      view.dispatch(text === this.code ? {} : { changes, annotations }); // Its label may be new.
    },
  };
}
