// A static host with no special headers, not even a type for WebAssembly, on a sub-path.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const SITE = new URL("../../dist/web/", import.meta.url);
const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

export const BUILT = readdirSync(SITE).find((name) => !name.includes("."));
export const LOGIN_PAGE = "<!doctype html><title>Hotel</title>Please log in";

/**
 * Set `version` to publish the site again under that name, and `script` to add one to its page.
 * Each of these picks requests by their address:
 * - `refuses` drops the connection;
 * - `hijacks` answers with a hotel's login page, which the browser may keep;
 * - `redirects` leads on to `index.html`;
 * - `garbles` changes one byte;
 * - `stalls` sends half, and the rest at `resume()`.
 */
export async function startHost() {
  const none = () => false;
  const host = { version: BUILT, refuses: none, hijacks: none, redirects: none, garbles: none, stalls: none, asked: [], sent: new Map() };
  const stalled = [];
  const server = createServer((request, response) => {
    const { url } = request;
    host.asked.push(url);
    if (host.refuses(url)) return request.destroy();
    if (host.hijacks(url)) {
      return response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=3600" }).end(LOGIN_PAGE);
    }
    if (host.redirects(url)) return response.writeHead(302, { Location: "index.html" }).end();
    const name = new URL(url, host.url).pathname.replace(PATH, "") || "index.html";
    const body = read(host, name);
    if (!body) return response.writeHead(404).end();
    if (host.garbles(url)) body[body.length >> 1] ^= 1;
    host.sent.set(name, body);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    if (!host.stalls(url)) return response.end(body);
    response.write(body.subarray(0, body.length >> 1));
    stalled.push(() => response.end(body.subarray(body.length >> 1)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.resume = () => stalled.splice(0).forEach((finish) => finish());
  host.close = () => server.close().closeAllConnections();
  return host;
}

function read({ version, script }, name) {
  if (name.includes("/") && !name.startsWith(version)) return undefined;
  try {
    const body = readFileSync(new URL(name.replace(version, BUILT), SITE));
    if (!(extname(name) in TYPES)) return body;
    const text = body.toString().replaceAll(BUILT, version);
    return Buffer.from(script ? text.replace("</head>", `<script>(${script})()</script></head>`) : text);
  } catch {
    return undefined;
  }
}
