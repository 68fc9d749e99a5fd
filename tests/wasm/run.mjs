// Runs a WASI program that sees only the current folder: node run.mjs PROGRAM [ARGUMENTS]
import {readFileSync} from "node:fs";
import {WASI} from "node:wasi";

const wasi = new WASI({version: "preview1", args: process.argv.slice(2), preopens: {".": "."}, returnOnExit: true});
const {instance} = await WebAssembly.instantiate(readFileSync(process.argv[2]), {
    wasi_snapshot_preview1: wasi.wasiImport,
});
process.exitCode = wasi.start(instance);
