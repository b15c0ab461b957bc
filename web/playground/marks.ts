// Lines that are marked because they belong with the line at the cursor of the other side.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const setMarks = StateEffect.define<DecorationSet>();
const mark = Decoration.line({ class: "linked" });

export const markedLines = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, change) =>
        change.effects.find((effect) => effect.is(setMarks))?.value ??
        (change.docChanged ? Decoration.none : marks),
    provide: (field) => EditorView.decorations.from(field),
});

/** Scrolls the editor alone: on a phone, scrolling the page would take the other side out of sight. */
export function markLines(view: EditorView, lines: number[]): void {
    const { doc } = view.state;
    const starts = lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => doc.line(line).from);
    view.dispatch({ effects: setMarks.of(Decoration.set(starts.map((start) => mark.range(start)))) });
    if (starts[0] === undefined) return;
    const { top, bottom } = view.lineBlockAt(starts[0]);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = top - clientHeight / 4;
}

export function lineAtCursor({ state }: Pick<EditorView, "state">): number {
    return state.doc.lineAt(state.selection.main.head).number;
}
