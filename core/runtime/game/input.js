// The keyboard and the mouse.
import { Vector3 } from 'three';

/** The names are those of the buttons in the project's attack tables. */
const buttons = { KeyJ: 'attack', Mouse0: 'attack', KeyK: 'heavy', Mouse2: 'heavy', KeyL: 'kick', Space: 'dodge' };

export class Input {
  #camera;
  #held = new Set();
  #buttonChanges = [];
  #jump = false;

  constructor(canvas, camera) {
    this.#camera = camera;
    addEventListener('keydown', ({ code }) => this.#set(code, true));
    addEventListener('keyup', ({ code }) => this.#set(code, false));
    addEventListener('mouseup', ({ button }) => this.#set(`Mouse${button}`, false));
    addEventListener('blur', () => this.#held.forEach((code) => this.#set(code, false)));
    addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('mousedown', ({ button }) =>
      document.pointerLockElement ? this.#set(`Mouse${button}`, true) : canvas.requestPointerLock());
    addEventListener('mousemove', ({ movementX, movementY }) =>
      document.pointerLockElement && camera.turn(movementX / 400, movementY / 400));
  }

  turnCamera(seconds) {
    this.#camera.turn(2.5 * seconds * this.#axis('ArrowLeft', 'ArrowRight'), seconds * this.#axis('ArrowUp', 'ArrowDown'));
  }

  /** What is held, and what has been pressed since the last call. */
  take() {
    const direction = new Vector3(this.#axis('KeyD', 'KeyA'), 0, this.#axis('KeyS', 'KeyW'));
    const input = {
      direction: direction.normalize().applyAxisAngle(this.#camera.up, this.#camera.yaw),
      block: this.#held.has('ShiftLeft') || this.#held.has('ShiftRight'),
      jump: this.#jump,
      buttonChanges: this.#buttonChanges.splice(0),
    };
    this.#jump = false;
    return input;
  }

  #axis(negative, positive) {
    return this.#held.has(positive) - this.#held.has(negative);
  }

  #set(code, down) {
    if (this.#held.has(code) !== down) {
      this.#held[down ? 'add' : 'delete'](code);
      this.#jump ||= down && code === 'KeyF';
      if (buttons[code]) this.#buttonChanges.push([buttons[code], down]);
    }
  }
}
