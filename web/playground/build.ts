// What the page asks of the compiler. All of it runs in the worker.
import { analyze, compile, complete, disassemble, inspect } from "../source/sheen.js";
import type {
    Compilation,
    Completion,
    Diagnostic,
    Module,
    Options,
    Place,
    Shader,
    Use,
} from "../source/types.js";
import { type Origins, originsOfListing, originsOfRows } from "./origins.js";
import { activeFile, type File, stageOf, type Work } from "./work.js";

export interface Sheet {
    text: string;
    origins: Origins;
}

export interface Build {
    ok: boolean;
    diagnostics: Diagnostic[];
    milliseconds: number;
    /** The shader that the panes show. */
    shader: string;
    plain?: Module["spirv"];
    optimized?: Module["spirv"];
    sheet: Sheet;
    /** The preprocessed text of an ESSL fragment shader. */
    picture?: string;
}

const PLACES = {
    tokens: /^(?<file>.+?):(?<line>\d+):\d+ /,
    tree: /^0:(?<line>\d+)/,
    trace: /^ *(?<line>\d+):\d+ /,
};

function optionsOf({ files, target, flags }: Work): Options {
    const includes = Object.fromEntries(files.map(({ name, text }) => [name, text]));
    const words = flags.match(/(?:[^\s"]|"[^"]*")+/g) ?? [];
    return { target, includes, flags: words.map((word) => word.replaceAll('"', "")) };
}

function shadersOf(work: Work): File[] {
    const shaders = work.files.filter(stageOf);
    if (shaders.length === 0) throw new Error("No file is a shader: choose a stage for one.");
    return shaders;
}

function includesOf(shader: Shader, work: Work): string[] {
    return compile(shader, optionsOf(work)).includes;
}

/** The file in the editor, or else the first shader that includes it. */
function shaderInView(work: Work): File {
    const file = activeFile(work);
    if (stageOf(file)) return file;
    const shaders = shadersOf(work);
    return shaders.find((shader) => includesOf(shader, work).includes(file.name)) ?? (shaders[0] as File);
}

function moduleOf(result: Compilation, shader: File): Module["spirv"] | undefined {
    return result.modules.find(({ stage }) => stage === stageOf(shader))?.spirv;
}

function remark(text: string): Sheet {
    return { text, origins: [] };
}

function listingOf(work: Work, shader: File, spirv: Module["spirv"] | undefined): Sheet {
    if (!spirv)
        return remark(
            work.target === "none"
                ? "This target makes no module."
                : "There is no module until the errors are mended.",
        );
    const optimize = work.pane === "optimized" && "speed";
    const described = moduleOf(
        compile(shadersOf(work), { ...optionsOf(work), optimize, debug: "lines" }),
        shader,
    );
    const text = disassemble(spirv);
    // With a flag of the user's for debug information, the two modules have other rows.
    return {
        text,
        origins:
            described && !/(^|\s)-g/.test(work.flags) ? originsOfListing(text, disassemble(described)) : [],
    };
}

function sheetOf(work: Work, shader: File, modules: Pick<Build, "plain" | "optimized">): Sheet {
    const { pane } = work;
    if (pane === "spirv" || pane === "optimized")
        return listingOf(work, shader, pane === "spirv" ? modules.plain : modules.optimized);
    if (pane === "reflection") {
        const { reflection } = compile(shadersOf(work), { ...optionsOf(work), reflect: true });
        return remark(
            reflection
                ? JSON.stringify(reflection, null, 2)
                : "There is no reflection until the errors are mended.",
        );
    }
    const { text } = inspect(shader, pane, optionsOf(work));
    if (!text) return remark("There is nothing to show until the errors are mended.");
    // The rows of the tree and the trace do not say which file they are of.
    if (pane === "preprocessed" || (pane !== "tokens" && includesOf(shader, work).length > 0))
        return remark(text);
    return { text, origins: originsOfRows(text, PLACES[pane], shader.name) };
}

function pictureOf(work: Work, shader: File): string | undefined {
    const version = /^\s*#\s*version\s+(\d+)\s*(es)?/m.exec(shader.text);
    if (stageOf(shader) !== "frag" || (version && version[1] !== "100" && !version[2])) return undefined;
    const options = optionsOf(work);
    const flags = options.flags?.filter((flag) => /^-[DU]./.test(flag)) ?? [];
    const { text } = inspect(shader, "preprocessed", { ...options, target: "none", flags });
    return text
        .replace(/^\s*#\s*(line\b|extension\s+GL_GOOGLE_).*/gm, "")
        .replace(/^\s*#version\s+3\d0 es/, "#version 300 es");
}

export const services = {
    build(work: Work): Build {
        const shaders = shadersOf(work);
        // This comes first, so that the time shown is not that of the browser's own first look at the compiler.
        const optimizing = compile(shaders, { ...optionsOf(work), optimize: "speed" });
        const start = performance.now();
        const result = compile(shaders, optionsOf(work));
        const milliseconds = performance.now() - start;
        const shader = shaderInView(work);
        const plain = moduleOf(result, shader);
        const optimized = moduleOf(optimizing, shader);
        const sheet = sheetOf(work, shader, { plain, optimized });
        const { ok, diagnostics } = result;
        return {
            ok,
            diagnostics,
            milliseconds,
            shader: shader.name,
            plain,
            optimized,
            sheet,
            picture: pictureOf(work, shader),
        };
    },

    useAt(work: Work, { file, offset }: Place): Use | undefined {
        const { uses } = analyze(shaderInView(work), optionsOf(work));
        return uses.find(({ span }) => span.file === file && span.start <= offset && offset <= span.end);
    },

    complete(work: Work, place: Place): Completion {
        return complete(shaderInView(work), place, optionsOf(work));
    },
};
