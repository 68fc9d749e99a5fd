// As simulation.wasm, but through the ES module, and reading each tick: node time_module.mjs GLOAM_JS LEVEL TICKS
import {readFileSync} from "node:fs";
import {pathToFileURL} from "node:url";

const [script, level, ticks] = process.argv.slice(2);
const {GloamFile, World} = await import(pathToFileURL(script));
const start = World.playLevel(GloamFile.load(readFileSync(level)));
start.step();
const world = start.snapshot();
let quickest = Infinity; // milliseconds
for (let round = 0; round < 7; ++round) {
    world.restore(start);
    world.step();
    const before = performance.now();
    for (let left = Number(ticks); left > 0; --left) {
        world.step();
        world.bullets();
        world.lasers();
        world.events();
    }
    quickest = Math.min(quickest, performance.now() - before);
}
process.stdout.write(`${Math.round(quickest * 1e6 / ticks)} ${BigInt("0x" + world.hash())}`);
