// Opens the playground or the example at SEEDBED_URL in headless Chromium, which CHROMIUM names.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const { after, before, test } = require("node:test");
const { chromium } = require("playwright-core");

const BASE = process.env.SEEDBED_URL;
const PATIENCE_MILLISECONDS = 60_000;
const POLL_MILLISECONDS = 20;

let browser;
before(async () => {
  const args = ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader"]; // WebGL in software.
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});
after(() => browser.close());

/** Repeats `check` until it stops throwing. */
async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    }
  }
}

/** Waits for `read` to give `expected`, or to match it. */
function becomes(read, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.deepEqual;
  return eventually(async () => compare(await read(), expected));
}

/**
 * A test with a page of its own. It fails on any exception, console error or request to another
 * origin. Chromium logs each failed request, so `failures` matches those that the test provokes.
 */
function scenario(name, { failures, proxy, ...options }, body) {
  test(name, async (t) => {
    const base = proxy ? await startProxy(t, proxy) : BASE;
    const page = await browser.newPage({ viewport: { width: 1000, height: 640 }, ...options });
    t.after(() => page.close());
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      const provoked = message.text().startsWith("Failed to load resource") && failures?.test(message.text());
      const isAdvice = message.text().includes("GPU stall due to ReadPixels");
      if (["error", "warning"].includes(message.type()) && !provoked && !isAdvice) {
        faults.push(message.text());
      }
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(`${base}/`) && !request.url().startsWith("blob:")) {
        faults.push(`A request for ${request.url()}`);
      }
    });
    try {
      await body(helpersFor(page, base));
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

function helpersFor(page, base) {
  return {
    page,
    open: (address) => page.goto(`${base}/#${address}`),
    address: async () => new URL(page.url()).hash.slice(1),
    field: (name) => page.locator(`#field-${name}`),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    follow: (name) => page.getByRole("link", { name, exact: true }).click(),
    text: (selector) => () => page.locator(selector).textContent(),
  };
}

/** Serves the daemon under a prefix. `answer(url)` may give a document to send in its place. */
async function startProxy(t, answer) {
  const prefix = "/tools/seedbed";
  const server = http.createServer(async (request, response) => {
    const url = new URL(BASE + request.url.slice(prefix.length));
    const document = await answer(url);
    const reply = document ? Response.json(document) : await fetch(url);
    response.writeHead(reply.status, { "Content-Type": reply.headers.get("Content-Type") });
    response.end(Buffer.from(await reply.arrayBuffer()));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}${prefix}`;
}

async function bytesOf(address) {
  const reply = await fetch(`${BASE}/v1/${address}`);
  assert.equal(reply.status, 200);
  return Buffer.from(await reply.arrayBuffer());
}

async function documentOf(address) {
  return JSON.parse(await bytesOf(address));
}

/** Presses the playground's Download button. */
async function download({ page }) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
  return { name: file.suggestedFilename(), bytes: fs.readFileSync(await file.path()) };
}

module.exports = { becomes, bytesOf, documentOf, download, eventually, scenario };
