// The form, the address, the curl line and errors. tests/api/test_playground.py runs this.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { becomes, bytesOf, documentOf, eventually, scenario } = require("./support.js");

const REFUSED = /status of (400|422)/;

/** Runs a line in a shell and an empty folder, and returns `file` from there, or else its output. */
function runLine(line, file) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "playground-"));
  try {
    const output = execFileSync("sh", ["-c", line], { cwd, stdio: "pipe" });
    return file ? fs.readFileSync(path.join(cwd, file)) : output;
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}

scenario("edits, rolls and history keep the picture, form and address in step", {}, async (user) => {
  const { page, field } = user;
  await user.open("");
  await user.showsPicture("dungeon?seed=hello");
  await field("rooms").press("ArrowUp");
  await becomes(user.address, "dungeon?seed=hello&rooms=13");
  await field("rooms").press("Shift+ArrowUp");
  await user.showsPicture("dungeon?seed=hello&rooms=23");

  await page.keyboard.press("r");
  await becomes(user.address, /^dungeon\?seed=[a-z]{8}&rooms=23$/);
  const rolled = await user.address();
  await user.showsPicture(rolled);
  await page.goBack();
  await user.showsPicture("dungeon?seed=hello&rooms=23");
  await page.goBack();
  await becomes(() => field("rooms").inputValue(), "");
  await page.goForward();
  await page.goForward();
  await becomes(user.address, rolled);

  await field("seed").selectText();
  await field("seed").pressSequentially("river");
  await field("layout").selectOption("branching");
  await field("interiors").press("Space");
  const edited = "dungeon?seed=river&rooms=23&layout=branching&interiors=true";
  await becomes(user.address, edited);
  await page.reload();
  await user.showsPicture(edited);
  assert.equal(await field("layout").inputValue(), "branching");
  assert.ok(await field("interiors").isChecked());
  await user.press("Reset");
  await becomes(user.address, "dungeon?seed=river");
});

scenario("markup stays text, and the curl line gives the same bytes", { failures: REFUSED }, async (user) => {
  const { page, field } = user;
  const hostile = `<img src=x>'"$(echo no)\`;&+%#é🌱\\`;
  await user.open("chests?seed=a&format=json");
  await field("seed").fill(hostile);
  await user.press("Add to loot");
  await page.keyboard.type("it's $HOME & <b>");
  await page.getByLabel("loot[0].weight").fill("2.5");
  const loot = JSON.stringify([{ name: "it's $HOME & <b>", weight: 2.5 }]);
  const query = new URLSearchParams({ seed: hostile, loot });
  const expected = await bytesOf(`chests?${query}`);
  await becomes(async () => JSON.parse(await user.text("pre")()), JSON.parse(expected));
  assert.deepEqual(runLine(await user.text("#curl")()), expected);

  await user.follow("png");
  await user.showsPicture(`chests?${query}`);
  const picture = await bytesOf(`chests?${query}&format=png`);
  assert.deepEqual(runLine(await user.text("#curl")(), "chests.png"), picture);
  const [download] = await Promise.all([page.waitForEvent("download"), user.press("Download png")]);
  assert.equal(download.suggestedFilename(), "chests.png");
  assert.deepEqual(fs.readFileSync(await download.path()), picture);

  await field("count").fill("<i>3</i>");
  await becomes(user.text("#field-count-error"), /<i>3<\/i>/);
  assert.equal(await page.locator("b, i, img[src=x]").count(), 0);
  await user.follow("dungeon/search");
  await becomes(() => page.locator("td a").first().textContent(), `${hostile}-0`);
});

scenario("errors stand beside their fields until mended", { failures: /status of 4|ERR_FAILED/ }, async (user) => {
  const { page, field } = user;
  await user.open(`chests?seed=a&count=-1&exclude_circles=[{"x":1,"z":2,"radius":3},{"x":4,"z":5,"radius":-6}]`);
  await becomes(user.text("#field-count-error"), /^count must be/);
  await becomes(user.text("#field-exclude_circles-error"), /\[1\]\.radius must be/);
  const invalid = () => page.locator("input[aria-invalid=true]").evaluateAll((all) => all.map((each) => each.value));
  assert.deepEqual(await invalid(), ["-1", "-6"]);
  await user.press("Remove exclude_circles[1]");
  await field("count").fill("999");
  await becomes(user.text("#field-count-error"), /capacity/);
  assert.deepEqual(await invalid(), ["999"]);

  await page.route("**/v1/chests?*", (route) => route.abort());
  await field("count").fill("5");
  await becomes(user.text("[role=alert]"), /did not answer/);
  await page.unrouteAll();
  await user.press("Try again");
  await user.showsPicture(`chests?seed=a&count=5&exclude_circles=[{"x":1,"z":2,"radius":3}]`);
  assert.ok(await page.locator("#failure").isHidden());
  assert.deepEqual(await invalid(), []);

  // Too long for a URL.
  const corners = Array.from({ length: 400 }, (_, index) => ({ x: index / 20, z: index % 2 ? 20 : 19 }));
  const polygon = [...corners, { x: 20, z: 0 }, { x: 0, z: 0 }];
  await field("shape").selectOption("polygon");
  await user.press("Edit polygon as JSON");
  await page.getByRole("textbox", { name: "polygon as JSON" }).fill(JSON.stringify(polygon));
  await user.follow("json");
  const shown = await eventually(async () => JSON.parse(await user.text("pre")()));
  assert.deepEqual(shown.parameters.polygon, polygon);
  assert.deepEqual(JSON.parse(runLine(await user.text("#curl")())), shown);

  await user.open("castle?seed=a");
  await becomes(user.text("[role=alert]"), /no generator called "castle"/);
});

scenario("a late reply does not replace a newer one", {}, async (user) => {
  const { page } = user;
  // The reply to `slow` is held back and cannot be cancelled, as if it had all but arrived.
  await page.addInitScript(() => {
    const original = fetch;
    window.fetch = async (url, options) => {
      if (!url.includes("seed=slow")) {
        return original(url, options);
      }
      const body = await (await original(url)).blob();
      await new Promise((resolve) => (window.release = resolve));
      return Object.assign(new Response(), { blob: async () => body });
    };
  });
  await user.open("dungeon?seed=slow&format=txt");
  await page.waitForFunction(() => window.release);
  await user.field("seed").fill("quick");
  const newer = String(await bytesOf("dungeon?seed=quick&format=txt"));
  await becomes(user.text("pre"), newer);
  await page.evaluate(async () => {
    window.release();
    // Blobs are read in turn, so by the end of these the late one would have been shown.
    for (let turn = 0; turn < 10; turn++) {
      await new Blob(["text"]).text();
    }
  });
  assert.equal(await user.text("pre")(), newer);
  assert.ok(await page.locator("#failure").isHidden());
});

scenario("every generator fits a phone, with all its fields and formats", {
  viewport: { width: 320, height: 640 },
  reducedMotion: "reduce",
}, async (user) => {
  const { page } = user;
  await user.open("");
  for (const { name, parameters, formats } of (await documentOf("generators")).generators) {
    await page.getByRole("link", { name, exact: true }).press("Enter");
    await becomes(() => page.title(), `${name} · hello · Seedbed`);
    await page.locator("#stage[aria-busy=false] > .view").waitFor();
    const names = parameters.map((each) => each.name).filter((each) => !["version", "format"].includes(each));
    assert.deepEqual(await page.locator(".field .name").allTextContents(), names);
    assert.deepEqual(await page.locator("#formats a").allTextContents(), ["Preview", ...formats]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
  }
});
