// What the tests in Chromium share.

import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startHost } from "./host.js";
import { Tab, launch, newPhone } from "./phone.js";

export const FIXTURES = new URL("../../crates/save/tests/fixtures/", import.meta.url);
export const fixture = (file) => readFileSync(new URL(file, FIXTURES), "utf8");

export function message(language, id) {
  const file = readFileSync(new URL(`../../assets/text/${language}.ftl`, import.meta.url), "utf8");
  return file.match(new RegExp(`^${id} = (.*)`, "m"))[1];
}

/** Two 4x6 boards. */
export const [BOARD, OTHER_BOARD] = [114040014, 114040023];
export const RACE = fixture("races/format-1.txt").trim().split("#race=").at(-1);
/** It has two levels' stars. */
export const EXPORT = fixture("exports/format-1.txt");

/** All of Settings is in view. */
export const TALL = { viewport: { width: 360, height: 1000 } };
export const ANDROID = { userAgent: "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36" };

export const browser = await launch();
after(() => browser.close());

/** A test with a phone and a host of its own. */
export function play(name, options, steps) {
  test(name, async () => {
    const [host, phone] = [await startHost(), await newPhone(browser, options)];
    try {
      await steps({ host, phone, open: (link = "", waitUntil = "load") => Tab.open(phone, host.url + link, waitUntil) });
    } finally {
      await phone.close();
      host.close();
    }
  });
}
