#include "opponent/judge.hpp"

#include <algorithm>

#include "opponent/record.hpp"

namespace flagfall::engine {
namespace {

/// So each of the three records of error moves a value by at most about 60.
constexpr int kRecordsPerCentipawn = 80;

std::uint64_t hash_of(Bitboard a, Bitboard b) {
  const std::uint64_t mixed = (a * 0x9E3779B97F4A7C15) + b;
  return (mixed ^ (mixed >> 32U)) * 0xD6E8FEB86659FD93;
}

std::uint64_t pawn_hash(const Board& board) {
  return hash_of(board.of(Role::kPawn), std::rotl(board.of(Color::kWhite, Role::kPawn), 29));
}

std::uint32_t check_of(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 16U) | 1U; }

}  // namespace

Value Judge::value(const Setup& setup, std::uint64_t key, const Weights& weights) {
  const Board& board = setup.board;
  key += static_cast<std::uint64_t>(setup.halfmoves) << 16U;
  Remembered<Value>& known = values_[slot_of(key)];
  if (known.check != check_of(key)) {
    const std::uint64_t hash = hash_of(
        pawn_hash(board), (board.king(Color::kWhite).index() * 64) + board.king(Color::kBlack).index());
    Remembered<Weight>& pawns = pawns_[slot_of(hash)];
    if (pawns.check != check_of(hash))
      pawns = {.check = check_of(hash), .value = weigh_pawns(board, weights)};
    known = {.check = check_of(key), .value = evaluate(setup, weights, pawns.value)};
  }
  const auto [by_pawns, by_white, by_black] = errors(setup);
  return known.value + ((*by_pawns + *by_white + *by_black) / kRecordsPerCentipawn);
}

void Judge::learn(const Setup& setup, Value error, int depth) {
  for (std::int16_t* record : errors(setup)) nudge(*record, error * depth);
}

std::array<std::int16_t*, 3> Judge::errors(const Setup& setup) {
  const Board& board = setup.board;
  const auto pieces = [&](Color color) {
    const Bitboard men = board.of(color);
    return slot_of(hash_of(men & ~board.of(Role::kPawn), men & board.straight_sliders()));
  };
  auto& [by_pawns, by_white, by_black] = errors_[setup.turn];
  return {&by_pawns[slot_of(pawn_hash(board))], &by_white[pieces(Color::kWhite)],
          &by_black[pieces(Color::kBlack)]};
}

}  // namespace flagfall::engine
