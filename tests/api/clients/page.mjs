// A page in headless Chromium that has the npm package, some other files, and no daemon.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { "": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

export async function withPage(otherPaths, use) {
  const server = createServer(async ({ url }, response) => {
    const name = basename(url);
    const path = otherPaths.find((other) => basename(other) === name) ?? join(process.env.SEEDBED_PACKAGE, name);
    const body = name === "" ? "<!doctype html>" : await readFile(path).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return await use(page);
  } finally {
    await browser.close();
    server.close();
  }
}
