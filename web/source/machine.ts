// The WebAssembly module, and moving bytes in and out of it. Its C half is in driver/web/.

type Imports = Record<string, (...values: number[]) => unknown>;

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): number;
    free(address: number): void;
    query(texts: number, textCount: number, shaderCount: number, offset: number): void;
    __main_argc_argv(count: number, addresses: number): number;
}

export const WORD = 4;
const MOST_BYTES_OF_UNIT = 3;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

async function load(): Promise<WebAssembly.Module> {
    const url = new URL("./sheen.wasm", import.meta.url);
    // Unlike an import of node:fs, this does not trouble a bundler.
    const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule("node:fs");
    if (files) return new WebAssembly.Module(files.readFileSync(url));
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot load ${url.href}: status ${response.status}`);
    // Streaming would need every host to know the type of a .wasm file.
    return WebAssembly.compile(await response.arrayBuffer());
}

const module = await load();

export class Machine {
    readonly exports: Exports;

    /** The library and the command line each bring only the imports that they reach. */
    constructor(given: Imports) {
        const host: Imports = {};
        for (const { name } of WebAssembly.Module.imports(module)) {
            host[name] = given[name] ?? (() => fail(`sheen cannot ${name} here`));
        }
        const clock_time_get = (_clock: number, _precision: bigint, result: number): number => {
            this.view().setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
            return 0;
        };
        const imports = {
            host,
            env: { emscripten_notify_memory_growth: (): void => undefined },
            wasi_snapshot_preview1: { clock_time_get },
        };
        this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
        this.exports._initialize();
    }

    view(): DataView {
        return new DataView(this.exports.memory.buffer);
    }

    /** Not a copy: it lasts only until the memory next grows. */
    bytes(address: number, length?: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.exports.memory.buffer, address, length);
    }

    text(address: number, length: number = this.bytes(address).indexOf(0)): string {
        return decoder.decode(this.bytes(address, length));
    }

    /** Stores an array of `Text`: see driver/web/queries.c. The caller frees it. */
    store(texts: readonly (string | Uint8Array)[]): number {
        const size = texts.reduce((sum, text) => sum + 2 * WORD + roomFor(text) + 1, 0);
        const table = (size < 2 ** 31 && this.exports.malloc(size)) || fail("sheen ran out of memory");
        const memory = this.bytes(0);
        const view = this.view();
        let address = table + texts.length * 2 * WORD;
        texts.forEach((text, index) => {
            const room = memory.subarray(address, address + roomFor(text));
            if (typeof text !== "string") room.set(text);
            const length = typeof text === "string" ? encoder.encodeInto(text, room).written : text.length;
            memory[address + length] = 0;
            view.setUint32(table + index * 2 * WORD, address, true);
            view.setUint32(table + index * 2 * WORD + WORD, length, true);
            address += length + 1;
        });
        return table;
    }

    addressAt(table: number, index: number): number {
        return this.view().getUint32(table + index * WORD, true);
    }
}

function roomFor(text: string | Uint8Array): number {
    return text.length * (typeof text === "string" ? MOST_BYTES_OF_UNIT : 1);
}

export function fail(reason: string): never {
    throw new Error(reason);
}
