// What Seedbed sends, as three.js objects.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** Speckles for the ground, so that a walker can see it pass. A chunk's UVs run from 0 to 1. */
function speckles(side = 256) {
  const greys = Array.from({ length: side * side }, () => THREE.MathUtils.randInt(215, 255));
  const texture = new THREE.DataTexture(Uint8Array.from(greys.flatMap((grey) => [grey, grey, grey, 255])), side, side);
  texture.repeat.set(4, 4);
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.magFilter = THREE.LinearFilter;
  texture.minFilter = THREE.LinearMipmapLinearFilter;
  texture.anisotropy = 4;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

const loader = new GLTFLoader();
const groundMaterial = new THREE.MeshLambertMaterial({ vertexColors: true, map: speckles() });
const waterMaterial = new THREE.MeshPhongMaterial({ color: "#3c86b8", shininess: 200, transparent: true, opacity: 0.8 });
const propMaterial = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });

/**
 * A chunk's glb has its ground, and its water if there is any. Both are already in their place.
 * @param {import("seedbed").GroundChunk} chunk
 */
export async function buildGround({ bytes }) {
  const { scene } = await loader.parseAsync(/** @type {ArrayBuffer} */ (bytes), "");
  for (const mesh of /** @type {THREE.Mesh[]} */ (scene.children)) {
    mesh.material = mesh.name === "water" ? waterMaterial : groundMaterial;
    mesh.receiveShadow = true;
  }
  return scene;
}

/**
 * Joins simple shapes into one. Each has a colour, and the height of its middle.
 * @param {[THREE.BufferGeometry, string, number][]} parts
 */
function shape(...parts) {
  return mergeGeometries(parts.map(([geometry, color, y]) => {
    const part = (geometry.index ? geometry.toNonIndexed() : geometry).translate(0, y, 0);
    const colors = Array(part.attributes.position.count).fill(new THREE.Color(color).toArray()).flat();
    return part.setAttribute("color", new THREE.Float32BufferAttribute(colors, 3));
  }));
}

const trunk = (radius = 0.3) => new THREE.CylinderGeometry(0.7 * radius, radius, 5, 5, 1, true);
const ball = (radius = 1) => new THREE.IcosahedronGeometry(radius);
const cone = (radius = 1, height = 1, sides = 6) => new THREE.ConeGeometry(radius, height, sides);

/** @type {Record<string, THREE.BufferGeometry>} By a prop's name. A game would load its own models. */
const SHAPES = {
  oak: shape([trunk(0.4), "#6a4a30", 1.5], [ball(2.9), "#4f8a34", 5.6], [ball(2).translate(1.8, 0, 0.6), "#5f9a3a", 4.4]),
  birch: shape([trunk(0.2), "#e4e0d2", 1.5], [ball(1.8).scale(1, 1.7, 1), "#9db840", 5.8]),
  pine: shape([trunk(), "#5a3d28", 1], [cone(2.5, 5), "#27583a", 4.2], [cone(1.8, 5), "#306a42", 7.2]),
  bush: shape([ball(1).scale(1.2, 0.8, 1), "#5d8c38", 0.4]),
  rock: shape([ball(1).scale(1.3, 0.7, 1), "#93928c", 0.2]),
  house: shape([new THREE.BoxGeometry(6, 4, 6), "#eadfc6", 1.8], [cone(5.2, 3, 4).rotateY(Math.PI / 4), "#b0523a", 5.3]),
};

/**
 * One instanced mesh for each name among a chunk's props.
 * @param {import("seedbed").Props} chunk
 */
export function buildProps({ props }) {
  const group = new THREE.Group();
  for (const name of new Set(props.map((prop) => prop.name))) {
    const named = props.filter((prop) => prop.name === name);
    const mesh = new THREE.InstancedMesh(SHAPES[name], propMaterial, named.length);
    named.forEach(({ position: { x, y, z }, yaw, scale }, index) => {
      const matrix = new THREE.Matrix4().makeRotationY(THREE.MathUtils.degToRad(yaw));
      mesh.setMatrixAt(index, matrix.scale(new THREE.Vector3(scale, scale, scale)).setPosition(x, y, z));
    });
    mesh.castShadow = true;
    group.add(mesh);
  }
  return group;
}

/**
 * Takes a chunk or its props off the stage, and frees their memory on the graphics card.
 * @param {THREE.Group} model
 */
export function dispose(model) {
  for (const mesh of /** @type {THREE.Mesh[]} */ (model.children)) {
    if (mesh instanceof THREE.InstancedMesh) mesh.dispose();
    else mesh.geometry.dispose();
  }
  model.removeFromParent();
}
