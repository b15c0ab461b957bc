// A mistake in a shader is a diagnostic. A mistake in the arguments is a TypeError.
import { byteOffset } from "./offsets.js";
import { ask, type Query, type Reply } from "./query.js";
import type * as types from "./types.js";

export type * from "./types.js";

type Shaders = types.Shader | readonly types.Shader[];

const VIEWS = { tree: "-i", tokens: "--dump-tokens", preprocessed: "-E", trace: "--trace-parse" };

function listOf(shaders: Shaders): { stage: string; name: string; text: string }[] {
    const list = [shaders].flat();
    if (list.length === 0 || list.some((shader) => typeof shader?.text !== "string")) {
        throw new TypeError("a shader is { text, name, stage }, and its text is a string");
    }
    return list.map(({ stage = "", name = "shader", text }) => ({ stage, name, text }));
}

function askAt<Answer extends object>(
    query: Query,
    { file = query.shaders[0]?.name ?? "", offset }: types.Place,
): Answer {
    if (!Number.isInteger(offset) || offset < 0)
        throw new TypeError("a place is { file, offset }, and its offset is an index");
    let text = query.shaders.find(({ name }) => name === file)?.text;
    // Only the search for includes can tell what an included file holds.
    for (const shader of query.shaders) {
        text ??= ask({ operation: "inspect", shaders: [shader], options: query.options }).texts.get(file);
    }
    if (typeof text !== "string")
        throw new TypeError(`${file} is neither a shader nor a file that one includes`);
    return ask<Answer>({ ...query, file, byteOffset: byteOffset(text, offset) }).answer;
}

/** Compiles a shader, or links several as one program, to SPIR-V. */
export function compile(shaders: Shaders, options: types.Options = {}): types.Compilation {
    const { answer, modules }: Reply<types.Compilation> = ask({
        operation: "compile",
        shaders: listOf(shaders),
        options,
    });
    return Object.assign(answer, { modules }, modules[0] && { spirv: modules[0].spirv });
}

/** A module as text, in the format of `-H`. */
export function disassemble(spirv: Uint32Array): string {
    if (!(spirv instanceof Uint32Array)) throw new TypeError("a module is a Uint32Array");
    const text = new Uint8Array(spirv.buffer, spirv.byteOffset, spirv.byteLength);
    return ask<{ text: string }>({
        operation: "list",
        shaders: [{ stage: "vert", name: "", text }],
        options: {},
    }).answer.text;
}

/** A shader as one step of the compiler sees it. */
export function inspect(
    shader: types.Shader,
    view: types.View,
    options: types.Options = {},
): types.Inspection {
    if (!Object.hasOwn(VIEWS, view)) throw new TypeError(`a view is one of ${Object.keys(VIEWS).join(", ")}`);
    const flags = [...(options.flags ?? []), VIEWS[view]];
    return ask<types.Inspection>({
        operation: "inspect",
        shaders: listOf(shader),
        options: { ...options, flags },
    }).answer;
}

/** What each name of a shader stands for, whatever errors it has: enough for hover, definitions and highlights. */
export function analyze(shader: types.Shader, options: types.Options = {}): types.Analysis {
    const { answer } = ask<types.Analysis>({ operation: "analyze", shaders: listOf(shader), options });
    // Until now, these are positions in the list.
    const at = (position: unknown): types.Declaration =>
        answer.declarations[position as number] as types.Declaration;
    for (const use of answer.uses) use.declaration = at(use.declaration);
    for (const declaration of answer.declarations)
        if ("parent" in declaration) declaration.parent = at(declaration.parent);
    return answer;
}

/** What may be written at a place, and the signatures of the call that is open there. */
export function complete(
    shader: types.Shader,
    place: types.Place,
    options: types.Options = {},
): types.Completion {
    return askAt({ operation: "complete", shaders: listOf(shader), options }, place);
}

/** Every use of the name at a place, through all these shaders and what they include. */
export function references(shaders: Shaders, place: types.Place, options: types.Options = {}): types.Span[] {
    return askAt<{ spans: types.Span[] }>(
        { operation: "references", shaders: listOf(shaders), options },
        place,
    ).spans;
}

export function rename(
    shaders: Shaders,
    place: types.Place,
    newName: string,
    options: types.Options = {},
): types.Renaming {
    return askAt({ operation: "rename", shaders: listOf(shaders), options, newName }, place);
}

/** The braces, comments, conditionals, includes and words of a text, which is not compiled. */
export function outline(text: string): types.Region[] {
    const shaders = listOf({ stage: "vert", name: "", text });
    return ask<{ regions: types.Region[] }>({ operation: "outline", shaders, options: {} }).answer.regions;
}
