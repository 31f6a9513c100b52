// The keys move the camera over the ground, and dragging turns it.
import { MathUtils, Vector3 } from "three";

const WALK_SPEED = 6; // Metres a second.
const RUN_SPEED = 40;
const RADIANS_A_PIXEL = 0.004;
const UP = new Vector3(0, 1, 0);

const keys = new Set();
addEventListener("keydown", (event) => keys.add(event.code));
addEventListener("keyup", (event) => keys.delete(event.code));
addEventListener("blur", () => keys.clear());

const drag = { x: 0, y: 0 };
addEventListener("pointermove", (event) => {
  if (event.buttons === 0) return;
  drag.x += event.movementX;
  drag.y += event.movementY;
});

/** @param {string[]} codes */
const held = (...codes) => Number(codes.some((code) => keys.has(code)));

/**
 * @param {import("three").Camera} camera
 * @param {number} seconds
 */
export function walk({ position, rotation }, seconds) {
  const pitch = MathUtils.clamp(rotation.x - drag.y * RADIANS_A_PIXEL, -1.5, 1.5);
  rotation.set(pitch, rotation.y - drag.x * RADIANS_A_PIXEL, 0, "YXZ");
  drag.x = drag.y = 0;

  const right = held("KeyD", "ArrowRight") - held("KeyA", "ArrowLeft");
  const back = held("KeyS", "ArrowDown") - held("KeyW", "ArrowUp");
  const speed = held("ShiftLeft", "ShiftRight") ? RUN_SPEED : WALK_SPEED;
  position.add(new Vector3(right, 0, back).setLength(speed * seconds).applyAxisAngle(UP, rotation.y));
}
