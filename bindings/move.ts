import * as calls from './calls.js';
import { SQUARES } from './names.js';
import type { Wire } from './runtime/wire.js';
import type { Color, Move, Role, Square } from './types.js';

// The core spells a SAN or a UCI string once, and these tables keep it. A SAN has the slot that a hash of its key
// picks, which is found in a third of the time that a `Map` takes.
const SAN_SLOT_BITS = 14;
const sanKeys = /* @__PURE__ */ new Int32Array(1 << SAN_SLOT_BITS).fill(-1);
const sanTexts = /* @__PURE__ */ new Array<string>(1 << SAN_SLOT_BITS).fill('');
const uciByKey: string[] = [];

function sanOf(key: number): string {
  const slot = Math.imul(key, 0x9e3779b1) >>> (32 - SAN_SLOT_BITS);
  if (sanKeys[slot] !== key) {
    sanKeys[slot] = key;
    sanTexts[slot] = calls.wire.textAt(calls.core.sanText(key));
  }
  return sanTexts[slot] as string;
}

function spellUci(key: number, facts: number): string {
  // With no holes, the array stays a quick one.
  while (uciByKey.length <= key) uciByKey.push('');
  uciByKey[key] = calls.wire.textAt(calls.core.uciText(facts));
  return uciByKey[key];
}

/** Makes a `Move` of the two words of a `ShownMove` in position/moves.hpp. */
export function moveFromWords(facts: number, san: number): Move {
  const from = calls.moveFactsFrom(facts);
  const to = calls.moveFactsTo(facts);
  const promotion = calls.sanPromotion(san);
  const uci = 64 * (64 * promotion + to) + from;
  const move: Move = {
    color: calls.COLOR_WORDS[calls.moveFactsColor(facts)] as Color,
    role: calls.ROLE_WORDS[calls.moveFactsRole(facts)] as Role,
    from: SQUARES[from] as Square,
    to: SQUARES[to] as Square,
    uci: uciByKey[uci] || spellUci(uci, facts),
    san: sanOf(san),
    enPassant: calls.moveFactsEnPassant(facts) !== 0,
  };
  const captured = calls.moveFactsCaptured(facts);
  const castling = calls.moveFactsCastling(facts);
  if (captured !== 0) move.captured = calls.ROLE_WORDS[captured - 1] as Role;
  if (promotion !== 0) move.promotion = calls.ROLE_WORDS[promotion] as Role;
  if (castling !== 0) move.castle = calls.CASTLING_SIDE_WORDS[castling - 1] as calls.CastlingSide;
  return move;
}

export function readShownMove(wire: Wire): Move {
  return moveFromWords(wire.read(), wire.read());
}
