// The camera, the sky and the light. Nothing here knows of Seedbed.
import * as THREE from "three";

const HAZE = "#cfdeea";
const FARTHEST = 1550; // The outer ring's edge is never nearer.
const SHADOW_REACH = 160;
const TO_SUN = new THREE.Vector3(0.75, 0.55, -0.1).setLength(400);

export const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

export const camera = new THREE.PerspectiveCamera(55, 1, 0.5, 2 * FARTHEST);

function fitWindow() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", fitWindow);
fitWindow();

/** Blue overhead, and the colour of the fog from the horizon down. */
function paintSky() {
  const canvas = new OffscreenCanvas(512, 256);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = pen.createLinearGradient(0, 0, 0, canvas.height / 2);
  pen.fillStyle.addColorStop(0.55, "#4c8bd6");
  pen.fillStyle.addColorStop(0.98, HAZE);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const sky = new THREE.CanvasTexture(canvas, THREE.EquirectangularReflectionMapping);
  sky.colorSpace = THREE.SRGBColorSpace;
  return sky;
}

const sun = new THREE.DirectionalLight("#fff0d6", 3.2);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
sun.shadow.normalBias = 0.3;
sun.shadow.camera = new THREE.OrthographicCamera(-SHADOW_REACH, SHADOW_REACH, SHADOW_REACH, -SHADOW_REACH, 1, 800);

export const scene = new THREE.Scene();
scene.background = paintSky();
scene.fog = new THREE.Fog(HAZE, 250, FARTHEST);
scene.add(sun, sun.target, new THREE.HemisphereLight("#cfe4ff", "#8a8a60", 1.6));

export function draw() {
  // Shadows follow the camera in jumps, as their edges would shimmer if they followed every step.
  sun.target.position.copy(camera.position).divideScalar(32).round().multiplyScalar(32);
  sun.position.addVectors(sun.target.position, TO_SUN);
  renderer.render(scene, camera);
}
