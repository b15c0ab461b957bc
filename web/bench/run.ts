// Usage: node run.js PACKAGE_FOLDER SHADER_FOLDER
// Times the package beside @webgpu/glslang, on the shaders that both compile. Each figure comes from new processes.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import type * as sheen from "../source/sheen.js";

type Compile = (text: string, suffix: string) => Uint32Array | undefined;
type Side = "sheen" | "glslang";
interface First {
    load: number;
    compile: number;
}

const STAGES: Record<string, string> = { ".vert": "vertex", ".frag": "fragment", ".comp": "compute" };
const FIRST_SAMPLE = 15;
const ROUNDS = 3;
const WARMING_PASSES = 10;
const TIMED_PASSES = 5;
const SIDES = ["sheen", "glslang"] as const;

const [, script = "", folder = "", shaders = "", task, side, ...paths] = process.argv;
const require = createRequire(resolve("package.json"));
const referenceFile = require.resolve("@webgpu/glslang");

async function load(which: Side): Promise<Compile> {
    if (which === "sheen") {
        const { compile } = (await import(pathToFileURL(resolve(folder, "sheen.js")).href)) as typeof sheen;
        return (text, suffix) => compile({ text, name: `shader${suffix}` }).spirv;
    }
    // It predates fetch() in Node.js, and takes that for a sign of a browser.
    Reflect.deleteProperty(globalThis, "fetch");
    const start = require(referenceFile) as () => { compileGLSL(text: string, stage?: string): Uint32Array };
    const glslang = start();
    return (text, suffix) => glslang.compileGLSL(text, STAGES[suffix]);
}

function timed(work: () => unknown): number {
    const start = performance.now();
    work();
    return performance.now() - start;
}

const TASKS: Record<string, (jobs: (() => unknown)[], load: number) => unknown> = {
    accepted: (jobs) =>
        paths.filter((_path, index) => {
            try {
                return jobs[index]?.();
            } catch {
                return false;
            }
        }),
    first: (jobs, load): First => ({ load, compile: timed(() => jobs[0]?.()) }),
    warm: (jobs) => {
        const passes = Array.from({ length: WARMING_PASSES + TIMED_PASSES }, () => jobs.map(timed));
        return mean(
            jobs.map((_job, index) =>
                Math.min(...passes.slice(WARMING_PASSES).map((pass) => pass[index] ?? 0)),
            ),
        );
    },
};

function inProcess<Answer>(name: string, which: Side, files: string[]): Answer {
    const output = execFileSync(process.execPath, [script, folder, shaders, name, which, ...files], {
        stdio: "pipe",
    });
    return JSON.parse(output.toString().trim().split("\n").at(-1) ?? "") as Answer;
}

function mean(values: number[]): number {
    return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function best(measure: () => number): number {
    return Math.min(...Array.from({ length: ROUNDS }, measure));
}

function row(title: string, [ours = 0, theirs = 0]: number[], unit: string, digits: number): string {
    const ratio = unit === "ms" ? `${(theirs / ours).toFixed(1)}x`.padStart(8) : "";
    return `${title.padEnd(40)}${ours.toFixed(digits).padStart(9)} ${unit}${theirs.toFixed(digits).padStart(11)} ${unit}${ratio}`;
}

function gzippedKilobytes(script: string): number {
    const files = [script, script.replace(/js$/, "wasm")];
    return files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) / 1000;
}

function report(): string {
    const all = readdirSync(shaders, { recursive: true, encoding: "utf8" }).filter(
        (name) => extname(name) in STAGES,
    );
    let files = all.sort().map((name) => join(shaders, name));
    for (const which of SIDES) files = inProcess("accepted", which, files);
    const sample = files.filter((_, index) => index % Math.ceil(files.length / FIRST_SAMPLE) === 0);
    const firsts = SIDES.map((which) =>
        sample.map((file) => Array.from({ length: ROUNDS }, () => inProcess<First>("first", which, [file]))),
    );
    const first = (part: (each: First) => number): number[] =>
        firsts.map((runs) => mean(runs.map((rounds) => Math.min(...rounds.map(part)))));
    const warm = SIDES.map((which) => best(() => inProcess("warm", which, files)));
    return [
        `${"".padEnd(40)}${"sheen".padStart(12)}${"reference".padStart(14)}`,
        row(`warm, mean of ${files.length} shaders`, warm, "ms", 3),
        row(
            `first compile, mean of ${sample.length}`,
            first(({ compile }) => compile),
            "ms",
            1,
        ),
        row(
            "the same, with loading the module",
            first(({ load, compile }) => load + compile),
            "ms",
            1,
        ),
        row(
            "JavaScript and WebAssembly, gzipped",
            [join(folder, "sheen.js"), referenceFile].map(gzippedKilobytes),
            "KB",
            0,
        ),
        `Node.js ${process.versions.node}`,
    ].join("\n");
}

if (task) {
    const start = performance.now();
    const compile = await load(side as Side);
    const loading = performance.now() - start;
    const jobs = paths.map((path) => compile.bind(null, readFileSync(path, "utf8"), extname(path)));
    console.log(`\n${JSON.stringify(TASKS[task]?.(jobs, loading))}`);
} else {
    console.log(report());
}
