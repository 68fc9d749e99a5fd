// Installs the library outside the checkout, moves it, and then builds and plays the examples and the manual's programs
// against that copy: node examples_test.mjs BUILD_FOLDER
import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import {once} from "node:events";
import {cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {dirname, join} from "node:path";
import {after, describe, it} from "node:test";

import {Chromium, until} from "../web/chromium.mjs";

const folder = mkdtempSync(join(tmpdir(), "gloam-examples-"));
for (const component of ["library", "module", "manual"])
    execFileSync("cmake", ["--install", process.argv[2], "--component", component, "--prefix", join(folder, "first")]);
const prefix = join(folder, "moved");
renameSync(join(folder, "first"), prefix);
const library = join(prefix, readdirSync(prefix, {recursive: true}).find(path => path.endsWith("/libgloam.so")));
const docs = join(prefix, "share/doc/gloam/docs");

const env = {
    ...process.env, PKG_CONFIG_PATH: join(dirname(library), "pkgconfig"), CMAKE_PREFIX_PATH: prefix,
    LD_LIBRARY_PATH: dirname(library), LUA_PATH: join(prefix, "share/lua/5.1/?.lua;;"), XDG_DATA_HOME: folder,
    SDL_VIDEODRIVER: "offscreen", CFLAGS: "-std=c99 -pedantic -Wall -Wextra -Werror",
};
const shell = (cwd, command) => execFileSync("sh", ["-ec", command], {cwd, env, encoding: "utf8"});

function copyOfExample(name) {
    cpSync(join(docs, "examples", name), join(folder, name), {recursive: true});
    return join(folder, name);
}

/// `status` gives what the game shows, which has its count of hits and any message.
async function playThroughReloads(game, status) {
    const save = text => {
        writeFileSync(join(game, "saving"), text);
        renameSync(join(game, "saving"), join(game, "pattern.json"));
    };
    const patternOf = (...steps) => JSON.stringify({format: "gloam-pattern", version: 2, main: "p", patterns: {p: {steps}}});
    const shows = expected => until(async () => `${expected} in "${await status()}"`, async () => expected.test(await status()));
    const hits = async () => Number((await status()).match(/Hits (\d+)/)[1]);
    const isHitOften = async () => {
        const before = await hits();
        await until("more hits", async () => await hits() > before + 20);
    };
    const noMessage = /Hits \d+\s*$/;

    await shows(noMessage); // with its own pattern
    save("{}");
    await shows(/not one of Gloam's/);
    save(patternOf({do: "fire", sped: 2}));
    await shows(/"sped" is unknown/);
    save(patternOf({do: "repeat", steps: [{do: "fire", origin: "player", speed: 0}, {do: "wait"}]}));
    await shows(noMessage);
    await isHitOften();
    for (const [step, message] of [[{do: "fire", speed: "2 +"}, /steps\[0\]\.speed/],
                                   [{do: "repeat", steps: [{do: "set", values: {a: 1}}]}, /pattern “p”/]]) {
        save(patternOf(step));
        await shows(message);
        await isHitOften(); // by the last good one
    }
}

async function playProgram(game, program, ...words) {
    const child = spawn(program, words, {cwd: game, env, stdio: ["ignore", "pipe", "inherit"]});
    const ended = once(child, "exit");
    let output = "";
    child.stdout.setEncoding("utf8").on("data", more => output += more);
    try {
        await playThroughReloads(game, () => {
            assert.equal(child.exitCode ?? child.signalCode, null, output);
            assert.doesNotMatch(output, /stack traceback/); // after which LÖVE stays open
            return output.split("\n").at(-2) ?? "";
        });
    } finally {
        child.kill();
    }
    assert.deepEqual(await ended, [0, null]);
}

describe("the installed library", () => {
    after(() => rmSync(folder, {recursive: true}));

    it("exports just what its header declares", () => {
        const header = readFileSync(join(prefix, "include/gloam.h"), "utf8").replace(/\/\/.*/g, "");
        const exported = shell(folder, `nm -D --defined-only --format=just-symbols "${library}"`).trim().split("\n");
        assert.deepEqual(exported.sort(), header.match(/gloam_\w+/g).sort());
    });

    it("needs no Qt or SDL, and asks for no file, thread or exit", () => {
        assert.doesNotMatch(shell(folder, `ldd "${library}"`), /Qt|SDL/);
        const imported = shell(folder, `nm -D --undefined-only --demangle "${library}"`);
        assert.match(imported, /\bmemcpy\b/);
        assert.doesNotMatch(imported, /\b(f?open(64)?|basic_filebuf|pthread_create|_M_start_thread|_?exit|abort|__assert_fail)\b/);
    });

    it("has the notices of all that is inside its WebAssembly", () => {
        const notices = shell(join(prefix, "share/gloam/js"), "cat LICENSE notices/*");
        for (const part of ["Gloam authors", "simdjson", "highway", "fast_float", "Sean Barrett", "LLVM Exceptions",
                            "Rich Felker", "END OF TERMS AND CONDITIONS"])
            assert(notices.includes(part), part);
    });

    it("runs the manual's programs", () => {
        const manual = readFileSync(join(docs, "library.md"), "utf8");
        for (const name of ["pattern.json", "first.c", "first.lua", "first.mjs"]) {
            const language = name.split(".")[1].replace("mjs", "js");
            writeFileSync(join(folder, name), manual.match(new RegExp("```" + language + "\n(.*?)```", "s"))[1]);
        }
        cpSync(join(prefix, "share/gloam/js"), join(folder, "gloam"), {recursive: true});
        const printed = shell(folder, "cc $CFLAGS first.c -o first $(pkg-config --cflags --libs gloam); ./first < pattern.json");
        assert.equal(printed.trim(), manual.match(/It prints `(.*?)`/)[1]);
        assert.equal(shell(folder, "luajit first.lua < pattern.json"), "12\t320\t104\n");
        assert.equal(shell(folder, "node first.mjs"), "12 320 104\n");
    });

    it("plays the example in C", async () => {
        const game = copyOfExample("c");
        shell(game, "cmake -G Ninja -B build; cmake --build build");
        await playProgram(game, "build/cover");
    });

    it("plays the example for LÖVE", () => playProgram(copyOfExample("love"), "love", "."));

    it("plays the example for the web, whose types are sound", async () => {
        const game = copyOfExample("web");
        cpSync(join(prefix, "share/gloam/js"), join(game, "gloam"), {recursive: true});
        shell(game, "tsc --strict --noEmit --allowJs --checkJs --target es2022 --moduleResolution node --typeRoots . graze.js >&2");
        const chromium = new Chromium();
        try {
            const tab = await chromium.openTab();
            await tab.visitServed(game);
            await playThroughReloads(game, () => tab.evaluate(() => ["score", "problem"].map(id => document.getElementById(id).textContent).join(" ")));
            assert.deepEqual(tab.errors, []);
        } finally {
            await chromium.close();
        }
    });
});
