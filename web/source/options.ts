// Options become flags, so that they mean just what they do on the command line.
import type { IncludedFile, IncludeRequest, Options } from "./types.js";

const TARGETS = {
    "vulkan1.0": ["-V"],
    "vulkan1.1": ["--target-env", "vulkan1.1"],
    "vulkan1.2": ["--target-env", "vulkan1.2"],
    "vulkan1.3": ["--target-env", "vulkan1.3"],
    "vulkan1.4": ["--target-env", "vulkan1.4"],
    opengl: ["-G"],
    none: [],
};

function choose(option: string, value: string, choices: Record<string, string[]>): string[] {
    const flags = Object.hasOwn(choices, value) ? choices[value] : undefined;
    if (flags) return flags;
    throw new TypeError(
        `${option} is ${JSON.stringify(value)}, and must be one of ${Object.keys(choices).join(", ")}`,
    );
}

function define([name, value]: [string, string | number | boolean]): string {
    return `-D${name}=${typeof value === "boolean" ? Number(value) : value}`;
}

const FLAGS: {
    [Name in keyof Options]-?: (value: Exclude<Options[Name], undefined | false>) => readonly string[];
} = {
    target: (value) => choose("target", value, TARGETS),
    spirv: (value) => ["--target-env", `spirv${value}`],
    defines: (value) => Object.entries(value).map(define),
    optimize: (value) => choose("optimize", value, { speed: ["-O"], size: ["-Os"] }),
    debug: (value) => choose("debug", value, { none: ["-g0"], lines: ["-g"], full: ["-gVS"] }),
    reflect: () => ["--reflect-json"],
    warnings: (value) => choose("warnings", value, { all: ["-Wall"], none: ["-w"] }),
    strict: () => ["--strict"],
    preset: (value) => ["--preset", value],
    includes: () => [],
    limits: () => [],
    flags: (value) => value,
};

export function flagsOf(options: Options): string[] {
    const unknown = Object.keys(options).find((name) => !Object.hasOwn(FLAGS, name));
    if (unknown) throw new TypeError(`${unknown} is no option: they are ${Object.keys(FLAGS).join(", ")}`);
    const all: Options = { ...options, target: options.target ?? (options.preset ? "none" : "vulkan1.0") };
    const flags = ["--diagnostics=rich"];
    for (const [name, flagsFor] of Object.entries(FLAGS)) {
        const value = all[name as keyof Options];
        if (value) flags.push(...flagsFor(value as never));
    }
    return flags;
}

/** Without its `.` and `..` steps. */
function tidyPath(path: string): string {
    const steps: string[] = [];
    for (const step of path.split(/[/\\]/)) {
        if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
        else if (step !== "." && (step !== "" || steps.length === 0)) steps.push(step);
    }
    return steps.join("/");
}

export function findInclude({ includes = {} }: Options, request: IncludeRequest): IncludedFile | undefined {
    if (typeof includes === "function") {
        const found = includes(request) ?? undefined;
        if (found && (typeof found.name !== "string" || typeof found.text !== "string")) {
            throw new TypeError("includes must return { name, text } at once, or nothing");
        }
        return found;
    }
    const beside = request.includer.replace(/[^/\\]*$/, "") + request.requested;
    const paths = (request.system ? [request.requested] : [beside, request.requested]).map(tidyPath);
    const name = paths.flatMap((path) => [path, `./${path}`]).find((path) => Object.hasOwn(includes, path));
    return name === undefined ? undefined : { name, text: String(includes[name]) };
}
