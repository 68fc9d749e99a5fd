// The ES module against the program, the header and its own types: node module_test.mjs GLOAM MODULE_FOLDER
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {readFileSync, readdirSync} from "node:fs";
import {basename, join} from "node:path";
import {it} from "node:test";
import {fileURLToPath, pathToFileURL} from "node:url";

const [program, moduleFolder] = process.argv.slice(2);
const gloam = await import(pathToFileURL(join(moduleFolder, "gloam.js")));
const {Buttons, Difficulty, EventKind, GloamFile, Outcome, Side, Style, WallFlags, World} = gloam;

const source = path => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const pathsIn = folder => readdirSync(source(folder)).map(name => source(`${folder}/${name}`));
const load = path => GloamFile.load(readFileSync(path));
const simulate = (...words) => JSON.parse(execFileSync(program, ["simulate", ...words], {encoding: "utf8"}));
const pick = (object, expected) => Object.fromEntries(Object.keys(expected).map(key => [key, object[key]]));
const assertHas = (object, expected) => assert.deepEqual(pick(object, expected), expected);
const refuses = (action, message) => assert.throws(action, {name: "GloamError", message});

function stepFor(world, ticks) {
    for (let tick = 0; tick < ticks; ++tick)
        world.step();
    return world;
}

function worldWith(...steps) {
    const file = {format: "gloam-pattern", version: 2, main: "p", patterns: {p: {params: {n: 1}, steps}}};
    return World.create([GloamFile.load(JSON.stringify(file))], {width: 400, height: 400});
}

it("plays frozen and stored replays to the program's hash", () => {
    const frozen = pathsIn("tests/frozen/v1").filter(path => path.endsWith(".result.json"))
        .map(path => [path.replace(".result.", ".level."), path.replace(".result.", ".replay.")]);
    const stored = pathsIn("tests/replays").filter(path => path.endsWith(".lunatic.json"))
        .map(path => [source(`resources/levels/${basename(path, ".lunatic.json")}.json`), path]);
    assert(frozen.length >= 8 && stored.length >= 10);
    for (const [level, replay] of [...frozen, ...stored]) {
        const world = World.playReplay(load(level), readFileSync(replay));
        while (world.status().outcome === Outcome.Playing)
            world.step();
        const {hash, player: {at, ...player}} = simulate(level, "--replay", replay, "--ticks", "1000000");
        assert.equal(world.hash(), hash, replay);
        assertHas(world.player(), {x: at[0], y: at[1], ...player});
        world.destroy();
    }
});

it("plays every preset to the program's hash", () => {
    for (const path of pathsIn("resources/patterns")) {
        const world = stepFor(World.playLevel(load(path), {difficulty: Difficulty.Lunatic, seed: 7}), 100);
        assert.equal(world.hash(), simulate(path, "--ticks", "100", "--difficulty", "lunatic", "--seed", "7").hash, path);
    }
});

it("passes and reads a host's own things", () => {
    const world = worldWith({do: "fire", aim: "self", speed: "n + fast", radius: 7, color: "#123456", style: "arrow"});
    world.setSignal("fast", 2);
    const id = world.start("p", {x: 100, y: 200, direction: 90, parameters: {n: 8}});
    assert.deepEqual(world.sources(), [{id, x: 100, y: 200}]);
    world.start("p", {x: 10, y: 20, side: Side.Friendly});
    world.setPlayer({x: 100, y: 225, radius: 1});
    world.setEnemies([{x: 300, y: 300, radius: 5}, {x: 26, y: 20, radius: 5}]);
    world.setWalls([{id: 1, points: [250, 0, 250, 400]}]);
    world.setView(1, 2, 300, 350);
    const {count, ...columns} = stepFor(world, 1).bullets();
    assert.deepEqual([count, ...Object.values(columns).map(column => column[0])],
                     [1, 100, 210, -0, 10, 90, 7, 0x123456, Style.Arrow, 0]);
    assert.deepEqual(stepFor(world, 1).events().map(({kind, index}) => [kind, index]),
                     [[EventKind.Hit, 0], [EventKind.EnemyHit, 1]]);
    assert.deepEqual(world.signals(), new Map([["fast", 2]]));
    assertHas(world.status(), {tick: 2, width: 400, viewLeft: 1, viewHeight: 350, warning: ""});
    assert.equal(Math.round(Math.max(...world.visibility(100, 200).filter((_, k) => k % 2 === 0))), 250);
});

it("reads a level's things", () => {
    const world = stepFor(World.playLevel(load(source("tests/fuzz/corpus/art/every-wearer.json"))), 1);
    assertHas(world.walls()[2], {points: Float64Array.of(10, 150, 100, 140), thickness: 8});
    assert(world.walls()[4].flags & WallFlags.Hidden);
    assertHas(world.lights()[0], {x: 120, radius: 100, castsShadows: true, isFlat: false});
    assertHas(world.sprites()[world.player().sprite], {name: "sheet", width: 4, isCrisp: true, isAdditive: false});
    assert.equal(Buffer.from(world.sounds()[0].file).toString("latin1", 0, 4), "RIFF");
    const pack = load(source("tests/fuzz/corpus/game/pack.json"));
    assertHas(World.playLevel(pack.levels[0]).items()[0], {kind: gloam.ItemKind.Exit, x: 90, y: 50});
});

it("throws a GloamError, and can be restored after a runaway script", () => {
    refuses(() => GloamFile.load("{\n]"), /line 2/);
    refuses(() => GloamFile.load({}), /text or its bytes/);
    const world = worldWith({do: "fire"}, {do: "wait"}, {do: "repeat", steps: [{do: "set", values: {a: 1}}]});
    refuses(() => world.start("p", {x: 1}), /y: is not a number/);
    refuses(() => world.setWalls([{id: 1, points: [0, 0, 1, NaN]}]), /walls\[0\]\.points\[1\]\.y/);
    world.start("p", {x: 1, y: 1});
    const snapshot = stepFor(world, 1).snapshot();
    refuses(() => world.step(), /pattern “p”/);
    refuses(() => world.bullets(), /pattern “p”/);
    world.restore(snapshot);
    assert.equal(world.hash(), snapshot.hash());
    world.destroy();
    refuses(() => world.step(), /world: is null/);
});

it("loses no memory to a failed load or a failed step", async ({mock}) => {
    const instantiate = mock.method(WebAssembly, "instantiate");
    const fresh = await import(`${pathToFileURL(join(moduleFolder, "gloam.js"))}?with-its-own-memory`);
    const {memory} = (await instantiate.mock.calls[0].result).instance.exports;
    const fileOf = speed => JSON.stringify({format: "gloam-pattern", version: 2, main: "p", patterns: {p: {steps: [{do: "fire", speed}]}}});
    const world = fresh.World.create([fresh.GloamFile.load(fileOf("1 / tick"))], {width: 400, height: 400});
    world.start("p", {x: 1, y: 1});
    const snapshot = world.snapshot();
    const bytesAfterFailures = count => {
        for (let k = 0; k < count; ++k) {
            refuses(() => fresh.GloamFile.load(fileOf("2 +")), /speed/);
            refuses(() => world.step(), /not a finite number/);
            world.restore(snapshot);
        }
        return memory.buffer.byteLength;
    };
    const settled = bytesAfterFailures(10);
    assert.equal(bytesAfterFailures(2000), settled);
});

it("refuses an argument of the wrong type, and takes none for 0", () => {
    const file = load(source("resources/patterns/ring.json"));
    const size = {width: 400, height: 400};
    refuses(() => World.create(file, size), /files: must be an array/);
    refuses(() => World.create(["{}"], size), /GloamFile\.load/);
    refuses(() => World.create([file]), /width: is not a number/);
    refuses(() => World.create([file], {...size, difficulty: "lunatic"}), /difficulty: .* is “lunatic”/);
    refuses(() => World.playLevel(file, {seed: 0.5}), /seed: must be a whole number, and is 0\.5/);
    refuses(() => World.playLevel(file, {seed: 2n ** 63n}).setInput("up"), /buttons/);
    const world = World.create([file], size);
    refuses(() => world.start("ring"), /x: is not a number/);
    refuses(() => world.start("ring", {x: 1, y: 1, side: "friendly"}), /side/);
    refuses(() => world.bullets("friendly"), /side/);
    refuses(() => world.lasers("friendly"), /side/);
    for (const id of [null, undefined, 2 ** 32])
        refuses(() => world.cancel(id), /source/);
    for (const mostHits of [NaN, null, 0.5])
        refuses(() => world.setPlayer({x: 1, y: 1, radius: 1}, {mostHits}), /mostHits/);
    refuses(() => World.playLevel(file).setInput(0, NaN), /aim/);
    refuses(() => world.move(undefined, 1, 1), /source: .* is undefined/);
    refuses(() => world.restore(undefined), /snapshot/);
    refuses(() => world.setWalls([{id: 1, points: [0, 0, 9, 0, 9, 9], flags: "solid"}]), /flags/);
    for (const points of [undefined, [0, 0, 9], [[0, 0], [9, 9]], [{x: 0, y: 0}, {x: 9, y: 9}]])
        refuses(() => world.setWalls([{id: 1, points}]), /one list of numbers/);
});

it("pauses a source until it is told to go on", () => {
    const world = worldWith({do: "fire"});
    const id = world.start("p", {x: 100, y: 100});
    world.pause(id);
    assert.equal(stepFor(world, 2).bullets().count, 0);
    world.pause(id, false);
    assert.equal(stepFor(world, 1).bullets().count, 1);
});

it("takes a body whose place comes from getters, and cancels all hostile fire", () => {
    class Ship {
        radius = 4;
        get x() { return 100; }
        get y() { return 100; }
    }
    const world = worldWith({do: "fire", shape: "ring", count: 3, speed: 0});
    world.setPlayer(new Ship());
    world.start("p", {x: 100, y: 100});
    assert.equal(stepFor(world, 1).bullets().count, 2);
    world.cancelHostile();
    assert.equal(world.bullets().count, 0);
});

it("keeps the bullets that were read while the memory grows", () => {
    const world = worldWith({do: "fire", shape: "ring", count: "n"});
    world.start("p", {x: 100, y: 100});
    const {x} = stepFor(world, 1).bullets();
    const other = world.snapshot();
    other.start("p", {x: 200, y: 200, parameters: {n: 500000}});
    assert.equal(stepFor(other, 1).bullets().count, 500001);
    assert.deepEqual([...x], [102]);
    other.destroy();
});

const header = readFileSync(source("core/api/gloam.h"), "utf8").replace(/\/\/.*/g, "");
const types = readFileSync(join(moduleFolder, "gloam.d.ts"), "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
const plain = name => name.replaceAll("_", "").toLowerCase();

it("has the header's constants, and so do its types", () => {
    const enums = [...header.matchAll(/enum Gloam(\w+) \{(.*?)\}/gs)];
    assert(enums.length >= 9);
    for (const [, name, body] of enums) {
        const inHeader = [...body.matchAll(/GLOAM_(?:EVENT_|WALL_|ITEM_)?(\w+)(?: = (\d+))?/g)]
            .map(([, key, value], k) => [plain(key), Number(value ?? k)]);
        const inTypes = [...types.match(new RegExp(`const ${name}: Readonly<(.*?)>`, "s"))[1].matchAll(/(\w+): (\d+)/g)];
        assert.deepEqual(Object.entries(gloam[name]).map(([key, value]) => [plain(key), value]), inHeader);
        assert.deepEqual(inTypes.map(([, key, value]) => [key, Number(value)]), Object.entries(gloam[name]));
    }
});

it("has the header's fields in their order, and so do its types", () => {
    const art = stepFor(World.playLevel(load(source("tests/fuzz/corpus/art/every-wearer.json"))), 1);
    const beams = stepFor(World.playLevel(load(source("resources/patterns/beams.json"))), 10);
    const stage = World.playLevel(load(source("resources/templates/shooter.json")));
    stage.setInput(Buttons.Invulnerable);
    while (stage.enemies().length < 2)
        stage.step();
    assertHas(stage.enemies()[1], {isBoss: false, phase: "", opacity: 1});
    const samples = {
        Status: art.status(), Bullets: art.bullets(), Laser: beams.lasers()[0], Source: beams.sources()[0],
        Light: art.lights()[0], Event: art.events()[0], Sprite: art.sprites()[0], Sound: art.sounds()[0],
        Player: art.player(), Enemy: stage.enemies()[0], Wall: art.walls()[0],
        Item: World.playLevel(load(source("resources/templates/maze.json"))).items()[0],
    };
    for (const [name, sample] of Object.entries(samples)) {
        const inHeader = header.match(new RegExp(`struct Gloam${name} \\{(.*?)\\}`, "s"))[1].match(/\w+(?=[,;])/g);
        const inTypes = types.match(new RegExp(`interface (?:Game)?${name} \\{(.*?)\\}`, "s"))[1].match(/\w+(?=:)/g);
        assert.deepEqual(Object.keys(sample).map(plain), inHeader.filter(field => !/_(count|size)$/.test(field)).map(plain));
        assert.deepEqual(inTypes, Object.keys(sample));
    }
    const methods = types.match(/class World \{.*?\n\}/s)[0].match(/(?<=\n {4})\w+(?=\()/g);
    assert.deepEqual(["constructor", ...methods].sort(), Object.getOwnPropertyNames(World.prototype).sort());
});
