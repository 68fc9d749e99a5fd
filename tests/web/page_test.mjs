// Plays exported pages in Chromium: node page_test.mjs GLOAM
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {basename, join} from "node:path";
import {after, describe, it} from "node:test";
import {fileURLToPath} from "node:url";
import {gzipSync, inflateSync} from "node:zlib";

import {Chromium, until} from "./chromium.mjs";
import {GamePage} from "./game_page.mjs";

const folder = mkdtempSync(join(tmpdir(), "gloam-web-"));
const resource = path => fileURLToPath(new URL(`../../resources/${path}`, import.meta.url));
const readJson = path => JSON.parse(readFileSync(path, "utf8"));

function write(name, content) {
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
    return join(folder, name);
}

function gloam(...words) {
    const env = {...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, LANGUAGE: "en"};
    return execFileSync(process.argv[2], words, {env, encoding: "utf8", stdio: "pipe"});
}

function exported(path, name) {
    gloam("convert", path, join(folder, name));
    return join(folder, name);
}

/// It is won by running to the right.
const corridor = parts => ({
    format: "gloam-level", version: 2, name: "Corridor", size: [320, 200],
    tokens: [{kind: "player", at: [40, 160], speed: 3, health: 50}, {kind: "exit", at: [280, 160]}], ...parts,
});

/// A second of a 440 Hz tone.
function toneFile() {
    const rate = 8000;
    const file = Buffer.alloc(44 + 2 * rate);
    file.write("RIFF....WAVEfmt ");
    file.write("data", 36);
    for (const [at, value] of [[4, file.length - 8], [16, 16], [20, 0x10001], [24, rate], [28, 2 * rate], [32, 0x100002], [40, 2 * rate]])
        file.writeUInt32LE(value, at);
    for (let sample = 0; sample < rate; ++sample)
        file.writeInt16LE(Math.round(16000 * Math.sin(2 * Math.PI * 440 * sample / rate)), 44 + 2 * sample);
    return "data:audio/wav;base64," + file.toString("base64");
}

function redPicture() {
    const level = write("red.json", {format: "gloam-level", version: 2, size: [64, 64], floor: "#ff0000", ambient: "#ffffff"});
    gloam("render", level, join(folder, "red.png"));
    return "data:image/png;base64," + readFileSync(join(folder, "red.png"), "base64");
}

describe("an exported page", () => {
    // Its shots take their shape from a picture.
    const level = write("corridor.json", corridor({
        emitters: [{at: [160, 60], pattern: "image"}], patterns: readJson(resource("patterns/image.json")).patterns,
    }));
    const plainPage = exported(level, "corridor.html");

    const chromium = new Chromium();
    after(async () => {
        await chromium.close();
        rmSync(folder, {recursive: true});
    });

    async function play(path, options, steps) {
        const tab = await chromium.openTab(options);
        try {
            await steps(await GamePage.open(tab, path), tab);
            assert.deepEqual(tab.errors, []);
            assert.deepEqual(tab.requests.filter(url => !/^(file:.*[.]html$|data:|blob:)/.test(url)), []);
        } finally {
            await tab.close();
        }
    }

    it("is played to its ending with keys, and keeps the progress", () => {
        write("second.json", corridor({name: "Second"}));
        const game = write("game.json", {format: "gloam-game", version: 2, title: "Two", levels: ["corridor.json", "second.json"]});
        return play(exported(game, "game.html"), {}, async (page, tab) => {
            await page.winBy("ArrowRight");
            await tab.reload();
            assert.equal((await page.screen("Main menu")).button, "Continue");
            await page.text(/^Next: Second$/);
            await page.winBy("KeyD", "в"); // in a Russian layout
            await page.choose("The ending", "The end");
        });
    });

    it("keeps a key that was bound", () => play(plainPage, {}, async (page, tab) => {
        await page.screen("Main menu");
        await page.choose("Settings", "Settings");
        await page.choose("Controls", "Controls");
        await page.choose("Move right");
        await tab.press("KeyL");
        await page.until("the new key", ({button}) => button === "Move right: L");
        await tab.reload();
        await page.winBy("KeyL", "n"); // the same place, in Dvorak's layout
    }));

    it("is played by touch on a phone, which may be turned", () => {
        return play(plainPage, {width: 390, height: 780, pixelRatio: 3, isPhone: true}, async (page, tab) => {
            await tab.tap((await page.screen("Main menu")).at);
            await page.screen("Playing");
            await tab.touch("Start", {x: 100, y: 600});
            await tab.touch("Move", {x: 170, y: 600});
            await page.screen("Victory");
            await tab.touch("End");
            await tab.resize(780, 390, 3, true);
            const fits = () => {
                const canvas = document.querySelector("canvas");
                return canvas.width === 2 * canvas.height && canvas.clientWidth === 780 && document.documentElement.scrollWidth === 780;
            };
            await until("the canvas to fit", () => tab.evaluate(fits));
        });
    });

    it("is played with a gamepad, and pauses when that is unplugged", () => play(plainPage, {}, async (page, tab) => {
        const setPad = (isPressed, across, event) => {
            const pad = {mapping: "standard", buttons: [{pressed: isPressed, value: Number(isPressed)}], axes: [across, 0, 0, 0]};
            navigator.getGamepads = () => [null, event === "gamepaddisconnected" ? null : pad];
            dispatchEvent(new Event(event));
        };
        await page.screen("Main menu");
        await tab.evaluate(setPad, true, 0, "gamepadconnected");
        await page.screen("Playing");
        await tab.evaluate(setPad, false, 0, "gamepaddisconnected");
        await page.screen("Paused");
        await tab.press("Enter");
        await page.screen("Playing");
        await tab.evaluate(setPad, false, 1, "gamepadconnected");
        await page.screen("Victory");
    }));

    it("runs in a frame that is refused storage, and pauses when that loses the focus", () => {
        const site = write("site.html", `<iframe sandbox="allow-scripts" src="corridor.html" style="position: fixed; top: 0;
            left: 0; border: 0" width="900" height="640"></iframe>`);
        return play(site, {}, async (page, tab) => {
            await assert.rejects(tab.evaluate(() => localStorage), /SecurityError/);
            await page.text(/cannot be kept here/);
            await tab.click((await page.screen("Main menu")).at);
            await page.screen("Playing");
            await tab.click({x: 1000, y: 680});
            await tab.click((await page.screen("Paused")).at);
            await page.screen("Playing");
            await tab.hold("ArrowRight");
            await page.screen("Victory");
            await page.text(/^New best/i);
        });
    });

    it("sets damaged settings aside, and says when its storage is full", () => {
        const setUp = () => localStorage.setItem("gloam:settings.json", "{damaged");
        return play(plainPage, {setUp}, async (page, tab) => {
            await page.text(/settings[.]json/);
            assert.equal(await tab.evaluate(() => localStorage.getItem("gloam:settings.json.unread")), "{damaged");
            await tab.evaluate(() => {
                for (let size = 1 << 22; size >= 1; size /= 2) {
                    try {
                        localStorage.setItem(size, "x".repeat(size));
                    } catch {
                        continue;
                    }
                }
            });
            await page.winBy("ArrowRight");
            await page.text(/no room/);
        });
    });

    it("keeps the designer's words as text", () => {
        const words = `</title></script><!--<script>"'><img src=x onerror=alert(1)> %1 $& 迷宫`;
        const game = write("hostile.json", {format: "gloam-game", version: 2, title: words, author: words, tagline: words, levels: ["corridor.json"]});
        return play(exported(game, "hostile.html"), {}, async (page, tab) => {
            await page.screen("Main menu");
            await page.text(/<[/]title><[/]script>/);
            const found = await tab.evaluate(() => [document.title, document.querySelector("[name=author]").content, document.images.length]);
            assert.deepEqual(found, [words, words, 0]);
        });
    });

    it("holds no path of the designer's computer", () => {
        const game = write("absolute.json", {format: "gloam-game", version: 2, title: "Far", levels: [level]});
        const html = readFileSync(exported(game, "absolute.html"), "utf8");
        const files = Array.from(html.matchAll(/type="application[/]zlib">([^<]*)/g), ([, text]) => inflateSync(Buffer.from(text, "base64")));
        assert.ok(files.some(file => file.includes("Corridor")));
        assert.ok([html, ...files].every(file => !file.includes(basename(folder))));
    });

    // As browsers do against fingerprinting, but more so.
    const garbleCanvases = () => {
        const {getImageData} = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.getImageData = function (...box) {
            const image = getImageData.apply(this, box);
            image.data.set(image.data.map(() => 256 * Math.random()));
            return image;
        };
    };

    it("saves a replay that the desktop plays to the same hash", () => {
        const downloads = join(folder, "downloads");
        mkdirSync(downloads);
        return play(plainPage, {downloads, setUp: garbleCanvases}, async page => {
            await page.winBy("ArrowRight");
            await page.choose("Save the replay");
            const path = join(downloads, await until("the download", () => readdirSync(downloads).find(name => name.endsWith(".json"))));
            const replay = readJson(path);
            const result = JSON.parse(gloam("simulate", level, "--replay", path, "--ticks", "1000000"));
            assert.equal(result.outcome, "won");
            assert.ok(result.bullet_count > 0);
            assert.deepEqual([result.ticks, result.hash], replay.hashes.at(-1));
        });
    });

    it("plays the desktop's replay to the same hash, and notices another", () => {
        const path = join(folder, "win.replay.json");
        gloam("solve", level, "--save", path);
        const forged = readJson(path);
        forged.hashes.at(-1)[1] = "0123456789abcdef";
        return play(plainPage, {setUp: garbleCanvases}, async (page, tab) => {
            const open = file => tab.chooseFile(file, () => page.choose("Open a replay"));
            await page.screen("Main menu");
            await page.choose("Scores and replays", "Corridor");
            await open(write("nonsense.json", "nonsense"));
            await page.text(/nonsense[.]json/);
            await open(path);
            await page.text(/^(0:0[1-9]) [/] \1$/);
            await tab.press("Escape");
            await page.screen("Corridor");
            await open(write("forged.json", forged));
            await page.screen("Something went wrong");
            await page.text(new RegExp(`${forged.ticks}`));
        });
    });

    it("seeks far into a replay", () => {
        const replay = write("long.json", {format: "gloam-replay", version: 2, ticks: 60 * 300, input: [[0, "invulnerable"]]});
        return play(plainPage, {}, async (page, tab) => {
            await page.screen("Main menu");
            await page.choose("Scores and replays", "Corridor");
            await tab.chooseFile(replay, () => page.choose("Open a replay"));
            await page.text(/^0:0. [/] 5:00$/);
            await tab.evaluate(() => { // all before the next frame
                for (let jump = 0; jump < 60; ++jump) {
                    for (const type of ["keydown", "keyup"])
                        document.activeElement.dispatchEvent(new KeyboardEvent(type, {code: "ArrowRight", key: "ArrowRight"}));
                }
            });
            await page.text(/^5:00 [/] 5:00$/);
        });
    });

    it("shows the designer's pictures, and plays their music from the first input", () => {
        const dressed = corridor({backdrop: redPicture(), ambient: "#ffffff", music: "tone", sounds: {tone: {audio: toneFile(), fade: 0}}});
        const setUp = () => {
            const {connect} = AudioNode.prototype;
            AudioNode.prototype.connect = function (to) {
                if (to instanceof AudioDestinationNode)
                    connect.call(this, window.ear = new AnalyserNode(this.context, {fftSize: 8192}));
                return connect.call(this, to);
            };
        };
        const loudestPitch = () => {
            const levels = new Float32Array(ear.frequencyBinCount);
            ear.getFloatFrequencyData(levels);
            const loudest = Math.max(...levels);
            return loudest > -50 ? levels.indexOf(loudest) * ear.context.sampleRate / ear.fftSize : 0;
        };
        const isRed = () => {
            const [red, green, blue] = document.querySelector("canvas").getContext("2d").getImageData(400, 300, 1, 1).data;
            return red > 200 && green < 80 && blue < 80;
        };
        return play(exported(write("dressed.json", dressed), "dressed.html"), {setUp}, async (page, tab) => {
            await page.screen("Main menu");
            assert.equal(await tab.evaluate(() => typeof ear), "undefined");
            await tab.press("Enter");
            await until("the backdrop", () => tab.evaluate(isRed));
            await until("the music", async () => Math.abs(await tab.evaluate(loudestPitch) - 440) < 10);
        });
    });

    it("says why a runaway level stops, and goes on", () => {
        const runaway = corridor({
            zones: [{points: [[100, 0], [200, 0], [200, 200], [100, 200]], sets: "go", mode: "latch"}],
            emitters: [{at: [160, 20], pattern: "p"}],
            patterns: {p: {steps: [{do: "wait", until: "go"}, {do: "repeat", times: "1000000000 * go", steps: [{do: "fire"}]}]}},
        });
        return play(exported(write("runaway.json", runaway), "runaway.html"), {}, async (page, tab) => {
            await page.screen("Main menu");
            await page.choose("Start", "Playing");
            await tab.hold("ArrowRight");
            await page.screen("Something went wrong");
            await page.text(/more than the limit/);
            await page.choose("Main menu", "Main menu");
        });
    });

    it("can be started again after a fault of its own", () => play(plainPage, {}, async (page, tab) => {
        await page.screen("Main menu");
        await tab.evaluate(() => {
            const context = document.querySelector("canvas").getContext("2d");
            context.fillText = () => {
                delete context.fillText;
                throw new Error("out of ink");
            };
        });
        await page.until("the notice", ({notice}) => /has stopped.*out of ink/s.test(notice));
        await tab.evaluate(() => void (document.getElementById("title").textContent = "", document.activeElement.click()));
        await page.winBy("ArrowRight");
    }));

    it("tells a browser that cannot compile it so, in its language", () => {
        const setUp = () => WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("unknown opcode 0xfd"));
        return play(plainPage, {setUp, language: "pt-BR"}, page => page.until("the notice", ({notice}) => /navegador/.test(notice)));
    });

    it("holds the campaign in each language, in under 600 KB", async () => {
        const campaign = exported(resource("games/campaign.json"), "campaign.html");
        assert.ok(gzipSync(readFileSync(campaign), {level: 9}).length < 600000);
        await play(campaign, {language: "zh-CN"}, async (page, tab) => {
            await page.screen("主菜单");
            await page.text(/^下一关：[\u4e00-\u9fff]+$/);
            await page.choose("设置", "设置");
            await page.choose("语言", "Settings");
            await tab.press("ArrowLeft");
            await tab.press("ArrowLeft");
            await page.screen("Configurações");
            await tab.reload();
            await page.screen("Menu principal");
        });
    });
});
