// The files that the page holds, those that the game keeps in the browser, and those that the user saves and opens.
const pageFiles = new Map();

function packedBytesIn(element) {
    const text = atob(element.textContent);
    const packed = new Uint8Array(text.length);
    for (let index = 0; index < text.length; ++index)
        packed[index] = text.charCodeAt(index);
    return packed;
}

async function inflate(packed) {
    const stream = new Response(packed).body.pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function unpackFile(element) {
    const packed = packedBytesIn(element);
    const {file, size} = element.dataset;
    const bytes = element.type === "application/zlib" ? await inflate(packed) : unpackLzma(packed, Number(size));
    pageFiles.set(":/" + file, bytes);
    element.remove();
}

/// Those in LZMA are there as soon as it returns.
const unpackFiles = () => Promise.all(Array.from(document.querySelectorAll("[data-file]"), unpackFile));

/// Null where it is refused, as in a sandboxed frame.
const lastingStorage = (() => {
    try {
        return localStorage;
    } catch {
        return null;
    }
})();

const passingFiles = new Map();
const storage = lastingStorage ?? {
    getItem: key => passingFiles.get(key) ?? null,
    setItem: (key, text) => passingFiles.set(key, text),
    removeItem: key => passingFiles.delete(key),
};
const storageKeyAt = path => "gloam:" + textAt(path);

function store(key, text) {
    try {
        storage.setItem(key, text);
        return true;
    } catch {
        return false;
    }
}

Object.assign(imports, {
    isStorageRefused: () => !lastingStorage,
    hasFile: path => pageFiles.has(textAt(path)) || storage.getItem(storageKeyAt(path)) !== null,
    readFile: path => give(pageFiles.get(textAt(path)) ?? storage.getItem(storageKeyAt(path)) ?? ""),
    writeFile: (path, text) => store(storageKeyAt(path), textAt(text)),
    renameFile(path, newPath) {
        const isCopied = store(storageKeyAt(newPath), storage.getItem(storageKeyAt(path)));
        if (isCopied)
            storage.removeItem(storageKeyAt(path));
        return isCopied;
    },
    download(name, text) {
        const href = URL.createObjectURL(new Blob([textAt(text)], {type: "application/json"}));
        Object.assign(document.createElement("a"), {href, download: textAt(name)}).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
    },
    chooseFile(mostBytes) {
        const input = document.querySelector("input");
        input.value = "";
        input.onchange = async () => {
            const [file] = input.files;
            if (!file)
                return;
            const bytes = file.size > mostBytes ? null : await file.arrayBuffer().catch(() => null);
            if (bytes)
                call("watchFile", file.name, decodeText(new Uint8Array(bytes)));
            else
                call("refuseFile", file.name);
        };
        setTimeout(() => input.click()); // it takes the focus, which must not interrupt the player within this call
    },
});

function decodeText(bytes) {
    const encodings = {"255,254": "utf-16le", "254,255": "utf-16be"}; // by their byte-order marks
    return new TextDecoder(encodings[bytes.subarray(0, 2)] ?? "utf-8").decode(bytes);
}
