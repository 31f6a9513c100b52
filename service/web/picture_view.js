// Shows a reply that is a picture, or else the generator's png.

import { fetchPicture, unlessOverLimit } from "./api.js";
import { Surface } from "./surface.js";

/** @import { Showing } from "./views.js" */

const MOST_SCALE = 32;
// From this many pixels of the screen to one of the picture, its pixels are shown as squares.
const SHARP_SCALE = 2;

export class PictureView {
  #surface = new Surface("The picture");
  element = this.#surface.element;

  /** @param {Showing} showing */
  async show({ query, reply, signal }) {
    const isPicture = reply.body.type.startsWith("image/");
    if (!isPicture && query.format) {
      return false;
    }
    const picture = await (isPicture ? reply.picture() : fetchPicture(query, signal).catch(unlessOverLimit));
    if (!picture) {
      return false;
    }
    const home = { left: 0, right: picture.width, bottom: 0, top: picture.height };
    this.#surface.show({
      home,
      mostScale: MOST_SCALE,
      paint(pen) {
        pen.context.imageSmoothingEnabled = pen.camera.scale < SHARP_SCALE;
        pen.context.imageSmoothingQuality = "high";
        pen.context.drawImage(picture, ...pen.box(home));
      },
    });
    const isStandIn = !query.format && query.generator.formats.includes("tmj");
    const size = `${picture.width} × ${picture.height} pixels`;
    this.#surface.setCaption(isStandIn ? "Too large to show as tiles, so nothing is named" : size);
    return true;
  }
}
