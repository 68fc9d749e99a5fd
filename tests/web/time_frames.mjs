// node time_frames.mjs PAGE BULLETS prints the seconds that a frame of the page's first level takes at 1080p, with its
// tick, and then those that Canvas 2D takes to draw that many bullets on a picture of the same size. Neither has a GPU.
import {resolve} from "node:path";

import {Chromium} from "./chromium.mjs";
import {GamePage} from "./game_page.mjs";

/// The page's clock moves by one tick for each frame, so it neither catches up nor gives up detail.
function setUp() {
    const realNow = performance.now.bind(performance);
    let now = 0;
    performance.now = () => now;
    /// Reading a pixel back makes a canvas finish what it has put off.
    window.secondsOf = (canvas, draw) => {
        const start = realNow();
        draw();
        canvas.getContext("2d").getImageData(0, 0, 1, 1);
        return (realNow() - start) / 1000;
    };
    window.median = times => times.sort((a, b) => a - b)[times.length >> 1];
    window.frameTimes = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = draw => request(() => {
        now += 1000 / 60;
        frameTimes.push(secondsOf(document.querySelector("canvas"), draw));
    });
    const {putImageData} = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
        window.pictureSize = {width: image.width, height: image.height};
        putImageData.call(this, image, ...place);
    };
}

async function timeGame() {
    const frames = async count => {
        for (frameTimes.length = 0; frameTimes.length < count;)
            await new Promise(go => setTimeout(go, 50));
        return frameTimes;
    };
    await frames(120); // the bullets spread out
    const seconds = median(await frames(120));
    window.requestAnimationFrame = () => {};
    return seconds;
}

function timeCanvas(count) {
    const sprite = Object.assign(document.createElement("canvas"), {width: 16, height: 16});
    const brush = sprite.getContext("2d");
    const glow = brush.createRadialGradient(8, 8, 0, 8, 8, 8);
    ["white", "hotpink", "transparent"].forEach((color, index) => glow.addColorStop(index / 2, color));
    Object.assign(brush, {fillStyle: glow}).fillRect(0, 0, 16, 16);

    const canvas = Object.assign(document.createElement("canvas"), pictureSize);
    const context = canvas.getContext("2d", {alpha: false});
    const places = Array.from({length: count}, () => [Math.random() * canvas.width, Math.random() * canvas.height]);
    return median(Array.from({length: 21}, () => secondsOf(canvas, () => {
        context.fillRect(0, 0, canvas.width, canvas.height);
        for (const [x, y] of places)
            context.drawImage(sprite, x - 8, y - 8);
    })));
}

const chromium = new Chromium();
try {
    const tab = await chromium.openTab({width: 1920, height: 1080, setUp});
    const page = await GamePage.open(tab, resolve(process.argv[2]));
    await page.screen("Main menu");
    await page.choose("Start", "Playing");
    const seconds = await tab.evaluate(timeGame);
    await page.screen("Playing");
    console.log(seconds, await tab.evaluate(timeCanvas, Number(process.argv[3])));
} finally {
    await chromium.close();
}
