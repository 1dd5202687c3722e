// What `AlphaBeta` leaves unsearched, or searches less deeply. `Method` names each kind.
#include <algorithm>
#include <bit>

#include "board/movegen.hpp"
#include "opponent/alpha_beta.hpp"
#include "opponent/capture.hpp"
#include "opponent/record.hpp"

namespace flagfall::engine {
namespace {

/// "Near the leaves" is up to this depth, where a ply is taken to change the value by at most the margin.
constexpr int kShallow = 7;
constexpr Value kMarginPerPly = 70;
/// The most that a capture is taken to gain beyond the price of its prize.
constexpr Value kCaptureMargin = 170;
/// Reductions are reckoned in this many parts of a ply.
constexpr int kPly = 256;

/// Eight times the binary logarithm, straight between the powers of two.
int eighths_of_log(int number) {
  const int whole = std::bit_width(static_cast<unsigned>(number)) - 1;
  return (8 * whole) + ((8 * number) >> whole) - 8;
}

int usual_reduction(int depth, int taken) {
  return (kPly / 2) + (eighths_of_log(depth) * eighths_of_log(taken) * 13 / 16);
}

}  // namespace

/// Looks for a reason to search no moves at all.
std::optional<Value> AlphaBeta::try_shortcuts() {
  Frame& frame = *top_;
  const Finding& known = frame.known;
  frame.standing = standing();
  frame.improving = ply_ >= 2 && frame.standing > top_[-2].standing;
  const bool knows_better = !is_mate(known.value) && known.settles(frame.standing, frame.standing);
  const Value guess = knows_better ? known.value : frame.standing;
  if (frame.depth <= 0) {
    const bool king_alone = !more_than_one(frame.setup.board.of(frame.setup.turn));
    if (king_alone && legal_moves_to(frame.setup, kAllSquares).empty()) return 0;
    if (guess >= frame.beta) return guess;
    frame.best = guess;
    frame.alpha = std::max(frame.alpha, guess);
  } else if (!frame.principal && !is_mate(frame.beta) && guess >= frame.beta) {
    const Value lead = guess - frame.beta;
    const Value margin = (kMarginPerPly * frame.depth) - (frame.improving ? kMarginPerPly * 3 / 4 : 0);
    if (method_.stand_when_far_ahead && frame.depth <= kShallow && lead >= margin) return guess - (lead / 2);
    if (may_pass()) {
      make(Move::null());
      descend(Probe::kPass, 3 + (frame.depth / 4) + std::min(lead / 160, 3));
      return std::nullopt;
    }
  }
  return try_hint_alone();
}

bool AlphaBeta::may_pass() const {
  const Frame& frame = *top_;
  const Board& board = frame.setup.board;
  // With only pawns, zugzwang is common, and a pass proves nothing.
  const bool has_piece = more_than_one(board.of(frame.setup.turn) & ~board.of(Role::kPawn));
  return method_.null_move && frame.depth >= 2 && has_piece && !top_[-1].move.is_null();
}

bool AlphaBeta::may_skip() const {
  // Until one move has escaped mate, none is skipped.
  return method_.skip_hopeless_moves && ply_ > 0 && top_->depth <= kShallow && !is_mate(top_->best);
}

/// What is left of the depth for a move this late, once it is reduced.
int AlphaBeta::depth_for_late_move() const {
  return std::max(top_->depth - (usual_reduction(top_->depth, top_->taken + 1) / kPly), 0);
}

/// For a quiet move of this rank, and so for all after it but checks.
bool AlphaBeta::is_too_late(int rank) const {
  const Frame& frame = *top_;
  if (!may_skip()) return false;
  if (frame.in_check) return frame.depth <= 0;
  const int enough = (4 + (frame.depth * frame.depth)) * (frame.improving || frame.principal ? 2 : 1) / 2;
  if (frame.taken > enough) return true;
  // A capture that loses material is left to `gives_too_much`.
  if (rank < -3 * kRecordLimit) return false;
  const Value hope =
      (kMarginPerPly * (depth_for_late_move() + 1)) + 40 + (std::min(rank, kRecordLimit) / 100);
  return frame.standing + hope <= frame.alpha || rank < -1500 * frame.depth;
}

bool AlphaBeta::gives_too_much(RankedMove ranked) const {
  const Frame& frame = *top_;
  const Move move = ranked.move();
  if (!may_skip() || frame.depth <= 0 || ranked.rank() > RankedMove::kKiller) return false;
  if (wins_material(frame.setup, move)) return loses_exchange(frame.setup, move, 90 * frame.depth);
  const int depth = depth_for_late_move();
  return contains(frame.threats, move.to()) && loses_exchange(frame.setup, move, 25 * depth * depth);
}

/// Of the move just made.
int AlphaBeta::late_move_reduction(RankedMove ranked) const {
  const Frame& frame = *top_;
  if (!method_.reduce_late_moves || frame.depth < 3 || ranked.rank() > RankedMove::kKiller) return 0;
  if (frame.principal && frame.taken < 3) return 0;
  int reduction = usual_reduction(frame.depth, frame.taken);
  const bool forcing = ranked.rank() == RankedMove::kLateCheck || wins_material(frame.setup, ranked.move());
  const int record = forcing ? kRecordLimit / 2 : ranked.rank();
  reduction -= std::min(record, 2 * kRecordLimit) * kPly / kRecordLimit;
  if (frame.principal) reduction -= kPly / 2;
  if (frame.expects_cut) reduction += kPly;
  if (!frame.improving) reduction += kPly / 2;
  return std::clamp(reduction / kPly, 0, frame.depth - 2);
}

bool AlphaBeta::is_idle_capture(Move move) const {
  const Frame& frame = *top_;
  return method_.skip_losing_captures &&
         (frame.standing + prize(frame.setup, move) + kCaptureMargin <= frame.alpha ||
          loses_exchange(frame.setup, move));
}

}  // namespace flagfall::engine
