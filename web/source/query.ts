// One call into driver/web/queries.c, and what it calls back.
import { fail, Machine, WORD } from "./machine.js";
import { countInUnits } from "./offsets.js";
import { findInclude, flagsOf } from "./options.js";
import type { Module, Options, Stage } from "./types.js";

export interface Query {
    operation: "compile" | "inspect" | "list" | "analyze" | "outline" | "complete" | "references" | "rename";
    shaders: readonly { stage: string; name: string; text: string | Uint8Array }[];
    options: Options;
    file?: string;
    byteOffset?: number;
    newName?: string;
}

export interface Reply<Answer> {
    answer: Answer;
    modules: Module[];
    /** Of the shaders and all that they included, by name. */
    texts: Map<string, string>;
}

class Call {
    readonly modules: Module[] = [];
    readonly texts = new Map<string, string>();
    /** The address of the latest included file, or 0. */
    included = 0;
    json?: string;
    /** It must not be thrown through the compiler, which has memory to free. */
    thrown?: { error: unknown };

    constructor(readonly options: Options) {}
}

class Compiler {
    private call = new Call({});
    private readonly machine: Machine = new Machine({
        giveAnswer: (json, length) => (this.call.json = this.machine.text(json, length)),
        giveRefusal: (reason, length) => this.refuse(this.machine.text(reason, length)),
        giveModule: (stage, words, count) => {
            const spirv = new Uint32Array(this.machine.bytes(words, count * WORD).slice().buffer);
            this.call.modules.push({ stage: this.machine.text(stage) as Stage, spirv });
        },
        findInclude: (requested, includer, system) =>
            this.include(this.machine.text(requested), this.machine.text(includer), system !== 0),
    });

    private refuse(reason: string): void {
        const words = reason.trim().replace(/^sheen: Error: (.*) \(use -h for usage\)$/, "$1");
        this.call.thrown ??= { error: new TypeError(words) };
    }

    private include(requested: string, includer: string, system: boolean): number {
        const call = this.call;
        try {
            const found = call.thrown
                ? undefined
                : findInclude(call.options, { requested, includer, system });
            if (!found) return 0;
            call.texts.set(found.name, found.text);
            const stored = this.machine.store([found.name, found.text]);
            this.machine.exports.free(call.included);
            return (call.included = stored);
        } catch (error) {
            call.thrown = { error };
            return 0;
        }
    }

    run(query: Query, flags: string[]): Call {
        const { operation, shaders, options, file = "", byteOffset = 0, newName = "" } = query;
        const parts = shaders.flatMap(({ stage, name, text }) => [stage, name, text]);
        const texts = [operation, options.limits ?? "", file, newName, ...parts, ...flags];
        const table = this.machine.store(texts);
        const call = new Call(options);
        this.call = call;
        this.machine.exports.query(table, texts.length, shaders.length, byteOffset);
        this.machine.exports.free(table);
        this.machine.exports.free(call.included);
        return call;
    }
}

let compiler: Compiler | undefined = new Compiler();

export function ask<Answer extends object>(query: Query): Reply<Answer> {
    const flags = flagsOf(query.options);
    // A call that meets no compiler makes one: it is within another, or the last was cut short by the engine.
    const borrowed = compiler ?? new Compiler();
    compiler = undefined;
    const { json, thrown, modules, texts } = borrowed.run(query, flags);
    compiler = borrowed;
    if (thrown) throw thrown.error;
    const answer = JSON.parse(json ?? fail("sheen ran out of memory")) as Answer;
    for (const { name, text } of query.shaders) if (typeof text === "string") texts.set(name, text);
    countInUnits(answer, texts);
    return { answer, modules, texts };
}
