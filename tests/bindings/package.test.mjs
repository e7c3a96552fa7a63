// Runs beside the installed package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { ItemKind, RouteStatus, Space, Status, loadTiltyard } from 'tiltyard';
import { structs } from './node_modules/tiltyard/generated.js';
import { mistakes, strikeAPell } from './usage.mjs';

const { TILTYARD_BUNDLES, TILTYARD_CLI, TILTYARD_ROOT } = process.env;
const tiltyard = await loadTiltyard();
const bytesOf = (project) => readFileSync(`${TILTYARD_BUNDLES}/${project}/game.tybundle`);
const brawl = tiltyard.loadBundle(bytesOf('crowd-brawl'));
const scenes = tiltyard.loadBundle(bytesOf('scenes'));
const swordsman = { kind: 'fighter', weapon: 'sword' };
const at = (x, y, z) => ({ x, y, z });
const near = (actual, expected, within = 1e-9) => assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
const run = (world, ticks) => Array.from({ length: ticks }, () => world.step());

test('the layouts are those that Clang gives the header', () => {
  const claims = Object.entries(structs).flatMap(([name, { size, members }]) => [
    `sizeof(Tiltyard${name}) == ${size}`,
    ...Object.entries(members).map(([member, [, offset]]) => `offsetof(Tiltyard${name}, ${member}) == ${offset}`),
  ]);
  const input = ['#include <tiltyard.h>', 'typedef struct { double x, y, z, w; } TiltyardQuat;',
    ...claims.map((claim) => `_Static_assert(${claim}, "${claim}");`)].join('\n');
  execFileSync('clang-16', ['--target=wasm32-unknown-emscripten', '-ffreestanding', '-fsyntax-only',
    `-I${TILTYARD_ROOT}/core/runtime`, '-xc', '-'], { input });
});

test('the package has the version of its runtime', () => {
  assert.equal(JSON.parse(readFileSync('node_modules/tiltyard/package.json')).version, tiltyard.version);
});

test('its types declare the methods that it has', () => {
  const types = readFileSync('node_modules/tiltyard/index.d.ts', 'utf8');
  for (const object of [tiltyard, brawl, brawl.createWorld()]) {
    const [body] = types.match(new RegExp(`^export interface ${object.constructor.name} \\{.*?^\\}`, 'ms'));
    const declared = [...body.matchAll(/^ {2}(?:readonly )?(\w+)[(:]/gm)].map(([, name]) => name);
    assert.deepEqual(['constructor', ...declared].sort(), Object.getOwnPropertyNames(object.constructor.prototype).sort());
  }
});

test('it plays as pinned, and logs what the command line does', () => {
  const pinned = readFileSync(`${TILTYARD_ROOT}/tests/platforms/pinned.txt`, 'utf8');
  for (const scenario of scenes.scenarios()) {
    const world = scenes.createWorld(scenario);
    const log = [];
    while (!world.finished) {
      world.step();
      log.push(...world.eventLog());
    }
    assert.ok(pinned.includes(` ${world.checksum().toString(16).padStart(16, '0')} ${world.tick} scenes: ${scenario}\n`), scenario);
    const printed = execFileSync(TILTYARD_CLI, ['simulate', `${TILTYARD_ROOT}/tests/platforms/scenes.tiltyard`, '--scenario', scenario]);
    assert.deepEqual(log, String(printed).trim().split('\n'));
    world.free();
  }
});

test('a swing hits, and all of it can be drawn', () => {
  const { world, pell, hit } = strikeAPell(tiltyard, bytesOf('crowd-brawl'));
  assert.equal(hit.target, pell);
  assert.equal(hit.amount, 12);
  assert.equal(world.find('мишень'), pell);
  assert.deepEqual(world.actors().map(({ name, health }) => [name, health]), [['actor 1', 100], ['мишень', 88]]);
  assert.equal(brawl.nameOf(world.move(hit.actor).attack), 'slash 1');
  assert.equal(world.layers(hit.actor).at(-1).clipName, 'slash');
  const [window] = world.windows(hit.actor);
  assert.ok(window.opensAt <= hit.t && hit.t <= window.closesAt);
  const [{ base, tip, transform }] = world.weapons(hit.actor);
  near(Math.hypot(tip.x - base.x, tip.y - base.y, tip.z - base.z), 0.96 - 0.11);
  near(world.pose(hit.actor).find(({ name }) => name === 'socket.r').transform.position.y, transform.position.y, 1e-6);
  mistakes(world, hit.actor).forEach((mistake) => assert.throws(mistake, TypeError));
});

test('the game moves, poses and hurts an actor', () => {
  const world = brawl.createEmptyWorld();
  const hero = world.spawn(swordsman);
  world.place(hero, { position: at(0, 0, 0) });
  world.step();
  world.place(hero, { position: at(2, 0, 0), yaw: 90 });
  world.setPose(hero, [{ joint: world.findJoint(hero, 'socket.r'), transform: { position: at(0, 3, 0), rotation: { x: 0, y: 0, z: 0, w: 1 } } }]);
  world.damage(hero, { amount: 30, impulse: at(0, 0, 4) });
  world.changeMeter(hero, 'focus', -25);
  world.step();
  near(world.transform(hero, 0.25).position.x, 0.5);
  near(world.weapons(hero)[0].tip.y, 3.96, 1e-6);
  assert.deepEqual([world.state(hero).health, world.motion(hero).impulse.z, world.meter(hero, 'focus').value], [70, 4, 75]);
  assert.equal(world.pose(hero, 1, Space.Actor)[0].parent, -1);
  world.place(hero, null);
  world.equip(hero, 'mace');
  world.step();
  assert.deepEqual([world.state(hero).placed, world.state(hero).weapon], [false, tiltyard.nameId('mace')]);
});

test('a route leads from the actor to its goal', () => {
  const world = scenes.createWorld('routed fighters');
  run(world, 5);
  const swimmer = world.find('swimmer');
  const points = world.routePoints(swimmer).map(({ position }) => position);
  assert.equal(world.route(swimmer).status, RouteStatus.UnderWay);
  assert.deepEqual(points[0], world.state(swimmer).position);
  assert.ok(points.length > 2);
  near(Math.hypot(points.at(-1).x + 7, points.at(-1).z - 7), 0, 0.5);
  assert.equal(world.route(world.find('lost')).status, RouteStatus.Stuck);
});

test('it rolls back, also after the memory has grown', () => {
  const world = brawl.createWorld();
  run(world, 200);
  const snapshot = world.save();
  const others = [world.copy(), brawl.loadWorld(snapshot)];
  run(world, 100);
  const checksum = world.checksum();
  assert.throws(() => tiltyard.loadBundle(new ArrayBuffer(100e6)), { status: Status.BadBundle });
  world.restore(snapshot);
  for (const each of [world, ...others]) {
    run(each, 100);
    assert.equal(each.checksum(), checksum);
  }
  assert.throws(() => world.restore(snapshot.subarray(0, -1)), { status: Status.BadSnapshot });
  assert.throws(() => scenes.loadWorld(snapshot), { status: Status.OtherBundle });
});

test('a refusal says why', async () => {
  const world = brawl.createEmptyWorld();
  assert.throws(() => world.spawn({ kind: 'fighter', weapon: 'Säge' }), { status: Status.UnknownName, message: 'No weapon is named "Säge".' });
  assert.throws(() => world.spawn({ kind: 'fighter', weapon: 'я'.repeat(400) + '.' }), { message: /я$/ });
  assert.throws(() => world.spawn({ kind: 'fighter', weapon: '.' + 'я'.repeat(400) }), { message: /я$/ });
  const foreign = (await loadTiltyard(readFileSync('node_modules/tiltyard/tiltyard.wasm'))).loadBundle(bytesOf('duel'));
  assert.throws(() => world.reload(foreign), TypeError);
  world.free();
  world.free();
  assert.throws(() => world.step(), /freed/);
});

test("a fighter lands on the game's floor", () => {
  const world = brawl.createEmptyWorld();
  const hero = world.spawn(swordsman);
  const sweep = ({ shape, move }) => {
    const fraction = Math.max(0, Math.min(shape.from.y, shape.to.y) - shape.radius + 2) / -move.y;
    return move.y < 0 && fraction <= 1 ? { fraction, point: { ...shape.from, y: -2 }, normal: at(0, 1, 0) } : null;
  };
  world.setLevel({ replacesSolids: true, sweep });
  const copy = world.copy();
  run(copy, 90);
  near(copy.state(hero).position.y, -2, 0.01);
  world.setLevel({ sweep: () => world.free() });
  assert.throws(() => world.step(), /leave its world alone/);
  world.setLevel(null);
  run(world, 30);
  near(world.state(hero).position.y, 0, 0.01);
});

test('it asks single questions', () => {
  assert.deepEqual(brawl.names(ItemKind.Weapon), ['sword', 'mace', 'hammer']);
  const cell = { weapon: 'sword', stance: 'normal', physics: 'ground' };
  assert.deepEqual([brawl.chooseAttack(cell), brawl.chooseMove(cell, 'heavy'), brawl.chooseGuard(cell)].map(({ name }) => name),
    ['slash 1', 'dash', 'front']);
  assert.deepEqual([scenes.winnerAt(at(-7, 1, 7)).name, brawl.winnerAt(at(0, 1, 0)).name], ['stream', null]);
  const post = { from: at(1, 0, 0), to: at(1, 3, 0), radius: 0.2 };
  near(brawl.sweepBlade({ weapon: 'sword', to: { position: at(2, 0, 0) }, target: post }).fraction, 0.4, 0.02);
  const air = { radius: 0.3, height: 0.6 };
  assert.equal(brawl.moveBlocked(air, at(1, 2, 0)), false);
  assert.equal(brawl.moveBlocked({ ...air, bodies: [post] }, at(1, 2, 0)), true);
  assert.equal(brawl.scaleObstacle({ ...air, bodies: [post] }, at(0, 3, 0), at(1, 3, 0)).over, true);
  assert.deepEqual(tiltyard.speedLimit(at(1, 0, 0), 9, at(0, 2, 0), 0, 0.99), at(1, 2, 0));
  near(tiltyard.wrongDirectionBraking(at(1, 0, 0), at(1, 0, 0), 1), 0);
});
