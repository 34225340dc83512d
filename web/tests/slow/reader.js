// The site in dist/web, played through Chromium's accessibility tree alone, and by keys.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startHost } from "../host.js";
import { Tab, launch, newPhone } from "../phone.js";

const TILE = /^(.+), row \d+, column \d+$/;

const [browser, host] = [await launch(), await startHost()];
after(() => browser.close().then(() => host.close()));

/** Knows only what the browser would tell a screen reader. */
class Reader {
  static async open() {
    const tab = await Tab.open(await newPhone(browser), host.url);
    const reader = Object.assign(new Reader(), { tab, browser: await tab.page.context().newCDPSession(tab.page) });
    await reader.find("Level 1");
    return reader;
  }

  /** In reading order. */
  async nodes() {
    const { nodes } = await this.browser.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const walk = (node, isLive) => {
      if (!node) return [];
      const states = Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value]));
      const self = { ...states, role: node.role?.value, name: node.name?.value, id: node.backendDOMNodeId, isLive };
      const children = node.childIds.flatMap((id) => walk(byId.get(id), isLive || self.role === "status"));
      return node.ignored ? children : [self, ...children];
    };
    return walk(nodes[0], false);
  }

  async until(what, holds) {
    let found;
    await this.tab.until(what, async () => (found = (await this.nodes()).find(holds)));
    return found;
  }

  find(name) {
    return this.until(name, (node) => node.name === name);
  }

  async tiles() {
    const nodes = (await this.nodes()).filter(({ role, name }) => role === "button" && TILE.test(name));
    return nodes.map((node) => ({ ...node, picture: node.name.match(TILE)[1] }));
  }

  /** A node's default action. */
  async click({ id }) {
    const { objectId } = (await this.browser.send("DOM.resolveNode", { backendNodeId: id })).object;
    const functionDeclaration = "function () { this.click(); }";
    await this.browser.send("Runtime.callFunctionOn", { objectId, functionDeclaration });
  }

  /** Returns what the game says to `act`. */
  async answerTo(act) {
    const isSaid = (node) => node.isLive && node.role === "StaticText";
    const before = (await this.nodes()).find(isSaid);
    await act();
    return (await this.until("an answer", (node) => isSaid(node) && node.id !== before?.id)).name;
  }

  press(node) {
    return this.answerTo(() => this.click(node));
  }

  async clearPair() {
    const tiles = await this.tiles();
    for (const [index, first] of tiles.entries()) {
      for (const second of tiles.slice(index + 1).filter((tile) => tile.picture === first.picture)) {
        assert.equal(await this.press(first), `Selected: ${first.picture}.`);
        const answer = await this.press(second);
        if (answer.startsWith(`Pair cleared: ${first.picture}.`)) return answer;
        assert.match(answer, /^Blocked/);
        await this.press(second);
      }
    }
    assert.fail("no pair can be cleared");
  }
}

test("level 1 is won through the accessibility tree, where each tile is a button", async () => {
  const reader = await Reader.open();
  assert.equal((await reader.find("Level 1")).role, "heading");
  assert.equal((await reader.find("Undo")).disabled, true);
  const tiles = await reader.tiles();
  await reader.until("the count", (node) => node.isLive && node.name?.includes(`${tiles.length} tiles left.`));

  const [first, twin] = tiles.filter((tile) => tile.picture === tiles[0].picture);
  await reader.press(tiles.find((tile) => tile.picture !== first.picture));
  assert.equal(await reader.press(first), `These two are different. Selected: ${first.picture}.`);
  assert.equal((await reader.find(first.name)).pressed, "true");
  await reader.click(await reader.find("Next tile with the same picture"));
  await reader.until("the focus on its twin", (node) => node.focused && node.name === twin.name);
  await reader.press(first);

  for (let left = tiles.length - 2; left > 0; left -= 2) {
    assert.match(await reader.clearPair(), new RegExp(` ${left} tiles left`));
  }
  assert.match(await reader.clearPair(), /Cleared! Welcome, Level 1\. Stars: 3 of 3\./);
  await reader.until("the focus on the way on", (node) => node.focused && node.name === "Next level");

  await reader.press(await reader.find("Home"));
  await reader.press(await reader.find("Settings"));
  const calm = await reader.find("Reduce motion");
  assert.deepEqual([calm.role, calm.checked], ["switch", "false"]);
  await reader.click(calm);
  await reader.until("the switch", (node) => node.id === calm.id && node.checked === "true");
  await reader.tab.rest();
  await reader.tab.page.context().close();
});

test("keys move the page's focus with the game's, and Tab leaves at either end", async () => {
  const reader = await Reader.open();
  const { keyboard } = reader.tab.page;
  const [first, second] = await reader.tiles();
  const reaches = (name) => reader.until(name, (node) => node.focused && node.name === name);
  await reaches(first.name);
  // The first key only shows the ring.
  for (const key of ["Tab", "Tab"]) await keyboard.press(key);
  await reaches(second.name);
  assert.equal(await reader.answerTo(() => keyboard.press("Space")), `Selected: ${second.picture}.`);
  await keyboard.press("Shift+Tab");
  await reaches(first.name);
  await keyboard.press("ArrowUp");
  await reaches("Pause");
  assert.match(await reader.answerTo(() => keyboard.press("Enter")), /^Paused\./);
  await reaches("Continue");

  // The browser's own controls lie beyond the page. These two stand for them.
  await reader.tab.page.evaluate(() => {
    const [before, after] = ["Before", "After"].map((textContent) => Object.assign(document.createElement("button"), { textContent }));
    const [start, end] = [before, after].map((button) => document.createElement("nav").appendChild(button).parentNode);
    document.body.prepend(start);
    document.body.append(end);
  });
  const stops = await reader.tab.page.locator("#tree > [role=button]:not([aria-disabled])").allTextContents();
  const walk = async (key, names) => {
    for (const name of names) await keyboard.press(key).then(() => reaches(name));
  };
  await walk("Tab", [...stops.slice(stops.indexOf("Continue") + 1), "After"]);
  await walk("Shift+Tab", [...stops.toReversed(), "Before"]);
  await walk("Tab", stops.slice(0, 2));
});
