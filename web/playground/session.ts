// The work in this tab, and its copies in the address and on the shelf.
import { FIRST_EXAMPLE } from "./examples.js";
import { fragmentOf, workOf } from "./link.js";
import { allKept, forget, keep, keptAt, newKey } from "./shelf.js";
import type { Work } from "./work.js";

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY = 400;

export class Session {
    work: Work = structuredClone(FIRST_EXAMPLE);
    /** On the shelf. An example or a link gets one at its first change. */
    key?: string;
    private savedFiles = "";
    private timer = 0;

    constructor(private readonly tell: (words: string) => void) {}

    /** After a reload, this tab's own work; or else the link's; or else the latest. */
    async restore(): Promise<void> {
        const kept = allKept();
        const own = kept.find(({ key }) => key === history.state) ?? (location.hash ? undefined : kept[0]);
        try {
            this.open(own?.work ?? (location.hash ? await workOf(location.hash) : FIRST_EXAMPLE), own?.key);
        } catch {
            this.tell("This link cannot be read: it is cut short, damaged or too large.");
        }
    }

    open(work: Work, key?: string): void {
        this.work = structuredClone(work);
        this.key = key;
        this.savedFiles = JSON.stringify(work.files);
        history.replaceState(key, "");
        this.noteView();
    }

    noteChange(): void {
        if (!this.key || this.isOvertaken()) history.replaceState((this.key = newKey()), "");
        this.noteView();
    }

    /** For a change of tab or pane, which makes no work of an example. */
    noteView(): void {
        if (this.key && !this.isOvertaken()) this.save(this.key);
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => void this.link(), ADDRESS_DELAY);
    }

    /** Whether another tab has changed this work, which must then become two. */
    private isOvertaken(): boolean {
        const kept = keptAt(this.key ?? "");
        return kept !== undefined && JSON.stringify(kept.work.files) !== this.savedFiles;
    }

    private save(key: string): void {
        if (keep(key, this.work)) {
            this.savedFiles = JSON.stringify(this.work.files);
        } else {
            if (history.state) history.replaceState(null, "");
            this.tell("This browser will not keep your work. Copy a link to keep it.");
        }
    }

    async link(): Promise<string> {
        const fragment = await fragmentOf(this.work);
        history.replaceState(history.state, "", fragment);
        return location.href;
    }

    discard(): void {
        if (this.key) forget(this.key);
        this.open(FIRST_EXAMPLE);
    }
}
