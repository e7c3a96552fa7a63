// The text and the bars over the picture.
import { Vector3 } from 'three';

const element = (id) => document.getElementById(id);
const setBar = (bar, share) => bar.style.setProperty('--share', Math.max(share, 0));

export class Hud {
  #camera;
  #labels = new Set();
  #wave = 0;
  #noticeTimer;

  constructor(camera) {
    this.#camera = camera;
  }

  ready() {
    element('loading').remove();
  }

  show({ wave, kills, health, focus }) {
    element('wave').textContent = wave;
    element('kills').textContent = kills;
    setBar(element('health'), health);
    setBar(element('focus'), focus);
    element('defeat').hidden = health > 0;
    if (wave > this.#wave) {
      this.tell(`Wave ${wave}`);
    }
    this.#wave = wave;
  }

  tell(text) {
    element('notice').textContent = text;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => { element('notice').textContent = ''; }, 2500);
  }

  /** An element that follows a point of the world. One with a lifetime floats up and fades. */
  addLabel(className, point, text = '', lifetime = Infinity) {
    const node = Object.assign(document.createElement('div'), { className, textContent: text });
    const label = {
      node, lifetime, age: 0, point: new Vector3().copy(point),
      setShare: (share) => setBar(node, share),
      remove: () => this.#labels.delete(label) && node.remove(),
    };
    element('labels').append(node);
    this.#labels.add(label);
    return label;
  }

  update(seconds) {
    for (const label of this.#labels) {
      const progress = (label.age += seconds) / label.lifetime;
      const { x, y, z } = label.point.clone().setY(label.point.y + progress).project(this.#camera);
      Object.assign(label.node.style, { left: `${50 + 50 * x}%`, top: `${50 - 50 * y}%`, opacity: z < 1 ? 1 - progress ** 3 : 0 });
      if (progress >= 1) label.remove();
    }
  }
}
