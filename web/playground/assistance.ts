// Hover and completion, from the compiler's own index.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { activateHover, type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";

import type { Description, Kind } from "../source/types.js";
import { call } from "./compiler.js";
import { element } from "./elements.js";
import { activeFile, type Work } from "./work.js";

const ICONS: Partial<Record<Kind, string>> = {
    parameter: "variable",
    member: "property",
    struct: "class",
    block: "class",
    macro: "constant",
    layout: "keyword",
    extension: "namespace",
};

function describe({ text, value, layout, comment }: Description, expansion?: string): HTMLElement {
    const code = [value ? `${text} = ${value}` : text, ...(expansion ? [`→ ${expansion}`] : [])];
    const remarks = [layout, comment].flatMap((words) => (words ? [element("p", {}, words)] : []));
    return element("div", { className: "description" }, element("pre", {}, code.join("\n")), ...remarks);
}

async function hover(work: Work, offset: number): Promise<Tooltip | null> {
    const use = await call("useAt", work, { file: activeFile(work).name, offset }).catch(() => undefined);
    if (!use) return null;
    return {
        pos: use.span.start,
        end: use.span.end,
        above: true,
        create: () => ({ dom: describe(use.declaration, use.expansion) }),
    };
}

async function offer(work: Work, context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/(\b[a-z_]\w*|[^\d\s]\.|include\s*["<])$/i)) return null;
    const place = { file: activeFile(work).name, offset: context.pos };
    const found = await call("complete", work, place).catch(() => undefined);
    if (!found) return null;
    const from = found.word?.start ?? context.pos;
    if (found.includeMark)
        return { from, options: work.files.map(({ name }) => ({ label: name, type: "text" })) };
    const options = found.offers.map((offered) => ({
        label: offered.name,
        type: ICONS[offered.kind] ?? offered.kind,
        boost: offered.builtin ? 0 : 1,
        ...(offered.text !== offered.name && { info: () => describe(offered) }),
    }));
    return { from, options };
}

function hoverAtCursor(view: EditorView): boolean {
    activateHover(view, view.state.selection.main.head, 1);
    return true;
}

export function assistance(work: () => Work): Extension {
    return [
        hoverTooltip((_view, offset) => hover(work(), offset), { hideOnChange: true }),
        autocompletion({ override: [(context) => offer(work(), context)] }),
        keymap.of([{ key: "F1", run: hoverAtCursor, preventDefault: true }]),
    ];
}
