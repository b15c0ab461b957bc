// The source: one editor, with a state and a history for each file.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { type Diagnostic as Mark, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";

import type { Diagnostic, Span } from "../source/types.js";
import { assistance } from "./assistance.js";
import { sourceColours } from "./colouring.js";
import { lineAtCursor, markedLines, markLines } from "./marks.js";
import type { File, Work } from "./work.js";

export interface EditorListener {
    work(): Work;
    edited(text: string): void;
    moved(): void;
}

export class Editor {
    private readonly view: EditorView;
    private readonly extensions: Extension;
    private readonly states = new WeakMap<File, EditorState>();
    private file?: File;

    constructor(parent: HTMLElement, listener: EditorListener) {
        this.view = new EditorView({ parent });
        // Tab is left to move the focus.
        this.extensions = [
            [
                lineNumbers(),
                lintGutter(),
                highlightActiveLine(),
                sourceColours,
                markedLines,
                EditorView.lineWrapping,
            ],
            [history(), bracketMatching(), closeBrackets(), indentUnit.of("    "), assistance(listener.work)],
            keymap.of([
                ...closeBracketsKeymap,
                ...defaultKeymap,
                ...historyKeymap,
                ...searchKeymap,
                ...lintKeymap,
            ]),
            EditorView.contentAttributes.of({ "aria-label": "Shader source" }),
            EditorView.updateListener.of((update) => {
                if (update.docChanged) listener.edited(update.state.doc.toString());
                else if (update.selectionSet) listener.moved();
            }),
        ];
    }

    show(file: File): void {
        if (file === this.file) return;
        if (this.file) this.states.set(this.file, this.view.state);
        this.file = file;
        this.view.setState(
            this.states.get(file) ?? EditorState.create({ doc: file.text, extensions: this.extensions }),
        );
    }

    showDiagnostics(diagnostics: Diagnostic[]): void {
        const marks = diagnostics.flatMap(({ span, severity, message, notes }): Mark[] => {
            if (!span || span.file !== this.file?.name) return [];
            const words = [message, ...notes.map((note) => note.message)].join("\n");
            return [
                {
                    from: span.start,
                    to: span.end,
                    severity: severity === "note" ? "info" : severity,
                    message: words,
                },
            ];
        });
        this.view.dispatch(setDiagnostics(this.view.state, marks));
    }

    get line(): number {
        return lineAtCursor(this.view);
    }

    mark(lines: number[]): void {
        markLines(this.view, lines);
    }

    select({ start, end }: Span): void {
        const { length } = this.view.state.doc;
        this.view.dispatch({
            selection: { anchor: Math.min(start, length), head: Math.min(end, length) },
            scrollIntoView: true,
        });
        this.view.focus();
    }

    replace(span: Span, insert: string): void {
        this.view.dispatch({ changes: { from: span.start, to: span.end, insert } });
        this.select({ ...span, end: span.start + insert.length });
    }
}
