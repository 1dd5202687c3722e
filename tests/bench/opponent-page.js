// The opponent plays itself at 1+0 in Chromium, with the processor slowed four times.
import { inChromium } from './browser.js';

const SOURCE = "export { Game } from 'flagfall'; export { takeSeat } from 'flagfall/opponent';";

/** Runs in the page. */
async function play() {
  const longTasks = [];
  const game = new bench.Game({ timeControl: '1+0' });
  const note = ({ duration }) => longTasks.push(`${duration} ms at ply ${game.history.length}`);
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: 'longtask' });
  for (const color of ['white', 'black']) bench.takeSeat(game, { color });
  await new Promise((resolve) => game.subscribe(() => game.status === 'over' && resolve()));
  return {
    ending: game.outcome.reason,
    plies: game.history.length,
    'least time left, ms': Math.min(game.remaining('white'), game.remaining('black')),
    'tasks over 50 ms': longTasks.join(', '),
  };
}

export function run() {
  return inChromium(SOURCE, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    console.table([await page.evaluate(play)]);
  });
}
