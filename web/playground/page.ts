// Joins the parts of the page. Each change goes to the worker, and its answer to every part.
import type { Span } from "../source/types.js";
import type { Build } from "./build.js";
import { call } from "./compiler.js";
import { connectControls, showControls } from "./controls.js";
import { Editor } from "./editor.js";
import { byId, element, Tabs } from "./elements.js";
import { messageItems } from "./messages.js";
import { Output } from "./output.js";
import { Picture } from "./picture.js";
import { Session } from "./session.js";
import { activeFile, type Pane, PANES } from "./work.js";

const NOTICE_MILLISECONDS = 8000;
const paneNames = Object.keys(PANES) as Pane[];
const download = byId<HTMLButtonElement>("download");
const session = new Session(tell);
const picture = new Picture();
const fileTabs = new Tabs(byId("files"), (position) => look({ active: position }));
const paneTabs = new Tabs(byId("panes"), (position) => look({ pane: paneNames[position] as Pane }));

const editor = new Editor(byId("editor"), {
    work: () => session.work,
    moved: markOutput,
    edited(text): void {
        activeFile(session.work).text = text;
        session.noteChange();
        refresh();
    },
});

const output = new Output(byId("output"), (origin) => {
    if (origin) showFile(origin.file);
    editor.mark(origin?.file === activeFile(session.work).name ? [origin.line] : []);
});

let latest: Build | undefined;
let isBuilding = false;
let isStale = false;
let noticeTimer = 0;

function tell(words: string): void {
    byId("notice").textContent = words;
    clearTimeout(noticeTimer);
    noticeTimer = window.setTimeout(() => byId("notice").replaceChildren(), NOTICE_MILLISECONDS);
}

function look(view: { active: number } | { pane: Pane }): void {
    Object.assign(session.work, view);
    session.noteView();
    refresh();
}

/** For a place that the last build named: its panes stay as they are. */
function showFile(name: string): boolean {
    const active = session.work.files.findIndex((file) => file.name === name);
    if (active < 0) return false;
    session.work.active = active;
    session.noteView();
    showWork();
    if (latest && !isBuilding) editor.showDiagnostics(latest.diagnostics);
    return true;
}

function markOutput(): void {
    editor.mark([]);
    output.markFrom({ file: activeFile(session.work).name, line: editor.line });
}

function sizeOf(spirv: Uint32Array | undefined): string {
    return spirv ? `${spirv.byteLength.toLocaleString("en")} B` : "";
}

function showWork(): void {
    const { work } = session;
    const sizes: Partial<Record<Pane, string>> = {
        spirv: sizeOf(latest?.plain),
        optimized: sizeOf(latest?.optimized),
    };
    editor.show(activeFile(work));
    showControls(session);
    fileTabs.show(
        work.files.map(({ name }) => ({ title: name })),
        work.active,
    );
    paneTabs.show(
        paneNames.map((pane) => ({ title: PANES[pane], detail: sizes[pane] ?? "" })),
        paneNames.indexOf(work.pane),
    );
}

function summary({ ok, diagnostics, milliseconds }: Build): string {
    const count = (severity: string): string[] => {
        const { length } = diagnostics.filter((each) => each.severity === severity);
        return length > 0 ? [`${length} ${severity}${length > 1 ? "s" : ""}`] : [];
    };
    const time = milliseconds < 0.1 ? "under 0.1" : milliseconds.toFixed(1);
    return [`${ok ? "Compiled" : "Checked"} in ${time} ms`, ...count("error"), ...count("warning")].join(
        ", ",
    );
}

function showBuild(result: Build | Error): void {
    latest = result instanceof Error ? undefined : result;
    const diagnostics = latest?.diagnostics ?? [];
    const visit = (span: Span): void => void (showFile(span.file) && editor.select(span));
    const mend = (span: Span, text: string): void =>
        void (!isBuilding && showFile(span.file) && editor.replace(span, text));
    byId("status").textContent = result instanceof Error ? result.message : summary(result);
    byId("status").className = latest?.ok ? "sound" : "error";
    byId("messages").replaceChildren(...messageItems(diagnostics, { visit, mend }));
    editor.showDiagnostics(diagnostics);
    output.show(`${latest?.shader} ${session.work.pane}`, latest?.sheet ?? { text: "", origins: [] });
    if (latest) picture.show(latest.picture, latest.ok);
    download.disabled = !latest?.plain;
    showWork();
    markOutput();
}

/** One build at a time, and only the newest is shown: an older one's places no longer fit the text. */
async function build(): Promise<void> {
    isStale = true;
    if (isBuilding) return;
    isBuilding = true;
    document.body.ariaBusy = "true";
    let result: Build | Error;
    do {
        isStale = false;
        result = await call("build", session.work).catch((error: Error) => error);
    } while (isStale);
    isBuilding = false;
    showBuild(result);
    document.body.ariaBusy = "false";
}

function refresh(): void {
    showWork();
    void build();
}

download.onclick = (): void => {
    const spirv = session.work.pane === "optimized" ? latest?.optimized : latest?.plain;
    if (!spirv) return;
    const href = URL.createObjectURL(new Blob([spirv], { type: "application/octet-stream" }));
    element("a", { href, download: `${latest?.shader}.spv` }).click();
    URL.revokeObjectURL(href);
};

connectControls(session, refresh, tell);
addEventListener("hashchange", () => void session.restore().then(refresh));
await session.restore();
refresh();
