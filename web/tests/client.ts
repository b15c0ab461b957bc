// It is only compiled, against the types of the installed package.
import { analyze, compile, type Diagnostic } from "sheen";

const result = compile({ text: "", stage: "frag" }, { target: "vulkan1.3", reflect: true });
export const words: Uint32Array | undefined = result.spirv;
export const diagnostics: Diagnostic[] = result.diagnostics;
export const set: number | undefined = result.reflection?.layout.bindings[0]?.set;
export const name: string | undefined = analyze({ text: "", name: "a.vert" }).uses[0]?.declaration.parent
    ?.name;

// @ts-expect-error There is no such target.
compile({ text: "" }, { target: "metal" });
