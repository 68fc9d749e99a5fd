// An exported page as a player meets it: by what it tells a screen reader, and by the text that it draws.
import {until} from "./chromium.mjs";

export class GamePage {
    constructor(tab) {
        this.tab = tab;
    }

    static async open(tab, path) {
        await tab.beforeEachDocument(() => {
            window.drawnTexts = new Set();
            const {fillText} = CanvasRenderingContext2D.prototype;
            CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
                drawnTexts.add(text);
                fillText.call(this, text, ...place);
            };
        });
        await tab.visit(path);
        return new GamePage(tab);
    }

    /// The screen's `title`, its lit `button` and where that is, and any `notice` that hides them.
    state() {
        return this.tab.evaluate(() => {
            const [title, button, notice] = ["title", "button", "notice"].map(id => document.getElementById(id));
            const {x, y, width, height} = document.getElementById("screen").getBoundingClientRect();
            return {title: title.textContent, button: button.textContent, at: {x: x + width / 2, y: y + height / 2},
                    notice: notice.hidden ? "" : notice.innerText};
        });
    }

    until(what, isReached) {
        return until(async () => `${what}, in ${JSON.stringify(await this.state())}`, async () => {
            const state = await this.state();
            return isReached(state) && state;
        });
    }

    screen(title) {
        return this.until(title, state => state.title === title);
    }

    /// Waits for a text that matches `pattern` to be drawn.
    text(pattern) {
        const drawn = () => this.tab.evaluate(() => [...drawnTexts]);
        return until(async () => `${pattern} among ${await drawn()}`, async () => (await drawn()).find(text => pattern.test(text)));
    }

    /// Goes down the menu to the button whose text starts so.
    async light(start) {
        const passed = new Set();
        for (let {button} = await this.state(); !button.startsWith(start);) {
            if (passed.has(button))
                throw new Error(`there is no ${start} among ${[...passed]}`);
            passed.add(button);
            await this.tab.press("ArrowDown");
            ({button} = await this.until("another button", state => state.button !== button));
        }
    }

    async choose(start, nextScreen) {
        await this.light(start);
        await this.tab.press("Enter");
        if (nextScreen)
            await this.screen(nextScreen);
    }

    /// From the main menu, holds one key until the level is won.
    async winBy(code, key) {
        await this.screen("Main menu");
        await this.tab.press("Enter");
        await this.screen("Playing");
        await this.tab.hold(code, key);
        await this.screen("Victory");
        await this.tab.release(code, key);
    }
}
