/** A stage, by the suffix of its files. */
export type Stage =
    | "vert"
    | "tesc"
    | "tese"
    | "geom"
    | "frag"
    | "comp"
    | "task"
    | "mesh"
    | "rgen"
    | "rint"
    | "rahit"
    | "rchit"
    | "rmiss"
    | "rcall";

export interface Shader {
    text: string;
    /** What messages and debug information call it. The default is "shader". */
    name?: string;
    /** The default is what the name ends in, as in "lit.frag" or "lit.frag.glsl". */
    stage?: Stage;
}

/** `opengl` is SPIR-V for OpenGL. `none` checks and links GLSL or ESSL as a driver would, and makes no module. */
export type Target = `vulkan1.${0 | 1 | 2 | 3 | 4}` | "opengl" | "none";

export interface IncludeRequest {
    /** As it is written in the directive. */
    requested: string;
    /** The name of the shader or file that holds the directive. */
    includer: string;
    /** Whether it is written `<so>`. */
    system: boolean;
}

export interface IncludedFile {
    /** What messages call it. `#pragma once` goes by it too. */
    name: string;
    text: string;
}

export interface Options {
    /** The default is `vulkan1.0`, or `none` with a preset. */
    target?: Target;
    /** The default is the highest that the target promises. */
    spirv?: `1.${0 | 1 | 2 | 3 | 4 | 5 | 6}`;
    /** Macros. `true` defines one as 1, and `false` as 0. */
    defines?: Readonly<Record<string, string | number | boolean>>;
    /**
     * Texts by path, which are sought beside the includer and then from the top; or a function that finds them.
     * The shader needs `#extension GL_GOOGLE_include_directive : require`.
     */
    includes?:
        Readonly<Record<string, string>> | ((request: IncludeRequest) => IncludedFile | null | undefined);
    optimize?: "speed" | "size" | false;
    /** `lines` is `-g`, `full` is `-gVS`, and `none` is `-g0`. The default keeps only names. */
    debug?: "none" | "lines" | "full";
    /** Whether to make `reflection`. */
    reflect?: boolean;
    /** `all` is `-Wall`. */
    warnings?: "all" | "none";
    /** Make no module of an invalid shader, even where its meaning is evident. */
    strict?: boolean;
    /** Take the shader as that host would. */
    preset?: "shadertoy" | "webgl" | "webgl2";
    /** The text of a limits `.conf` file. */
    limits?: string;
    /** Further flags of the command line, such as `--auto-map-bindings`. None may name a file. */
    flags?: readonly string[];
}

/** Part of a shader or an included file: `text.slice(start, end)`. */
export interface Span {
    file: string;
    start: number;
    end: number;
}

/** An index into a text. The default file is the first shader. */
export interface Place {
    file?: string;
    offset: number;
}

export interface Message {
    severity: "error" | "warning" | "note";
    /** Stable, such as "undeclared-identifier". */
    name: string;
    message: string;
    /** These three heed `#line`, and count from 1. A message about the whole program has none. */
    file?: string;
    line?: number;
    column?: number;
    span?: Span;
    /** An edit that would mend the mistake: `text` in place of `span`. */
    fix?: { title: string; span: Span; text: string };
}

export interface Diagnostic extends Message {
    notes: Message[];
}

export interface Outcome {
    ok: boolean;
    diagnostics: Diagnostic[];
}

export interface Module {
    stage: Stage;
    spirv: Uint32Array<ArrayBuffer>;
}

export interface Compilation extends Outcome {
    /** The first module's words. A failure has no module. */
    spirv?: Uint32Array<ArrayBuffer>;
    /** One for each stage, in the order of the pipeline. */
    modules: Module[];
    /** The diagnostics as text for a person. */
    log: string;
    /** The name of each file included. */
    includes: string[];
    reflection?: Reflection;
}

export type View = "tree" | "tokens" | "preprocessed" | "trace";

export interface Inspection extends Outcome {
    text: string;
}

// Reflection is the JSON of `--reflect-json`. Keys that do not apply are left out.

export interface Typed {
    name: string;
    type: string;
    /** Dimensions from the outermost; 0 is sized at run time. */
    array?: number[];
    specializable?: boolean;
    reference?: boolean;
    location?: number;
    component?: number;
    offset?: number;
    size?: number;
    members?: Member[];
}

export interface Member extends Typed {
    array_stride?: number;
    matrix_stride?: number;
    row_major?: boolean;
}

export interface Resource extends Typed {
    /** A VkDescriptorType in lower case, or `push_constants`, `specialization_constant`, `input` and the like. */
    kind: string;
    instance?: string;
    set?: number;
    binding?: number;
    count?: number;
    index?: number;
    input_attachment_index?: number;
    constant_id?: number;
    default?: number | boolean | string;
    used?: boolean;
    readonly?: boolean;
    writeonly?: boolean;
    image?: {
        dimension: string;
        component: string;
        format?: string;
        arrayed?: boolean;
        multisampled?: boolean;
        shadow?: boolean;
    };
}

export interface InStages {
    stages: string[];
    /** VkShaderStageFlags. */
    stage_flags: number;
}

export interface Binding extends InStages {
    set: number;
    binding: number;
    kind: string;
    descriptor_type: number;
    count: number;
    conflict?: boolean;
}

export interface Reflection {
    stages: {
        stage: string;
        entry_point: string;
        entry_points?: string[];
        workgroup?: { size: number; constant_id?: number }[];
        resources: Resource[];
        references?: { name: string; alignment: number; size: number; members: Member[] }[];
    }[];
    /** The pipeline layout, merged over the stages. */
    layout: { bindings: Binding[]; push_constants: (InStages & { offset: number; size: number })[] };
}

// For editors.

export type Kind =
    | "variable"
    | "constant"
    | "parameter"
    | "member"
    | "function"
    | "struct"
    | "block"
    | "macro"
    | "file"
    | "keyword"
    | "type"
    | "layout"
    | "extension";

export interface Description {
    kind: Kind;
    name: string;
    /** In GLSL, with its types and sizes worked out: "uniform mat4 view". */
    text: string;
    builtin: boolean;
    /** Of a constant. */
    value?: string;
    /** In words: a member's offset and size, or a block's size. */
    layout?: string;
    comment?: string;
    /** Of a function or a macro: parts of `text`. */
    parameters?: string[];
}

export interface Declaration extends Description {
    /** Of its name. A built-in has none. */
    place?: Span;
    whole?: Span;
    /** There is none at global scope. */
    scope?: Span;
    /** The struct, block, function or macro that holds it. */
    parent?: Declaration;
}

/** One place where a name is written. */
export interface Use {
    span: Span;
    declaration: Declaration;
    declares: boolean;
    writes: boolean;
    /** Of a macro that is called here. */
    expansion?: string;
}

export interface Region {
    kind: "inactive" | "braces" | "conditional" | "comment" | "include" | "word";
    span: Span;
}

/** What an editor may show at the start of `span`. */
export interface Hint {
    kind: "parameter" | "layout";
    span: Span;
    text: string;
}

export interface Analysis extends Outcome {
    declarations: Declaration[];
    /** In order of file and offset. */
    uses: Use[];
    /** The lines that the preprocessor skips. */
    regions: Region[];
    hints: Hint[];
}

export interface Completion {
    /** As far as it is typed. */
    word?: Span;
    offers: Description[];
    /** Of the innermost call that is open, with the likeliest and the number of the argument. */
    signatures: Description[];
    bestSignature: number;
    argument: number;
    /** The word is the path of an `#include`, which the caller must complete. */
    includeMark?: '"' | "<";
}

/** Where to write the new name. If that would change what a shader means, a diagnostic says why instead. */
export interface Renaming extends Outcome {
    spans: Span[];
}
