"""Scripts that are given a board's root, and list what is wrong with its layout."""

# What is cut off, needs scrolling to, or sticks out of the board.
MISFITS = """(root) => {
    const frame = root.querySelector(".bz-frame").getBoundingClientRect();
    const pieces = root.querySelectorAll("button, .bz-cell, [data-part], .bz-score-pad");
    const out = [...pieces].filter((one) => {
        const {left, right, bottom, width} = one.getBoundingClientRect();
        const over = Math.max(frame.left - left, right - frame.right, bottom - frame.bottom);
        return width > 0 && over > 1 && !one.closest("[data-away]");
    });
    const scrolled = [...root.querySelectorAll(".bz-side, .bz-fields")].filter(
        (one) => one.scrollHeight > one.clientHeight + 2,
    );
    return [...out, ...scrolled].map((one) => one.outerHTML.slice(0, 120));
}"""

# At each width: the words that are cut off, broken in two, or spill out of their box.
CLIPPED = """(root, widths) => {
    const found = new Map();
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const outside = (line, box, upright) =>
        Math.max(box.left - line.left, line.right - box.right) > 1 ||
        (upright && Math.max(box.top - line.top, line.bottom - box.bottom) > line.height / 3);
    const remembered = (work, known = new Map()) => (one) =>
        known.get(one) ?? known.set(one, work(one)).get(one);
    const DRAWN = "button, th, td, .bz-panel, .bz-player-area, .bz-frame";
    const SKIPPED = "svg, select, textarea, [data-away], .bz-count, .bz-slot-number";

    for (const width of widths) {
        root.style.width = `${width}px`;
        const note = (what) => found.set(what, [...(found.get(what) ?? []), width]);
        // The boxes that an element's text must stay within, as far as one that scrolls.
        const limits = remembered((one) => {
            if (one === root) return [];
            const {overflowX, overflowY, display} = getComputedStyle(one);
            const outer = limits(one.parentElement);
            if (display === "contents") return outer;
            const box = one.getBoundingClientRect();
            if (overflowY === "auto") return [{box, upright: false}];
            const holds = overflowX !== "visible" || one.matches(DRAWN);
            return holds ? [{box, upright: true}, ...outer] : outer;
        });
        const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        for (let text; (text = texts.nextNode()); ) {
            const parent = text.parentElement;
            const range = new Range();
            range.selectNode(text);
            const whole = range.getBoundingClientRect();
            if (!whole.width || !text.data.trim() || parent.closest(SKIPPED)) continue;
            const boxes = limits(parent);
            if (boxes.some(({box}) => box.width < 1.5)) continue; // for screen readers
            const where = `${text.data} (${parent.closest("[class]").className})`;
            const lines = [...range.getClientRects()];
            const cut = (line) => boxes.some(({box, upright}) => outside(line, box, upright));
            if (lines.some(cut)) note(`cut: ${where}`);
            if (lines.length < 2) continue;
            for (const {index, 0: word} of text.data.matchAll(/[A-Za-z0-9]+/g)) {
                range.setStart(text, index);
                range.setEnd(text, index + word.length);
                const [head, ...rest] = range.getClientRects();
                if (rest.some(({top}) => top > head.top + 2)) note(`broken: ${where}`);
            }
        }
        for (const field of root.querySelectorAll("select, input[placeholder]")) {
            const style = getComputedStyle(field);
            const arrow = field.options ? 20 : 0;
            const room = field.clientWidth - 2 * parseFloat(style.paddingLeft) - arrow;
            pen.font = `${style.fontSize} ${style.fontFamily}`;
            for (const {text} of field.options ?? [{text: field.placeholder}])
                if (field.clientWidth && pen.measureText(text).width > room) note(`cut: ${text}`);
        }
    }
    root.style.width = "";
    return [...found].map(([what, at]) => `${what} at ${[...new Set(at)].join(", ")} px`);
}"""
