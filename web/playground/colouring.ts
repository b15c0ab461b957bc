// Colours by the look of a word alone. What a word means is for the compiler to say.
import { StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";

type Rules = [pattern: RegExp, tag: string | null][];

const NUMBER = /^(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)[a-z]*/i;
const KEYWORDS = `attribute break buffer case centroid coherent const continue default discard do else false flat for
    highp if in inout invariant layout lowp mediump noperspective out patch precise precision readonly restrict return
    sample shared smooth struct switch true uniform varying volatile while writeonly`;

const SOURCE: Rules = [
    [/^\/\/.*/, "comment"],
    [/^#\s*\w*/, "meta"],
    [/^"[^"]*"/, "string"],
    [NUMBER, "number"],
    [new RegExp(`^(${KEYWORDS.split(/\s+/).join("|")})\\b`), "keyword"],
    [/^(void|bool|u?int|float|double|\w+\d+_t|([bdiu]|[fiu]\d+)?(vec|mat)\d(x\d)?)\b/, "typeName"],
    [/^([iu]?(sampler|texture|image)([123]D|Cube|Buffer)(MS|Rect|Array|Shadow)*|sampler)\b/, "typeName"],
    [/^gl_\w+/, "atom"],
    [/^\w+/, null],
];

const OUTPUT: Rules = [
    [/^\/\/.*/, "comment"],
    [/^("[^"]*"|'[^']*'|`.*`)/, "string"],
    [/^\d+(\([^ ]*\))?(:[\d?]*)?/, "comment"],
    [/^[A-Z]\w+/, "typeName"],
    [/^\w+/, null],
];

function apply(rules: Rules, stream: StringStream): string | null {
    for (const [pattern, tag] of rules) if (stream.match(pattern)) return tag;
    stream.next();
    return null;
}

export const sourceColours: Extension = [
    syntaxHighlighting(classHighlighter),
    StreamLanguage.define({
        startState: () => ({ inComment: false }),
        token(stream, state) {
            if (!state.inComment && !stream.match("/*")) return apply(SOURCE, stream);
            state.inComment = !stream.match(/^.*?\*\//);
            if (state.inComment) stream.skipToEnd();
            return "comment";
        },
        languageData: { commentTokens: { line: "//", block: { open: "/*", close: "*/" } } },
    }),
];

export const outputColours: Extension = [
    syntaxHighlighting(classHighlighter),
    StreamLanguage.define({ token: (stream) => apply(OUTPUT, stream) }),
];
