// The endless map. tests/api/test_playground.py runs this.

const assert = require("node:assert/strict");
const { coloursAt, fitted, isNear, legend, pointAt, settled, tip } = require("./pictures.js");
const { becomes, bytesOf, documentOf, eventually, scenario } = require("./support.js");

const SMALL = { viewport: { width: 800, height: 520 } };

scenario("terrain streams in as it is dragged, and fills its holes after a cut", {
  ...SMALL,
  failures: /ERR_FAILED/,
}, async (user) => {
  const { page } = user;
  const address = "terrain?seed=world&frequency=0.002";
  await user.open(address);
  await settled(page);
  const toScreen = await fitted(page, { left: -100, right: 200, bottom: -100, top: 200 });
  const chunk = toScreen({ x: 100, y: 0 }).x - toScreen({ x: 0, y: 0 }).x;
  const samples = [[10, 20], [50, 50], [85, 70], [30, 90]];
  const showsChunk = async (cx, cz) => {
    const png = await bytesOf(`${address}&cx=${cx}&cz=${cz}&format=png`);
    const expected = await coloursAt(page, png, samples.map(([x, z]) => ({ x, y: 100 - z })));
    const shown = await coloursAt(page, ".ground", samples.map(([x, y]) => toScreen({ x, y })));
    assert.ok(shown.every((colour, at) => isNear(colour, expected[at])), `${shown} is not ${expected}`);
  };
  await showsChunk(0, 0);

  await page.route(/format=png/, (route) => route.abort());
  for (let drags = 0; drags < 3; drags++) {
    const { x, y } = await pointAt(page, { x: 400, y: 130 });
    await page.mouse.down();
    await page.mouse.move(x - 2 * chunk, y + chunk, { steps: 2 });
    await page.mouse.up();
  }
  await becomes(user.address, `${address}&cx=6&cz=3`);
  assert.equal(await user.field("cx").inputValue(), "6");
  await page.getByText("Seedbed did not answer.").waitFor();
  await page.unrouteAll();
  await settled(page);
  await showsChunk(6, 3);
  await page.reload();
  await settled(page);
  await showsChunk(6, 3);
  await page.locator(".above").press("ArrowDown");
  await page.locator(".above").press("ArrowDown");
  await becomes(user.address, `${address}&cx=6&cz=2`);
});

scenario("the world zooms from many landmasses to a metre, and names what is there", SMALL, async (user) => {
  const { page } = user;
  const values = "seed=alpha&scale=6000";
  const { area, towns, rivers } = await documentOf(`world/features?${values}`);
  await user.open(`world?${values}`);
  await becomes(legend(page), ["chunk", `towns${towns.length}`, "houses", "rocks", "trees"]);
  await settled(page);
  const toScreen = await fitted(page, { left: area.min_x, right: area.max_x, bottom: area.min_z, top: area.max_z });
  await pointAt(page, toScreen({ x: towns[0].x, y: towns[0].z }));
  await becomes(tip(page), new RegExp(`^town\nid ${towns[0].id}`));
  const [source] = rivers[0].points;
  await pointAt(page, toScreen({ x: source.x, y: source.z }));
  await becomes(tip(page), /^river\n/);
  await pointAt(page, { x: 2, y: 2 });
  await becomes(tip(page), /^deep_water\nheight -/);

  await page.mouse.wheel(0, 3000);
  await becomes(user.text(".ruler"), "5 km");
  await settled(page);
  const { width, height } = await page.locator(".ground").boundingBox();
  const grid = Array.from({ length: 900 }, (_, at) => ({ x: ((at % 30) * width) / 30, y: (at * height) / 900 }));
  const colours = (await coloursAt(page, ".ground", grid)).map((colour) => colour.split(",").map(Number));
  assert.ok(colours.every(([, , , alpha]) => alpha === 255));
  const land = grid.filter((_, at) => colours[at][1] > colours[at][2]).map(({ x }) => x);
  assert.ok(Math.max(...land) - Math.min(...land) > 250, "There is land further apart than one landmass is wide");
  assert.equal(await user.address(), `world?${values}`);

  await page.getByRole("button", { name: /^towns/ }).click();
  await becomes(user.address, `world?${values}&cx=${Math.floor(towns[0].x / 128)}&cz=${Math.floor(towns[0].z / 128)}`);
  await settled(page);
  await user.press("houses");
  await becomes(tip(page), /^houses\nid [0-9a-f]{16}/);
  await eventually(async () => {
    await user.press("Zoom in");
    assert.equal(await user.text(".ruler")(), "1 m");
  });
  await settled(page);
});
