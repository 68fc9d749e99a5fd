// Unpacks LZMA, as Igor Pavlov's specification describes it. Browsers unpack only Deflate, in which the player would be
// a third larger.

/// `packed` is a raw stream with the usual model: 3 bits of context for a literal, and 2 of the position for a match.
function unpackLzma(packed, size) {
    // The range decoder. Each chance is that of a 0, in 2048ths, and adapts to what is read with it.
    let next = 5;
    let range = 0xffffffff;
    let code = new DataView(packed.buffer).getUint32(1);
    const chances = count => new Uint16Array(count).fill(1024);

    function narrow(bound, isOne) {
        code -= isOne ? bound : 0;
        range = isOne ? range - bound : bound;
        if (range < 0x1000000) {
            range *= 256;
            code = code * 256 + packed[next++];
        }
        return isOne ? 1 : 0;
    }
    function bit(model, index) {
        const chance = model[index];
        const bound = (range >>> 11) * chance;
        model[index] = code >= bound ? chance - (chance >> 5) : chance + (2048 - chance >> 5);
        return narrow(bound, code >= bound);
    }
    function evenBit() {
        const half = range >>> 1;
        range = 2 * half;
        return narrow(half, code >= half);
    }
    /// Each bit's chance depends on those before it.
    function tree(model, start, bits) {
        let node = 1;
        for (let count = 0; count < bits; ++count)
            node = 2 * node + bit(model, start + node);
        return node - (1 << bits);
    }
    function reversedTree(model, start, bits) {
        const number = tree(model, start, bits);
        let reversed = 0;
        for (let count = 0; count < bits; ++count)
            reversed = 2 * reversed + (number >> count & 1);
        return reversed;
    }

    const literals = chances(8 * 0x300);
    /// After a match, the byte that would have continued it guides the bits, until one differs.
    function literal(before, expected) {
        const start = (before >> 5) * 0x300;
        let node = 1;
        for (let shift = 7, isAlike = expected >= 0; shift >= 0; --shift) {
            const expectedBit = expected >> shift & 1;
            node = 2 * node + bit(literals, start + node + (isAlike ? 0x100 << expectedBit : 0));
            isAlike = isAlike && (node & 1) === expectedBit;
        }
        return node & 0xff;
    }

    const lengthModel = () => ({choice: chances(2), low: chances(32), middle: chances(32), high: chances(256)});
    const [newLengths, repeatLengths] = [lengthModel(), lengthModel()];
    function lengthBy({choice, low, middle, high}, phase) {
        if (!bit(choice, 0))
            return 2 + tree(low, 8 * phase, 3);
        return bit(choice, 1) ? 18 + tree(high, 0, 8) : 10 + tree(middle, 8 * phase, 3);
    }

    const [slots, nearBits, lastBits] = [chances(4 * 64), chances(128), chances(16)];
    function distanceFor(length) {
        const slot = tree(slots, 64 * Math.min(length - 2, 3), 6);
        if (slot < 4)
            return 1 + slot;
        const bits = (slot >> 1) - 1;
        const base = (2 + (slot & 1)) * 2 ** bits;
        if (slot < 14)
            return 1 + base + reversedTree(nearBits, base - slot, bits);
        let middle = 0;
        for (let count = 4; count < bits; ++count)
            middle = 2 * middle + evenBit();
        return 1 + base + 16 * middle + reversedTree(lastBits, 0, 4);
    }

    const [isMatch, isRepeat, isOlder, isOlderStill, isOldest, isLong] = [48, 12, 12, 12, 12, 48].map(chances);
    const distances = [1, 1, 1, 1]; // of the last matches, the newest first
    const bytes = new Uint8Array(size);
    let state = 0; // sums up the last few steps; below 7, the last was a literal
    for (let at = 0; at < size;) {
        const phase = at & 3;
        const followsLiteral = state < 7;
        if (!bit(isMatch, 4 * state + phase)) {
            bytes[at] = literal(at > 0 ? bytes[at - 1] : 0, followsLiteral ? -1 : bytes[at - distances[0]]);
            ++at;
            state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
            continue;
        }
        let length = 1;
        let age = 3; // of the distance that leaves its place
        let distance;
        if (bit(isRepeat, state)) {
            age = !bit(isOlder, state) ? 0 : !bit(isOlderStill, state) ? 1 : 2 + bit(isOldest, state);
            distance = distances[age];
            if (age > 0 || bit(isLong, 4 * state + phase))
                length = lengthBy(repeatLengths, phase);
            state = !followsLiteral ? 11 : length > 1 ? 8 : 9;
        } else {
            length = lengthBy(newLengths, phase);
            distance = distanceFor(length);
            state = followsLiteral ? 7 : 10;
        }
        for (; age > 0; --age)
            distances[age] = distances[age - 1];
        distances[0] = distance;
        for (const end = at + length; at < end; ++at)
            bytes[at] = bytes[at - distance];
    }
    return bytes;
}
