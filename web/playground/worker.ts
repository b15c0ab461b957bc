// The compiler is imported late, so that no message comes before its listener.
import type { Answer, Request } from "./compiler.js";

const loading = import("./build.js");

addEventListener("message", async ({ data: { id, service, values } }: MessageEvent<Request>) => {
    let answer: Answer;
    try {
        const { services } = await loading;
        answer = { id, value: Reflect.apply(services[service], undefined, values) };
    } catch (error) {
        answer = { id, failure: error instanceof Error ? error.message : String(error) };
    }
    postMessage(answer);
});
