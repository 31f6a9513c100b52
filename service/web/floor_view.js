// Shows any generator that can give a Tiled map.

import { Floor } from "./floor.js";
import { Surface } from "./surface.js";

/** @import { Showing } from "./views.js" */

export class FloorView {
  #surface = new Surface("The floor");
  element = this.#surface.element;

  /** @param {Showing} showing */
  async show({ query, signal }) {
    const floor = await Floor.load(query, signal);
    if (floor) {
      this.#surface.show(floor);
      this.#surface.setLegend(floor.legend);
      this.#surface.setCaption(`${floor.home.right} × ${floor.home.top} tiles`);
    }
    return floor !== undefined;
  }
}
