// The page's side of the worker.
import type { services } from "./build.js";

type Services = typeof services;

export interface Request {
    id: number;
    service: keyof Services;
    values: unknown[];
}

export interface Answer {
    id: number;
    value?: unknown;
    failure?: string;
}

const BROKEN = "The compiler could not be loaded.";
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const waiting = new Map<number, (answer: Answer) => void>();
let count = 0;
let isBroken = false;

worker.addEventListener("error", () => {
    isBroken = true;
    waiting.forEach((settle, id) => settle({ id, failure: BROKEN }));
});

worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
});

export async function call<Name extends keyof Services>(
    service: Name,
    ...values: Parameters<Services[Name]>
): Promise<ReturnType<Services[Name]>> {
    if (isBroken) throw new Error(BROKEN);
    const id = ++count;
    worker.postMessage({ id, service, values } satisfies Request);
    const { value, failure } = await new Promise<Answer>((resolve) => waiting.set(id, resolve));
    if (failure !== undefined) throw new Error(failure);
    return value as ReturnType<Services[Name]>;
}
