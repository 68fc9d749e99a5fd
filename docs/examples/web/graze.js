// Graze: fly as close to the bullets as you dare. Gloam runs them, and tells of each graze and hit.
//
// Copy Gloam's module, share/gloam/js, into this folder as `gloam`. Then serve the folder, as with
// `python3 -m http.server --bind 127.0.0.1`. Save pattern.json while it runs, and it starts again with the new one.
import {EventKind, FireFlags, GloamFile, World} from "./gloam/gloam.js";

const [canvas] = document.getElementsByTagName("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const {width, height} = canvas;
const grazeRadius = 26;
const player = {x: 320, y: 420, vx: 0, vy: 0, radius: 3};
const goal = {x: player.x, y: player.y};
const held = new Set();
let score = 0;
let hits = 0;
/** @type {World | undefined} */
let world;
/** @type {World | undefined} To go back to, if the new pattern fails as it runs. */
let previous;
/** @type {string | undefined} */
let known;

/** @param {string} id @param {unknown} text */
function show(id, text) {
    document.getElementById(id)?.replaceChildren(String(text));
}

/** @param {string} text */
function startPattern(text) {
    const file = GloamFile.load(text);
    const fresh = World.create([file], {width, height});
    file.unload();
    fresh.start(file.mainPattern, {x: 320, y: 170, direction: 90});
    previous?.destroy();
    [previous, world] = [world, fresh];
    show("problem", file.warnings.join("\n"));
}

async function reloadIfSaved() {
    const last = known;
    known = undefined;
    try {
        const response = await fetch("pattern.json", {cache: "no-store"});
        if (!response.ok)
            throw new Error(`pattern.json: ${response.status} ${response.statusText}`);
        known = await response.text();
        if (known !== last)
            startPattern(known);
    } catch (error) {
        show("problem", error);
    }
    setTimeout(reloadIfSaved, 250);
}

function playTick() {
    goal.x = Math.max(0, Math.min(goal.x + 3 * (+held.has("ArrowRight") - +held.has("ArrowLeft")), width));
    goal.y = Math.max(0, Math.min(goal.y + 3 * (+held.has("ArrowDown") - +held.has("ArrowUp")), height));
    Object.assign(player, goal, {vx: goal.x - player.x, vy: goal.y - player.y});
    try {
        world?.setPlayer(player, {grazeRadius});
        world?.step();
    } catch (error) {
        show("problem", error);
        world?.destroy();
        [previous, world] = [undefined, previous];
        return;
    }
    for (const {kind, count} of world?.events() ?? []) {
        if (kind === EventKind.Graze)
            score += count;
        else if (kind === EventKind.Hit)
            [score, hits] = [0, hits + 1];
    }
}

/**
 * Strokes x, y, x, y and so on with round ends, so one point gives a disc.
 * @param {ArrayLike<number>} points @param {number} radius @param {number} color @param {number} flags
 */
function stroke(points, radius, color, flags = 0) {
    if (flags & FireFlags.Unseen)
        return;
    pen.strokeStyle = `#${color.toString(16).padStart(6, "0")}${flags & FireFlags.Warning ? "50" : "ff"}`;
    pen.lineWidth = Math.max(2 * radius, 1);
    pen.lineCap = pen.lineJoin = "round";
    pen.beginPath();
    pen.moveTo(points[0] + 0.01, points[1]);
    for (let i = 0; i < points.length; i += 2)
        pen.lineTo(points[i], points[i + 1]);
    pen.stroke();
}

function draw() {
    pen.clearRect(0, 0, width, height);
    stroke([player.x, player.y], grazeRadius, 0x1f3a38);
    stroke([player.x, player.y], player.radius + 1, 0x7dffb0);
    show("score", `Score ${score} · Hits ${hits}`);
    if (!world)
        return;
    for (const laser of world.lasers())
        stroke(laser.points, laser.radius, laser.color, laser.flags);
    const {count, x, y, radius, color, flags} = world.bullets();
    for (let i = 0; i < count; ++i)
        stroke([x[i], y[i]], radius[i], color[i], flags[i]);
}

let due = 0; // milliseconds

/**
 * Sixty ticks a second, whatever the screen's rate.
 * @param {number} now
 */
function frame(now) {
    for (due = Math.max(due, now - 100); due < now; due += 1000 / 60)
        playTick();
    draw();
    requestAnimationFrame(frame);
}

canvas.addEventListener("pointermove", event => {
    goal.x = event.offsetX * width / canvas.clientWidth;
    goal.y = event.offsetY * height / canvas.clientHeight;
});
addEventListener("keydown", event => {
    held.add(event.code);
    if (event.code.startsWith("Arrow"))
        event.preventDefault();
});
addEventListener("keyup", event => held.delete(event.code));
addEventListener("blur", () => held.clear());
reloadIfSaved();
requestAnimationFrame(frame);
