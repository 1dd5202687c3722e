// The opponent's strength, as WebAssembly. MATCHES names some to play only those, and GAMES sets their length.
// LEVELS picks rungs of the ladder. The games go to build/opponent-games.pgn.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from 'flagfall';
import { chooseMove } from 'flagfall/opponent';
import { root } from '../../scripts/lib/paths.js';
import { chessProgram } from '../../scripts/lib/run.js';
import { seeded } from '../support/random.js';
import { jsChessEnginePlayer, learner, randomPlayer, stockfish } from './players.js';

const MOVE_MS = 100;
/** On a busy machine, NODES=ours,Stockfish's stands in for the time: give what each visits in 100 ms. */
const [OUR_NODES, THEIR_NODES] = process.env.NODES?.split(',').map(Number) ?? [];
const BUDGET = OUR_NODES ? { nodes: OUR_NODES } : { time: MOVE_MS };
const PGN = join(root, 'build/opponent-games.pgn');
/** Stockfish's own search, which its handicap does not blunt, ends a game that it calls won for this long. */
const WON_PAWNS = 7;
const WON_MOVES = 4;

const random = seeded(1);
const level = (number, options) => (game) => chooseMove(game, { level: number, ...options });

/** Plays one game, and gives our score. Draws are claimed at once. */
async function playGame(ours, theirs, color, event, clocks) {
  const game = new Game({ tags: { Event: event, [color === 'white' ? 'White' : 'Black']: 'Flagfall' } });
  let streak = 0;
  while (game.status !== 'over') {
    const isOurs = game.position.turn === color;
    const clock = clocks[isOurs ? 0 : 1];
    const [began, usage] = [performance.now(), process.cpuUsage()];
    const move = await (isOurs ? ours : theirs)(game);
    clock.wall += performance.now() - began;
    clock.processor += process.cpuUsage(usage).user / 1000;
    clock.moves++;
    game.play(move);
    const verdict = Math.abs(theirs.pawns ?? 0) >= WON_PAWNS ? Math.sign(theirs.pawns) : 0;
    if (!isOurs) streak = verdict * streak > 0 ? streak + verdict : verdict;
    if (game.status === 'over') break;
    if (game.repetitions >= 3 || game.position.halfmoves >= 100) game.claimDraw();
    else if (Math.abs(streak) >= WON_MOVES)
      game.arbiter.adjudicate(streak < 0 === (color === 'white') ? '1-0' : '0-1');
  }
  appendFileSync(PGN, `${game.toPgn()}\n`);
  return game.outcome.winner ? Number(game.outcome.winner === color) : 0.5;
}

/** Prints the score with its 95% interval (Wilson's, which holds near 100% too), and gives it. */
async function match(event, ours, theirs, length) {
  const games = Number(process.env.GAMES ?? length);
  const clocks = [0, 1].map(() => ({ wall: 0, processor: 0, moves: 0 }));
  const scores = [];
  while (scores.length < games) {
    scores.push(await playGame(ours, theirs, scores.length % 2 ? 'black' : 'white', event, clocks));
  }
  const [wins, draws, losses] = [1, 0.5, 0].map((score) => scores.filter((each) => each === score).length);
  const score = (wins + draws / 2) / games;
  const pull = 1.96 ** 2 / games;
  const spread = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4);
  const [low, high] = [-spread, spread].map((side) => (score + pull / 2 + side) / (1 + pull));
  const percent = (share) => `${Math.round(100 * share)}%`;
  const each = (clock, kind) => Math.round(clock[kind] / clock.moves);
  console.log(
    `${event}: +${wins} =${draws} -${losses}, ${percent(score)} (${percent(low)} to ${percent(high)}).`,
    `A move took ${each(clocks[0], 'wall')} ms (${each(clocks[0], 'processor')} on the processor),`,
    `and the rival's ${each(clocks[1], 'wall')} ms.`,
  );
  return [score, low, high];
}

async function againstStockfish(elo, games) {
  const path = chessProgram('stockfish');
  if (!path) return console.log('Stockfish is not installed');
  const rival = stockfish(path, elo, THEIR_NODES ? `nodes ${THEIR_NODES}` : `movetime ${MOVE_MS}`);
  const scores = await match(`Level 8 v Stockfish at ${elo}`, level(8, BUDGET), rival, games);
  rival.quit();
  const [rating, low, high] = scores.map((score) => Math.round(elo + 400 * Math.log10(score / (1 - score))));
  console.log(`By that score it would draw level at ${rating} (${low} to ${high}).`);
}

const MATCHES = {
  stockfish: () => againstStockfish(2200, 200),
  even: () => againstStockfish(Number(process.env.ELO ?? 2300), 100),
  peer: () => match('Level 8 v js-chess-engine at level 5', level(8, BUDGET), jsChessEnginePlayer, 40),
  async weakest() {
    await match('Level 1 v random play', level(1), randomPlayer(random), 100);
    await match('Level 1 v a model of a learner', level(1), learner(random), 100);
  },
  async ladder() {
    for (const number of process.env.LEVELS?.split(',').map(Number) ?? [2, 3, 4, 5, 6, 7, 8]) {
      await match(`Level ${number} v level ${number - 1}`, level(number), level(number - 1), 100);
    }
  },
};

export async function run() {
  mkdirSync(join(root, 'build'), { recursive: true });
  writeFileSync(PGN, '');
  for (const name of process.env.MATCHES?.split(',') ?? Object.keys(MATCHES)) await MATCHES[name]();
}
