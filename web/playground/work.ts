// A piece of work is the page's whole state: what a link holds, and what a reload brings back.
import type { Stage, Target } from "../source/types.js";

export const PANES = {
    spirv: "SPIR-V",
    optimized: "Optimized",
    tree: "Tree",
    tokens: "Tokens",
    preprocessed: "Preprocessed",
    reflection: "Reflection",
    trace: "Trace",
};
export type Pane = keyof typeof PANES;

export const TARGETS: Record<Target, string> = {
    "vulkan1.0": "Vulkan 1.0",
    "vulkan1.1": "Vulkan 1.1",
    "vulkan1.2": "Vulkan 1.2",
    "vulkan1.3": "Vulkan 1.3",
    "vulkan1.4": "Vulkan 1.4",
    opengl: "OpenGL SPIR-V",
    none: "Check only",
};

export const STAGES: Record<Stage, string> = {
    vert: "Vertex",
    frag: "Fragment",
    comp: "Compute",
    geom: "Geometry",
    tesc: "Tess. control",
    tese: "Tess. evaluation",
    task: "Task",
    mesh: "Mesh",
    rgen: "Ray generation",
    rint: "Intersection",
    rahit: "Any hit",
    rchit: "Closest hit",
    rmiss: "Miss",
    rcall: "Callable",
};

export interface File {
    name: string;
    text: string;
}

export interface Work {
    files: File[];
    /** The position of the file in the editor. */
    active: number;
    target: Target;
    flags: string;
    pane: Pane;
}

/** A file with none is there to be included. */
export function stageOf({ name }: File): Stage | undefined {
    const suffix = /\.(\w+)$/.exec(name.replace(/\.glsl$/, ""))?.[1] ?? "";
    return Object.hasOwn(STAGES, suffix) ? (suffix as Stage) : undefined;
}

export function activeFile(work: Work): File {
    return work.files[work.active] as File;
}

function readFile(file: Partial<File> | null): File {
    if (typeof file?.name !== "string" || !file.name || typeof file.text !== "string")
        throw new Error("a file lacks its name or its text");
    // Places in messages count as the editor does, which has one kind of line break.
    return { name: file.name, text: file.text.replace(/\r\n?/g, "\n") };
}

/** The JSON may come from anyone. */
export function readWork(json: string): Work {
    const { files, active, target, flags, pane } = JSON.parse(json) as Work;
    if (!Array.isArray(files) || !Number.isInteger(active) || !(active in files))
        throw new Error("it has no file to show");
    const work = { files: files.map(readFile), active, target, flags, pane };
    if (new Set(work.files.map(({ name }) => name)).size < files.length)
        throw new Error("two files have one name");
    if (typeof flags !== "string" || !Object.hasOwn(TARGETS, target) || !Object.hasOwn(PANES, pane))
        throw new Error("its settings are unknown");
    return work;
}
