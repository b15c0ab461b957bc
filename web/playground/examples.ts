import litFragment from "./examples/lit/lit.frag";
import litVertex from "./examples/lit/lit.vert";
import scene from "./examples/lit/scene.glsl";
import mistakes from "./examples/mistakes/mistakes.frag";
import sum from "./examples/reduction/sum.comp";
import ripples from "./examples/ripples/ripples.frag";
import rings from "./examples/webgl/rings.frag";
import type { Work } from "./work.js";

function example(texts: Record<string, string>, rest: Partial<Work>): Work {
    const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
    return { files, active: 0, target: "vulkan1.0", flags: "-Wall", pane: "spirv", ...rest };
}

export const FIRST_EXAMPLE = example({ "ripples.frag": ripples }, { flags: "-R --amb --aml -Wall" });

export const EXAMPLES: Record<string, Work> = {
    "Ripples: a live picture": FIRST_EXAMPLE,
    "Two stages and an include": example(
        { "lit.vert": litVertex, "lit.frag": litFragment, "scene.glsl": scene },
        { pane: "reflection" },
    ),
    "Compute: a sum, optimized": example({ "sum.comp": sum }, { target: "vulkan1.1", pane: "optimized" }),
    "Mistakes and their fixes": example({ "mistakes.frag": mistakes }, { pane: "tokens" }),
    "WebGL 1, and its parse": example(
        { "rings.frag": rings },
        { target: "none", flags: "--preset webgl", pane: "trace" },
    ),
};
