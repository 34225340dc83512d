// The site in Firefox and WebKitGTK, with a mouse: a link, a reload, a second tab, and a win by the hint icon.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { startHost } from "../host.js";
import { PATIENCE } from "../phone.js";
import { Trace, isFault } from "../trace.js";

/** 4x6. */
const BOARD = 114040014;

test("Firefox", (t) => playIn(t, ["firefox-esr", "firefox"], openFirefox));
test("WebKitGTK", (t) => playIn(t, ["WebKitWebDriver"], openWebKit));

async function openFirefox(t, executablePath, env) {
  const options = { executablePath, env, headless: false, timeout: PATIENCE, extraPrefsFirefox: { "webgl.force-enabled": true } };
  const browser = await puppeteer.launch({ browser: "firefox", defaultViewport: { width: 500, height: 640 }, ...options });
  let page;
  const openTab = async () => {
    page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
  };
  await openTab();
  return {
    version: await browser.version(),
    openTab,
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    ask: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function openWebKit(t, program, env) {
  const server = new DriverService.Builder(program).setHostname("127.0.0.1").setEnvironment(env).build();
  t.after(() => server.kill());
  const driver = await new Builder().usingServer(await server.start()).withCapabilities({ browserName: "MiniBrowser" }).build();
  return {
    version: (await driver.getCapabilities()).getBrowserVersion(),
    // A tab would open in the background, where it gets no frames.
    openTab: () => driver.switchTo().newWindow("window"),
    go: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    ask: (expression) => driver.executeScript(`return ${expression}`),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    close: () => driver.quit(),
  };
}

async function playIn(t, names, openBrowser) {
  const [program, xvfb] = [find(names), find(["Xvfb"])];
  if (!program || !xvfb) {
    const reason = `${program ? "Xvfb" : names[0]} is not installed`;
    assert(!process.env.CI, `${reason}, and CI may skip nothing`);
    return t.skip(reason);
  }
  const host = Object.assign(await startHost(), { script: keepConsole });
  t.after(host.close);
  const browser = await openBrowser(t, program, { ...process.env, DISPLAY: await openDisplay(t, xvfb) });
  t.diagnostic(`version ${browser.version}`);
  try {
    await playBoard(browser, host);
  } finally {
    await browser.close();
  }
}

async function playBoard(browser, host) {
  const trace = new Trace();
  const until = async (what, holds) => {
    for (const end = Date.now() + PATIENCE; ; await sleep(30)) {
      const { state, lines } = await browser.ask("({ state: document.body.dataset.state, lines: logged.splice(0) })");
      assert.deepEqual(lines.filter(isFault), []);
      assert.match(state, /loading|playing/);
      lines.forEach((line) => trace.read(line));
      if (state === "playing" && holds()) return;
      assert(Date.now() < end, `gave up waiting for ${what} after:\n${trace.lines.slice(-12).join("\n")}`);
    }
  };
  const click = async (place) => {
    const ratio = await browser.ask("devicePixelRatio");
    await browser.click(...place.map((length) => Math.round(length / ratio)));
  };
  const hint = async () => {
    const before = trace.tiles;
    await click(trace.layout.hint);
    // A slow click is a hold, which clears more.
    await until("the hint", () => trace.tiles < before);
  };
  await browser.go(`${host.url}#board=${BOARD}&shareTo=weixin`);
  await until("the link's board", () => trace.isReady("play"));
  assert.equal(trace.tiles, 24);
  await hint();

  const { rows } = trace;
  await browser.reload();
  trace.restart();
  await until("the board again", () => trace.isReady("play"));
  assert.equal(trace.rows, rows);

  await browser.openTab();
  await browser.go(host.url);
  trace.restart();
  await until("Play here", () => trace.isReady("elsewhere"));
  await click(trace.buttons["play-here"]);
  await until("the board in the second tab", () => trace.isReady("play"));
  assert.equal(trace.rows, rows);
  while (trace.tiles > 0) await hint();
  await until("the result", () => trace.isReady("result"));
  assert(trace.lines.includes("won"));
}

/** Runs in the page, since WebDriver cannot read the console. */
function keepConsole() {
  const logged = (globalThis.logged = []);
  for (const level of ["log", "error"]) console[level] = (...parts) => logged.push(parts.join(" "));
  addEventListener("error", ({ message }) => logged.push(`%cERROR ${message}`));
}

/** Neither browser has WebGL without a display. */
async function openDisplay(t, xvfb) {
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x900x24"];
  const server = spawn(xvfb, options, { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const [number] = await once(server.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
  return `:${number.toString().trim()}`;
}

function find(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
