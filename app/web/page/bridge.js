// Passes values to and from the WebAssembly. The other files add to `imports` what app/web/script.h describes.
const imports = {};
let wasm = null; // its exports, while it runs

const utf8Decoder = new TextDecoder();
const utf8Encoder = new TextEncoder();

function bytesAt(address) {
    const [data, size] = new Uint32Array(wasm.memory.buffer, address, 2);
    return new Uint8Array(wasm.memory.buffer, data, size);
}

const textAt = address => utf8Decoder.decode(bytesAt(address));
const numbersAt = (address, count) => new Float64Array(wasm.memory.buffer, address, count);
/// Its left, top, width and height.
const areaAt = address => numbersAt(address, 4);
const pixelsAt = (address, width, height) => new Uint8ClampedArray(wasm.memory.buffer, address, 4 * width * height);

/// Queues text or bytes for js::take().
function give(value) {
    const bytes = typeof value === "string" ? utf8Encoder.encode(value) : value;
    const address = wasm.queueBytes(bytes.length); // which may replace the memory's buffer
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
}

/// Calls one of the player's exports, and gives it those of `values` that are texts. A trap ends the game.
function call(name, ...values) {
    if (!wasm)
        return undefined;
    try {
        values.filter(value => typeof value === "string").forEach(give);
        return wasm[name](...values.filter(value => typeof value !== "string"));
    } catch (failure) {
        stopGame(failure);
        return undefined;
    }
}

/// The little that the C library asks of a system. It has no files.
const system = new Proxy({
    clock_time_get(clock, precision, result) {
        new DataView(wasm.memory.buffer).setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
    },
    environ_sizes_get(count, size) {
        for (const address of [count, size])
            new DataView(wasm.memory.buffer).setUint32(address, 0);
        return 0;
    },
    random_get(address, size) {
        crypto.getRandomValues(new Uint8Array(wasm.memory.buffer, address, size));
        return 0;
    },
}, {
    get(known, name) {
        const badFileDescriptor = 8;
        return known[name] ?? (() => badFileDescriptor);
    },
});
