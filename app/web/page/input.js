// Keys, the mouse, fingers and gamepads.

// Keys

/// A number for a KeyboardEvent.code. Stored bindings hold it, so it must never change.
function scanCodeOf(code) {
    return Array.from(code).reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 2147483647, 0);
}

/// Where PhysicalKey spells one otherwise than its code does.
const keyNames = {
    ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right", Enter: "Return", NumpadEnter: "Enter",
    Escape: "Esc", Delete: "Del", Insert: "Ins", PageUp: "PgUp", PageDown: "PgDown",
};
/// By scan code: what is printed on the keys that type something, as far as that is known.
const keyLabels = new Map();
/// The codes of the held Control, Alt and Meta keys that the game has no use for. They make the browser's shortcuts.
const shortcutKeys = new Set();

const typesCharacter = ({key}) => Array.from(key).length === 1 && key !== " ";

function nameOfKey(event) {
    if (/^[a-z]$/i.test(event.key))
        return event.key.toUpperCase();
    const place = event.code.replace(/^Key|^Digit|(?<modifier>Shift|Control|Alt|Meta)(Left|Right)$/, "$<modifier>");
    return keyNames[event.code] ?? (place.length > 1 && typesCharacter(event) ? event.key : place);
}

function pressKey(event) {
    if (!event.ctrlKey && !event.altKey && !event.metaKey)
        shortcutKeys.clear();
    if (shortcutKeys.size > 0)
        return;
    const scanCode = scanCodeOf(event.code);
    if (typesCharacter(event) && !event.shiftKey && !event.altKey)
        keyLabels.set(scanCode, event.key.toUpperCase());
    if (call("pressKey", nameOfKey(event), scanCode, event.repeat))
        event.preventDefault();
    else if (["Control", "Alt", "Meta"].includes(event.key))
        shortcutKeys.add(event.code);
}

function releaseKey(event) {
    shortcutKeys.delete(event.code);
    call("releaseKey", nameOfKey(event), scanCodeOf(event.code));
}

// The mouse and fingers

const pixelOf = event => [event.clientX * pixelRatio, event.clientY * pixelRatio];

function listenToPointers() {
    ["pointerdown", "pointermove", "pointerup", "pointercancel"].forEach((type, touchPhase) => {
        canvas.addEventListener(type, event => {
            if (type === "pointerdown") {
                canvas.focus({preventScroll: true});
                canvas.setPointerCapture(event.pointerId);
            }
            if (event.pointerType === "mouse")
                return;
            event.preventDefault(); // no mouse events follow
            call("followTouch", event.pointerId, touchPhase, ...pixelOf(event));
        });
    });
    canvas.onmousemove = event => {
        canvas.style.cursor = "";
        call("movePointer", ...pixelOf(event));
    };
    canvas.onmousedown = event => {
        if (event.button === 0)
            call("pressPointer", ...pixelOf(event), event.detail === 2);
    };
    canvas.onmouseup = event => {
        if (event.button === 0)
            call("releasePointer", ...pixelOf(event));
    };
    canvas.oncontextmenu = event => event.preventDefault();
    canvas.addEventListener("wheel", event => {
        const pixelsByMode = [1, 40, canvas.clientHeight];
        if (!event.ctrlKey)
            call("scrollBy", event.deltaY * pixelsByMode[event.deltaMode] * pixelRatio);
    }, {passive: true});
}

// Gamepads

/// For each PadButton up to the triggers, its index in the standard layout.
const standardButtons = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15, 6, 7];
/// For StickUp to StickRight, the axis and its direction.
const stickDirections = [[1, -1], [1, 1], [0, -1], [0, 1]];
let pads = [];

function pressureOn(pad, button) {
    if (button < standardButtons.length)
        return pad.buttons[standardButtons[button]]?.value ?? 0;
    const [axis, direction] = stickDirections[button - standardButtons.length];
    return (pad.axes[axis] ?? 0) * direction;
}

function pollPads() {
    pads = Array.from(navigator.getGamepads()).filter(Boolean);
    if (pads.some(pad => pad.buttons.some(button => button.pressed)))
        startSound();
    if (!isAway())
        call("pollPads");
    if (pads.length > 0)
        requestAnimationFrame(pollPads);
}

function listenToInput() {
    canvas.onkeydown = pressKey;
    canvas.onkeyup = releaseKey;
    navigator.keyboard?.getLayoutMap().then(layout => {
        layout.forEach((label, code) => keyLabels.set(scanCodeOf(code), label.toUpperCase()));
    }, () => {}); // a frame may not ask
    listenToPointers();
    addEventListener("gamepadconnected", () => pads.length > 0 || pollPads());
    addEventListener("gamepaddisconnected", () => call("interrupt"));
    for (const type of ["keydown", "mousedown", "pointerup"])
        addEventListener(type, startSound, {capture: true});
}

Object.assign(imports, {
    scanCodeOfLetter: letter => scanCodeOf("Key" + String.fromCharCode(letter)),
    labelOfKey: scanCode => give(keyLabels.get(scanCode) ?? ""),
    hidePointer: () => canvas.style.cursor = document.fullscreenElement ? "none" : "",
    padPressure: button => Math.max(0, ...pads.map(pad => pressureOn(pad, button))),
    padAim: axis => pads.reduce((sum, pad) => sum + (pad.mapping === "standard" ? pad.axes[2 + axis] : 0), 0),
});
