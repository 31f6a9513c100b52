// Floors, areas, searches and statistics, and how a view is chosen. tests/api/test_playground.py runs this.

const assert = require("node:assert/strict");
const { coloursAt, fitted, legend, pointAt, settled, showsFloor, tagsOf, tip } = require("./pictures.js");
const { becomes, documentOf, eventually, scenario } = require("./support.js");

const BLUE = "77,184,255,255";

/** A floor's objects, each with the middle of its tile. */
async function floorOf(address) {
  const { width, height, tilewidth: size, layers } = await documentOf(`${address}&format=tmj`);
  const objects = layers.flatMap((layer) => layer.objects ?? []).map((each) => ({
    ...each,
    ...Object.fromEntries(each.properties.map(({ name, value }) => [name, value])),
    at: { x: each.x / size + 0.5, y: height - each.y / size + 0.5 },
  }));
  return { bounds: { left: 0, right: width, bottom: 0, top: height }, objects };
}

scenario("a large floor zooms and pans, and names what the mouse or the keys point at", {}, async (user) => {
  const { page } = user;
  const address = "dungeon?seed=hello&rooms=60&locks=3&interiors=true";
  const { bounds, objects } = await floorOf(address);
  const tags = await tagsOf(page);
  await user.open(address);
  await showsFloor(user, address);
  for (const tag of ["start", "boss", "key 0", "key 1", "key 2", "lock 1"]) {
    assert.ok((await tags()).includes(tag), tag);
  }

  // The wheel keeps the boss under the pointer, and a drag takes it along.
  const boss = objects.find(({ type }) => type === "boss");
  const { x, y } = await pointAt(page, (await fitted(page, bounds))(boss.at));
  const named = new RegExp(`^${boss.name}.*level ${boss.level}`, "s");
  await becomes(tip(page), named);
  await page.mouse.wheel(0, -1000);
  await eventually(async () => assert.ok((await tags()).includes(boss.name)));
  await page.mouse.down();
  await page.mouse.move(x - 200, y + 100, { steps: 2 });
  await page.mouse.up();
  await page.mouse.move(x, y);
  await becomes(async () => named.test(await tip(page)()), false);
  await page.mouse.move(x - 200, y + 100);
  await becomes(tip(page), named);

  // The legend goes from key to key.
  await page.mouse.move(0, 0);
  const keys = page.getByRole("button", { name: /^key/ });
  await keys.press("Enter");
  await becomes(tip(page), /^key 0/);
  await keys.press("Enter");
  await becomes(tip(page), /^key 1/);
  await page.locator(".above").press("ArrowLeft");
  await becomes(tip(page), /^(?!key)./);
  await page.keyboard.press("ArrowRight");
  await becomes(tip(page), /^key 1/);
  await page.keyboard.press("0");
  await showsFloor(user, address);
});

scenario("fingers pinch a level, and a tap names a thing", {
  viewport: { width: 390, height: 700 },
  hasTouch: true,
}, async (user) => {
  const { page } = user;
  const address = "level?seed=a&style=caves&rooms=5";
  const { bounds, objects } = await floorOf(address);
  await user.open(address);
  await showsFloor(user, address);
  const boss = objects.find(({ type }) => type === "boss");
  const box = await page.locator(".above").boundingBox();
  const place = (await fitted(page, bounds))(boss.at);
  const middle = { x: box.width / 2, y: box.height / 2 };
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) => session.send("Input.dispatchTouchEvent", {
    type,
    touchPoints: offsets.map(([x, y]) => ({ x: box.x + middle.x + x, y: box.y + middle.y + y })),
  });
  // The fingers double the zoom, and then one drags the boss from where that put it toward the middle.
  await touch("touchStart", [-40, 0], [40, 0]);
  await touch("touchMove", [-80, 0], [80, 0]);
  await touch("touchEnd");
  const [right, down] = [place.x - middle.x, place.y - middle.y];
  await touch("touchStart", [right, down]);
  await touch("touchMove", [-right, -down]);
  await touch("touchEnd");
  await page.touchscreen.tap(box.x + middle.x, box.y + middle.y);
  await becomes(tip(page), new RegExp(`^${boss.name}`));
});

scenario("things in an area have their names as typed, and stand on its land", {}, async (user) => {
  const { page } = user;
  const names = ["épée", "宝箱", "king's <b>legendary</b> sword of the north"];
  const loot = JSON.stringify(names.map((name) => ({ name })));
  const boxes = JSON.stringify([{ min_x: 0, min_z: 0, max_x: 10, max_z: 5 }]);
  const address = `chests?${new URLSearchParams({ seed: "a", count: 20, max_x: 40, loot, exclude_boxes: boxes })}`;
  const { chests } = await documentOf(address);
  await user.open(address);
  const counted = names.map((name) => name + chests.filter((chest) => chest.loot === name).length);
  await becomes(async () => (await legend(page)()).sort(), counted.sort());
  await settled(page);
  const toScreen = await fitted(page, { left: 0, right: 40, bottom: 0, top: 20 });
  for (const name of names) {
    const { position, id } = chests.find((chest) => chest.loot === name);
    await pointAt(page, toScreen({ x: position.x, y: position.z }));
    await becomes(async () => (await tip(page)()).split("\n").slice(0, 2), [name, `id ${id}`]);
  }
  // The daemon's picture of the land lies exactly on the area: the excluded box ends where it should.
  const places = [[0.2, 0.2], [9.8, 4.8], [10.2, 4.8], [9.8, 5.2], [39.8, 19.8]].map(([x, y]) => toScreen({ x, y }));
  const greens = (await coloursAt(page, ".ground", places)).map((colour) => Number(colour.split(",")[1]));
  assert.deepEqual(greens.map((green) => green > 50), [false, false, true, true, true]);
});

scenario("a search says how to go on, and the keyboard keeps its place", {}, async (user) => {
  const { page } = user;
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const search = "dungeon/search?seed=a&rooms=20&min_loops=9&limit=1";
  const { next, matches: [{ seed }] } = await documentOf(search);
  assert.ok(next > 2);
  await user.open(`${search}&tries=${next - 1}`);
  await becomes(user.text(".lead p"), new RegExp(`^No match among candidates 0 to ${next - 2}\\. Loosen a bound`));
  await page.getByRole("button", { name: "Search on" }).press("Enter");
  const match = page.getByRole("link", { name: seed, exact: true });
  await match.locator("img[src]").waitFor();
  await becomes(focused, "Search on");
  await match.press("Enter");
  await showsFloor(user, `dungeon?seed=${seed}&rooms=20`);
  await becomes(focused, /^The floor/);
  await page.goBack();
  await becomes(focused, seed);

  await user.open("terrain/window?seed=a&x=-150&radius=0");
  await page.locator("td a").first().click();
  await becomes(user.text(".caption"), /^cx -2, cz 0/);
});

scenario("statistics are histograms, which lead to their seeds", {}, async (user) => {
  const { page } = user;
  const address = "dungeon/stats?seed=a&rooms=15&count=200";
  const { figures, monsters } = await documentOf(address);
  const { bins, max, max_seed: seed } = figures.find(({ name }) => name === "loops");
  await user.open(address);
  const chart = (name) => page.locator(".chart", { has: page.getByRole("heading", { name, exact: true }) });
  const tallest = Math.max(...bins.map(({ count }) => count));
  const heights = () => chart("loops").locator(".bars a").evaluateAll((bars) =>
    bars.map((bar) => Number(/([\d.]+)%/.exec(bar.style.getPropertyValue("--share"))?.[1] ?? 0)));
  await becomes(heights, bins.map(({ count }) => (100 * count) / tallest));
  const names = await chart("monsters").locator("[scope=row]").allTextContents();
  assert.deepEqual(names, monsters.map(({ name }) => name));
  await chart("loops").getByRole("link", { name: `max ${max} ${seed}` }).click();
  await showsFloor(user, `dungeon?seed=${seed}&rooms=15`);
  await page.goBack();
  await chart("loops").locator(".bars a").last().click();
  await becomes(() => page.locator(".match a").first().textContent(), seed);
});

// Generators that the page has never heard of: real ones under new names, and made-up replies.
const ALIASES = { "/v1/islands": "/v1/terrain", "/v1/maze": "/v1/dungeon" };
const INVENTED = {
  "/v1/comets": (tick) => ({ parameters: {}, frames: [{ tick, comets: [{ id: 0, x: 50, y: 50, color: 6 }] }] }),
  "/v1/life": (tick) => ({ parameters: {}, frames: [{ tick, cells: [0, 1] }] }),
  "/v1/motto": () => ({ words: ["ever", "onward"] }),
};

async function withNewGenerators(url) {
  if (url.pathname !== "/v1/generators") {
    url.pathname = ALIASES[url.pathname] ?? url.pathname;
    return INVENTED[url.pathname]?.(Number(url.searchParams.get("tick")));
  }
  const catalogue = await documentOf("generators");
  const like = (model, changes) =>
    ({ ...catalogue.generators.find(({ name }) => name === model), family: changes.name, ...changes });
  const generators = [
    like("dungeon", { name: "maze" }),
    like("terrain", { name: "islands" }),
    like("crowd", { name: "comets", formats: ["json"] }),
    like("crowd", { name: "life", formats: ["json"] }),
    like("dungeon", { name: "motto", formats: ["json"] }),
  ];
  return { ...catalogue, generators };
}

scenario("new generators get a fitting view, under a proxy's prefix", {
  proxy: withNewGenerators,
  reducedMotion: "reduce",
}, async (user) => {
  await user.open("");
  await showsFloor(user, "dungeon?seed=hello");
  assert.match(await user.text("#curl")(), /\/tools\/seedbed\/v1\/maze\?seed=hello'$/);
  await user.follow("islands");
  await becomes(user.text(".caption"), /^cx 0, cz 0/);
  await user.follow("comets");
  await becomes(user.text(".readout"), "tick 0");
  const middle = (await fitted(user.page, { left: 49, right: 51, bottom: 49, top: 51 }))({ x: 50, y: 50 });
  await becomes(() => coloursAt(user.page, ".above", [middle]), [BLUE]);
  await user.follow("life");
  await becomes(() => user.page.locator("#stage td").allTextContents(), ["0", "[0,1]"]);
  await user.follow("motto");
  await becomes(user.text("#stage pre"), '{"words":["ever","onward"]}');
});
