// The three.js scene.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { EventKind } from 'tiltyard';
import { OrbitCamera } from './camera.js';
import { Sparks } from './effects.js';
import { Figure } from './figure.js';
import { Hud } from './hud.js';
import { Level } from './level.js';

const dusk = 0x39405e;
const sparkColours = {
  [EventKind.Hit]: 0xff7030, [EventKind.Block]: 0xffe9a0, [EventKind.Parry]: 0xa0e0ff, [EventKind.Wall]: 0xb0a890,
};

export class View {
  camera = new OrbitCamera();
  hud = new Hud(this.camera);
  #scene = new THREE.Scene();
  #sparks = new Sparks();
  #loader = new GLTFLoader();
  #renderer;
  #level;
  #characters;
  #weapons;
  #actors = new Map();

  constructor(canvas) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.toneMapping = THREE.ACESFilmicToneMapping;
    const sun = new THREE.DirectionalLight(0xffd9b0, 2.8);
    sun.position.set(14, 13, -9);
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(2048);
    sun.shadow.normalBias = 0.03;
    Object.assign(sun.shadow.camera, { left: -14, right: 14, top: 14, bottom: -14, far: 50 });
    this.#scene.add(sun, new THREE.HemisphereLight(0x9db4ff, 0x4a3a2c, 1.3), this.#sparks);
    this.#scene.background = new THREE.Color(dusk);
    this.#scene.fog = new THREE.Fog(dusk, 12, 38);

    const resize = () => {
      this.#renderer.setPixelRatio(devicePixelRatio);
      this.#renderer.setSize(innerWidth, innerHeight);
      this.camera.aspect = innerWidth / innerHeight;
      this.camera.updateProjectionMatrix();
    };
    addEventListener('resize', resize);
    resize();
  }

  get solids() {
    return this.#level.solids;
  }

  async setLevel(bytes) {
    const level = new Level((await this.#loader.parseAsync(bytes, '')).scene);
    this.#level?.root.removeFromParent().traverse((node) => node.geometry?.dispose());
    this.#scene.add(level.root);
    this.#level = level;
  }

  async loadModels({ characters, weapons }) {
    const load = async (folder, names) => Object.fromEntries(await Promise.all(names.map(async (name) =>
      [name, (await this.#loader.loadAsync(`${folder}/${name}.glb`)).scene])));
    [this.#characters, this.#weapons] = await Promise.all([load('export/characters', characters), load('export', weapons)]);
  }

  showActors(actors) {
    for (const [id, { figure, bar }] of this.#actors) {
      if (!actors.some(({ state }) => state.id === id)) {
        figure.dispose();
        bar.remove();
        this.#actors.delete(id);
      }
    }
    for (const actor of actors) {
      const { state, position, isHero } = actor;
      const { figure, bar } = this.#actors.get(state.id) ?? this.#addActor(actor);
      figure.show(actor);
      bar.point.copy(position).y += state.height + 0.25;
      bar.setShare(state.health / state.maxHealth);
      bar.node.hidden = isHero || !state.alive;
      if (isHero) this.camera.target.copy(position);
    }
  }

  showEvent({ kind, point, amount }, hurtsHero) {
    if (kind in sparkColours) {
      this.#sparks.burst(point, sparkColours[kind]);
    }
    if (kind === EventKind.Hit) {
      this.hud.addLabel(hurtsHero ? 'damage taken' : 'damage dealt', point, Math.round(amount), 0.9);
      this.camera.shake = hurtsHero ? 0.12 : 0.04;
    }
  }

  render(seconds) {
    this.camera.follow(seconds);
    this.#actors.forEach(({ figure }) => figure.update(seconds));
    [this.#level, this.#sparks, this.hud].forEach((part) => part.update(seconds));
    this.#renderer.render(this.#scene, this.camera);
  }

  #addActor({ state, character, position, isHero }) {
    const colour = isHero ? 0x2f6fd6 : state.maxHealth > 100 ? 0x5a2a78 : 0xb02a22;
    const shown = { figure: new Figure(this.#characters[character], this.#weapons, colour), bar: this.hud.addLabel('bar enemy', position) };
    this.#scene.add(shown.figure);
    this.#actors.set(state.id, shown);
    return shown;
  }
}
