// The controls that change the work: what is open, its files, and its settings.
import type { Target } from "../source/types.js";
import { byId, element, optionsFrom } from "./elements.js";
import { EXAMPLES } from "./examples.js";
import type { Session } from "./session.js";
import { allKept, keptAt } from "./shelf.js";
import { activeFile, stageOf, STAGES, TARGETS, type Work } from "./work.js";

const opener = byId<HTMLSelectElement>("open");
const name = byId<HTMLInputElement>("name");
const stage = byId<HTMLSelectElement>("stage");
const target = byId<HTMLSelectElement>("target");
const flags = byId<HTMLInputElement>("flags");
const remove = byId<HTMLButtonElement>("remove");
const discard = byId<HTMLButtonElement>("discard");

function freeName({ files }: Work, stem: string, suffix: string): string {
    for (let number = 1; ; number++) {
        const candidate = `${stem}${number > 1 ? number : ""}.${suffix}`;
        if (!files.some((file) => file.name === candidate)) return candidate;
    }
}

function listWork(): void {
    const kept = allKept().map(
        ({ key, time, work }) =>
            new Option(`${work.files[0]?.name}, ${new Date(time).toLocaleString()}`, key),
    );
    opener.replaceChildren(
        new Option("Open…", ""),
        element(
            "optgroup",
            { label: "Examples" },
            ...Object.keys(EXAMPLES).map((title) => new Option(title)),
        ),
        ...(kept.length > 0 ? [element("optgroup", { label: "Your work" }, ...kept)] : []),
    );
}

export function showControls({ work, key }: Session): void {
    if (document.activeElement !== name) name.value = activeFile(work).name;
    if (flags.value !== work.flags) flags.value = work.flags;
    stage.value = stageOf(activeFile(work)) ?? "glsl";
    target.value = work.target;
    remove.disabled = work.files.length === 1;
    discard.disabled = !key;
}

export function connectControls(session: Session, refresh: () => void, tell: (words: string) => void): void {
    const changing = (change: (work: Work) => void) => (): void => {
        change(session.work);
        session.noteChange();
        refresh();
    };
    stage.append(...optionsFrom({ ...STAGES, glsl: "Included file" }));
    target.append(...optionsFrom(TARGETS));
    listWork();
    opener.onfocus = listWork;
    opener.onchange = (): void => {
        const kept = keptAt(opener.value);
        session.open(
            kept?.work ?? EXAMPLES[opener.value] ?? session.work,
            opener.value ? kept?.key : session.key,
        );
        refresh();
    };
    target.onchange = changing((work) => (work.target = target.value as Target));
    flags.oninput = changing((work) => (work.flags = flags.value));
    stage.onchange = changing((work) => {
        const file = activeFile(work);
        file.name = freeName(work, file.name.replace(/(\.\w+)?(\.glsl)?$/, ""), stage.value);
    });
    name.onchange = changing((work) => {
        const wanted = name.value.trim();
        const isTaken = work.files.some((file) => file.name === wanted && file !== activeFile(work));
        if (wanted && !isTaken) activeFile(work).name = wanted;
        else tell("Each file needs a name of its own.");
        name.value = activeFile(work).name;
    });
    byId("add").onclick = changing(
        (work) => (work.active = work.files.push({ name: freeName(work, "common", "glsl"), text: "" }) - 1),
    );
    remove.onclick = (): void => {
        const file = activeFile(session.work);
        if (file.text.trim() && !confirm(`Remove ${file.name}?`)) return;
        changing((work) => {
            work.files.splice(work.active, 1);
            work.active = Math.max(work.active - 1, 0);
        })();
    };
    discard.onclick = (): void => {
        if (!confirm("Delete this work from the browser?")) return;
        session.discard();
        refresh();
    };
    byId("share").onclick = async (): Promise<void> => {
        const link = await session.link();
        try {
            await navigator.clipboard.writeText(link);
            tell("The link is copied. It holds all your files and settings.");
        } catch {
            tell("The link is in the address bar. It holds all your files and settings.");
        }
    };
}
