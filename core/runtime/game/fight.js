// All that the game says to Tiltyard. The game moves the hero, and Tiltyard moves the enemies. Tiltyard chooses
// everyone's moves, poses them and sweeps their blades.
import { EventKind, MovementMode, loadTiltyard } from 'tiltyard';
import { Controller } from './controller.js';

// Actors as a scenario writes them. Their weapons and moves are in arena.tiltyard.
const fighter = { kind: 'fighter', character: 'mannequin' };
const hero = { ...fighter, weapon: 'sword', team: 'blue', health: 200 };
const grunt = { ...fighter, weapon: 'mace', team: 'red', health: 50, behaviour: 'bot', aggression: 0.3 };
const brute = { ...grunt, weapon: 'hammer', health: 140 };

const tiltyard = await loadTiltyard();
const distance = (a, b) => Math.hypot(a.position.x - b.position.x, a.position.z - b.position.z);

export class Fight {
  wave = 0;
  kills = 0;
  #nextWaveAt = 1;
  #corpses = [];

  constructor(bundleBytes, view) {
    this.view = view;
    this.bundle = tiltyard.loadBundle(bundleBytes);
    this.world = this.bundle.createEmptyWorld();
    this.controller = new Controller();
    this.hero = this.world.spawn(hero, this.controller.position);
  }

  /** Live tuning: the fight goes on under the new rules. If this throws, it goes on under the old ones. */
  reload(bundleBytes) {
    const newer = tiltyard.loadBundle(bundleBytes);
    this.world.reload(newer);
    this.bundle.free();
    this.bundle = newer;
  }

  free() {
    this.world.free();
    this.bundle.free();
  }

  /** Call it `world.tickRate` times a second. */
  tick(input) {
    const { world, controller } = this;
    const enemies = world.actors().filter((actor) => actor.id !== this.hero && actor.alive);

    // The stick and the buttons choose the hero's move. In a move or a guard, it faces the nearest enemy.
    world.setInput(this.hero, { ...controller.stickFor(input.direction), block: input.block });
    for (const [button, down] of input.buttonChanges) {
      world.setButton(this.hero, button, down);
    }
    const [nearest] = enemies.sort((a, b) => distance(a, controller) - distance(b, controller));
    const engaged = nearest && distance(nearest, controller) < 4 && (input.block || world.move(this.hero).attack);
    world.lockOn(this.hero, engaged ? nearest.id : 0n);

    // Our own controller applies the move's speed limit, root motion and knockback, and we say where that ended.
    const jump = input.jump && world.state(this.hero).alive;
    controller.update(1 / world.tickRate, world.motion(this.hero), jump, this.view.solids, enemies);
    const mode = controller.grounded ? MovementMode.Ground : MovementMode.Air;
    world.place(this.hero, { position: controller.position, yaw: controller.yaw, mode });

    this.#runWaves(enemies.length);
    world.step();

    for (const event of world.events()) {
      this.view.showEvent(event, event.target === this.hero);
      if (event.kind === EventKind.Death && event.actor !== this.hero) {
        ++this.kills;
        this.#corpses.push({ id: event.actor, goesAt: event.t + 3 });
      }
    }
  }

  #runWaves(enemiesLeft) {
    const { world } = this;
    while (this.#corpses[0]?.goesAt < world.time) {
      world.despawn(this.#corpses.shift().id);
    }
    if (enemiesLeft > 0) {
      this.#nextWaveAt = world.time + 2;
    } else if (world.time >= this.#nextWaveAt) {
      const count = Math.min(++this.wave + 1, 10);
      for (let i = 0; i < count; ++i) {
        const angle = (2 * Math.PI * i) / count + 0.4 * this.wave;
        const position = { x: 8 * Math.sin(angle), y: 0, z: 8 * Math.cos(angle) };
        const enemy = world.spawn(i < Math.floor(this.wave / 2) ? brute : grunt, position, (angle * 180) / Math.PI + 180);
        world.setGoal(enemy, this.hero); // Until it sees the hero, it follows a route there.
      }
      world.damage(this.hero, { amount: -40 }); // Heals.
    }
  }

  /** `fraction` is how far the frame lies between the last two ticks. */
  draw(fraction) {
    const { world, bundle } = this;
    this.view.showActors(world.actors().map((state) => ({
      state,
      isHero: state.id === this.hero,
      character: bundle.nameOf(state.character),
      position: world.transform(state.id, fraction).position,
      joints: world.pose(state.id, fraction),
      weapons: world.weapons(state.id, fraction).map((held) => ({ ...held, name: bundle.nameOf(held.weapon) })),
    })));
    const { health, maxHealth } = world.state(this.hero);
    const focus = world.meter(this.hero, 'focus');
    this.view.hud.show({ wave: this.wave, kills: this.kills, health: health / maxHealth, focus: focus.value / focus.max });
  }
}
