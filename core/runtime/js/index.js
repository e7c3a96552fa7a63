// index.d.ts documents these classes.
import { ItemKind, Space } from './generated.js';
import { Native, levelQueries } from './native.js';

export { ActorKind, EventKind, ItemKind, MovementMode, RouteStatus, Space, Status, Surface, WindowKind } from './generated.js';
export { TiltyardError } from './native.js';

const origin = { x: 0, y: 0, z: 0 };

function bytesOf(data) {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  throw new TypeError(`Expected an ArrayBuffer or a view of one, and got ${data}.`);
}

/** Calls `at(0)`, `at(1)` and so on, until one gives nothing. */
function collect(at) {
  const items = [];
  for (let item = at(0); item !== null && item !== undefined; item = at(items.length)) {
    items.push(item);
  }
  return items;
}

async function download(url) {
  if (url.protocol === 'file:') {
    const files = 'node:fs/promises'; // In a variable, so that bundlers leave it alone.
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url}: ${response.status} ${response.statusText}`);
  }
  return response.arrayBuffer();
}

export async function loadTiltyard(wasm = new URL('tiltyard.wasm', import.meta.url)) {
  const bytes = wasm instanceof URL ? await download(wasm) : wasm;
  return new Tiltyard(await Native.instantiate(await WebAssembly.compile(bytes)));
}

/** Memory in the module, which is freed on request, or else some time after its owner has been collected. */
class Handle {
  static #forgotten = new FinalizationRegistry((free) => free());
  #address;
  #free;

  constructor(native, address, freeCall) {
    this.native = native;
    this.#address = address;
    this.#free = Handle.#freer(native, address, freeCall);
    Handle.#forgotten.register(this, this.#free, this);
  }

  // Apart from the constructor, so that the closure cannot hold the handle.
  static #freer(native, address, freeCall) {
    return () => native.call(freeCall, address);
  }

  get address() {
    if (this.#address === 0) {
      throw new Error('This bundle or world has been freed.');
    }
    return this.#address;
  }

  free() {
    if (this.#address !== 0) {
      this.#address = 0;
      Handle.#forgotten.unregister(this);
      this.#free();
    }
  }
}

const bundleHandles = new WeakMap();

class Tiltyard {
  #native;

  constructor(native) {
    this.#native = native;
  }

  get version() { return this.#native.call('tiltyard_version'); }
  nameId(name) { return this.#native.call('tiltyard_name_id', name); }
  loadBundle(bytes) { return new Bundle(this.#native, this.#native.call('tiltyard_bundle_load', bytesOf(bytes))); }
  wrongDirectionBraking(...values) { return this.#native.call('tiltyard_wrong_direction_braking', ...values); }
  speedLimit(...values) { return this.#native.call('tiltyard_speed_limit', ...values); }
}

class Bundle {
  #handle;
  #namesById;

  constructor(native, address) {
    this.#handle = new Handle(native, address, 'tiltyard_bundle_free');
    bundleHandles.set(this, this.#handle);
  }

  free() { this.#handle.free(); }

  scenarios() { return collect((i) => this.#call('tiltyard_scenario_name', i)); }
  names(kind) { return collect((i) => this.#call('tiltyard_item_name', kind, i)); }

  nameOf(id) {
    this.#namesById ??= new Map(Object.values(ItemKind).flatMap((kind) => this.names(kind))
      .map((name) => [this.#handle.native.call('tiltyard_name_id', name), name]));
    return this.#namesById.get(id);
  }

  createWorld(scenario) { return this.#world('tiltyard_world_create', scenario); }
  createEmptyWorld(seed = 1) { return this.#world('tiltyard_world_create_empty', seed); }
  loadWorld(snapshot) { return this.#world('tiltyard_world_load', bytesOf(snapshot)); }

  winnerAt(point, time = 0) { return this.#call('tiltyard_winner_at', point, time); }
  chooseAttack(cell) { return this.#call('tiltyard_choose_attack', cell); }
  chooseMove(cell, button) { return this.#call('tiltyard_choose_move', cell, button); }
  chooseGuard(cell) { return this.#call('tiltyard_choose_guard', cell); }
  sweepBlade(sweep) { return this.#call('tiltyard_sweep_blade', sweep); }
  moveBlocked(air, where, ignoreCeiling = false) { return this.#call('tiltyard_move_blocked', air, where, ignoreCeiling); }
  scaleObstacle(air, from, where) { return this.#call('tiltyard_scale_obstacle', air, from, where); }

  #call(name, ...values) { return this.#handle.native.call(name, this.#handle.address, ...values); }
  #world(name, value) { return new World(this.#handle.native, this.#call(name, value)); }
}

class World {
  #handle;
  #level;
  #busy = false;

  constructor(native, address, level) {
    this.#handle = new Handle(native, address, 'tiltyard_world_free');
    this.#level = level;
  }

  free() {
    this.#requireIdle();
    this.#handle.free();
  }

  get time() { return this.#call('tiltyard_world_time'); }
  get tick() { return Number(this.#call('tiltyard_world_tick')); }
  get tickRate() { return this.#call('tiltyard_world_tick_rate'); }
  get finished() { return this.#call('tiltyard_world_finished'); }
  step() { this.#call('tiltyard_world_step'); }

  reload(bundle) {
    const newer = bundleHandles.get(bundle);
    if (newer?.native !== this.#handle.native) {
      throw new TypeError('Expected a bundle of the same loadTiltyard() as this world.');
    }
    this.#call('tiltyard_world_reload', newer.address);
  }

  setLevel(level) {
    const given = levelQueries.filter((query) => level?.[query]).map((query) => [query, this.#handle.native.callback(query)]);
    this.#call('tiltyard_world_set_level', level && { replacesSolids: level.replacesSolids, ...Object.fromEntries(given) });
    this.#level = level;
  }

  checksum() { return this.#call('tiltyard_world_checksum'); }
  save() { return this.#call('tiltyard_world_save'); }
  restore(snapshot) { this.#call('tiltyard_world_restore', bytesOf(snapshot)); }
  copy() { return new World(this.#handle.native, this.#call('tiltyard_world_copy'), this.#level); }

  spawn(actor, position, yaw = 0) {
    const json = JSON.stringify(actor);
    return this.#call('tiltyard_actor_spawn', { json, hasPosition: position !== undefined, position, yaw });
  }

  despawn(actor) { this.#call('tiltyard_actor_despawn', actor); }
  find(name) { return this.#call('tiltyard_world_find', name); }
  place(actor, placement) { this.#call('tiltyard_actor_place', actor, placement); }
  setPose(actor, joints) { this.#call('tiltyard_actor_set_pose', actor, joints); }
  findJoint(actor, joint) { return this.#call('tiltyard_actor_find_joint', actor, joint); }
  setInput(actor, input) { this.#call('tiltyard_actor_input', actor, input); }
  setButton(actor, button, down) { this.#call('tiltyard_actor_button', actor, button, down); }
  lockOn(actor, target = 0n) { this.#call('tiltyard_actor_lock_on', actor, target); }
  order(actor, step) { this.#call('tiltyard_actor_order', actor, JSON.stringify(step)); }
  equip(actor, weapon = 0, stance = 0) { this.#call('tiltyard_actor_equip', actor, weapon, stance); }
  setGoal(actor, goal) { this.#call('tiltyard_actor_goal', actor, ...(typeof goal === 'bigint' ? [goal, origin] : [0n, goal])); }
  damage(actor, damage) { this.#call('tiltyard_actor_damage', actor, damage); }
  changeMeter(actor, meter, amount) { this.#call('tiltyard_actor_change_meter', actor, meter, amount); }

  actors() { return this.#call('tiltyard_world_actors'); }
  state(actor) { return this.#call('tiltyard_actor_state', actor); }
  motion(actor) { return this.#call('tiltyard_actor_motion', actor); }
  move(actor) { return this.#call('tiltyard_actor_move', actor); }
  windows(actor) { return this.#call('tiltyard_actor_windows', actor); }
  meter(actor, meter) { return this.#call('tiltyard_actor_meter', actor, meter); }
  route(actor) { return this.#call('tiltyard_actor_route', actor); }
  routePoints(actor) { return this.#call('tiltyard_actor_route_points', actor); }
  transform(actor, fraction = 1) { return this.#call('tiltyard_actor_transform', actor, fraction); }
  layers(actor, fraction = 1) { return this.#call('tiltyard_actor_layers', actor, fraction); }
  pose(actor, fraction = 1, space = Space.World) { return this.#call('tiltyard_actor_pose', actor, fraction, space); }
  weapons(actor, fraction = 1) { return this.#call('tiltyard_actor_weapons', actor, fraction); }
  events() { return this.#call('tiltyard_world_events'); }
  eventLog() { return collect((i) => this.#call('tiltyard_world_event', i)?.json); }

  #call(name, ...values) {
    this.#requireIdle();
    const { native, address } = this.#handle;
    const outerLevel = native.level;
    native.level = this.#level;
    this.#busy = true;
    try {
      return native.call(name, address, ...values);
    } finally {
      this.#busy = false;
      native.level = outerLevel;
    }
  }

  #requireIdle() {
    if (this.#busy) {
      throw new Error('A level callback must leave its world alone.');
    }
  }
}
