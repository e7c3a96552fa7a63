// Dresses the exported level, which has plain shapes with a material named after each one's surface.
import * as THREE from 'three';

const colours = { rock: 0x8c8a86, snow: 0xe6dcc6, plant: 0x46552e, wood: 0x8a5a2e, metal: 0x3a3634 };

/** Four courses of stones, each a little lighter or darker. */
function masonry() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
  const context = canvas.getContext('2d');
  context.fillStyle = '#777';
  context.fillRect(0, 0, 256, 256);
  for (let stone = 0; stone < 12; ++stone) {
    const row = Math.floor(stone / 3);
    context.fillStyle = `hsl(35 6% ${72 + ((row * 5 + (stone % 3 % 2) * 3) % 7) * 3}%)`;
    context.fillRect((stone % 3) * 128 - (row % 2) * 64 + 1.5, row * 64 + 1.5, 125, 61);
  }
  const texture = new THREE.CanvasTexture(canvas);
  return Object.assign(texture, {
    wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, colorSpace: THREE.SRGBColorSpace, anisotropy: 4,
  });
}

const stones = masonry();
const materials = Object.fromEntries(Object.entries(colours).map(([surface, color]) =>
  [surface, new THREE.MeshLambertMaterial({ color, map: surface === 'rock' || surface === 'snow' ? stones : null })]));
const flameShape = new THREE.ConeGeometry(0.27, 0.7, 6).translate(0, 0.35, 0);
const flameMaterials = [0xff6a18, 0xffd060].map((color) => new THREE.MeshBasicMaterial({
  color, transparent: true, opacity: 0.8, blending: THREE.AdditiveBlending, depthWrite: false,
}));

/** Projects the texture on each face along its nearest axis, once in 2.4 m. */
function projectTexture(geometry) {
  const { position, normal } = geometry.attributes;
  const uv = new THREE.BufferAttribute(new Float32Array(2 * position.count), 2);
  for (let i = 0; i < position.count; ++i) {
    const across = Math.abs(normal.getX(i)) > 0.7 ? position.getZ(i) : position.getX(i);
    uv.setXY(i, across / 2.4, (Math.abs(normal.getY(i)) > 0.7 ? position.getZ(i) : position.getY(i)) / 2.4);
  }
  geometry.setAttribute('uv', uv);
}

/** For the controller, from the solid's item, which the export puts in its node's extras. */
function colliderOf({ name, shape: { box, cylinder }, position, rotation }) {
  if (!(box || cylinder) || rotation[0] !== 0 || rotation[2] !== 0) {
    throw new Error(`This game's controller knows only upright boxes and cylinders, and "${name}" is neither.`);
  }
  const height = box ? box[1] : cylinder.height;
  return {
    position: new THREE.Vector3(...position),
    yaw: THREE.MathUtils.degToRad(rotation[1]),
    halfSize: box ? new THREE.Vector3(...box).divideScalar(2) : new THREE.Vector3(),
    radius: cylinder?.radius ?? 0,
    top: position[1] + height / 2,
    bottom: position[1] - height / 2,
  };
}

export class Level {
  solids = [];
  #flames = [];
  #time = 0;

  constructor(root) {
    this.root = root;
    for (const node of root.getObjectsByProperty('isMesh', true)) {
      const solid = colliderOf(node.userData);
      this.solids.push(solid);
      projectTexture(node.geometry);
      node.material = materials[node.material.name] ?? materials.rock;
      node.castShadow = solid.top > 0.2;
      node.receiveShadow = true;
      if (node.userData.name.startsWith('brazier')) {
        this.#addFlame(solid.position.clone().setY(solid.top));
      }
    }
  }

  update(seconds) {
    this.#time += seconds;
    this.#flames.forEach((flame, i) => {
      flame.scale.y = 1 + 0.14 * Math.sin(13 * this.#time + 2 * i) + 0.08 * Math.sin(29 * this.#time + i);
      flame.rotation.y = 3 * this.#time + i;
    });
  }

  #addFlame(position) {
    const [flame, core] = flameMaterials.map((material) => new THREE.Mesh(flameShape, material));
    const light = new THREE.PointLight(0xff8a3c, 14, 9);
    core.scale.setScalar(0.6);
    light.position.y = 0.6;
    flame.position.copy(position);
    this.root.add(flame.add(core, light));
    this.#flames.push(flame);
  }
}
