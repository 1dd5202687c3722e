#include "winnability/successor.hpp"

#include "board/movegen.hpp"
#include "board/play.hpp"

namespace flagfall::winnability {

[[gnu::noinline]] Setup successor(const Setup& setup, Move move) { return after_unchecked(setup, move); }

[[gnu::noinline]] Bitboard checkers(const Setup& setup) { return setup.board.checkers(setup.turn); }

bool is_mate(const Setup& setup) { return checkers(setup) != 0 && !has_more_moves_than(setup, 0); }

}  // namespace flagfall::winnability
