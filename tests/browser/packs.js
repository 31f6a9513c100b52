// Packs and presets. tests/api/test_playground.py runs this, with the daemon's packs in PACKS_FOLDER.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { showsPicture, tip } = require("./pictures.js");
const { becomes, documentOf, scenario } = require("./support.js");

const MANIFEST = path.join(process.env.PACKS_FOLDER, "crypt", "pack.json");

function save(change) {
  const manifest = JSON.parse(fs.readFileSync(MANIFEST, "utf8"));
  change(manifest);
  fs.writeFileSync(MANIFEST, JSON.stringify(manifest));
}

scenario("a pack's maps look as the daemon draws them", { viewport: { width: 1400, height: 1000 } }, async (user) => {
  const { packs } = await documentOf("packs");
  await user.open("map");
  for (const { name: pack, maps } of packs) {
    await user.field("pack").selectOption(pack);
    for (const name of maps.filter((each) => each !== "cell")) {
      await user.field("name").selectOption(name);
      await becomes(user.address, `map?seed=hello&pack=${pack}&name=${name}`);
      await showsPicture(user, await user.address());
    }
  }
});

scenario("the page follows a designer's saves, and its preset works in the pack", {
  permissions: ["clipboard-read", "clipboard-write"],
}, async (user) => {
  const { page, field } = user;
  await user.open("dungeon?seed=a&rooms=30");
  await field("pack").selectOption("crypt");
  await field("preset").selectOption("easy");
  await becomes(user.address, "dungeon?seed=a&pack=crypt&preset=easy");
  assert.equal(await field("rooms").getAttribute("placeholder"), "8");
  // A default has to be spelt out where the preset has another value.
  await field("interiors").uncheck();
  await field("floor").fill("2");
  const edited = "dungeon?seed=a&pack=crypt&preset=easy&interiors=false&floor=2";
  await becomes(user.address, edited);
  await page.locator("#stage[aria-busy=false]").waitFor();
  await page.getByRole("button", { name: /^boss/ }).click();
  await becomes(tip(page), /\nboss\n/);

  await page.locator("#copy-preset").dispatchEvent("click");
  await becomes(user.text("#preset-outcome"), "Copied.");
  const preset = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  await user.press("Close");
  save((manifest) => {
    manifest.presets.push({ ...preset, name: "<mine>" });
    manifest.bosses.forEach((boss, index) => (boss.name = `<i>queen ${index}</i>`));
  });
  // The camera has stayed on the boss.
  await becomes(tip(page), /^<i>queen \d<\/i>\nboss\n/);
  await field("preset").selectOption("<mine>");
  await becomes(user.address, "dungeon?seed=a&pack=crypt&preset=%3Cmine%3E");
  assert.deepEqual(await documentOf(await user.address()), await documentOf(edited));

  // Another family keeps the pack, but not the preset.
  await user.follow("level");
  await becomes(user.address, "level?seed=a&pack=crypt");
});
