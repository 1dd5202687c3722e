// The order in which `AlphaBeta` takes a position's moves. Most positions need only their first few, so the
// list is never sorted, and a move is weighed with care only when its turn is near.
#include <algorithm>
#include <span>

#include "board/movegen.hpp"
#include "opponent/alpha_beta.hpp"
#include "opponent/capture.hpp"
#include "opponent/checks.hpp"
#include "opponent/geometry.hpp"

namespace flagfall::engine {
namespace {

/// Further into quiescence than this only recaptures are tried, or a board full of queens would never end.
constexpr int kRecapturesOnly = -6;

/// Where a move may win material.
Bitboard prizes(const Setup& setup) {
  const Bitboard steps = ahead(setup.turn, setup.board.of(setup.turn, Role::kPawn));
  return setup.board.of(opponent(setup.turn)) | (steps & kEndRanks);
}

/// Brings the checks to the front, and gives their number.
std::size_t keep_checks(const Setup& setup, std::span<RankedMove> moves) {
  const DirectChecks checks(setup);
  std::size_t kept = 0;
  for (const RankedMove ranked : moves) {
    if (checks.include(ranked.move())) moves[kept++] = {ranked.move(), RankedMove::kLateCheck};
  }
  return kept;
}

}  // namespace

/// Gives false at mate or stalemate.
bool AlphaBeta::list_moves() {
  Frame& frame = *top_;
  const Setup& setup = frame.setup;
  const Move previous = place().previous;
  const bool quiescent = frame.depth <= 0 && !frame.in_check;
  const Bitboard targets = frame.depth > kRecapturesOnly ? prizes(setup) : bit(previous.to());
  MoveList moves = legal_moves_to(setup, quiescent ? targets : kAllSquares);
  if (moves.empty() && !quiescent) return false;

  if (ply_ == 0) moves.retain([&](Move move) { return std::ranges::count(root_.moves, move) != 0; });
  if (skill_.blindness != 0 && !frame.in_check) {
    const auto seen = [&](Move move) { return !skill_.overlooks(setup, move, previous); };
    if (quiescent || std::ranges::any_of(moves, seen)) moves.retain(seen);
  }

  if (!quiescent) frame.threats = setup.board.attacked_by(opponent(setup.turn), setup.board.occupied());
  if (moves_.size() < frame.first + moves.size()) moves_.resize(frame.first + MoveList::kCapacity);
  frame.next = frame.end = frame.first;
  frame.taken = 0;
  for (const Move move : moves) {
    const bool quiet = !wins_material(setup, move);
    if ((quiet && quiescent) || (move == frame.hint && frame.before_trial)) continue;
    int rank = RankedMove::kWaiting;
    if (move == frame.hint) {
      rank = RankedMove::kHint;
    } else if (!quiet) {
      rank = memory_.order.rank_capture(setup, move);
    } else if (memory_.order.is_killer(move, ply_)) {
      rank = RankedMove::kKiller;
    }
    moves_[frame.end++] = {move, rank};
  }
  return true;
}

/// The next move that is worth a search.
std::optional<RankedMove> AlphaBeta::pick_move() {
  Frame& frame = *top_;
  const bool quiescent = frame.depth <= 0 && !frame.in_check;
  while (frame.next < frame.end) {
    RankedMove* const rest = moves_.data() + frame.next;
    RankedMove* const end = moves_.data() + frame.end;
    std::swap(*rest, *std::max_element(rest, end));
    const Move move = rest->move();
    const int rank = rest->rank();
    if (rank <= RankedMove::kWaiting && is_too_late(rank)) {
      frame.end = frame.next + keep_checks(frame.setup, std::span(rest, end));
    } else if (rank == RankedMove::kWaiting) {
      memory_.order.rank_waiting(place(), std::span(rest, end));
    } else if (!quiescent && rank > RankedMove::kKiller && rank < RankedMove::kHint &&
               loses_exchange(frame.setup, move)) {
      *rest = {move, rank - RankedMove::kCapture + RankedMove::kLosingCapture};
    } else {
      ++frame.taken;
      if (!(quiescent ? is_idle_capture(move) : gives_too_much(*rest))) return moves_[frame.next++];
      *rest = moves_[--frame.end];
    }
  }
  return std::nullopt;
}

MoveOrder::Place AlphaBeta::place() const {
  return {.setup = top_->setup,
          .threats = top_->threats,
          .previous = ply_ < 1 ? Move::null() : top_[-1].move,
          .own_previous = ply_ < 2 ? Move::null() : top_[-2].move,
          .ply = ply_};
}

}  // namespace flagfall::engine
