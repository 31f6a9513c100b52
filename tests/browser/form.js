// The form, the address, the curl line and errors. tests/api/test_playground.py runs this.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { showsFloor, showsPicture } = require("./pictures.js");
const { becomes, bytesOf, documentOf, download, eventually, scenario } = require("./support.js");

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

scenario("edits, rolls and history keep the picture, form and address in step", { failures: REFUSED }, async (user) => {
  const { page, field } = user;
  const setClock = (seconds) => page.clock.setFixedTime(1000 * seconds);
  await setClock(1);
  await user.open("");
  await showsFloor(user, "dungeon?seed=hello");
  await field("rooms").press("ArrowUp");
  await becomes(user.address, "dungeon?seed=hello&rooms=13");
  await field("rooms").press("Shift+ArrowUp");
  await becomes(user.address, "dungeon?seed=hello&rooms=23");

  // After a pause, a value has its own entry in the history. The letter r is only a letter in a field.
  await setClock(2);
  await page.keyboard.type("r");
  await becomes(user.text("#field-rooms-error"), /"23r"/);
  assert.equal(await user.address(), "dungeon?seed=hello&rooms=23r");
  await page.goBack();
  await becomes(() => field("rooms").inputValue(), "23");
  await showsFloor(user, "dungeon?seed=hello&rooms=23");

  await page.locator(".above").press("r");
  await becomes(user.address, /^dungeon\?seed=[a-z]{8}&rooms=23$/);
  const rolled = await user.address();
  await showsFloor(user, rolled);
  await page.goBack();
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
  await showsFloor(user, edited);
  assert.equal(await field("layout").inputValue(), "branching");
  assert.ok(await field("interiors").isChecked());
  await user.press("Reset");
  await becomes(user.address, "dungeon?seed=river");
});

scenario("each form keeps its values, and a family shares its own", {}, async (user) => {
  const { page, field } = user;
  await user.open("chests");
  await becomes(user.address, "chests?seed=hello&version=2");
  await user.press("Add to loot");
  await page.keyboard.type("gold");
  await field("count").fill("7");
  await user.follow("dungeon");
  await field("rooms").fill("5");
  await page.getByText("More parameters").click();
  await field("shops").fill("0");
  await user.follow("/search");
  await field("limit").fill("1");
  await field("rooms").fill("6");
  await field("seed").fill("kept");
  await user.follow("chests");
  const values = async () => Object.fromEntries(new URLSearchParams((await user.address()).split("?")[1]));
  await becomes(values, { seed: "kept", version: "2", count: "7", loot: '[{"name":"gold"}]' });
  assert.equal(await page.getByLabel("loot[0].name").inputValue(), "gold");
  await user.follow("dungeon");
  await becomes(values, { seed: "kept", rooms: "6", shops: "0" });
  await becomes(user.text(".more summary"), "More parameters (set: shops)");
  await user.follow("/search");
  await becomes(values, { seed: "kept", rooms: "6", shops: "0", limit: "1" });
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
  await becomes(async () => JSON.parse(await user.text("#stage pre")()), JSON.parse(expected));
  assert.deepEqual(runLine(await user.text("#curl")()), expected);

  await user.follow("png");
  await showsPicture(user, `chests?${query}`);
  const picture = await bytesOf(`chests?${query}&format=png`);
  const { name, bytes } = await download(user);
  assert.match(name, /^chests-[\w.-]+-[0-9a-f]{8}\.png$/);
  assert.deepEqual(bytes, picture);
  assert.deepEqual(runLine(await user.text("#curl")(), name), picture);

  await field("count").fill("<i>3</i>");
  await becomes(user.text("#field-count-error"), /<i>3<\/i>/);
  assert.equal(await page.locator("#fields b, i, img[src=x]").count(), 0);
  await user.follow("dungeon");
  await user.follow("/search");
  await becomes(() => page.locator(".match a").first().textContent(), `${hostile}-0`);
});

scenario("no two downloads share a name", {}, async (user) => {
  const nameOf = async (address) => {
    await user.open(address);
    await becomes(user.text("#curl"), new RegExp(address.split("format=")[1]));
    return (await download(user)).name;
  };
  assert.equal(await nameOf("terrain?seed=a&size=4&format=glb"), "terrain-a-cx0-cz0-size4.glb");
  assert.equal(await nameOf("terrain?seed=a&size=4&cx=-2&format=png16"), "terrain-a-cx-2-cz0-png16-size4.png");
  assert.notEqual(await nameOf("dungeon?seed=宝&format=txt"), await nameOf("dungeon?seed=箱&format=txt"));
});

scenario("errors stand beside their fields until mended", { failures: REFUSED }, async (user) => {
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

  await field("count").fill("5");
  await becomes(user.text(".caption"), /count 5$/);
  assert.ok(await page.locator("#failure").isHidden());
  assert.deepEqual(await invalid(), []);

  // Too long for a URL.
  const corners = Array.from({ length: 400 }, (_, index) => ({ x: index / 20, z: index % 2 ? 20 : 19 }));
  const polygon = [...corners, { x: 20, z: 0 }, { x: 0, z: 0 }];
  await field("shape").selectOption("polygon");
  await user.press("Edit polygon as JSON");
  await page.getByRole("textbox", { name: "polygon as JSON" }).fill(JSON.stringify(polygon));
  await user.follow("json");
  const shown = await eventually(async () => JSON.parse(await user.text("#stage pre")()));
  assert.deepEqual(shown.parameters.polygon, polygon);
  assert.deepEqual(JSON.parse(runLine(await user.text("#curl")())), shown);

  // The picture of this would be made, but the curl line is refused. The error unfolds its field.
  const tooLarge = "dungeon?seed=a&rooms=2000&interiors=true&room_width=256&room_height=256";
  const { detail } = await (await fetch(`${process.env.SEEDBED_URL}/v1/${tooLarge}`)).json();
  await user.open(tooLarge);
  await becomes(user.text("[role=alert]"), detail);
  await user.open("dungeon?seed=a&shops=many");
  await page.locator("#field-shops-error").waitFor();

  await user.open("castle?seed=a");
  await becomes(user.text("[role=alert]"), /no generator called "castle"/);
});

scenario("a request that hangs or fails is named, and tried again", { failures: /ERR_FAILED|503/ }, async (user) => {
  const { page } = user;
  let answer = () => {};
  await page.route("**/v1/dungeon?*", (route) => answer(route));
  await user.open("dungeon?seed=a");
  await page.getByText("Waiting for dungeon…").waitFor();
  answer = (route) => route.fulfill({ status: 503, json: {} });
  // The button comes only after some seconds.
  await page.locator("#hurry").dispatchEvent("click");
  await page.getByText("Seedbed is busy. Trying dungeon again…").waitFor();
  answer = (route) => route.abort();
  await page.getByText("Seedbed did not answer. Trying dungeon again…").waitFor();
  answer = (route) => route.continue();
  await showsFloor(user, "dungeon?seed=a");
  await page.locator("#waiting").waitFor({ state: "hidden" });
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
  await becomes(user.text("#stage pre"), newer);
  await page.evaluate(async () => {
    window.release();
    // Blobs are read in turn, so by the end of these the late one would have been shown.
    for (let turn = 0; turn < 10; turn++) {
      await new Blob(["text"]).text();
    }
  });
  assert.equal(await user.text("#stage pre")(), newer);
  assert.ok(await page.locator("#failure").isHidden());
});

scenario("on a phone every route opens, and its result stays in sight from every field", {
  viewport: { width: 320, height: 640 },
  reducedMotion: "reduce",
}, async (user) => {
  const { page } = user;
  // A small world is quick to make.
  await user.open("world?seed=hello&scale=2000");
  const { generators } = await documentOf("generators");
  const isTyped = (name) => !["pack", "preset", "format"].includes(name);
  for (const { name, family, parameters, main_parameters: main, formats } of generators) {
    const bar = page.locator(name === family ? "#generators" : "#views");
    await bar.getByRole("link", { name: name.slice(name === family ? 0 : family.length), exact: true }).press("Enter");
    await becomes(() => page.title(), `${name} · hello · Seedbed`);
    await page.locator("#stage[aria-busy=false] > .view").waitFor();
    const shown = (await page.locator(".field .name").allTextContents()).filter(isTyped);
    const wanted = parameters.filter((each) => isTyped(each.name) && !(each.max && each.min === each.max));
    assert.deepEqual([...shown].sort(), wanted.map((each) => each.name).sort());
    // A pack's map is chosen next to the pack.
    const first = [...new Set(["seed", "name", ...main])].filter((each) => shown.includes(each));
    assert.deepEqual(shown.slice(0, first.length), first);
    assert.deepEqual(await page.locator("#formats a").allTextContents(), ["Preview", ...formats]);
    await page.locator(".field:visible").last().evaluate((last) => last.scrollIntoView());
    const { x, y, height } = await page.locator("#stage").boundingBox();
    assert.ok(x === 0 && y > 0 && height > 240 && y + height < 640, name);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
  }
});
