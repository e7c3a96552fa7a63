// Space is right-handed with Y up, in metres, seconds and degrees, as in three.js. Yaw 0 faces +Z, and 90 faces +X.
import type {
  ActorId, ActorState, Airspace, Cell, Contact, Damage, EventData, HeldWeapon, Input, ItemKind, JointPose, JointState,
  Layer, LevelHit, LevelQuery, Meter, Motion, Move, MoveState, NameId, Pass, Placement, Route, RoutePoint, Space,
  Status, Sweep, Transform, Vec3, Volume, Window,
} from './generated.js';

export { ActorKind, EventKind, ItemKind, MovementMode, RouteStatus, Space, Status, Surface, WindowKind } from './generated.js';
export type {
  ActorId, ActorState, Airspace, Capsule, Cell, Contact, Damage, EventData, HeldWeapon, Input, JointPose, JointState,
  Layer, LevelHit, LevelQuery, Meter, Motion, Move, MoveState, NameId, Pass, Placement, Quat, Route, RoutePoint, Sweep,
  Transform, Vec3, Volume, Window,
} from './generated.js';

export type Bytes = ArrayBuffer | ArrayBufferView;

/** A name, or its id. */
export type Name = string | NameId;

/** A call that the runtime refused. The message says why. */
export declare class TiltyardError extends Error {
  private constructor();
  readonly status: Status;
}

/** `wasm` is tiltyard.wasm. Left out, it is read from beside this file. */
export declare function loadTiltyard(wasm?: URL | Bytes): Promise<Tiltyard>;

export interface Tiltyard {
  readonly version: string;
  nameId(name: string): NameId;
  loadBundle(bytes: Bytes): Bundle;

  /** How many times its braking of one think a flyer loses for flying the wrong way. */
  wrongDirectionBraking(velocity: Vec3, wayToTarget: Vec3, factor: number): number;
  /** The velocity after `braking`, if it was over the limit, and as much of `extra` as the limit allows. */
  speedLimit(velocity: Vec3, limit: number, extra: Vec3, braking: number, thrustShrink: number): Vec3;
}

/** An exported project. Its worlds may outlive it. */
export interface Bundle {
  /** Frees it now, and not when it is collected. Any later call throws. */
  free(): void;

  scenarios(): string[];
  names(kind: ItemKind): string[];
  /** The name of any item that `names` lists. */
  nameOf(id: NameId): string | undefined;

  /** Left out, the scenario is the first. */
  createWorld(scenario?: string): World;
  /** The level with no actors and no end. */
  createEmptyWorld(seed?: number): World;
  loadWorld(snapshot: Bytes): World;

  /** The winning volume at a point, with movers where they are at `time`. */
  winnerAt(point: Vec3, time?: number): Volume;
  chooseAttack(cell: Partial<Cell>): Move;
  chooseMove(cell: Partial<Cell>, button: string): Move;
  chooseGuard(cell: Partial<Cell>): Move;
  /** When in one frame a weapon first touches a capsule. */
  sweepBlade(sweep: Partial<Sweep>): Contact;
  moveBlocked(air: Partial<Airspace>, where: Vec3, ignoreCeiling?: boolean): boolean;
  /** The height at which a flyer at `from` can pass what blocks it at `where`. */
  scaleObstacle(air: Partial<Airspace>, from: Vec3, where: Vec3): Pass;
}

/** It gives null for a miss, and must leave its world alone. What it throws is thrown again when the step has ended. */
export type LevelCallback = (query: LevelQuery) => Partial<LevelHit> | null | undefined;

/** A game's own geometry. */
export interface Level {
  /** The bundle's solids are left out. Otherwise the nearer hit counts. */
  replacesSolids?: boolean;
  /** The first hit of a ray: for sight, blasts, and hits through walls. */
  raycast?: LevelCallback;
  /** The first hit of a moving capsule: for bodies, and the ground under them. */
  sweep?: LevelCallback;
  /** The deepest contact of a capsule: for blades against walls, and bodies inside them. */
  overlap?: LevelCallback;
}

/**
 * A running fight. What a call changes takes effect at the start of the next step. A member that is left out of an
 * argument is zero. A `fraction` is a time in the last step, from 0 to 1 at its end, which is the default.
 */
export interface World {
  /** Frees it now, and not when it is collected. Any later call throws. */
  free(): void;

  readonly time: number;
  /** How many have run. */
  readonly tick: number;
  readonly tickRate: number;
  readonly finished: boolean;
  step(): void;
  /** Carries on with a newer bundle, which is not needed afterwards. If that throws, the world stays as it was. */
  reload(bundle: Bundle): void;
  /** Null goes back to the bundle's solids alone. */
  setLevel(level: Level | null): void;

  checksum(): bigint;
  /** The whole state. It is the same bytes on every platform. */
  save(): Uint8Array;
  restore(snapshot: Bytes): void;
  copy(): World;

  /** `actor` is as a scenario writes it, and needs no name. A position replaces its own position and yaw. */
  spawn(actor: { kind: string; [key: string]: unknown }, position?: Vec3, yaw?: number): ActorId;
  despawn(actor: ActorId): void;
  /** 0n if no actor has that name. */
  find(name: string): ActorId;
  /** The game moves this body from now on. It goes evenly there during the next step. Null hands it back. */
  place(actor: ActorId, placement: Partial<Placement> | null): void;
  /** Gives joints from the game's own animation. An empty list hands them all back. */
  setPose(actor: ActorId, joints: readonly JointPose[]): void;
  /** The index of a joint of the actor's model, or -1. */
  findJoint(actor: ActorId, joint: string): number;
  /** From then on the actor ignores its script and its bot. */
  setInput(actor: ActorId, input: Partial<Input>): void;
  /** Down also presses it. Down and up in one step are a tap. */
  setButton(actor: ActorId, button: Name, down: boolean): void;
  /** With no target, it ends the lock. */
  lockOn(actor: ActorId, target?: ActorId): void;
  /** Any script step, such as `{ stance: 'strong' }`. */
  order(actor: ActorId, step: Record<string, unknown>): void;
  /** It keeps what is left out. */
  equip(actor: ActorId, weapon?: Name, stance?: Name): void;
  setGoal(actor: ActorId, goal: ActorId | Vec3): void;
  damage(actor: ActorId, damage: Partial<Damage>): void;
  changeMeter(actor: ActorId, meter: Name, amount: number): void;

  /** In order of name. An actor that has been spawned is listed from the next step. */
  actors(): ActorState[];
  state(actor: ActorId): ActorState;
  /** What the simulation would do to a body that the game moves. */
  motion(actor: ActorId): Motion;
  move(actor: ActorId): MoveState;
  /** Every window of its move, by kind and then by time. */
  windows(actor: ActorId): Window[];
  meter(actor: ActorId, meter: Name): Meter;
  route(actor: ActorId): Route;
  /** What is left of its route, from where it is. */
  routePoints(actor: ActorId): RoutePoint[];
  transform(actor: ActorId, fraction?: number): Transform;
  /** The clips that play, each blended over those before it. */
  layers(actor: ActorId, fraction?: number): Layer[];
  /** The joints of its model, by default in world space. */
  pose(actor: ActorId, fraction?: number, space?: Space): JointState[];
  weapons(actor: ActorId, fraction?: number): HeldWeapon[];
  /** Those of the last step. */
  events(): EventData[];
  /** The same events as the lines of JSON that `tiltyard-cli simulate` prints. */
  eventLog(): string[];
}
