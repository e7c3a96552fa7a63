// Generated from tiltyard.h by core/runtime/generator/generate.mjs. Do not edit.

/** An actor of one world, and of its copies and snapshots. 0n is none. */
export type ActorId = bigint;

/** The hash of a name, which is the same in every bundle. 0 is none. */
export type NameId = number;

export declare const Status: {
  readonly Ok: 0;
  /** The file is missing, unreadable or over 1 GB. */
  readonly CannotRead: 1;
  /** Damaged, cut short, of another version, or no bundle at all. */
  readonly BadBundle: 2;
  /** No such scenario, actor or item of the bundle, by name or by id. */
  readonly UnknownName: 3;
  /** A number out of range or not finite, or malformed JSON. */
  readonly BadArgument: 4;
  readonly OutOfMemory: 5;
  /** Damaged, cut short, or no snapshot at all. */
  readonly BadSnapshot: 6;
  /** The snapshot was saved with another bundle. */
  readonly OtherBundle: 7;
  /** The snapshot was saved by another version of the runtime. */
  readonly OtherVersion: 8;
};
export type Status = (typeof Status)[keyof typeof Status];

export declare const ItemKind: {
  readonly Character: 0;
  readonly Weapon: 1;
  readonly Flyer: 2;
  readonly Attack: 3;
  readonly Guard: 4;
  readonly Stance: 5;
  readonly Meter: 6;
  readonly Button: 7;
};
export type ItemKind = (typeof ItemKind)[keyof typeof ItemKind];

export declare const MovementMode: {
  /** Swimming in the bundle's water, in the air above a solid, and else on the ground. */
  readonly Auto: 0;
  readonly Ground: 1;
  readonly Crouch: 2;
  readonly Air: 3;
  readonly Swim: 4;
};
export type MovementMode = (typeof MovementMode)[keyof typeof MovementMode];

export declare const ActorKind: {
  readonly Fighter: 0;
  readonly Dummy: 1;
  readonly Flyer: 2;
  readonly Prop: 3;
  readonly Projectile: 4;
  readonly Pickup: 5;
  readonly Emitter: 6;
  readonly Launcher: 7;
};
export type ActorKind = (typeof ActorKind)[keyof typeof ActorKind];

export declare const WindowKind: {
  readonly Strike: 0;
  readonly Invulnerable: 1;
  readonly Parry: 2;
  readonly Armour: 3;
  readonly Cue: 4;
};
export type WindowKind = (typeof WindowKind)[keyof typeof WindowKind];

export declare const Space: {
  readonly World: 0;
  /** Metres, with the feet at the origin, facing +Z. */
  readonly Actor: 1;
  /** As the nodes of the model's file have it. */
  readonly Parent: 2;
};
export type Space = (typeof Space)[keyof typeof Space];

export declare const RouteStatus: {
  /** It has nowhere to go, is dead, or the game moves it. */
  readonly None: 0;
  readonly UnderWay: 1;
  /** For a mover to make way. */
  readonly Waiting: 2;
  readonly Arrived: 3;
  /** It has found no way, or makes no progress. */
  readonly Stuck: 4;
};
export type RouteStatus = (typeof RouteStatus)[keyof typeof RouteStatus];

export declare const EventKind: {
  /** name: the attack. detail: the stance. */
  readonly Swing: 0;
  /** amount: the damage. name: the hurt zone. */
  readonly Hit: 1;
  /** amount: the chip damage. */
  readonly Block: 2;
  readonly Parry: 3;
  readonly Evade: 4;
  readonly GuardBreak: 5;
  /** name: the solid. detail: the surface. It has a normal. */
  readonly Wall: 6;
  readonly Touch: 7;
  /** name: the cue. */
  readonly Cue: 8;
  /** amount: the hits. detail: the outcome. */
  readonly SwingEnd: 9;
  /** name: the one entered. detail: the one left. */
  readonly Volume: 10;
  /** detail: the surface. */
  readonly Footstep: 11;
  /** amount: the size. name: the volume. detail: "entry" or "exit". */
  readonly Splash: 12;
  /** amount: the damage. name: the volume. */
  readonly Pain: 13;
  /** detail: the cause. */
  readonly Death: 14;
  /** detail: the cause. */
  readonly Removed: 15;
  /** detail: "over" or "under". */
  readonly Scale: 16;
  readonly Arrive: 17;
  readonly Stuck: 18;
  readonly Orbit: 19;
  /** amount: the turn. */
  readonly Detour: 20;
  /** name: the location. */
  readonly Location: 21;
  /** amount: the radius. */
  readonly Blast: 22;
};
export type EventKind = (typeof EventKind)[keyof typeof EventKind];

export declare const Surface: {
  readonly Default: 0;
  readonly Rock: 1;
  readonly Dirt: 2;
  readonly Metal: 3;
  readonly Wood: 4;
  readonly Plant: 5;
  readonly Flesh: 6;
  readonly Ice: 7;
  readonly Snow: 8;
  readonly Water: 9;
  readonly Glass: 10;
};
export type Surface = (typeof Surface)[keyof typeof Surface];

/** A quaternion. */
export interface Quat {
  x: number;
  y: number;
  z: number;
  w: number;
}

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A rotation and then a move. */
export interface Transform {
  position: Vec3;
  /** A quaternion: x, y, z, w. */
  rotation: Quat;
}

/** Every point within `radius` of the line between two points. */
export interface Capsule {
  from: Vec3;
  to: Vec3;
  radius: number;
}

/** What a player holds and presses. Zero in every member is hands off, facing +Z. */
export interface Input {
  /** The stick, each from -1 to 1. */
  right: number;
  /** The stick, each from -1 to 1. */
  forward: number;
  /** Swimming up (1) or down (-1). */
  rise: number;
  yaw: number;
  /** Held. */
  block: boolean;
  /** Held. */
  crouch: boolean;
  /** Held. */
  walk: boolean;
  /** Pressed on this tick. */
  attack: boolean;
  /** Pressed on this tick. */
  jump: boolean;
}

export interface Meter {
  name: string;
  value: number;
  max: number;
}

export interface Placement {
  /** It chooses the cell of the attack table, and the gait. */
  mode: MovementMode;
  /** Its lowest point. */
  position: Vec3;
  yaw: number;
  /** It is there at once, and its blade sweeps nothing on the way. So is any move of over 100 m. */
  teleport: boolean;
}

/** What the simulation would do to a body that the game moves. Apply it before placing the body again. */
export interface Motion {
  /** It should not jump or dodge. */
  stunned: boolean;
  /** Metres in the last step, in world space. */
  rootMotion: Vec3;
  /** The knockback of the last step, as a change of velocity. */
  impulse: Vec3;
  /** From its stick, a bot's too, with `moveScale` applied. */
  wantedVelocity: Vec3;
  /** From its input, its bot or its lock-on. */
  wantedYaw: number;
  /** What its move multiplies its speed by. */
  moveScale: number;
  /** The most degrees a second that its move allows. Negative if there is no limit. */
  turnRate: number;
}

/** A joint as the game's animation has it, in actor space: metres, with the feet at the origin, facing +Z. */
export interface JointPose {
  /** Its index in `tiltyard_actor_pose`. */
  joint: number;
  transform: Transform;
}

/** From a trap, a spell or an arrow of the game's. No guard or invulnerable window stops it, and it logs no hit. */
export interface Damage {
  /** Negative heals the living, up to the health that they began with. */
  amount: number;
  /** A change of velocity. */
  impulse: Vec3;
  /** Seconds. It interrupts a move, unless an armour window is open. */
  stun: number;
  /** Seconds. */
  hitStop: number;
}

export interface ActorState {
  kind: ActorKind;
  id: ActorId;
  lockOn: ActorId;
  /** Its lowest point. */
  position: Vec3;
  velocity: Vec3;
  yaw: number;
  /** Of a flyer: positive is nose up, and left wing down. */
  pitch: number;
  /** Of a flyer: positive is nose up, and left wing down. */
  bank: number;
  radius: number;
  height: number;
  health: number;
  maxHealth: number;
  character: NameId;
  flyer: NameId;
  team: NameId;
  stance: NameId;
  /** Those in its hands now. */
  weapon: NameId;
  /** Those in its hands now. */
  offhand: NameId;
  mode: MovementMode;
  /** It has appeared, and has not been removed. */
  present: boolean;
  alive: boolean;
  /** The game moves it. */
  placed: boolean;
  name: string;
}

export interface MoveState {
  /** 0 between moves. */
  attack: NameId;
  /** 0 unless one is raised. */
  guard: NameId;
  stunned: boolean;
  hitStop: boolean;
  /** World times. Hit-stop moves both, and the release of a charge the end. */
  startedAt: number;
  /** World times. Hit-stop moves both, and the release of a charge the end. */
  endsAt: number;
  clipTime: number;
  /** What its charge so far multiplies damage by. */
  chargeScale: number;
  /** Empty for none. */
  attackName: string;
  /** Empty for none. */
  guardName: string;
}

export interface Window {
  kind: WindowKind;
  /** In the attack's windows. */
  index: number;
  /** Of a cue. */
  name: NameId;
  /** World times. */
  opensAt: number;
  /** World times. */
  closesAt: number;
  open: boolean;
}

/** A clip that is blended over the layers before it, the first over the rest pose. */
export interface Layer {
  clip: NameId;
  /** The attack or guard that plays it, or 0. */
  move: NameId;
  /** It moves only this joint and those below it, or with -1 all. */
  maskJoint: number;
  clipTime: number;
  /** The time in the move's animation in the glTF export. Without a move, the clip time. */
  moveTime: number;
  /** 1 hides the layers before it. */
  weight: number;
  /** The clip is. The move's exported animation is mirrored already. */
  mirrored: boolean;
  clipName: string;
  moveName: string;
  /** "attack", "guard", or a gait or reaction such as "run" or "death". */
  role: string;
}

export interface JointState {
  /** An earlier index, or -1. */
  parent: number;
  transform: Transform;
  /** 1 but in the parent's space. */
  scale: Vec3;
  name: string;
}

export interface HeldWeapon {
  weapon: NameId;
  /** Of its model in the world, times `scale`. */
  transform: Transform;
  scale: number;
  /** Its first and last bone in the world, for a trail. */
  base: Vec3;
  /** Its first and last bone in the world, for a trail. */
  tip: Vec3;
  offhand: boolean;
  /** A window is open for it. */
  striking: boolean;
}

/** A fighter's or a flyer's way to its goal, its next patrol point or its foe. */
export interface Route {
  status: RouteStatus;
  /** Metres along its points. */
  remaining: number;
}

export interface RoutePoint {
  /** The way to it leaves the navigation mesh, as a drop from a ledge does. */
  offMesh: boolean;
  /** Of a fighter's feet, or a flyer's centre. */
  position: Vec3;
}

export interface EventData {
  kind: EventKind;
  t: number;
  /** In a contact, the striker. 0 if it has gone. */
  actor: ActorId;
  /** Of a contact with an actor. */
  target: ActorId;
  amount: number;
  point: Vec3;
  normal: Vec3;
  name: NameId;
  detail: NameId;
  hasPoint: boolean;
  /** Empty for none. */
  nameText: string;
  /** Empty for none. */
  detailText: string;
}

export interface LevelQuery {
  /** Of an overlap: leave out faces that point up within 45 degrees. */
  ignoreGround: boolean;
  /** Of a ray: a point. */
  shape: Capsule;
  /** Of a ray or a sweep. */
  move: Vec3;
  time: number;
}

export interface LevelHit {
  surface: Surface;
  /** Of a ray or a sweep: how much of the move is free, from 0 to 1. */
  fraction: number;
  /** Of an overlap: how far along the normal the capsule must go to be clear. */
  depth: number;
  /** On the level. */
  point: Vec3;
  /** Out of the level. */
  normal: Vec3;
}

export interface Volume {
  /** null is the default volume. */
  name: string | null;
  /** null is a place with no name. */
  location: string | null;
  water: boolean;
  gravity: Vec3;
  current: Vec3;
  groundFriction: number;
  fluidFriction: number;
  terminalVelocity: number;
  damagePerSecond: number;
}

/** Which cell of a weapon's table. */
export interface Cell {
  weapon: string;
  stance: string;
  /** "ground", "crouch", "air" or "swim". Guards take no notice of it. */
  physics: string;
  /** The stick. */
  right: number;
  /** The stick. */
  forward: number;
}

export interface Move {
  /** Of the attack or guard. null in an empty cell. */
  name: string | null;
  clip: string;
  /** With the stance's, and before each phase's own. Always 1 under the classic rule. */
  playRate: number;
  /** Of an attack, with the weapon's and the stance's, before a window's, a trace's or a charge's. */
  damage: number;
  /** Of a guard. */
  hold: number;
}

/** A weapon and a target over one frame of the game. */
export interface Sweep {
  weapon: string;
  /** With no attack (null), `from` and `to` place the hand's socket, which turns evenly between them. With an attack they place the actor, and the weapon follows the clip's own arc between the two clip times. */
  from: Transform;
  /** With no attack (null), `from` and `to` place the hand's socket, which turns evenly between them. With an attack they place the actor, and the weapon follows the clip's own arc between the two clip times. */
  to: Transform;
  attack: string;
  /** null is the mannequin. */
  character: string | null;
  /** The off-hand weapon. In a mirrored attack the weapons change hands by themselves. */
  leftHand: boolean;
  clipFrom: number;
  clipTo: number;
  /** At the start. */
  target: Capsule;
  /** By the end. */
  targetMove: Vec3;
}

export interface Contact {
  touched: boolean;
  /** Of the frame, from 0 to 1. */
  fraction: number;
  point: Vec3;
}

/** A flyer's size, and what it must fit past besides the bundle's solids. Places are of its centre. */
export interface Airspace {
  radius: number;
  height: number;
  /** For movers. */
  time: number;
  /** May be null if there are none. */
  bodies: Capsule[];
}

export interface Pass {
  /** False if nothing blocks, or there is no way past. */
  found: boolean;
  over: boolean;
  height: number;
}
