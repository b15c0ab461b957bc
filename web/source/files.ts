// Files and streams under Node.js, with the promises of driver/host/outputs.h.
import * as fs from "node:fs";
import * as path from "node:path";

const MOST_LINKS = 40;
const READ_SIZE = 1 << 16;

export function codeOf(error: unknown): string {
    return (error as NodeJS.ErrnoException).code ?? "";
}

/** Another program may have left a shared pipe or terminal non-blocking. */
function patiently(transfer: () => number): number {
    for (;;) {
        try {
            return transfer();
        } catch (error) {
            if (codeOf(error) === "EOF") return 0;
            if (codeOf(error) !== "EAGAIN") throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
        }
    }
}

export function readInput(): Buffer {
    const parts: Buffer[] = [];
    do {
        const room = Buffer.alloc(READ_SIZE);
        parts.push(
            room.subarray(
                0,
                patiently(() => fs.readSync(0, room)),
            ),
        );
    } while (parts.at(-1)?.length);
    return Buffer.concat(parts);
}

export function writeStream(stream: number, bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length;) at += patiently(() => fs.writeSync(stream, bytes, at));
}

/** The regular file that a name leads to, whether it exists or not; nothing for what cannot be replaced. */
export function targetOf(name: string): string | undefined {
    for (let links = 0; links < MOST_LINKS && !/^\/(dev\/fd|proc)\//.test(name); links++) {
        const status = fs.lstatSync(name, { throwIfNoEntry: false });
        const folder = fs.realpathSync.native(path.dirname(name));
        if (!status || status.isFile()) return path.join(folder, path.basename(name));
        if (!status.isSymbolicLink()) break;
        name = path.resolve(folder, fs.readlinkSync(name));
    }
    return undefined;
}

export function writeFile(name: string, bytes: Uint8Array): void {
    const target = targetOf(name);
    if (!target) return fs.writeFileSync(name, bytes);
    const temporary = path.join(path.dirname(target), `.sheen-${crypto.randomUUID()}`);
    const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
    try {
        fs.writeFileSync(temporary, bytes, { flag: "wx", mode });
        if (mode !== undefined) fs.chmodSync(temporary, mode);
        fs.renameSync(temporary, target);
    } catch (error) {
        if (fs.existsSync(temporary)) fs.unlinkSync(temporary);
        // A file can be writable in a folder that is not, or be a mount of its own.
        if (!["EACCES", "EPERM", "EROFS", "EBUSY"].includes(codeOf(error))) throw error;
        fs.writeFileSync(name, bytes);
    }
}
