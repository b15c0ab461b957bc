// Work kept in the browser. Each piece has a key of its own, so that no example, link or other tab replaces one.
import { readWork, type Work } from "./work.js";

const PREFIX = "sheen-work-";

export interface Kept {
    key: string;
    time: number;
    work: Work;
}

export function newKey(): string {
    return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** False if the browser has no room, or keeps nothing for this page. */
export function keep(key: string, work: Work): boolean {
    try {
        localStorage.setItem(key, JSON.stringify({ ...work, time: Date.now() }));
        return true;
    } catch {
        return false;
    }
}

export function forget(key: string): void {
    localStorage.removeItem(key);
}

export function keptAt(key: string): Kept | undefined {
    try {
        const json = localStorage.getItem(key) ?? "";
        return { key, time: Number((JSON.parse(json) as Kept).time), work: readWork(json) };
    } catch {
        return undefined;
    }
}

/** The latest first. */
export function allKept(): Kept[] {
    try {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
        return keys.flatMap((key) => keptAt(key) ?? []).sort((a, b) => b.time - a.time);
    } catch {
        return [];
    }
}
