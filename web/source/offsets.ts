// The compiler counts the bytes of UTF-8, and JavaScript the units of UTF-16.
import type { Span } from "./types.js";

const encoder = new TextEncoder();

export function byteOffset(text: string, offset: number): number {
    return encoder.encode(text.slice(0, offset)).length;
}

/** The unit at each byte, or nothing where the two counts agree. */
function unitsOf(text: string): Uint32Array | undefined {
    const bytes = encoder.encode(text);
    if (bytes.length === text.length) return undefined;
    const units = new Uint32Array(bytes.length + 1);
    bytes.forEach((byte, at) => {
        const isContinuation = (byte & 0xc0) === 0x80;
        units[at + 1] = (units[at] ?? 0) + (isContinuation ? 0 : byte >= 0xf0 ? 2 : 1);
    });
    return units;
}

function isSpan(value: object): value is Span {
    return "file" in value && "start" in value;
}

/** Rewrites every span within an answer. */
export function countInUnits(answer: object, texts: ReadonlyMap<string, string>): void {
    const tables = new Map<string, Uint32Array | undefined>();
    const visit = (value: object): void => {
        if (!isSpan(value)) {
            for (const part of Object.values(value) as unknown[])
                if (part && typeof part === "object") visit(part);
            return;
        }
        if (!tables.has(value.file)) tables.set(value.file, unitsOf(texts.get(value.file) ?? ""));
        const units = tables.get(value.file);
        value.start = units?.[value.start] ?? value.start;
        value.end = units?.[value.end] ?? value.end;
    };
    visit(answer);
}
