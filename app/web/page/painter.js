// Draws a frame on the canvas.
const canvas = document.querySelector("canvas");
const painter = canvas.getContext("2d", {alpha: false});
const scratch = document.createElement("canvas"); // for pixels on their way to being scaled

/// By id: those that this frame has drawn, and those that the last one drew.
let keptPictures = new Map();
let earlierPictures = new Map();

const cssColor = ink => "#" + ((ink << 8 | ink >>> 24) >>> 0).toString(16).padStart(8, "0");

function beginPainting() {
    painter.resetTransform();
    painter.globalAlpha = 1;
    painter.lineCap = painter.lineJoin = "round";
    earlierPictures = keptPictures;
    keptPictures = new Map();
}

function withPixels(target, rgba, width, height) {
    if (target.width !== width || target.height !== height)
        Object.assign(target, {width, height});
    target.getContext("2d").putImageData(new ImageData(pixelsAt(rgba, width, height), width), 0, 0);
    return target;
}

Object.assign(imports, {
    zoomTo: (left, top, scale) => painter.setTransform(scale, 0, 0, scale, -left * scale, -top * scale),
    setOpacity: opacity => painter.globalAlpha = opacity,
    fillBox(box, ink) {
        painter.fillStyle = cssColor(ink);
        painter.fillRect(...areaAt(box));
    },
    tracePlate(box, wantedRadius) {
        const [left, top, width, height] = areaAt(box);
        const [right, bottom] = [left + width, top + height];
        const radius = Math.max(0, Math.min(wantedRadius, width / 2, height / 2));
        painter.beginPath();
        painter.moveTo(left + radius, top);
        painter.arcTo(right, top, right, bottom, radius);
        painter.arcTo(right, bottom, left, bottom, radius);
        painter.arcTo(left, bottom, left, top, radius);
        painter.arcTo(left, top, right, top, radius);
        painter.closePath();
    },
    tracePoints(points, count, isClosed) {
        const numbers = numbersAt(points, 2 * count);
        painter.beginPath();
        for (let index = 0; index < numbers.length; index += 2)
            painter.lineTo(numbers[index], numbers[index + 1]);
        if (isClosed)
            painter.closePath();
    },
    fillPath(ink) {
        painter.fillStyle = cssColor(ink);
        painter.fill("evenodd");
    },
    strokePath(ink, width, isDashed) {
        painter.strokeStyle = cssColor(ink);
        painter.lineWidth = width;
        painter.setLineDash(isDashed ? [3 * width, 3 * width] : []);
        painter.stroke();
    },
    drawPixels(box, rgba, width, height) {
        const [left, top, boxWidth] = areaAt(box);
        if (boxWidth === width && painter.getTransform().isIdentity) {
            painter.putImageData(new ImageData(pixelsAt(rgba, width, height), width), left, top);
            return;
        }
        painter.imageSmoothingEnabled = boxWidth % width !== 0; // or else some pixels would be wider than others
        painter.imageSmoothingQuality = "low";
        painter.drawImage(withPixels(scratch, rgba, width, height), ...areaAt(box));
    },
    keepPicture(id, rgba, width, height) {
        keptPictures.set(id, withPixels(document.createElement("canvas"), rgba, width, height));
    },
    drawPicture(box, id) {
        keptPictures.set(id, keptPictures.get(id) ?? earlierPictures.get(id));
        painter.imageSmoothingEnabled = true;
        painter.imageSmoothingQuality = "medium";
        painter.drawImage(keptPictures.get(id), ...areaAt(box));
    },
});
