// Blade trails and sparks.
import * as THREE from 'three';

const glow = { transparent: true, blending: THREE.AdditiveBlending, depthWrite: false, vertexColors: true };
const trailMaterial = new THREE.MeshBasicMaterial({ ...glow, side: THREE.DoubleSide });
const sparkMaterial = new THREE.LineBasicMaterial(glow);

function bufferOf(vertexCount) {
  const attribute = () => new THREE.BufferAttribute(new Float32Array(3 * vertexCount), 3);
  return new THREE.BufferGeometry().setAttribute('position', attribute()).setAttribute('color', attribute());
}

/** Each vertex is a place and a colour. */
function fill(geometry, vertices) {
  const { position, color } = geometry.attributes;
  const count = Math.min(vertices.length, position.count);
  for (let i = 0; i < count; ++i) {
    const [{ x, y, z }, { r, g, b }] = vertices[i];
    position.setXYZ(i, x, y, z);
    color.setXYZ(i, r, g, b);
  }
  position.needsUpdate = color.needsUpdate = true;
  geometry.setDrawRange(0, count);
}

export class Trail extends THREE.Mesh {
  #edges = [];

  constructor() {
    super(bufferOf(6 * 64), trailMaterial);
    this.frustumCulled = false;
  }

  extend(base, tip) {
    this.#edges.unshift({ base, tip, life: 1 });
  }

  update(seconds) {
    const black = new THREE.Color(0);
    const ends = this.#edges.map(({ base, tip, life }) => [[base, black], [tip, new THREE.Color(0xbcd8ff).multiplyScalar(0.7 * life)]]);
    fill(this.geometry, ends.slice(1).flatMap(([base, tip], i) => [...ends[i], tip, ends[i][0], tip, base]));
    this.#edges = this.#edges.filter((edge) => (edge.life -= seconds / 0.16) > 0);
  }
}

export class Sparks extends THREE.LineSegments {
  #sparks = [];

  constructor() {
    super(bufferOf(2 * 400), sparkMaterial);
    this.frustumCulled = false;
  }

  burst(point, colour) {
    for (let i = 0; i < 28; ++i) {
      const velocity = new THREE.Vector3().randomDirection().multiplyScalar(2 + 4 * Math.random());
      this.#sparks.push({ position: new THREE.Vector3().copy(point), velocity, colour: new THREE.Color(colour), life: 1 });
    }
  }

  update(seconds) {
    this.#sparks = this.#sparks.filter((spark) => (spark.life -= seconds / 0.35) > 0);
    fill(this.geometry, this.#sparks.flatMap(({ position, velocity, colour, life }) => {
      velocity.y -= 10 * seconds;
      position.addScaledVector(velocity, seconds);
      return [[position, colour.clone().multiplyScalar(3 * life)], [position.clone().addScaledVector(velocity, -0.04), colour]];
    }));
  }
}
