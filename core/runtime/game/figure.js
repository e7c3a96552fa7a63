// One actor on screen: its exported character and weapons, where Tiltyard says that they are.
import * as THREE from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { Trail } from './effects.js';

const unitScale = new THREE.Vector3(1, 1, 1);
const rotation = new THREE.Quaternion();

function compose(matrix, transform) {
  const { x, y, z, w } = transform.rotation;
  matrix.compose(transform.position, rotation.set(x, y, z, w), unitScale);
}

export class Figure extends THREE.Group {
  #bones = new Map();
  #weapons = new Map();
  #weaponModels;
  #materials = [];
  #health = 0;
  #flash = 0;

  constructor(character, weaponModels, teamColour) {
    super();
    this.#weaponModels = weaponModels;
    const model = clone(character);
    // The bones stay out of the scene, so that three.js keeps the world matrices that they are given.
    for (const bone of model.getObjectsByProperty('isBone', true)) {
      this.#bones.set(bone.userData.name, bone);
    }
    for (const mesh of model.getObjectsByProperty('isSkinnedMesh', true)) {
      mesh.material = mesh.material.clone();
      if (mesh.material.name === 'team') mesh.material.color.set(teamColour);
      this.#materials.push(mesh.material);
      this.add(Object.assign(mesh, { castShadow: true, frustumCulled: false }));
    }
  }

  show({ state, joints, weapons }) {
    for (const joint of joints) {
      const bone = this.#bones.get(joint.name); // The nodes of a model's meshes are joints too, and no bones.
      if (bone) compose(bone.matrixWorld, joint.transform);
    }
    this.#weapons.forEach(({ model }) => { model.visible = false; });
    for (const held of weapons) {
      const { model, trail } = this.#weapon(held);
      compose(model.matrix, held.transform); // The exported model has the weapon's scale already.
      model.visible = true;
      if (held.striking) trail.extend(held.base, held.tip);
    }
    this.#flash = state.health < this.#health ? 0.35 : this.#flash;
    this.#health = state.health;
  }

  update(seconds) {
    this.#materials.forEach((material) => material.emissive.setScalar(this.#flash));
    this.#flash *= Math.exp(-16 * seconds);
    this.#weapons.forEach(({ trail }) => trail.update(seconds));
  }

  dispose() {
    this.removeFromParent();
    this.#materials.forEach((material) => material.dispose());
    this.#weapons.forEach(({ trail }) => trail.geometry.dispose());
    this.children.forEach((child) => child.skeleton?.dispose());
  }

  #weapon({ name, offhand }) {
    const key = `${offhand} ${name}`;
    if (!this.#weapons.has(key)) {
      const weapon = { model: this.#weaponModels[name].clone(), trail: new Trail() };
      weapon.model.matrixAutoUpdate = false;
      weapon.model.traverse((node) => { node.castShadow = true; });
      this.add(weapon.model, weapon.trail);
      this.#weapons.set(key, weapon);
    }
    return this.#weapons.get(key);
  }
}
