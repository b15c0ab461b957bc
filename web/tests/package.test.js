// Run by check-package, in a project that has installed the tarball. SHEEN is the native program.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import test from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";

import { analyze, compile, complete, disassemble, inspect, outline, references, rename } from "sheen";

const { SHEEN, SHADERS } = process.env;
const HEAD = "#version 450\n#extension GL_GOOGLE_include_directive : require\n";
const TINT = `${HEAD}layout(set = 1, binding = 2) uniform Tint { vec3 shade; float gain; };
layout(location = 0) out vec4 colour;
// Makes it brighter.
vec3 brighten(vec3 base, float by) { return base * by; }
void main() { colour = vec4(brighten(shade, gain), 1.0); }
`;

const fragment = (text) => ({ name: "a.frag", text });
const bytesOf = (spirv) => Buffer.from(spirv.buffer);
const spelled = (text, { start, end }) => text.slice(start, end);
const run = (name, ...words) => spawnSync("npx", ["--offline", name, ...words]);

function native(text, ...flags) {
    fs.writeFileSync("a.frag", text);
    return execFileSync(SHEEN, [...flags, "--quiet", "a.frag", "-o", "-"]);
}

test("each option gives the bytes of its flag", () => {
    const text = TINT.replace("set = 1,", "").replace("1.0", "ALPHA + float(ON)");
    for (const [options, flags] of [
        [{}, "-V"],
        [{ target: "vulkan1.3", optimize: "speed" }, "--target-env vulkan1.3 -O"],
        [
            { target: "vulkan1.1", spirv: "1.4", optimize: "size" },
            "--target-env vulkan1.1 --target-env spirv1.4 -Os",
        ],
        [{ debug: "lines" }, "-V -g"],
        [{ debug: "none", flags: ["--shift-UBO-binding", "5"] }, "-V -g0 --shift-UBO-binding 5"],
        [{ target: "opengl" }, "-G"],
    ]) {
        const { spirv } = compile(fragment(text), { ...options, defines: { ALPHA: 0.5, ON: true } });
        assert.deepEqual(bytesOf(spirv), native(text, ...flags.split(" "), "-DALPHA=0.5", "-DON=1"), flags);
    }
});

test("a program has a module for each stage, and a layout", () => {
    const vertex = { stage: "vert", text: "#version 450\nvoid main() {}" };
    const { modules, reflection } = compile([fragment(TINT), vertex], { reflect: true });
    assert.deepEqual(
        modules.map(({ stage }) => stage),
        ["vert", "frag"],
    );
    assert.deepEqual(
        reflection.layout.bindings.map(({ set, binding, kind }) => [set, binding, kind]),
        [[1, 2, "uniform_buffer"]],
    );
    assert.match(disassemble(modules[1].spirv), /FunctionCall \d+\(brighten/);
});

test("WebGL is checked without a module, and limits count", () => {
    const loop = fragment("void main() { while (true) {} }");
    assert.deepEqual(compile(loop, { target: "none" }).modules, []);
    assert.deepEqual(
        [compile(loop, { target: "none" }).ok, compile(loop, { preset: "webgl" }).ok],
        [true, false],
    );
    assert.equal(compile(loop, { target: "none", limits: "\ufeffwhileLoops 0\r\n\r\n" }).ok, false);
});

test("diagnostics have places in UTF-16, notes and fixes", () => {
    const text =
        `\ufeff${TINT.replace("void main", "/* é😀 */ void main").replace("gain)", "gian)")}`.replaceAll(
            "\n",
            "\r\n",
        );
    const { ok, spirv, diagnostics, log } = compile(fragment(text));
    const [{ name, line, span, notes, fix = notes[0].fix }] = diagnostics;
    assert.deepEqual(
        [ok, spirv, name, line, spelled(text, span)],
        [false, undefined, "undeclared-identifier", 7, "gian"],
    );
    assert.match(log, /did you mean 'gain'/);
    const mended = text.slice(0, fix.span.start) + fix.text + text.slice(fix.span.end);
    assert.deepEqual(compile(fragment(mended)).spirv, compile(fragment(TINT)).spirv);
});

test("includes are sought beside the includer, and then from the top", () => {
    const includes = {
        "lib/a.h": '#include "b.h"\n#include "../c.h"\n#include "d.h"',
        "lib/b.h": "",
        "b.h": "#error",
        "c.h": "",
        "./d.h": "",
    };
    const result = compile(fragment(`${HEAD}#include <lib/a.h>\nvoid main() {}`), { includes });
    assert.deepEqual([result.ok, result.includes], [true, ["lib/a.h", "lib/b.h", "c.h", "./d.h"]]);
    assert.equal(
        compile(fragment(`${HEAD}#include "constructor"`), { includes }).diagnostics[0].name,
        "header-not-found",
    );
});

test("a function for includes may compile, and may throw", () => {
    const shader = fragment(`${HEAD}#include "a.h"\n`);
    const includes = ({ requested }) =>
        compile(fragment(TINT)).ok && { name: requested, text: "void main() {}" };
    assert.ok(compile(shader, { includes }).ok);
    assert.throws(() => compile(shader, { includes: () => assert.fail("mine") }), /mine/);
    assert.throws(() => compile(shader, { includes: async () => undefined }), /at once/);
    assert.ok(compile(fragment(TINT)).ok);
});

test("a mistake in the arguments is a TypeError that names it", () => {
    for (const [shader, options, message] of [
        [TINT, {}, /a shader is/],
        [{ text: TINT }, {}, /'shader' has no stage/],
        [{ text: TINT, stage: "pixel" }, {}, /pixel: not a stage/],
        [fragment(TINT), { target: "metal" }, /"metal", and must be one of vulkan1.0/],
        [fragment(TINT), { optimise: "speed" }, /optimise is no option/],
        [fragment(TINT), { flags: ["--nothing"] }, /^--nothing: unrecognized command-line option$/],
        [fragment(TINT), { flags: ["-o", "a.spv"] }, /name a file/],
        [fragment(TINT), { limits: "MaxLights many" }, /many/],
    ]) {
        assert.throws(() => compile(shader, options), { name: "TypeError", message });
    }
});

test("each view of a shader", () => {
    const views = {
        tree: /Function Definition: main/,
        tokens: /a.frag:4:1 +LAYOUT/,
        preprocessed: /base \* by/,
        trace: /function_definition:/,
    };
    for (const [view, pattern] of Object.entries(views))
        assert.match(inspect(fragment(TINT), view).text, pattern);
});

test("the queries for editors", () => {
    const header = `// 😀\n${TINT.slice(HEAD.length, TINT.indexOf("void main"))}`;
    const text = `${HEAD}#include "h"\n/* é */ ${TINT.slice(TINT.indexOf("void main"))}`;
    const [shader, options] = [fragment(text), { includes: { h: header } }];
    const { uses, hints } = analyze(shader, options);
    const meaning = (word) =>
        uses.find(({ span }) => span.file === "a.frag" && spelled(text, span) === word).declaration;
    assert.equal(meaning("brighten").comment, "Makes it brighter.");
    assert.deepEqual(meaning("brighten").parameters, ["vec3 base", "float by"]);
    assert.deepEqual([meaning("gain").parent.name, spelled(header, meaning("gain").place)], ["Tint", "gain"]);
    assert.ok(hints.some((hint) => hint.kind === "parameter" && text.startsWith("shade", hint.span.start)));

    const { word, offers, signatures, argument } = complete(
        shader,
        { offset: text.indexOf("gain") + 2 },
        options,
    );
    assert.deepEqual([spelled(text, word), signatures[0].name, argument], ["ga", "brighten", 1]);
    assert.ok(offers.some(({ name }) => name === "gain"));

    const place = { file: "h", offset: header.indexOf("brighten") };
    assert.deepEqual(
        references(shader, place, options).map((span) => spelled(span.file === "h" ? header : text, span)),
        ["brighten", "brighten"],
    );
    assert.equal(rename(shader, place, "lighten", options).spans.length, 2);
    assert.deepEqual(rename(shader, place, "colour", options).spans, []);
    assert.equal(spelled(text, outline(text).find(({ kind }) => kind === "comment").span), "/* é */");
});

test("input past a capacity gets its error", () => {
    const deep = (before, after, count) =>
        `void main() { float o; ${before.repeat(count)}o${after.repeat(count)}; }`;
    const shaders = [
        deep("(", ")", 200000),
        deep("{", ";}", 200000),
        deep("if (o > 0.0) ", "", 50000),
        deep("o > 0.0 ? o : ", "", 5000),
        `#define F(x) x\n${deep("F(", ")", 300000)}`,
        `#if ${"(".repeat(200000)}`,
    ];
    for (const text of shaders) {
        const shader = fragment(HEAD + text);
        for (const result of [compile(shader, { optimize: "speed" }), analyze(shader)]) {
            assert.ok(
                result.diagnostics.some(({ name }) => name === "capacity"),
                text.slice(0, 50),
            );
        }
    }
});

test("no test shader traps any query", () => {
    for (const name of fs
        .readdirSync(SHADERS, { recursive: true })
        .filter((path) => /\.(vert|frag|comp)$/.test(path))) {
        const shader = { name, text: fs.readFileSync(`${SHADERS}/${name}`, "utf8") };
        const { ok, modules } = compile(shader, { optimize: "speed", reflect: true });
        assert.equal(ok, modules.length > 0, name);
        for (const { span } of analyze(shader).uses) assert.ok(span.end <= shader.text.length, name);
        assert.ok(complete(shader, { offset: shader.text.length >> 1 }).offers, name);
    }
});

test("memory stays flat over 10,000 compiles", () => {
    const script = `
        const memories = [], Instance = WebAssembly.Instance;
        WebAssembly.Instance = function (...values) { const made = new Instance(...values); memories.push(made.exports.memory); return made; };
        const { compile } = await import("sheen");
        const texts = [${JSON.stringify(TINT)}, "mistake", ${JSON.stringify(`${HEAD}#include "h"\n#include "h"`)}];
        const size = () => (gc(), [memories.length, memories[0].buffer.byteLength, process.memoryUsage().heapUsed]);
        const work = (count) => { for (let i = 0; i < count; i++) compile({ stage: "frag", text: texts[i % 3] }, { includes: { h: " ".repeat(900) }, optimize: i % 2 && "speed" }); };
        work(300); const before = size(); work(10000); console.log(JSON.stringify([before, size()]));`;
    const [before, after] = JSON.parse(
        execFileSync("node", ["--expose-gc", "--input-type=module", "-e", script]),
    );
    assert.deepEqual(after.slice(0, 2), before.slice(0, 2));
    assert.ok(after[2] - before[2] < 1 << 20);
});

test("it runs in a worker", async () => {
    fs.writeFileSync(
        "worker.js",
        'import { compile } from "sheen"; import * as t from "node:worker_threads"; t.parentPort.postMessage(compile(t.workerData).spirv);',
    );
    const [spirv] = await once(new Worker("./worker.js", { workerData: fragment(TINT) }), "message");
    assert.deepEqual(bytesOf(spirv), native(TINT, "-V"));
});

test("npx runs both command lines", () => {
    const expected = native(TINT, "-V");
    fs.writeFileSync("real.spv", "old", { mode: 0o640 });
    fs.symlinkSync("real.spv", "link.spv");
    assert.equal(run("sheen", "-V", "a.frag", "-o", "link.spv").status, 0);
    assert.deepEqual([fs.readFileSync("real.spv"), fs.statSync("real.spv").mode & 0o777], [expected, 0o640]);
    assert.equal(run("sheen-glslc", "-c", "a.frag").status, 0);
    assert.ok(fs.existsSync("a.frag.spv"));
    assert.match(run("sheen", "-V", "none.frag").stderr.toString(), /none.frag.*No such file/);
    const version = JSON.parse(fs.readFileSync("node_modules/sheen/package.json")).version;
    assert.ok(run("sheen", "--version").stdout.includes(`sheen version ${version}\n`));
});

test("a browser loads at most 500 KB", () => {
    const sizes = ["js", "wasm"].map(
        (suffix) => gzipSync(fs.readFileSync(`node_modules/sheen/dist/sheen.${suffix}`), { level: 9 }).length,
    );
    assert.ok(sizes[0] + sizes[1] <= 500_000, sizes.join(" + "));
});
