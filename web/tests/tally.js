// A reporter for node --test that ends with the line that scripts/tally adds up.
export default async function* report(events) {
    const counts = { "test:pass": 0, "test:fail": 0 };
    for await (const { type, data } of events) {
        if (type in counts) counts[type]++;
        if (type === "test:stderr" || type === "test:stdout") yield data.message;
        if (type === "test:fail")
            yield `FAIL ${data.name}\n${data.details.error.cause?.stack ?? data.details.error}\n`;
    }
    yield `${counts["test:pass"]} passed, ${counts["test:fail"]} failed\n`;
}
