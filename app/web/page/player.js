// Starts the player, gives it frames and idle time, and says why if it cannot go on.
const notice = document.getElementById("notice");
const tooOldText = notice.firstElementChild.textContent;

/// Finer pixels are too small to see, and cost time.
const mostPixelRatio = 2;
const millisecondsOfFrameWhileAway = 66;
let pixelRatio = 1;
let isFrameRequested = false;
let isIdleTimeRequested = false;

function showNotice(text, canStartAgain) {
    const [paragraph, button] = notice.children;
    paragraph.textContent = text;
    button.textContent = translate("Page", "Start again");
    button.hidden = !canStartAgain;
    button.onclick = play;
    notice.hidden = false;
    button.focus({preventScroll: true});
}

/// After a trap, the instance's memory cannot be trusted.
function stopGame(failure) {
    console.error(failure);
    wasm = null;
    resetSound();
    canvas.hidden = true;
    showNotice(translate("Page", "The game has stopped.") + "\n" + (failure.message ?? ""), true);
}

/// Returns its width, height and pixel ratio.
function fitCanvas() {
    pixelRatio = Math.min(devicePixelRatio, mostPixelRatio);
    const inPixels = side => Math.max(1, Math.round(side * pixelRatio));
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(inPixels);
    if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, {width, height});
    return [width, height, pixelRatio];
}

const isAway = () => document.hidden || !document.hasFocus();

function followFocus() {
    shortcutKeys.clear();
    followVisibilityWithSound();
    call("setAway", isAway());
}

function drawFrame() {
    isFrameRequested = false;
    const size = fitCanvas();
    beginPainting();
    call("drawFrame", ...size);
}

function requestFrame() {
    if (isFrameRequested)
        return;
    isFrameRequested = true;
    if (isAway())
        setTimeout(() => requestAnimationFrame(drawFrame), millisecondsOfFrameWhileAway);
    else
        requestAnimationFrame(drawFrame);
}

const followFullScreen = () => call("followFullScreen", Boolean(document.fullscreenElement));

Object.assign(imports, {
    requestFrame,
    requestIdleTime() {
        if (isIdleTimeRequested)
            return;
        isIdleTimeRequested = true;
        requestAnimationFrame(() => setTimeout(() => { // just after a frame
            isIdleTimeRequested = false;
            call("runJob");
        }));
    },
    describeScreen(title, button, box) {
        const screen = document.getElementById("screen");
        [title, button].map(textAt).forEach((text, index) => {
            if (screen.children[index].textContent !== text)
                screen.children[index].textContent = text;
        });
        const [left, top, width, height] = Array.from(areaAt(box), pixels => pixels / pixelRatio + "px");
        Object.assign(screen.style, {left, top, width, height});
    },
    canFillScreen: () => Boolean(document.fullscreenEnabled),
    fillScreen(isWanted) {
        if (!document.fullscreenEnabled || Boolean(isWanted) === Boolean(document.fullscreenElement))
            return;
        (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(followFullScreen);
    },
    logMessage: message => console.warn(textAt(message)),
    stopWith(message) {
        throw new Error(textAt(message));
    },
});

async function play() {
    notice.hidden = true;
    try {
        const modules = {env: imports, wasi_snapshot_preview1: system};
        wasm = (await WebAssembly.instantiate(pageFiles.get(":/player.wasm"), modules)).instance.exports;
    } catch (failure) {
        if (failure instanceof WebAssembly.CompileError)
            showNotice(translate("Page", tooOldText), false);
        else
            stopGame(failure);
        return;
    }
    call("_initialize");
    call("openPack");
    await Promise.all(comingBitmaps.splice(0));
    canvas.hidden = !wasm;
    canvas.focus({preventScroll: true});
    call("startGame", ...fitCanvas());
    followFullScreen();
    followFocus();
}

function main() {
    const unpacking = unpackFiles();
    setLanguage(0);
    if (!window.WebAssembly || !window.DecompressionStream) {
        showNotice(translate("Page", tooOldText), false);
        return;
    }
    notice.hidden = true;
    listenToInput();
    addEventListener("resize", () => call("refresh"));
    addEventListener("blur", followFocus);
    addEventListener("focus", () => {
        canvas.focus({preventScroll: true});
        followFocus();
    });
    addEventListener("pagehide", () => call("leavePage"));
    document.addEventListener("visibilitychange", followFocus);
    document.addEventListener("fullscreenchange", followFullScreen);
    unpacking.then(play, stopGame);
}
