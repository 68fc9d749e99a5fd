// gloam.h as an ES module, for a browser or Node. gloam.d.ts describes it. It loads gloam.wasm from beside itself.

const numbered = names => Object.freeze(Object.fromEntries(names.split(" ").map((name, k) => [name, k])));
const bits = names => Object.freeze(Object.fromEntries(names.split(" ").map((name, k) => [name, 1 << k])));

export const Difficulty = numbered("Easy Normal Lunatic");
export const Side = numbered("Hostile Friendly");
export const Outcome = numbered("Playing Won Lost ReplayOver");
export const Style = numbered("Orb Ring Bubble Star Rice Needle Arrow Diamond Flame Sprite");
export const ItemKind = numbered("Exit Key Health Bonus Points Power Life Bomb Star");
export const EventKind = numbered("Shot Graze Hit Pickup Door Switch Checkpoint Arrival Beam EnemyHit Explosion OwnShot " +
    "Bomb Cancel Item Card PhaseEnd Sound");
export const FireFlags = bits("Warning Harmless Unseen");
export const WallFlags = bits("Solid PassesLight PassesBullets PassesPlayer Door Zone Hurts Hidden");
export const Buttons = bits("Up Down Left Right Focus Invulnerable Fire Bomb");

export class GloamError extends Error {
    name = "GloamError";
}

// The WebAssembly ---------------------------------------------------------------------------------------------------

async function bytesOfProgram() {
    const url = new URL("gloam.wasm", import.meta.url);
    const files = "node:fs/promises"; // in a variable, so that a bundler for browsers leaves it alone
    if (url.protocol === "file:")
        return (await import(files)).readFile(url);
    const response = await fetch(url);
    if (!response.ok)
        throw new GloamError(`${url}: ${response.status} ${response.statusText}`);
    return response.arrayBuffer();
}

/// The little that the C library asks of a system. Nothing that Gloam does here depends on the time.
const system = new Proxy({
    clock_time_get(clock, precision, result) {
        memory().setBigUint64(result, 0n);
        return 0;
    },
    environ_sizes_get(count, size) {
        for (const address of [count, size])
            memory().setUint32(address, 0);
        return 0;
    },
}, {
    get(known, name) {
        const badFileDescriptor = 8;
        return known[name] ?? (() => badFileDescriptor);
    },
});

const wasm = (await WebAssembly.instantiate(await bytesOfProgram(), {wasi_snapshot_preview1: system})).instance.exports;
let view = new DataView(wasm.memory.buffer);
wasm._initialize();
const errorAddress = wasm.gloam_error();
const countAddress = wasm.malloc(4);

/// Any call may grow the memory, which replaces its buffer.
function memory() {
    if (view.buffer !== wasm.memory.buffer)
        view = new DataView(wasm.memory.buffer);
    return view;
}

const lent = []; // the addresses of the next call's arguments

/// Calls a function of gloam.h, and throws its error.
function call(action, ...values) {
    const result = action(...values);
    while (lent.length > 0)
        wasm.free(lent.pop());
    if (memory().getUint8(errorAddress) !== 0)
        throw new GloamError(textAt(errorAddress));
    return result;
}

function lend(size) {
    const address = wasm.malloc(size + 1);
    if (address === 0)
        throw new GloamError("there is not enough memory");
    lent.push(address);
    return address;
}

/// WebAssembly would take anything else, such as "friendly", for 0, and would wrap a number of more than 32 bits.
function whole(value, name, most = 2 ** 31 - 1) {
    if (!Number.isInteger(value))
        throw new GloamError(`${name}: must be a whole number, and is ${typeof value === "string" ? `“${value}”` : value}`);
    if (Math.abs(value) > most)
        throw new GloamError(`${name}: must be within ${most} of 0, and is ${value}`);
    return value;
}

const bodyOf = ({x, y, vx = 0, vy = 0, radius}) => ({x, y, vx, vy, radius});

/// The two arguments that settle a run.
const runOf = ({difficulty = Difficulty.Normal, seed = 1}) =>
    [whole(difficulty, "difficulty"), typeof seed === "bigint" ? seed : BigInt(whole(seed, "seed", Infinity))];

const utf8Encoder = new TextEncoder();
const utf8Decoder = new TextDecoder();

function bytesOf(data) {
    if (typeof data === "string")
        return utf8Encoder.encode(data);
    if (ArrayBuffer.isView(data))
        return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    if (data?.byteLength === undefined)
        throw new GloamError("a file must be given as its text or its bytes");
    return new Uint8Array(data);
}

/// With a zero after them, as text needs.
function lendBytes(data) {
    const bytes = bytesOf(data);
    const address = lend(bytes.length);
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
    memory().setUint8(address + bytes.length, 0);
    return address;
}

/// The two arguments that pass a file.
function lendFile(data) {
    const bytes = bytesOf(data);
    return [lendBytes(bytes), bytes.length];
}

function textAt(address) {
    const bytes = new Uint8Array(wasm.memory.buffer, address);
    return utf8Decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

const copyOf = (Type, address, count) => new Type(wasm.memory.buffer, address, count).slice();

// C's types ---------------------------------------------------------------------------------------------------------

const scalar = (size, read, write) => ({size, alignment: size, read, write});
const double = scalar(8, at => view.getFloat64(at, true), (at, value) => memory().setFloat64(at, value, true));
const int = scalar(4, at => view.getInt32(at, true), (at, value) => memory().setInt32(at, value, true));
const long = scalar(8, at => Number(view.getBigInt64(at, true)));
const short = scalar(2, at => view.getUint16(at, true));
const byte = scalar(1, at => view.getUint8(at));
const bool = scalar(1, at => view.getUint8(at) !== 0);
const text = scalar(4, at => textAt(int.read(at)), (at, value) => int.write(at, lendBytes(String(value))));

/// A pointer, and then how many items it points to.
const counted = (read, write) => ({size: 8, alignment: 4, read: at => read(int.read(at), int.read(at + 4)), write});
const texts = counted((address, count) => arrayAt(text, address, count));
const bytes = counted((address, count) => ({address, count}));
const points = counted((address, count) => copyOf(Float64Array, address, 2 * count), (at, numbers) => {
    if (numbers?.length % 2 !== 0 || typeof numbers[0] === "object")
        throw new GloamError("points: must be one list of numbers, with an x and a y for each point");
    int.write(at, lendBytes(Float64Array.from(numbers)));
    int.write(at + 4, numbers.length / 2);
});

/// Lays fields out as C does. Each argument is a type and the names of some fields that have it.
function struct(...groups) {
    const aligned = (offset, alignment) => Math.ceil(offset / alignment) * alignment;
    const fields = [];
    let end = 0;
    for (const [type, names] of groups) {
        for (const name of names.split(" ")) {
            fields.push({name, type, offset: aligned(end, type.alignment)});
            end = fields.at(-1).offset + type.size;
        }
    }
    const blank = Object.fromEntries(fields.map(({name}) => [name, null]));
    return {
        size: aligned(end, Math.max(...groups.map(([type]) => type.alignment))),
        read(at) {
            const value = {...blank};
            for (const {name, type, offset} of fields)
                value[name] = type.read(at + offset);
            return value;
        },
        write: (at, value) => fields.forEach(({name, type, offset}) => type.write(at + offset, value[name])),
    };
}

function arrayAt(type, address, count) {
    const items = [];
    for (let k = 0; k < count; ++k)
        items.push(type.read(address + k * type.size));
    return items;
}

/// The two arguments that pass an array.
function lendArray(type, items) {
    const address = lend(items.length * type.size);
    items.forEach((item, k) => type.write(address + k * type.size, item));
    return [address, items.length];
}

const Value = struct([text, "name"], [double, "value"]);
const Contents = struct([text, "name mainPattern warnings"], [int, "patterns levels patternCount levelCount"]);
const Body = struct([double, "x y vx vy radius"]);
const Wall = struct([int, "id"], [points, "points"], [int, "flags"], [double, "thickness"], [int, "color"]);
const Status = struct([int, "tick outcome"], [double, "width height viewLeft viewTop viewWidth viewHeight"],
    [int, "ambient floor"], [text, "sign warning"]);
const Laser = struct([points, "points"], [double, "radius"], [int, "color"], [short, "style"], [byte, "flags"]);
const Source = struct([int, "id"], [double, "x y"]);
const Light = struct([double, "x y radius direction spread intensity"], [int, "color"], [bool, "castsShadows isFlat"]);
const Event = struct([int, "kind count index color"], [double, "x y toX toY size"]);
const Sprite = struct([text, "name"], [bytes, "file"], [int, "left top width height"],
    [double, "originX originY radius facing"], [bool, "turns isCrisp isAdditive isTinted"]);
const Sound = struct([text, "name"], [bytes, "file"], [double, "volume"]);
const Player = struct([double, "x y vx vy facing radius hitRadius"], [long, "score graze"],
    [int, "health fullHealth lives bombs power safeTicks hits deaths color sprite"], [texts, "keys"]);
const Enemy = struct([double, "x y vx vy facing radius opacity sightRadius sightSpread"],
    [int, "health fullHealth ticksLeft color sprite"], [text, "type phase speaker line"], [bool, "isBoss seesPlayer"]);
const Item = struct([int, "kind sprite"], [double, "x y radius"], [int, "color"]);

const bulletColumns = Object.entries({
    x: Float32Array, y: Float32Array, vx: Float32Array, vy: Float32Array, heading: Float32Array, radius: Float32Array,
    color: Uint32Array, style: Uint16Array, flags: Uint8Array,
});

// Files and worlds --------------------------------------------------------------------------------------------------

/// For the handles that are dropped without being freed.
const forgotten = new FinalizationRegistry(free => free());
const freeing = (free, handle) => () => free(handle);

let handleOf;

export class GloamFile {
    #handle;
    #pack; // which keeps its levels alive

    static {
        handleOf = file => {
            if (!(file instanceof GloamFile))
                throw new GloamError("a file must be one that GloamFile.load() gave");
            return file.#handle;
        };
    }

    constructor(handle, pack) {
        this.#handle = handle;
        this.#pack = pack;
        const contents = Contents.read(call(wasm.gloam_describe, handle));
        this.name = contents.name;
        this.mainPattern = contents.mainPattern;
        this.warnings = contents.warnings ? contents.warnings.split("\n") : [];
        this.patterns = arrayAt(text, contents.patterns, contents.patternCount);
        this.levels = arrayAt(int, contents.levels, contents.levelCount).map(level => new GloamFile(level, this));
        if (!pack)
            forgotten.register(this, freeing(wasm.gloam_unload, handle), this);
    }

    static load(data) {
        return new GloamFile(call(wasm.gloam_load, ...lendFile(data)));
    }

    unload() {
        if (this.#pack)
            return;
        forgotten.unregister(this);
        wasm.gloam_unload(this.#handle);
        for (const file of [this, ...this.levels])
            file.#handle = 0;
    }
}

export class World {
    #handle;
    #columns = [{}, {}]; // by side: the memory of the bullets that were last read
    #files; // of its sprites and sounds, by their addresses

    constructor(handle, files = new Map()) {
        this.#handle = handle;
        this.#files = files;
        forgotten.register(this, freeing(wasm.gloam_destroy, handle), this);
    }

    static create(files, {width, height, ...options} = {}) {
        if (!Array.isArray(files))
            throw new GloamError("files: must be an array");
        const handles = lendArray(int, files.map(handleOf));
        return new World(call(wasm.gloam_create_world, ...handles, width, height, ...runOf(options)));
    }

    static playLevel(level, options = {}) {
        return new World(call(wasm.gloam_play_level, handleOf(level), ...runOf(options)));
    }

    static playReplay(level, data) {
        return new World(call(wasm.gloam_play_replay, handleOf(level), ...lendFile(data)));
    }

    #do(action, ...values) {
        call(action, this.#handle, ...values);
    }

    #array(type, action, ...values) {
        const address = call(action, this.#handle, ...values, countAddress);
        return arrayAt(type, address, int.read(countAddress));
    }

    /// Each file is copied once, so that sprites can be read on every frame.
    #withFiles(assets) {
        for (const asset of assets) {
            const {address, count} = asset.file;
            if (!this.#files.has(address))
                this.#files.set(address, copyOf(Uint8Array, address, count));
            asset.file = this.#files.get(address);
        }
        return assets;
    }

    destroy() {
        forgotten.unregister(this);
        wasm.gloam_destroy(this.#handle);
        this.#handle = 0;
    }

    step() { this.#do(wasm.gloam_step); }
    snapshot() { return new World(call(wasm.gloam_snapshot, this.#handle), this.#files); }
    hash() { return BigInt.asUintN(64, call(wasm.gloam_hash, this.#handle)).toString(16).padStart(16, "0"); }

    restore(snapshot) {
        if (!(snapshot instanceof World))
            throw new GloamError("snapshot: must be a World");
        this.#do(wasm.gloam_restore, snapshot.#handle);
        this.#files = snapshot.#files;
    }

    start(pattern, {x, y, direction = 0, side = Side.Hostile, parameters = {}} = {}) {
        const values = lendArray(Value, Object.entries(parameters).map(([name, value]) => ({name, value})));
        const name = lendBytes(String(pattern));
        return call(wasm.gloam_start, this.#handle, whole(side, "side"), name, x, y, direction, ...values);
    }

    move(source, x, y) { this.#do(wasm.gloam_move, whole(source, "source"), x, y); }
    turn(source, degrees) { this.#do(wasm.gloam_turn, whole(source, "source"), degrees); }
    pause(source, isPaused = true) { this.#do(wasm.gloam_pause, whole(source, "source"), Boolean(isPaused)); }
    stop(source) { this.#do(wasm.gloam_stop, whole(source, "source")); }
    cancel(source) { this.#do(wasm.gloam_cancel, whole(source, "source")); }
    cancelHostile() { this.cancel(0); }

    setPlayer(player, {grazeRadius = 0, mostHits = 1} = {}) {
        const [address] = player ? lendArray(Body, [bodyOf(player)]) : [0];
        const hits = mostHits === Infinity ? 2 ** 31 - 1 : whole(mostHits, "mostHits");
        this.#do(wasm.gloam_set_player, address, grazeRadius, hits);
    }

    setEnemies(enemies) {
        this.#do(wasm.gloam_set_enemies, ...lendArray(Body, enemies.map(bodyOf)));
    }

    setWalls(walls) {
        const inFull = ({id, points, flags = 0, thickness = 0}) =>
            ({id: whole(id, "id"), points, flags: whole(flags, "flags"), thickness});
        this.#do(wasm.gloam_set_walls, ...lendArray(Wall, walls.map(inFull)));
    }

    setSignal(name, value) { this.#do(wasm.gloam_set_signal, lendBytes(String(name)), value); }
    setView(left, top, width, height) { this.#do(wasm.gloam_set_view, left, top, width, height); }
    setInput(buttons, aim = -1) { this.#do(wasm.gloam_set_input, whole(buttons, "buttons"), whole(aim, "aim")); }

    /// They are copied, since a view of the WebAssembly's memory would go blank whenever some other call grew that.
    bullets(side = Side.Hostile) {
        const address = call(wasm.gloam_bullets, this.#handle, whole(side, "side"));
        const count = int.read(address);
        const kept = this.#columns[side];
        const bullets = {count};
        bulletColumns.forEach(([name, Type], k) => {
            if (!kept[name] || kept[name].length < count)
                kept[name] = new Type(2 * count);
            kept[name].set(new Type(view.buffer, int.read(address + 4 * (k + 1)), count));
            bullets[name] = kept[name].subarray(0, count);
        });
        return bullets;
    }

    visibility(x, y, reach = Infinity) {
        const address = call(wasm.gloam_visibility, this.#handle, x, y, reach, countAddress);
        return copyOf(Float64Array, address, 2 * int.read(countAddress));
    }

    player() {
        const address = call(wasm.gloam_player, this.#handle);
        return address === 0 ? null : Player.read(address);
    }

    status() { return Status.read(call(wasm.gloam_status, this.#handle)); }
    signals() { return new Map(this.#array(Value, wasm.gloam_signals).map(({name, value}) => [name, value])); }
    lasers(side = Side.Hostile) { return this.#array(Laser, wasm.gloam_lasers, whole(side, "side")); }
    sources() { return this.#array(Source, wasm.gloam_sources); }
    lights() { return this.#array(Light, wasm.gloam_lights); }
    events() { return this.#array(Event, wasm.gloam_events); }
    sprites() { return this.#withFiles(this.#array(Sprite, wasm.gloam_sprites)); }
    sounds() { return this.#withFiles(this.#array(Sound, wasm.gloam_sounds)); }
    enemies() { return this.#array(Enemy, wasm.gloam_enemies); }
    items() { return this.#array(Item, wasm.gloam_items); }
    walls() { return this.#array(Wall, wasm.gloam_walls); }
}

export const version = textAt(wasm.gloam_version());
