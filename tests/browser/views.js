// The views, and how one is chosen. tests/api/test_playground.py runs this.

const assert = require("node:assert/strict");
const { becomes, documentOf, eventually, scenario } = require("./support.js");

const CHUNK_PIXELS = 200;
const BLUE = "77,184,255,255";

scenario("terrain streams in as it is dragged", {}, async (user) => {
  const { page } = user;
  const places = [[0, 0], [40, -70], [-90, 55]];
  const loaded = () => page.locator("canvas[aria-busy=false]").waitFor();
  await user.open("terrain?seed=world");
  await loaded();
  const before = await user.coloursAt(places.map(([x, y]) => [x + CHUNK_PIXELS, y]));
  assert.ok(before.every((colour) => colour.endsWith(",255")));

  const box = await page.locator("canvas").boundingBox();
  const drag = async (right, down) => {
    await page.mouse.move(box.x + 450, box.y + 100);
    await page.mouse.down();
    await page.mouse.move(box.x + 450 + right, box.y + 100 + down, { steps: 2 });
    await page.mouse.up();
  };
  await drag(-CHUNK_PIXELS, 0);
  await becomes(() => user.coloursAt(places), before);
  await drag(-2 * CHUNK_PIXELS, CHUNK_PIXELS);
  await becomes(user.address, "terrain?seed=world&cx=3&cz=1");
  assert.equal(await user.field("cx").inputValue(), "3");
  // Until the move is drawn, aria-busy still tells of the place before.
  await becomes(user.text(".caption"), /^cx 3, cz 1/);
  await loaded();
  const streamed = await user.coloursAt(places);
  assert.notDeepEqual(streamed, before);
  await page.reload();
  await becomes(() => user.coloursAt(places), streamed);
  await page.locator("canvas").press("ArrowDown");
  await page.locator("canvas").press("ArrowDown");
  await becomes(user.address, "terrain?seed=world&cx=3&cz=0");
});

scenario("snakes play from ranges of frames, pause, and seek", {}, async (user) => {
  const { page } = user;
  const tick = async () => Number((await user.text(".readout")()).split(" ")[1]);
  const showsLeadersOf = async (at) => {
    const [{ snakes, leaderboard }] = (await documentOf(`snakes?seed=arena&tick=${at}`)).frames;
    const leaders = leaderboard.map((id) => snakes[id]).filter((snake) => snake.alive);
    await becomes(() => page.locator(".legend li").allTextContents(), leaders.map((each) => each.name + each.length));
    await becomes(tick, at);
  };
  const range = page.waitForRequest(/tick=603&frames=\d\d&every=3/);
  await user.open("snakes?seed=arena");
  await range;
  // Past the end of the first range.
  await eventually(async () => assert.ok((await tick()) > 700));
  await user.press("Pause");
  await becomes(user.address, /^snakes\?seed=arena&tick=\d+$/);
  await showsLeadersOf(Number(await user.field("tick").inputValue()));
  await page.getByRole("slider").fill("3000");
  await page.getByRole("slider").press("ArrowRight");
  await becomes(user.address, "snakes?seed=arena&tick=3001");
  await showsLeadersOf(3001);
  await user.press("Play");
  await eventually(async () => assert.ok((await tick()) > 3001));
});

scenario("play asks for fewer frames over a limit, and stops where none fit", { failures: /422/ }, async (user) => {
  await user.page.route(/frames=/, (route) => {
    const asked = new URL(route.request().url()).searchParams;
    const fits = asked.get("frames") <= 8 && asked.get("tick") < 30;
    return fits ? route.continue() : route.fulfill({ status: 422, json: { detail: `Refused ${asked.get("tick")}` } });
  });
  await user.open("crowd?seed=a&tick=0");
  // Two ranges of seven frames came, from ticks 3 and 24.
  await becomes(user.text("[role=alert]"), "Refused 45");
  assert.equal(await user.text(".transport button")(), "Play");
});

scenario("an agent is drawn where the reply puts it", { reducedMotion: "reduce" }, async (user) => {
  const address = "crowd?seed=plaza&agents=1&tick=400&range=20";
  const { x, z } = (await documentOf(address)).frames[0].agents[0].position;
  await user.open(address);
  await becomes(user.text(".legend"), "dude1");
  const { height } = await user.page.locator("canvas").boundingBox();
  const scale = height / (2 * 20 * 1.08);
  await eventually(async () => {
    const [there, mirrored] = await user.coloursAt([[x * scale, -z * scale], [x * scale, z * scale]]);
    assert.equal(there, BLUE);
    assert.notEqual(mirrored, BLUE);
  });
  assert.equal(await user.text(".transport button")(), "Play");
});

scenario("rows link to the content that they stand for", {}, async (user) => {
  const search = "dungeon/search?seed=a&rooms=20&min_loops=7&limit=2";
  const { seed } = (await documentOf(search)).matches[1];
  await user.open(search);
  await user.follow(seed);
  await user.showsPicture(`dungeon?seed=${seed}&rooms=20`);
  await user.open("terrain/window?seed=a&x=-150&radius=0");
  await user.page.locator("td a").first().click();
  await becomes(user.text(".caption"), /^cx -2, cz 0/);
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
  const like = (model, changes) => ({ ...catalogue.generators.find(({ name }) => name === model), ...changes });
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
  await user.showsPicture("maze?seed=hello");
  assert.match(await user.text("#curl")(), /\/tools\/seedbed\/v1\/maze\?seed=hello'$/);
  await user.follow("islands");
  await becomes(user.text(".caption"), /^cx 0, cz 0/);
  await user.follow("comets");
  await becomes(() => user.coloursAt([[0, 0]]), [BLUE]);
  await user.follow("life");
  await becomes(() => user.page.locator("#stage td").allTextContents(), ["0", "[0,1]"]);
  await user.follow("motto");
  await becomes(user.text("pre"), '{"words":["ever","onward"]}');
});
