// Drives Chromium by its DevTools protocol, over a pipe. It is given no network.
import {spawn} from "node:child_process";
import {EventEmitter, once} from "node:events";
import {mkdtempSync, readFileSync, rmSync} from "node:fs";
import {tmpdir} from "node:os";
import {extname, join} from "node:path";
import {setTimeout as sleep} from "node:timers/promises";
import {pathToFileURL} from "node:url";

const patience = 120000; // milliseconds, after which what is waited for counts as never coming

/// Returns the first true answer.
export async function until(what, ask) {
    for (const end = Date.now() + patience; Date.now() < end; await sleep(15)) {
        const answer = await ask();
        if (answer)
            return answer;
    }
    throw new Error(`gave up waiting for ${typeof what === "function" ? await what() : what}`);
}

export class Chromium {
    events = new EventEmitter(); // by the session's id and the event's name
    #profile = mkdtempSync(join(tmpdir(), "gloam-chromium-"));
    #process;
    #waiting = new Map();
    #lastId = 0;

    constructor() {
        const options = [
            "--headless", "--remote-debugging-pipe", `--user-data-dir=${this.#profile}`, "--no-first-run", "--mute-audio",
            "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server", "--disable-background-networking",
            "--disable-component-update", "--disable-extensions", "--disable-gpu", "--disable-dev-shm-usage",
            "--disable-site-isolation-trials", "--disable-features=IsolateSandboxedIframes", // one session reaches a frame
            ...(process.getuid() === 0 ? ["--no-sandbox"] : []), // it refuses to start as root otherwise
        ];
        const env = {...process.env, HOME: this.#profile, XDG_CONFIG_HOME: this.#profile, XDG_CACHE_HOME: this.#profile};
        this.#process = spawn("chromium", options, {env, stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"]});
        this.#process.on("exit", () => this.#waiting.forEach(settle => settle({error: {message: "Chromium has ended"}})));
        let unread = "";
        this.#process.stdio[4].setEncoding("utf8").on("data", more => {
            const messages = (unread + more).split("\0");
            unread = messages.pop();
            messages.forEach(text => this.#receive(JSON.parse(text)));
        });
    }

    #receive(message) {
        this.#waiting.get(message.id)?.(message);
        this.#waiting.delete(message.id);
        if (message.method)
            this.events.emit(`${message.sessionId} ${message.method}`, message.params);
    }

    async send(method, params = {}, sessionId = undefined) {
        const id = ++this.#lastId;
        this.#process.stdio[3].write(JSON.stringify({id, method, params, sessionId}) + "\0");
        const {result, error} = await new Promise(settle => {
            this.#waiting.set(id, settle);
            setTimeout(settle, patience, {error: {message: "there was no answer"}}).unref(); // as from a frozen page
        });
        if (error)
            throw new Error(`${method}: ${error.message}`);
        return result;
    }

    /// With empty storage. `setUp` is a function that runs in each document before its own scripts.
    async openTab({width = 1024, height = 700, pixelRatio = 1, isPhone = false, language = "en-US", setUp, downloads} = {}) {
        const {browserContextId} = await this.send("Target.createBrowserContext");
        if (downloads)
            await this.send("Browser.setDownloadBehavior", {behavior: "allow", downloadPath: downloads, browserContextId});
        const {targetId} = await this.send("Target.createTarget", {url: "about:blank", browserContextId});
        const {sessionId} = await this.send("Target.attachToTarget", {targetId, flatten: true});
        const tab = new Tab(this, sessionId, browserContextId);
        await Promise.all([
            ...["Page", "Runtime", "Network"].map(domain => tab.send(`${domain}.enable`)),
            tab.resize(width, height, pixelRatio, isPhone),
            tab.send("Emulation.setTouchEmulationEnabled", {enabled: isPhone}),
            tab.send("Emulation.setFocusEmulationEnabled", {enabled: true}),
            tab.send("Emulation.setUserAgentOverride", {userAgent: "", acceptLanguage: language}),
            tab.send("Page.setInterceptFileChooserDialog", {enabled: true}),
            setUp && tab.beforeEachDocument(setUp),
        ]);
        return tab;
    }

    async close() {
        const ended = once(this.#process, "exit");
        await this.send("Browser.close").catch(() => {}); // it may end before it answers
        await ended;
        rmSync(this.#profile, {recursive: true, force: true, maxRetries: 10});
    }
}

class Tab {
    errors = [];   // that no script caught
    requests = []; // their URLs
    #chromium;
    #sessionId;
    #browserContextId;
    #contextId; // of the document that came last, which is the frame's if there is one

    constructor(chromium, sessionId, browserContextId) {
        this.#chromium = chromium;
        this.#sessionId = sessionId;
        this.#browserContextId = browserContextId;
        const on = (name, listener) => chromium.events.on(`${sessionId} ${name}`, listener);
        on("Runtime.executionContextCreated", ({context}) => this.#contextId = context.id);
        on("Runtime.exceptionThrown", ({exceptionDetails}) => this.errors.push(exceptionDetails.exception?.description));
        on("Network.requestWillBeSent", ({request}) => this.requests.push(request.url));
    }

    send(method, params) {
        return this.#chromium.send(method, params, this.#sessionId);
    }

    /// The parameters of the event that `cause` leads to.
    async eventAfter(name, cause) {
        const event = once(this.#chromium.events, `${this.#sessionId} ${name}`, {signal: AbortSignal.timeout(patience)});
        await cause();
        return (await event)[0];
    }

    beforeEachDocument(run) {
        return this.send("Page.addScriptToEvaluateOnNewDocument", {source: `(${run})()`});
    }

    visit(path) {
        return this.eventAfter("Page.loadEventFired", () => this.send("Page.navigate", {url: pathToFileURL(path).href}));
    }

    /// Opens a folder's index.html as if from a server. The requests are answered here, over the pipe.
    async visitServed(folder) {
        const types = {".html": "text/html", ".js": "text/javascript"};
        this.#chromium.events.on(`${this.#sessionId} Fetch.requestPaused`, ({requestId, request}) => {
            const path = join(folder, new URL(request.url).pathname);
            const responseHeaders = [{name: "Content-Type", value: types[extname(path)] ?? "application/octet-stream"}];
            this.send("Fetch.fulfillRequest", {requestId, responseCode: 200, responseHeaders, body: readFileSync(path, "base64")})
                .catch(() => {}); // the page may have closed
        });
        await this.send("Fetch.enable");
        await this.eventAfter("Page.loadEventFired", () => this.send("Page.navigate", {url: "http://localhost/index.html"}));
    }

    reload() {
        return this.eventAfter("Page.loadEventFired", () => this.send("Page.reload"));
    }

    resize(width, height, deviceScaleFactor = 1, mobile = false) {
        return this.send("Emulation.setDeviceMetricsOverride", {width, height, deviceScaleFactor, mobile});
    }

    /// Calls `run` in the page. Its arguments and result pass as JSON.
    async evaluate(run, ...values) {
        const {result, exceptionDetails} = await this.send("Runtime.evaluate", {
            expression: `(${run})(...${JSON.stringify(values)})`, contextId: this.#contextId, returnByValue: true, awaitPromise: true,
        });
        if (exceptionDetails)
            throw new Error(exceptionDetails.exception.description);
        return result.value;
    }

    /// `key` is what the layout makes of the key at `code`.
    hold(code, key = code.replace(/^Key(.)/, (_, letter) => letter.toLowerCase())) {
        return this.send("Input.dispatchKeyEvent", {type: "rawKeyDown", code, key});
    }

    release(code, key = code) {
        return this.send("Input.dispatchKeyEvent", {type: "keyUp", code, key});
    }

    async press(code, key) {
        await this.hold(code, key);
        await this.release(code, key);
    }

    async click({x, y}) {
        for (const type of ["mouseMoved", "mousePressed", "mouseReleased"])
            await this.send("Input.dispatchMouseEvent", {type, x, y, button: type === "mouseMoved" ? "none" : "left", clickCount: 1});
    }

    /// `phase` is Start, Move or End.
    touch(phase, ...touchPoints) {
        return this.send("Input.dispatchTouchEvent", {type: `touch${phase}`, touchPoints});
    }

    async tap(place) {
        await this.touch("Start", place);
        await this.touch("End");
    }

    async chooseFile(path, ask) {
        const {backendNodeId} = await this.eventAfter("Page.fileChooserOpened", ask);
        await this.send("DOM.setFileInputFiles", {files: [path], backendNodeId});
    }

    close() {
        return this.#chromium.send("Target.disposeBrowserContext", {browserContextId: this.#browserContextId});
    }
}
