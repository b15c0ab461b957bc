// Text reaches the page only through these and CodeMirror, and never as markup.

export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
    return document.getElementById(id) as Type;
}

export function optionsFrom(titles: Record<string, string>): HTMLOptionElement[] {
    return Object.entries(titles).map(([value, title]) => new Option(title, value));
}

/** A row of tabs, with the keys of the ARIA Authoring Practices. */
export class Tabs {
    constructor(
        private readonly list: HTMLElement,
        private readonly choose: (position: number) => void,
    ) {
        list.addEventListener("keydown", (event) => {
            const count = list.children.length;
            const now = [...list.children].indexOf(event.target as Element);
            const next = { ArrowLeft: now + count - 1, ArrowRight: now + 1, Home: 0, End: count - 1 }[
                event.key
            ];
            if (next === undefined) return;
            event.preventDefault();
            choose(next % count);
            (list.children[next % count] as HTMLElement).focus();
        });
    }

    /** The buttons are kept, so that the focus stays. */
    show(tabs: { title: string; detail?: string }[], chosen: number): void {
        while (this.list.children.length > tabs.length) this.list.lastElementChild?.remove();
        tabs.forEach(({ title, detail }, position) => {
            const tab =
                this.list.children[position] ??
                this.list.appendChild(
                    element("button", { role: "tab", onclick: () => this.choose(position) }),
                );
            Object.assign(tab, {
                ariaSelected: String(position === chosen),
                tabIndex: position === chosen ? 0 : -1,
            });
            const words = detail ? `${title} ${detail}` : title;
            if (tab.textContent !== words)
                tab.replaceChildren(title, ...(detail ? [" ", element("small", {}, detail)] : []));
        });
    }
}
