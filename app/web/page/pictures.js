// The pictures that the browser decodes, and text as a picture. Neither can change play.
const bitmaps = new Map();
const comingBitmaps = [];

/// Copies what `draw` paints on a canvas of that size.
function paintInto(rgba, width, height, draw) {
    const sheet = Object.assign(document.createElement("canvas"), {width, height});
    const context = sheet.getContext("2d", {willReadFrequently: true});
    draw(context);
    pixelsAt(rgba, width, height).set(context.getImageData(0, 0, width, height).data);
}

Object.assign(imports, {
    preparePicture(name, file) {
        const key = textAt(name);
        const decoding = createImageBitmap(new Blob([bytesAt(file).slice()]), {colorSpaceConversion: "none"});
        comingBitmaps.push(decoding.then(bitmap => bitmaps.set(key, bitmap), console.warn));
    },
    readPicture(name, rgba, width, height) {
        const bitmap = bitmaps.get(textAt(name));
        if (bitmap)
            paintInto(rgba, width, height, context => context.drawImage(bitmap, 0, 0, width, height));
        return Boolean(bitmap);
    },
    spellLine(line, size, margin, rgba, height) {
        const font = fontOf(size, 700, false);
        const width = Math.max(1, Math.ceil(widthIn(font, textAt(line))) + 2 * margin);
        if (rgba) {
            paintInto(rgba, width, height, context => {
                Object.assign(context, font.style, {fillStyle: "white"});
                context.fillText(textAt(line), margin, height / 2 + font.drop);
            });
        }
        return width;
    },
});
