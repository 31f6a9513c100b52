// Simulations. tests/api/test_playground.py runs this.

const assert = require("node:assert/strict");
const { coloursAt, fitted, legend, pointAt, settled, tagsOf, tip } = require("./pictures.js");
const { becomes, documentOf, download, eventually, scenario } = require("./support.js");

const BLUE = "77,184,255,255";

const tickOf = (user) => async () => Number((await user.text(".readout")()).split(" ")[1]);
const passes = (user, tick) => eventually(async () => assert.ok((await tickOf(user)()) > tick));

scenario("snakes play, pause and seek, with their leaders named", {}, async (user) => {
  const { page } = user;
  const address = "snakes?seed=arena&snakes=30";
  const tags = await tagsOf(page);
  const showsLeadersOf = async (at) => {
    const [{ snakes, leaderboard }] = (await documentOf(`${address}&tick=${at}`)).frames;
    const leaders = leaderboard.map((id) => snakes[id]).filter((snake) => snake.alive).slice(0, 10);
    await becomes(tickOf(user), at);
    await becomes(legend(page), leaders.map((each) => each.name + each.length));
    const named = leaders.slice(0, 3).map(({ name }, rank) => `${rank + 1} ${name}`);
    await becomes(async () => (await tags()).slice(0, 3), named);
    return leaders[0];
  };
  const range = page.waitForRequest(/tick=603&frames=\d+&every=3/);
  await user.open(address);
  await range;
  // Past the end of the first range.
  await passes(user, 700);
  await user.press("Pause");
  const paused = Number(await user.field("tick").inputValue());
  await becomes(user.address, `${address}&tick=${paused}`);
  await showsLeadersOf(paused);
  await page.getByRole("slider").fill("3000");
  await page.getByRole("slider").press("ArrowRight");
  await becomes(user.address, `${address}&tick=3001`);

  // The address stands for the paused moment.
  await page.reload();
  const leader = await showsLeadersOf(3001);
  assert.equal(await user.text(".transport button")(), "Play");
  await page.locator(".legend button").first().click();
  await becomes(tip(page), new RegExp(`^${leader.name}\n`));
  await user.press("Play");
  await passes(user, 3001);
});

scenario("what is taken or edited during play has the tick on screen", {}, async (user) => {
  const { page } = user;
  await user.open("crowd?seed=a&agents=3");
  await passes(user, 610);
  const { name, bytes } = await download(user);
  const [{ tick }] = JSON.parse(bytes).frames;
  assert.ok(tick > 610);
  assert.equal(await tickOf(user)(), tick);
  assert.equal(name, `crowd-a-tick${tick}-agents3.json`);
  assert.match(await user.text("#curl")(), new RegExp(`tick=${tick}'$`));

  await user.press("Play");
  await passes(user, tick + 10);
  const edited = page.waitForRequest(/agents=4/);
  await user.field("agents").fill("4");
  const resumed = Number(new URL((await edited).url()).searchParams.get("tick"));
  assert.ok(resumed > tick + 10);
  await passes(user, resumed + 10);
  await user.press("Copy");
  assert.match(await user.text("#curl")(), new RegExp(`tick=${await tickOf(user)()}'$`));

  // Play must not write over a tick that is being typed.
  await user.press("Play");
  await user.field("tick").fill("42");
  await becomes(tickOf(user), 42);
});

scenario("play asks for fewer frames over a limit, and stops where none fit", { failures: /422/ }, async (user) => {
  await user.page.route(/frames=/, (route) => {
    const asked = new URL(route.request().url()).searchParams;
    const fits = asked.get("frames") <= 8 && asked.get("tick") < 630;
    return fits ? route.continue() : route.fulfill({ status: 422, json: { detail: `Refused ${asked.get("tick")}` } });
  });
  await user.open("crowd?seed=a");
  // Two ranges of seven frames came, from ticks 603 and 624.
  await becomes(user.text("[role=alert]"), "Refused 645");
  assert.equal(await user.text(".transport button")(), "Play");
});

scenario("agents stand where the reply puts them, on ground and floors", { reducedMotion: "reduce" }, async (user) => {
  const { page } = user;
  const showsAgents = async (address, boundsOf) => {
    const reply = await documentOf(address);
    const places = reply.frames[0].agents.map(({ position }) => ({ x: position.x, y: position.z }));
    await user.open(address);
    await becomes(legend(page), [`dude${places.length}`]);
    await settled(page);
    const toScreen = await fitted(page, boundsOf(reply));
    await becomes(() => coloursAt(page, ".above", places.map(toScreen)), places.map(() => BLUE));
    assert.equal(await user.text(".transport button")(), "Play");
    return { toScreen, places };
  };
  await showsAgents("crowd?seed=plaza&agents=1&range=20", () => ({ left: -20, right: 20, bottom: -20, top: 20 }));

  const floorOf = ({ bounds: { x, z, width, depth } }) => ({ left: x, right: x + width, bottom: z, top: z + depth });
  const { toScreen, places } = await showsAgents("dungeon/crowd?seed=a&rooms=4&agents=5", floorOf);
  await pointAt(page, toScreen(places[3]));
  await becomes(tip(page), /^dude\nid 3\n/);
  // The floor lies under them where the dungeon's own reply has it.
  const { rooms, boss } = await documentOf("dungeon?seed=a&rooms=4");
  await pointAt(page, toScreen({ x: rooms[boss].position.x + 0.5, y: rooms[boss].position.y + 0.5 }));
  await becomes(tip(page), /^boss room\n.*on wall$/s);
});
