// A link's fragment is the work as JSON, deflated, in base64url. A fragment is never sent to the host.
import { readWork, type Work } from "./work.js";

const LARGEST_WORK = 4 << 20;

export async function fragmentOf(work: Work): Promise<string> {
    const deflated = new Blob([JSON.stringify(work)]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return `#${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function workOf(fragment: string): Promise<Work> {
    const binary = atob(fragment.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    let size = 0;
    const bounded = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
            if ((size += chunk.length) > LARGEST_WORK) throw new Error("it is too large");
            controller.enqueue(chunk);
        },
    });
    const inflated = new Blob([bytes])
        .stream()
        .pipeThrough(new DecompressionStream("deflate"))
        .pipeThrough(bounded);
    return readWork(await new Response(inflated).text());
}
