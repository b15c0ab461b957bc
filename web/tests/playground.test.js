// The playground in Chromium. SCREENSHOTS names a folder for pictures of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import test, { after } from "node:test";
import { deflateSync } from "node:zlib";

import { chromium } from "playwright-core";

const { BUILD = "build", CHROMIUM = "/usr/bin/chromium", SCREENSHOTS } = process.env;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const SMALL =
    "#version 450\nlayout(location = 0) out vec4 colour;\nvoid main()\n{\n    colour = vec4(sin(gl_FragCoord.x));\n}\n";

// As a plain file host would: from a folder, and knowing nothing of WebAssembly.
const server = createServer(async ({ url }, response) => {
    const name = url.endsWith("/") ? "index.html" : basename(url);
    const body = await readFile(
        `${url.startsWith("/package/") ? "web/dist" : `${BUILD}/playground`}/${name}`,
    ).catch(() => null);
    response
        .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
        .end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const ORIGIN = `http://127.0.0.1:${server.address().port}`;
const HOME = `${ORIGIN}/some/folder/`;
const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--enable-unsafe-swiftshader"] });
after(() => browser.close().then(() => server.close()));

function linkTo(files, rest = {}) {
    const work = {
        files: Object.entries(files).map(([name, text]) => ({ name, text })),
        active: 0,
        target: "vulkan1.0",
        flags: "",
        pane: "spirv",
        ...rest,
    };
    return `${HOME}#${deflateSync(JSON.stringify(work)).toString("base64url")}`;
}

const settled = (page) => page.waitForSelector("body[aria-busy=false]");
const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const line = (page, side, hasText) => page.locator(`#${side} .cm-line`, { hasText }).first();
const choose = (page, name) =>
    page
        .getByRole("tab", { name })
        .click()
        .then(() => settled(page));
const openExample = (page, label) => page.selectOption("#open", { label }).then(() => settled(page));
const shoot = (page, name) => SCREENSHOTS && page.screenshot({ path: `${SCREENSHOTS}/${name}.png` });

async function typeAtEnd(page, text) {
    await page.locator("#editor .cm-content").press("Control+End");
    await page.keyboard.type(text);
    await settled(page);
}

/** Each test has a new profile. None may log an error, or fetch from elsewhere. */
function scenario(title, { address = HOME, ...options }, steps) {
    test(title, async () => {
        const context = await browser.newContext({
            viewport: { width: 1280, height: 760 },
            reducedMotion: "reduce",
            ...options,
        });
        const faults = [];
        context.setDefaultTimeout(15000);
        context.on("weberror", (fault) => faults.push(fault.error().stack));
        context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        context.on("request", (request) => request.url().startsWith(ORIGIN) || faults.push(request.url()));
        const visit = async (url) => {
            const page = await context.newPage();
            page.on("dialog", (dialog) => dialog.accept());
            await page.goto(url);
            await settled(page);
            return page;
        };
        try {
            await steps(await visit(address), visit);
        } finally {
            await context.close();
        }
        assert.deepEqual(faults, []);
    });
}

scenario("lines are linked both ways, plain and optimized", {}, async (page) => {
    for (const pane of [/^Optimized [\d,]+ B/, /^SPIR-V [\d,]+ B/]) {
        await choose(page, pane);
        await line(page, "editor", "float sheen =").click();
        await sees(page, "#output .linked", "SmoothStep");
        await line(page, "output", "FMix").click();
        await sees(page, "#editor .linked", "vec3 water = mix(");
    }
    await line(page, "editor", "return sin(").click();
    await page
        .locator("#editor .cm-line", { hasText: "height += ripple" })
        .hover({ position: { x: 170, y: 10 } });
    await sees(page, ".description", "The height of the water");
    await shoot(page, "playground");
});

scenario(
    "the picture follows the text",
    { address: linkTo({ "a.frag": "void main() { gl_FragColor = vec4(1, 0, 0, 1); }" }, { target: "none" }) },
    async (page) => {
        const middlePixel = async () =>
            page.evaluate(
                async (png) => {
                    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
                    const pen = new OffscreenCanvas(1, 1).getContext("2d");
                    pen.drawImage(image, -image.width >> 1, -image.height >> 1);
                    return [...pen.getImageData(0, 0, 1, 1).data];
                },
                [...(await page.locator("canvas").screenshot())],
            );
        assert.deepEqual(await middlePixel(), [255, 0, 0, 255]);
        await page
            .locator("#editor .cm-content")
            .fill("#version 300 es\nout lowp vec4 c; void main() { c = vec4(0, GREEN, 0, 1); }");
        await sees(page, "#messages", "'GREEN' is not declared");
        assert.deepEqual(await middlePixel(), [255, 0, 0, 255]);
        await page.fill("#flags", "-DGREEN=1");
        await settled(page);
        assert.deepEqual(await middlePixel(), [0, 255, 0, 255]);
    },
);

scenario(
    "messages stand in place, and their fixes mend the shader",
    { colorScheme: "dark" },
    async (page) => {
        await openExample(page, "Mistakes and their fixes");
        await sees(page, ".cm-lintRange-error", "gian");
        await shoot(page, "dark");
        assert.equal(
            await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
            "rgb(20, 24, 29)",
        );
        for (let left = 3; left > 0; left--) {
            await sees(page, "#status", `${left} error`);
            await page.getByRole("button", { name: "Fix" }).first().click();
        }
        await sees(page, "#status", /^Compiled in .* 1 warning$/);
    },
);

scenario(
    "by keyboard alone: completion, description and tabs",
    { address: linkTo({ "a.frag": SMALL }) },
    async (page) => {
        const tabTo = async (selector) => {
            for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
                assert.ok(presses < 25, selector);
                await page.keyboard.press("Tab");
            }
        };
        await tabTo("#editor .cm-content");
        await page.keyboard.press("Control+End");
        await page.keyboard.type("float f = smooths");
        await sees(page, ".cm-tooltip-autocomplete [aria-selected]", "smoothstep");
        await page.waitForTimeout(200); // CodeMirror ignores Enter just after the list opens.
        await page.keyboard.press("Enter");
        await page.keyboard.type("(0.0, 1.0, 0.5);");
        await settled(page);
        await page.keyboard.press("Home");
        for (let i = 0; i < 12; i++) await page.keyboard.press("ArrowRight");
        await page.keyboard.press("F1");
        await sees(page, ".description", /float smoothstep\(float/);
        await tabTo("#panes button");
        await page.keyboard.press("End");
        await sees(page, "#output", "type_specifier");
        await tabTo("#output .cm-content");
        await page.keyboard.press("ArrowDown");
        await sees(page, "#editor .linked", "layout(location = 0)");
    },
);

scenario("every example builds, and every pane shows it", {}, async (page) => {
    for (const label of await page.locator("#open optgroup option").allTextContents()) {
        await openExample(page, label);
        await sees(page, "#status", label.startsWith("Mistakes") ? "errors" : /^Compiled in [^,]*$/);
        assert.equal(await page.textContent("#caption"), "");
    }
    await openExample(page, "Two stages and an include");
    await choose(page, "lit.frag");
    const panes = {
        Tree: "Function Definition",
        Tokens: "scene.glsl:2:1",
        Preprocessed: "towardsSun",
        Reflection: '"stages"',
    };
    for (const [pane, words] of Object.entries(panes))
        await choose(page, pane).then(() => sees(page, "#output", words));
});

scenario(
    "a rule of the trace leads to its diagram",
    { address: linkTo({ "a.frag": SMALL }, { pane: "trace" }) },
    async (page) => {
        const [diagrams] = await Promise.all([
            page.context().waitForEvent("page"),
            page
                .locator("#output a", { hasText: /^type_specifier$/ })
                .first()
                .click(),
        ]);
        await diagrams.waitForLoadState();
        assert.equal(await diagrams.evaluate(() => document.querySelector(":target").id), "type_specifier");
    },
);

scenario("files, stages, targets and flags", { address: linkTo({ "a.frag": SMALL }) }, async (page) => {
    await page.selectOption("#stage", "vert");
    await sees(page, "#messages", "a.vert:5");
    await page.selectOption("#stage", "frag");
    await page.selectOption("#target", "vulkan1.3");
    await sees(page, "#output", "Module Version 10600");
    await page.getByRole("button", { name: "Add a file" }).click();
    await typeAtEnd(page, "mistake here;");
    await choose(page, "a.frag");
    await page
        .locator("#editor .cm-content")
        .fill(`${SMALL}#extension GL_GOOGLE_include_directive : require\n#include "common.glsl"`);
    await page.getByRole("button", { name: "common.glsl:1" }).click();
    assert.equal(await page.inputValue("#name"), "common.glsl");
    await page.getByRole("button", { name: "Remove this file" }).click();
    await sees(page, "#messages", "could not process include");
    await page.fill("#flags", "--nothing");
    await sees(page, "#status", "--nothing: unrecognized");
});

scenario(
    "the download has the native program's bytes",
    { address: linkTo({ "a.frag": SMALL }) },
    async (page) => {
        for (const [pane, ...flags] of [["SPIR-V"], ["Optimized", "-O"]]) {
            await choose(page, pane);
            const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
            const native = execFileSync(
                `${BUILD}/sheen`,
                [..."-V --quiet --stdin -S frag -o -".split(" "), ...flags],
                { input: SMALL },
            );
            assert.deepEqual(
                [download.suggestedFilename(), await readFile(await download.path())],
                ["a.frag.spv", native],
            );
        }
    },
);

scenario(
    "work survives a reload, a link, an example and another tab",
    { permissions: ["clipboard-read", "clipboard-write"] },
    async (page, visit) => {
        await typeAtEnd(page, "// mine");
        await page.reload().then(() => settled(page));
        await sees(page, "#editor .cm-line", /mine/);

        await typeAtEnd(await visit(linkTo({ "theirs.frag": SMALL })), "// theirs");
        await openExample(page, "Compute: a sum, optimized");
        await page.focus("#flags").then(() => page.focus("#open"));
        await openExample(
            page,
            await page.locator("#open option", { hasText: "ripples.frag" }).textContent(),
        );
        await sees(page, "#editor .cm-line", /mine/);

        const twin = await visit(HOME);
        await typeAtEnd(twin, " and twin");
        await typeAtEnd(page, " and first");
        for (const [each, words] of [
            [twin, /mine and twin$/],
            [page, /mine and first$/],
        ]) {
            await each.reload().then(() => settled(each));
            await sees(each, "#editor .cm-line", words);
        }

        await page.selectOption("#target", "vulkan1.2").then(() => choose(page, "Tokens"));
        await page.click("#share").then(() => sees(page, "#notice", "copied"));
        const link = await page.evaluate(() => navigator.clipboard.readText());
        await page.evaluate(() => localStorage.clear());
        const stranger = await visit(link);
        await sees(stranger, "#editor .cm-line", /mine and first$/);
        assert.deepEqual(
            [await stranger.inputValue("#target"), await stranger.textContent("#panes [aria-selected=true]")],
            ["vulkan1.2", "Tokens"],
        );
    },
);

const MARKUP = "<img src=x onerror=alert(1)><b>";
const MARKED = `#version 450\n// ${MARKUP}\nfloat x;\n#pragma "${MARKUP}"\nvoid main() { x; }\n`;
scenario("text from a link stays text", { address: linkTo({ [`${MARKUP}.frag`]: MARKED }) }, async (page) => {
    await line(page, "editor", "float x").hover({ position: { x: 56, y: 10 } });
    await sees(page, ".description", MARKUP);
    for (const pane of ["Tokens", "Preprocessed"])
        await choose(page, pane).then(() => sees(page, "#output", MARKUP));
    await typeAtEnd(page, `#error ${MARKUP}`);
    await sees(page, "#messages", MARKUP);
    await page.fill("#flags", `--${MARKUP.replaceAll(" ", "/")}`).then(() => sees(page, "#status", "<img"));
    assert.equal(await page.locator("img[src=x], b").count(), 0);
});

scenario("a bad link says so", {}, async (_, visit) => {
    const links = [
        linkTo({ "a.frag": SMALL }).slice(0, -9),
        linkTo({ "a.frag": 1 }),
        linkTo({ "a.frag": "" }, { pane: "__proto__" }),
        linkTo({ "a.frag": " ".repeat(5 << 20) }),
    ];
    for (const link of links) await sees(await visit(link), "#notice", "cannot be read");
});

const NESTED = `#version 450\nlayout(binding = 0) uniform sampler2D s;\nvoid main() { ${"textureProj(s, ".repeat(338)}vec4(1)${")".repeat(338)}; ${"true ? vec4(1) : ".repeat(1015)}gl_FragCoord; }`;
scenario("the deepest shader fits a worker's stack", { address: linkTo({ "a.frag": NESTED }) }, (page) =>
    sees(page, "#status", "Compiled in"),
);

scenario(
    "it fits a phone",
    { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
    async (page) => {
        if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/phone.png`, fullPage: true });
        for (const label of ["Two stages and an include", "Mistakes and their fixes"]) {
            await openExample(page, label);
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        }
    },
);

scenario("the package runs in a page without a bundler", {}, async (page) => {
    const magic = await page.evaluate(
        async (text) => (await import("/package/sheen.js")).compile({ stage: "frag", text }).spirv[0],
        SMALL,
    );
    assert.equal(magic, 0x07230203);
});
