// Measures, wraps and draws text.
const lineSpacing = 1.21; // of the font's size
const mostRemembered = 500; // texts for each font
const ruler = document.createElement("canvas").getContext("2d");
const fonts = new Map();
let font;

function fontOf(size, weight, isCapitals) {
    const key = `${weight} ${size} ${isCapitals}`;
    if (!fonts.has(key)) {
        fonts.set(key, {
            style: {
                font: `${weight} ${size}px Inter, system-ui, sans-serif`,
                letterSpacing: `${isCapitals ? size / 9 : 0}px`,
                textRendering: "geometricPrecision", // the painter is scaled
            },
            spelled: text => isCapitals ? text.toUpperCase() : text,
            lineHeight: size * lineSpacing,
            drop: size * 0.36, // from the middle of a line to its baseline
            widths: new Map(),
            paragraphs: new Map(),
        });
    }
    return fonts.get(key);
}

function remembered(answers, question, workOut) {
    if (!answers.has(question)) {
        if (answers.size >= mostRemembered)
            answers.clear();
        answers.set(question, workOut());
    }
    return answers.get(question);
}

function widthIn(font, text) {
    return remembered(font.widths, text, () => Object.assign(ruler, font.style).measureText(font.spelled(text)).width);
}

/// No more need be looked at, so a long text costs no more than a short one.
const mostLettersIn = width => Math.max(0, width) + 1;

/// As many of the first characters of `text` as fit in `width` with `ending` after them.
function startThatFits(text, width, ending) {
    const characters = Array.from(text.slice(0, mostLettersIn(width)));
    const firstOf = count => characters.slice(0, count).join("");
    let [fitting, tooMany] = [0, characters.length + 1];
    while (tooMany - fitting > 1) {
        const count = (fitting + tooMany) >> 1;
        if (widthIn(font, firstOf(count) + ending) <= width)
            fitting = count;
        else
            tooMany = count;
    }
    return firstOf(fitting);
}

/// What a line is not broken within, if that can be helped: a word, or a Chinese or Japanese character. Closing marks
/// and spaces stay with it.
const unbroken = /[（「“]*(?:[\u2e80-\u9fff]|[^\u2e80-\u9fff （「“]+|.)[，。、；：？！）」”]* */gu;

function wrapped(paragraph, width) {
    const lines = [""];
    for (const word of paragraph.match(unbroken) ?? []) {
        let line = lines.pop();
        if (line && widthIn(font, (line + word).trimEnd()) > width) {
            lines.push(line);
            line = "";
        }
        line += word;
        for (let start; (start = startOfLongWord(line, width)); line = line.slice(start.length))
            lines.push(start);
        lines.push(line);
    }
    return lines.map(line => line.trimEnd());
}

/// Empty unless `line` must be broken.
function startOfLongWord(line, width) {
    return widthIn(font, line.slice(0, mostLettersIn(width)).trimEnd()) > width ? startThatFits(line, width, "") : "";
}

function linesOf(text, width) {
    const wrap = () => text.split(/\r?\n/).flatMap(paragraph => wrapped(paragraph, width));
    return remembered(font.paragraphs, `${width} ${text}`, wrap);
}

/// `side` is 0, 1 or 2, from left to right.
function drawLines(lines, [left, , width], firstMiddle, ink, side) {
    Object.assign(painter, font.style, {fillStyle: cssColor(ink), textAlign: ["left", "center", "right"][side]});
    lines.forEach((line, index) => {
        painter.fillText(font.spelled(line), left + width * side / 2, firstMiddle + index * font.lineHeight + font.drop);
    });
}

Object.assign(imports, {
    setFont: (size, weight, isCapitals) => void (font = fontOf(size, weight, isCapitals)),
    widthOfLine: text => widthIn(font, textAt(text)),
    heightOfParagraph: (text, width) => linesOf(textAt(text), width).length * font.lineHeight,
    elideLine(address, width) {
        const text = textAt(address);
        give(widthIn(font, text) <= width ? text : startThatFits(text, Math.max(0, width), "…") + "…");
    },
    drawLine(address, text, ink, side) {
        const box = areaAt(address);
        drawLines([textAt(text)], box, box[1] + box[3] / 2, ink, side);
    },
    drawParagraph(address, text, ink, side) {
        const box = areaAt(address);
        drawLines(linesOf(textAt(text), box[2]), box, box[1] + font.lineHeight / 2, ink, side);
    },
});
