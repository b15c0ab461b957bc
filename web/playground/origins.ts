// Which line of source each row of a pane comes from.

export interface Origin {
    file: string;
    line: number;
}
export type Origins = (Origin | undefined)[];

/**
 * `described` lists the same module made with -g. Its functions have the same rows, and Line instructions
 * between them; so the two are matched from their ends.
 */
export function originsOfListing(listing: string, described: string): Origins {
    const rows = described.split("\n");
    const files = new Map<string, string>();
    const origins: Origins = [];
    let origin: Origin | undefined;
    for (const row of rows) {
        const [, id, name] = /^\s*(\d+):\s+String\s+"(.*)"$/.exec(row) ?? [];
        const [, file, line] = /^\s+Line (\d+) (\d+) \d+$/.exec(row) ?? [];
        if (id && name && !files.has(id)) files.set(id, name);
        if (file) origin = { file: files.get(file) ?? "", line: Number(line) };
        else if (/^\s+NoLine$/.test(row)) origin = undefined;
        else origins.push(origin);
        if (/^\s+FunctionEnd$/.test(row)) origin = undefined;
    }
    const plain = listing.split("\n");
    const firstFunction = plain.findIndex((row) => /:.* Function (None|Inline|DontInline)/.test(row));
    return plain.map((_, row) =>
        row < firstFunction ? undefined : origins[row + origins.length - plain.length],
    );
}

/** For rows that begin with their place: the pattern has a group `line`, and perhaps one called `file`. */
export function originsOfRows(text: string, pattern: RegExp, file: string): Origins {
    return text.split("\n").map((row) => {
        const groups = pattern.exec(row)?.groups;
        return groups && { file: groups["file"] ?? file, line: Number(groups["line"]) };
    });
}
