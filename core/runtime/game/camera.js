// A camera that orbits the hero.
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';

export class OrbitCamera extends PerspectiveCamera {
  /** In radians. At a yaw of 0 it looks along +Z. */
  yaw = 0;
  pitch = 0.42;
  target = new Vector3();
  shake = 0;
  #focus = new Vector3();

  constructor() {
    super(50, 1, 0.1, 200);
  }

  turn(right, down) {
    this.yaw -= right;
    this.pitch = MathUtils.clamp(this.pitch + down, 0.15, 1.2);
  }

  follow(seconds) {
    this.#focus.lerp(this.target, 1 - Math.exp(-8 * seconds));
    this.shake *= Math.exp(-14 * seconds);
    const focus = new Vector3().randomDirection().multiplyScalar(this.shake).add(this.#focus);
    focus.y += 1.3;
    this.position.setFromSphericalCoords(6, Math.PI / 2 - this.pitch, this.yaw + Math.PI).add(focus);
    this.lookAt(focus);
    this.updateMatrixWorld();
  }
}
