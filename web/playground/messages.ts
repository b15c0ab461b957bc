// The list of diagnostics under the editor.
import type { Diagnostic, Message, Span } from "../source/types.js";
import { element } from "./elements.js";

const MOST_SHOWN = 100;

export interface MessageListener {
    visit(span: Span): void;
    mend(span: Span, text: string): void;
}

function fixButton({ fix }: Message, listener: MessageListener): HTMLElement[] {
    return fix
        ? [
              element(
                  "button",
                  { className: "fix", title: fix.title, onclick: () => listener.mend(fix.span, fix.text) },
                  "Fix",
              ),
          ]
        : [];
}

function item(diagnostic: Diagnostic, listener: MessageListener): HTMLElement {
    const { span, file, line, severity, message, notes } = diagnostic;
    const place = span
        ? [
              element(
                  "button",
                  { className: "place", onclick: () => listener.visit(span) },
                  `${file}:${line}`,
              ),
              " ",
          ]
        : [];
    const remarks = notes.map((note) =>
        element("div", { className: "note" }, note.message, ...fixButton(note, listener)),
    );
    const kind = element("strong", { className: severity }, `${severity}: `);
    return element("li", {}, ...place, kind, message, ...fixButton(diagnostic, listener), ...remarks);
}

export function messageItems(diagnostics: Diagnostic[], listener: MessageListener): HTMLElement[] {
    const items = diagnostics.slice(0, MOST_SHOWN).map((diagnostic) => item(diagnostic, listener));
    const rest = diagnostics.length - MOST_SHOWN;
    return rest > 0 ? [...items, element("li", {}, `and ${rest} more`)] : items;
}
