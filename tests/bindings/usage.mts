// A use of the package in strict TypeScript. package.test.mjs runs what this compiles to.
import { type ActorId, type EventData, EventKind, type Tiltyard, type World } from 'tiltyard';

export function strikeAPell(tiltyard: Tiltyard, bundleBytes: Uint8Array): { world: World; pell: ActorId; hit?: EventData } {
  const world = tiltyard.loadBundle(bundleBytes).createEmptyWorld();
  const hero = world.spawn({ kind: 'fighter', weapon: 'sword' });
  const pell = world.spawn({ name: 'мишень', kind: 'dummy' }, { x: 0, y: 0, z: 1.1 });
  world.setButton(hero, 'attack', true);
  let hit: EventData | undefined;
  while (!hit && world.time < 1) {
    world.step();
    hit = world.events().find((event) => event.kind === EventKind.Hit);
  }
  return { world, pell, hit };
}

export function mistakes(world: World, hero: ActorId): (() => unknown)[] {
  return [
    // @ts-expect-error An actor is not named by text.
    () => world.state('hero'),
    // @ts-expect-error There is no such member.
    () => world.setInput(hero, { foreward: 1 }),
    // @ts-expect-error A vector has three members.
    () => world.place(hero, { position: { x: 1, y: 2 } }),
    // @ts-expect-error A snapshot is bytes.
    () => world.restore('saved'),
  ];
}
