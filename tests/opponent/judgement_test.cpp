#include <algorithm>
#include <bit>
#include <memory>

#include "board/movegen.hpp"
#include "opponent/capture.hpp"
#include "opponent/evaluation.hpp"
#include "opponent/judge.hpp"
#include "opponent/pace.hpp"
#include "opponent/weights.hpp"
#include "support/chess.hpp"

namespace flagfall::test {
namespace {

using namespace engine;
using namespace std::chrono_literals;

Setup with_colors_reversed(Setup setup) {
  for (Bitboard& set : setup.board.by_role) set = std::byteswap(set);
  const auto [white, black] = setup.board.by_color.values;
  setup.board.by_color = {{std::byteswap(black), std::byteswap(white)}};
  setup.castling_rooks = std::byteswap(setup.castling_rooks);
  setup.turn = opponent(setup.turn);
  return setup;
}

TEST_CASE("the evaluation favours neither colour") {
  for (std::uint64_t game = 0; game < 10; ++game) {
    Position now;
    for (std::uint64_t ply = 0; ply < 300 && !now.legal_moves().empty(); ++ply) {
      REQUIRE(evaluate(now, kWeights) == evaluate(with_colors_reversed(now), kWeights));
      const MoveList moves = now.legal_moves();
      now.play_unchecked(moves[scatter((game * 1000) + ply) % moves.size()]);
    }
  }
}

TEST_CASE("a judge agrees with the evaluation until a search proves it wrong") {
  const auto judge = std::make_unique<Judge>();
  const auto judged = [&](const Position& now) { return judge->value(now, position_hash(now), kWeights); };
  Position now;
  for (std::uint64_t ply = 0; ply < 200 && !now.legal_moves().empty(); ++ply) {
    REQUIRE(judged(now) == evaluate(now, kWeights));
    const MoveList moves = now.legal_moves();
    now.play_unchecked(moves[scatter(ply) % moves.size()]);
  }
  judge->learn(Position(), 100, 5);
  const Position same_pawns = after({}, "Nf3 Nf6");
  CHECK(judged(same_pawns) > evaluate(same_pawns, kWeights));
}

TEST_CASE("the moves to some squares are the legal moves that go there") {
  for (const std::string_view fen :
       {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        "1n2k3/P7/8/3pP3/8/8/4r3/4K3 w - d6 0 1", "1n2k3/P7/8/3pP3/8/8/8/4K3 w - d6 0 1"}) {
    INFO(fen);
    const Position now = position(fen);
    for (const Bitboard targets : {Bitboard{0}, kDarkSquares, kLightSquares, kAllSquares}) {
      MoveList expected = now.legal_moves();
      expected.retain([&](Move move) { return move.is_en_passant() || contains(targets, move.to()); });
      CHECK(std::ranges::equal(legal_moves_to(now, targets), expected));
    }
  }
}

TEST_CASE("extra men that cannot win count for little") {
  for (const std::string_view fen : {"4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1", "k7/8/8/P7/8/8/8/2B1K3 w - - 0 1",
                                     "1r2k3/8/8/8/8/8/8/2B1K2R w - - 0 1"}) {
    INFO(fen);
    CHECK(std::abs(evaluate(position(fen), kWeights)) < 120);
  }
  CHECK(evaluate(position("k7/8/8/P7/8/8/8/4KB2 w - - 0 1"), kWeights) > 250);
}

TEST_CASE("an exchange is counted to its end, through men that stand behind") {
  const auto loses = [](std::string_view fen, std::string_view move) {
    return loses_exchange(position(fen), must(parse_move(position(fen), move)));
  };
  CHECK(loses("3rk3/8/8/3p4/8/8/3R4/4K3 w - - 0 1", "Rxd5"));
  CHECK_FALSE(loses("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5"));
  CHECK(loses("8/8/4k3/3p4/8/8/3R4/4K3 w - - 0 1", "Rxd5"));
  CHECK_FALSE(loses("8/8/4k3/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5"));
}

TEST_CASE("the pace outlasts 200 moves on a host that wastes 50 ms on each") {
  for (const TimeLeft start :
       {TimeLeft{.remaining = 60s}, TimeLeft{.remaining = 30s}, TimeLeft{.remaining = 1h},
        TimeLeft{.remaining = 1s, .bonus = 1s}, TimeLeft{.remaining = 15s, .moves_to_go = 10}}) {
    TimeLeft clock = start;
    for (int move = 0; move < 200; ++move) {
      clock.remaining -= time_for_move(clock) + 50ms;
      REQUIRE(clock.remaining > 0ms);
      clock.remaining += clock.bonus;
      if (start.moves_to_go == 0) continue;
      if (--clock.moves_to_go == 0) {
        clock = {.remaining = clock.remaining + start.remaining, .moves_to_go = start.moves_to_go};
      }
    }
  }
  CHECK(time_for_move({.remaining = 60s}) > 500ms);
}

}  // namespace
}  // namespace flagfall::test
