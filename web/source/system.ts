// The command line under Node.js: the imports of driver/web/host.c.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { constants } from "node:os";
import { sep } from "node:path";
import { isatty } from "node:tty";

import { codeOf, readInput, targetOf, writeFile, writeStream } from "./files.js";
import { fail, Machine, WORD } from "./machine.js";

const replies: Uint8Array[] = [];

/** Leaves what the work gives as replies, or else the name of its error. */
function attempt(work: () => unknown): boolean {
    try {
        replies.push(...((work() ?? []) as (string | Uint8Array)[]).map((reply) => Buffer.from(reply)));
        return true;
    } catch (error) {
        replies.push(Buffer.from(codeOf(error)));
        return false;
    }
}

function run(list: number, input: Uint8Array, status: number): Uint8Array[] {
    const words: string[] = [];
    while (machine.addressAt(list, words.length))
        words.push(machine.text(machine.addressAt(list, words.length)));
    const done = spawnSync(words[0] ?? "", words.slice(1), { input, maxBuffer: Infinity });
    // A tool that refuses its flags does not read its input.
    if (done.error && codeOf(done.error) !== "EPIPE") throw done.error;
    machine.view().setInt32(status, done.signal ? -constants.signals[done.signal] : (done.status ?? 0), true);
    return [done.stdout, done.stderr];
}

const machine: Machine = new Machine({
    readFile: (path) => attempt(() => [path ? readFileSync(machine.text(path)) : readInput()]),
    isFile: (path) =>
        attempt(() => void (statSync(machine.text(path)).isFile() || fail("not a regular file"))),
    writeFile: (path, bytes, length) =>
        attempt(() => writeFile(machine.text(path), machine.bytes(bytes, length))),
    writeStream: (stream, bytes, length) => attempt(() => writeStream(stream, machine.bytes(bytes, length))),
    identify: (path) => attempt(() => [targetOf(machine.text(path)) ?? fail("not a regular file")]),
    workingDirectory: () => attempt(() => [process.cwd().replaceAll(sep, "/")]),
    run: (list, input, length, status) => attempt(() => run(list, machine.bytes(input, length), status)),
    replyLength: () => replies[0]?.length,
    takeReply: (room) => {
        const reply = replies.shift();
        if (room && reply) machine.bytes(room).set(reply);
    },
    isTerminal: isatty,
    wantsColour: () => !process.env["NO_COLOR"] && process.stderr.hasColors(),
});

export function runCommand(name: string): void {
    const words = [name, ...process.argv.slice(2)];
    const table = machine.store(words);
    // main() takes the addresses without the lengths.
    words.forEach((_, index) =>
        machine.view().setUint32(table + index * WORD, machine.addressAt(table, 2 * index), true),
    );
    process.exitCode = machine.exports.__main_argc_argv(words.length, table);
}
