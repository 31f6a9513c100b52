// Reads the playground's surface as a user sees it: its pixels, tags, tip and legend.

const assert = require("node:assert/strict");
const { bytesOf, documentOf, eventually } = require("./support.js");

// Fit leaves this much room round a picture.
const MARGIN = 1.08;
// Tags cover a little of the art.
const LEAST_AGREEMENT = 0.93;
// Scaling blurs a colour by this much.
const NEAR = 12;

function settled(page) {
  return page.locator("#stage[aria-busy=false] .ground[aria-busy=false]").waitFor();
}

/** Gives a function from the plane to the surface's pixels, for when `bounds` are fitted. */
async function fitted(page, { left, right, bottom, top }) {
  const [width, height] = await page.locator(".above").evaluate((canvas) => [canvas.clientWidth, canvas.clientHeight]);
  const scale = Math.min(width / (right - left), height / (top - bottom)) / MARGIN;
  const middle = { x: (left + right) / 2, y: (bottom + top) / 2 };
  return ({ x, y }) => ({ x: width / 2 + (x - middle.x) * scale, y: height / 2 - (y - middle.y) * scale });
}

/** Moves the mouse to a pixel of the surface, and gives its place on the page. */
async function pointAt(page, pixel) {
  const box = await page.locator(".above").boundingBox();
  const place = { x: box.x + pixel.x, y: box.y + pixel.y };
  await page.mouse.move(place.x, place.y);
  return place;
}

/** As "r,g,b,a". The source is a canvas's selector, or the bytes of a PNG. */
function coloursAt(page, source, pixels) {
  const from = Buffer.isBuffer(source) ? { png: source.toString("base64") } : { selector: source };
  return page.evaluate(async ([{ png, selector }, places]) => {
    const picture = png
      ? await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]))
      : document.querySelector(selector);
    const { width, height } = picture;
    const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    copy.drawImage(picture, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const colours = JSON.parse(places).map(({ x, y }) => 4 * (Math.floor(y) * width + Math.floor(x)));
    return colours.map((at) => data.subarray(at, at + 4).join()).join(" ");
  }, [from, JSON.stringify(pixels)]).then((text) => text.split(" "));
}

/** The middles of about `count` cells of a grid, with y up. */
function samplesOf(width, height, count = 3000) {
  const cells = Array.from({ length: count }, (_, index) => Math.floor((index * width * height) / count));
  return [...new Set(cells)]
    .map((index) => ({ index, x: (index % width) + 0.5, y: height - Math.floor(index / width) - 0.5 }));
}

function isNear(colour, other) {
  return colour.split(",").every((value, channel) => Math.abs(value - other.split(",")[channel]) <= NEAR);
}

function assertMostly(verdicts) {
  const share = verdicts.filter(Boolean).length / verdicts.length;
  assert.ok(share >= LEAST_AGREEMENT, `Only ${share} of the picture agrees`);
}

/** Waits until the surface is painted just where the floor of `address` has tiles. */
async function showsFloor({ page, text }, address) {
  const { width, height, layers } = await documentOf(`${address}&format=tmj`);
  const samples = samplesOf(width, height);
  await eventually(async () => {
    assert.equal(await text(".caption")(), `${width} × ${height} tiles`);
    const toScreen = await fitted(page, { left: 0, right: width, bottom: 0, top: height });
    const colours = await coloursAt(page, ".ground", samples.map(toScreen));
    assertMostly(samples.map(({ index }, at) => colours[at].endsWith(",0") === (layers[0].data[index] === 0)));
  });
}

/** Waits until the surface looks like the daemon's png of `address`. */
async function showsPicture({ page }, address) {
  const png = await bytesOf(`${address}&format=png`);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const samples = samplesOf(width, height, 2999);
  const expected = await coloursAt(page, png, samples.map(({ x, y }) => ({ x, y: height - y })));
  await eventually(async () => {
    const toScreen = await fitted(page, { left: 0, right: width, bottom: 0, top: height });
    const colours = await coloursAt(page, ".ground", samples.map(toScreen));
    assertMostly(colours.map((colour, at) => isNear(colour, expected[at])));
  });
}

/** Call it before the page opens. It gives a function that reads the text that is now on the canvases. */
async function tagsOf(page) {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, reset } = prototype;
    prototype.reset = function () {
      this.canvas.tags = [];
      reset.call(this);
    };
    prototype.fillText = function (text, x, y) {
      this.canvas.tags.push(text);
      fillText.call(this, text, x, y);
    };
  });
  return () => page.locator("canvas").evaluateAll((all) => all.flatMap((canvas) => canvas.tags ?? []));
}

const tip = (page) => async () => (await page.locator(".tip > *").allTextContents()).join("\n").trim();
const legend = (page) => () => page.locator(".legend button").allTextContents();

module.exports = { coloursAt, fitted, isNear, legend, pointAt, settled, showsFloor, showsPicture, tagsOf, tip };
