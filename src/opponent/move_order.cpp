#include "opponent/move_order.hpp"

#include "opponent/capture.hpp"
#include "opponent/checks.hpp"
#include "opponent/record.hpp"

namespace flagfall::engine {
namespace {

constexpr int kStepPerPly = 130;

std::size_t role_index(const Setup& setup, Square square) {
  return static_cast<std::size_t>(setup.board.role_on(square));
}

}  // namespace

int MoveOrder::rank_capture(const Setup& setup, Move move) {
  const int record = (capture_record(setup, move) + kRecordLimit) / 8;
  return RankedMove::kCapture + (3 * prize(setup, move)) + record -
         (8 * static_cast<int>(role_index(setup, move.from())));
}

void MoveOrder::rank_waiting(const Place& place, std::span<RankedMove> moves) {
  const DirectChecks checks(place.setup);
  for (RankedMove& ranked : moves) {
    if (ranked.rank() != RankedMove::kWaiting) continue;
    const Move move = ranked.move();
    const auto [anywhere, as_reply, as_sequel] = quiet_records(place, move);
    const bool safe_check = checks.include(move) && !contains(place.threats, move.to());
    const int rank = *anywhere + *as_reply + *as_sequel + (safe_check ? kRecordLimit : 0);
    ranked = {move, std::min(rank, RankedMove::kWaiting - 1)};
  }
}

void MoveOrder::learn(const Place& place, Move move, int depth) {
  if (wins_material(place.setup, move)) {
    nudge(capture_record(place.setup, move), kStepPerPly * depth);
    return;
  }
  if (depth > 0) killers_[place.ply] = move;
  for (std::int16_t* record : quiet_records(place, move)) nudge(*record, kStepPerPly * depth);
}

std::int16_t& MoveOrder::capture_record(const Setup& setup, Move move) {
  // An empty square counts as a pawn's.
  ByArrival& records = records_[setup.turn].as_capture[role_index(setup, move.to())];
  return records[role_index(setup, move.from())][move.to().index()];
}

std::array<std::int16_t*, 3> MoveOrder::quiet_records(const Place& place, Move move) {
  Records& records = records_[place.setup.turn];
  const std::size_t role = role_index(place.setup, move.from());
  const int to = move.to().index();
  const int danger = (2 * contains(place.threats, move.from())) + contains(place.threats, move.to());
  return {&records.anywhere[danger][move.from().index()][to],
          &records.as_reply[place.previous.to().index()][role][to],
          &records.as_sequel[place.own_previous.to().index()][role][to]};
}

}  // namespace flagfall::engine
