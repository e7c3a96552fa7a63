// Plays the installed reference game in headless Chromium, with real key presses. Runs in the game's folder.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import test from 'node:test';
import { chromium } from 'playwright-core';

/** The test gives the frames, so the game runs the same at any speed. Only the frames that it looks at are drawn. */
function takeOverFrames() {
  let now = 0;
  let onFrame;
  let draws = true;
  for (const name of ['drawElements', 'drawArrays', 'clear']) {
    const call = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) { if (draws) call.apply(this, values); };
  }
  window.requestAnimationFrame = (callback) => { onFrame = callback; };
  window.dealt = [];
  window.runFrames = (count, milliseconds, drawn) => {
    draws = drawn;
    for (let i = 0; i < count; ++i) {
      onFrame(now += milliseconds);
      for (const label of document.querySelectorAll('.dealt:not([data-seen])')) {
        window.dealt.push(Number(label.dataset.seen = label.textContent));
      }
    }
  };
}

test('the reference game', async (t) => {
  const server = spawn(process.execPath, ['serve.js', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  let browser;
  try {
    const url = String(await once(server.stdout, 'data')).trim();
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? String(execFileSync('sh', ['-c', 'command -v chromium'])).trim(),
      args: ['--enable-unsafe-swiftshader', '--use-angle=swiftshader', '--disable-quic'],
    });
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    page.setDefaultTimeout(120000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.addInitScript(takeOverFrames);
    await page.goto(url);
    const waitFor = (condition, value) => page.waitForFunction(condition, value, { polling: 20 });
    await waitFor(() => document.getElementById('loading')?.textContent !== 'Loading…');
    assert.deepEqual(errors, []);
    await play(t, page, waitFor);
    assert.deepEqual(errors, []);
  } finally {
    await browser?.close();
    server.kill();
  }
});

async function play(t, page, waitFor) {
  const wait = (seconds, milliseconds = 100) =>
    page.evaluate((values) => runFrames(...values, false), [Math.round((1000 * seconds) / milliseconds), milliseconds]);
  const hud = () => page.evaluate(() => ({
    wave: Number(document.getElementById('wave').textContent),
    kills: Number(document.getElementById('kills').textContent),
    health: Number(document.getElementById('health').style.getPropertyValue('--share')),
    focus: Number(document.getElementById('focus').style.getPropertyValue('--share')),
    enemies: document.querySelectorAll('.enemy:not([hidden])').length,
    defeated: !document.getElementById('defeat').hidden,
    dealt,
  }));
  const screenshot = async (name) => {
    // The share of the picture in the hero's blue shows that the figure is drawn where the camera looks.
    const blue = await page.evaluate(() => {
      runFrames(1, 16, true);
      const context = new OffscreenCanvas(160, 240).getContext('2d');
      context.drawImage(document.querySelector('canvas'), -400, -170);
      const { data } = context.getImageData(0, 0, 160, 240);
      return data.filter((value, i) => i % 4 === 2 && value > 2 * data[i - 2] && value > 60).length / (160 * 240);
    });
    await page.screenshot({ path: `screenshots/${name}.png` });
    return blue;
  };
  const hold = async (key, seconds) => {
    await page.keyboard.down(key);
    await wait(seconds);
    await page.keyboard.up(key);
  };
  const attackUntil = async (isDone, milliseconds) => {
    for (let i = 0; i < 300 && !isDone(await hud()); ++i) {
      await page.keyboard.press('j');
      await wait(milliseconds ? 0.05 : 0.3, milliseconds);
    }
    assert.ok(isDone(await hud()), JSON.stringify(await hud()));
  };
  const exportWith = async (edit) => {
    const project = JSON.parse(readFileSync('arena.tiltyard'));
    edit(project);
    writeFileSync('arena.tiltyard', JSON.stringify(project));
    await page.evaluate(() => { document.getElementById('notice').textContent = ''; });
    const start = performance.now();
    execFileSync(process.env.TILTYARD_CLI, ['export', 'arena.tiltyard', '--format', 'bundle', '--out', 'export'], { stdio: 'pipe' });
    const exported = performance.now();
    await waitFor(() => document.getElementById('notice').textContent === 'Reloaded the bundle');
    t.diagnostic(`The export took ${Math.round(exported - start)} ms, and the game had it ${Math.round(performance.now() - exported)} ms later.`);
  };
  const restart = async () => {
    await page.keyboard.press('r');
    await page.evaluate(() => { dealt.length = 0; });
    await wait(0.1);
  };

  await t.test('the first wave comes', async () => {
    await wait(1.8);
    const { wave, enemies, health } = await hud();
    assert.deepEqual({ wave, enemies, health }, { wave: 1, enemies: 2, health: 1 });
    assert.ok(await screenshot('1-first-wave') > 0.005);
  });

  await t.test('the sword deals its damage, and clearing a wave brings a larger one', async () => {
    await attackUntil(({ dealt }) => dealt.length > 0, 16);
    assert.equal((await hud()).dealt[0], 12);
    await screenshot('2-hit');
    await attackUntil(({ wave }) => wave === 2);
    assert.equal((await hud()).kills, 2);
    await wait(2.5);
    assert.equal((await hud()).enemies, 3);
    const farthest = await page.evaluate(() =>
      Math.max(...[...document.querySelectorAll('.enemy:not([hidden])')].map((bar) => Math.abs(parseFloat(bar.style.left) - 50))));
    assert.ok(farthest < 22, 'Even the one that a brazier hid has come up to the hero.');
    await screenshot('3-second-wave');
  });

  await t.test('the hero falls, and starts again', async () => {
    for (let i = 0; i < 60 && !(await hud()).defeated; ++i) {
      await wait(2);
    }
    assert.ok((await hud()).defeated);
    await wait(1.5);
    await screenshot('4-defeat');
    await restart();
    const { wave, kills, health, defeated } = await hud();
    assert.deepEqual({ wave, kills, health, defeated }, { wave: 0, kills: 0, health: 1, defeated: false });
  });

  await t.test('a heavy attack costs focus', async () => {
    await wait(0.3);
    await page.keyboard.press('k');
    await wait(0.2);
    assert.equal((await hud()).focus, 0.85);
  });

  await t.test('its own controller runs, rolls, jumps and stops at the wall', async () => {
    await page.evaluate(async () => {
      const { Controller } = await import('./controller.js');
      const { update } = Controller.prototype;
      Controller.prototype.update = function (...values) { update.apply(window.controller = this, values); };
    });
    const position = () => page.evaluate(() => ({ ...controller.position }));
    await restart();
    await wait(0.3);
    await page.keyboard.press('Space');
    await wait(0.8);
    assert.ok((await position()).z < -1, 'The root motion of a roll backwards moves it.');
    await page.keyboard.down('s');
    await hold('ArrowDown', 0.1);
    await wait(2.5);
    assert.ok(Math.abs((await position()).z + (11 - 0.25 - 0.35)) < 0.01, JSON.stringify(await position()));
    await page.keyboard.up('s');
    await page.keyboard.press('f');
    await wait(0.3);
    assert.ok((await position()).y > 0.7);
    await screenshot('5-jump');
  });

  await t.test('an export changes the fight that is running', async () => {
    await restart();
    await wait(2);
    const { attacks } = JSON.parse(readFileSync('arena.tiltyard'));
    await exportWith((project) => project.attacks.forEach((attack) => { attack.windows = []; }));
    for (let i = 0; i < 20; ++i) {
      await hold('j', 0.1);
      await wait(0.2);
    }
    const { wave, dealt } = await hud();
    assert.deepEqual({ wave, dealt }, { wave: 1, dealt: [] });
    await exportWith((project) => {
      project.attacks = attacks;
      project.weapons[0].damage = 30;
    });
    await attackUntil((now) => now.dealt.length > 0);
    assert.ok([30, 30 * 1.4].includes((await hud()).dealt[0]));
    await screenshot('6-tuned');
  });
}
