// The pane beside the source. It is an editor that cannot be changed, so a long listing costs only what is in sight.
import { standardKeymap } from "@codemirror/commands";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import {
    Decoration,
    EditorView,
    highlightActiveLine,
    keymap,
    lineNumbers,
    MatchDecorator,
    ViewPlugin,
} from "@codemirror/view";

import type { Sheet } from "./build.js";
import { outputColours } from "./colouring.js";
import { lineAtCursor, markedLines, markLines } from "./marks.js";
import type { Origin, Origins } from "./origins.js";

/** The nonterminal of a row of the parse trace. */
const RULE = /(?<=^ *\d+:\d+ +\d+ +)[a-z_]+(?=:)/g;

const ruleFinder = new MatchDecorator({
    regexp: RULE,
    decoration: ([rule]) =>
        Decoration.mark({
            tagName: "a",
            attributes: { href: `grammar.html#${rule}`, target: "grammar", tabindex: "-1" },
        }),
});

const ruleLinks = ViewPlugin.define(
    (view) => ({
        links: ruleFinder.createDeco(view),
        update(update): void {
            this.links = ruleFinder.updateDeco(update, this.links);
        },
    }),
    { decorations: (plugin) => plugin.links },
);

function openRuleAtCursor({ state }: EditorView): boolean {
    const [rule] = state.doc.lineAt(state.selection.main.head).text.match(RULE) ?? [];
    if (rule) open(`grammar.html#${rule}`, "grammar");
    return rule !== undefined;
}

export class Output {
    private readonly view: EditorView;
    private readonly gutter = new Compartment();
    private origins: Origins = [];
    private subject = "";

    constructor(parent: HTMLElement, moved: (origin: Origin | undefined) => void) {
        const extensions = [
            [EditorState.readOnly.of(true), EditorView.editable.of(false), highlightActiveLine()],
            [outputColours, ruleLinks, markedLines, this.gutter.of([])],
            keymap.of([{ key: "Enter", run: openRuleAtCursor }, ...standardKeymap, ...searchKeymap]),
            EditorView.contentAttributes.of({ "aria-label": "Compiler output", tabindex: "0" }),
            EditorView.updateListener.of((update) => {
                if (update.transactions.some((each) => each.isUserEvent("select")))
                    moved(this.origins[lineAtCursor(update) - 1]);
            }),
        ];
        this.view = new EditorView({ parent, extensions });
    }

    /** It stays where it is scrolled to, until it shows another subject. */
    show(subject: string, { text, origins }: Sheet): void {
        const top = subject === this.subject ? this.view.scrollDOM.scrollTop : 0;
        this.origins = origins;
        this.subject = subject;
        const formatNumber = (row: number): string => String(origins[row - 1]?.line ?? "");
        this.view.dispatch({
            changes: { from: 0, to: this.view.state.doc.length, insert: text },
            effects: this.gutter.reconfigure(origins.length > 0 ? lineNumbers({ formatNumber }) : []),
        });
        this.view.scrollDOM.scrollTop = top;
    }

    markFrom({ file, line }: Origin): void {
        markLines(
            this.view,
            this.origins.flatMap((origin, row) =>
                origin?.file === file && origin.line === line ? [row + 1] : [],
            ),
        );
    }
}
