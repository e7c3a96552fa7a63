// Loads the exported files, runs the fight at its fixed tick, and takes each new export.
import { Fight } from './fight.js';
import { Input } from './input.js';
import { View } from './view.js';

const view = new View(document.querySelector('canvas'));
const input = new Input(document.querySelector('canvas'), view.camera);

/** Gives the file to `take`, now and whenever it changes. */
async function follow(url, take) {
  let version;
  const poll = async () => {
    if ((await fetch(url, { method: 'HEAD', cache: 'no-store' })).headers.get('ETag') !== version) {
      const response = await fetch(url, { cache: 'no-store' });
      version = response.headers.get('ETag');
      if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
      await take(await response.arrayBuffer());
    }
  };
  const pollLater = () => setTimeout(() => poll().catch((error) => view.hud.tell(error.message)).finally(pollLater), 200);
  await poll();
  pollLater();
}

let bundleBytes;
let fight;
await follow('export/level/level.glb', (bytes) => view.setLevel(bytes));
await view.loadModels({ characters: ['mannequin'], weapons: ['sword', 'mace', 'hammer'] });
await follow('export/game.tybundle', (bytes) => {
  if (fight) {
    fight.reload(bytes);
    view.hud.tell('Reloaded the bundle');
  }
  bundleBytes = bytes;
});
fight = new Fight(bundleBytes, view);

addEventListener('keydown', ({ code }) => {
  if (code === 'KeyR') {
    fight.free();
    view.showActors([]);
    fight = new Fight(bundleBytes, view);
  }
});

let lastFrameAt;
let ticksDue = 1;
requestAnimationFrame(function frame(now) {
  const seconds = Math.min((now - (lastFrameAt ?? now)) / 1000, 0.1);
  lastFrameAt = now;
  input.turnCamera(seconds);
  for (ticksDue += seconds * fight.world.tickRate; ticksDue >= 1; --ticksDue) {
    fight.tick(input.take());
  }
  fight.draw(ticksDue);
  view.render(seconds);
  requestAnimationFrame(frame);
});
view.hud.ready();
