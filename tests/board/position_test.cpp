#include <algorithm>
#include <set>
#include <vector>

#include "notation/san.hpp"
#include "support/chess.hpp"
#include "support/random.hpp"

namespace flagfall::test {
namespace {

/// The legal moves in SAN, sorted and separated by spaces.
std::string sorted_moves(std::string_view fen) {
  const Position start = position(fen);
  std::set<std::string> sans;
  for (const Move move : start.legal_moves()) sans.insert(format_san(start, move).str());
  std::string all;
  for (const std::string& san : sans) all += (all.empty() ? "" : " ") + san;
  return all;
}

bool allows(std::string_view fen, std::string_view move) {
  return parse_move(position(fen), move).has_value();
}

std::string fen_after(std::string_view fen, std::string_view moves) {
  return format_fen(after(position(fen), moves)).str();
}

TEST_CASE("a pinned piece still attacks (FIDE 3.1.3)") {
  CHECK_FALSE(allows("4k3/4n3/8/8/3K4/8/8/4R3 w - -", "Kd5"));
  CHECK(allows("4k3/4n3/8/8/3K4/8/8/4R3 w - -", "Kc5"));
}

TEST_CASE("only the king can answer a double check, and not along the checking line") {
  CHECK(sorted_moves("4r1k1/8/8/8/8/5n2/6B1/4K3 w - -") == "Kd1 Kf1 Kf2");
  CHECK_FALSE(allows("4r1k1/8/8/8/8/8/4K3/8 w - -", "Ke1"));
}

TEST_CASE("castling needs safe squares for the king alone (FIDE 3.8.2)") {
  CHECK_FALSE(allows("1r2k3/8/b7/8/8/8/8/R3K2R w KQ -", "O-O"));
  CHECK(allows("1r2k3/8/b7/8/8/8/8/R3K2R w KQ -", "O-O-O"));
  CHECK_FALSE(allows("4k3/8/8/8/8/8/8/RN2K2R w KQ -", "O-O-O"));
  CHECK_FALSE(allows("1k2r3/8/8/8/8/8/8/R3K2R w KQ -", "O-O"));
}

TEST_CASE("a castling right ends when its king or rook moves or the rook is taken") {
  constexpr std::string_view kBoth = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
  CHECK(fen_after(kBoth, "Rxh8") == "r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 1");
  CHECK(fen_after(kBoth, "Ke2 Rb8 Ke1 Ra8") == "r3k2r/8/8/8/8/8/8/R3K2R w k - 4 3");
  CHECK(fen_after(kBoth, "O-O O-O-O") == "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
}

TEST_CASE("Chess960 castling may move one piece only, and may uncover a check") {
  CHECK(fen_after("4k3/8/8/8/8/8/8/6KR w H -", "O-O") == "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
  CHECK(fen_after("k7/8/8/8/8/8/8/5KR1 w G -", "O-O") == "k7/8/8/8/8/8/8/5RK1 b - - 1 1");
  CHECK(sorted_moves("4k3/8/8/8/8/8/8/rR1K4 w B -") == "Kc1 Kc2 Kd2 Ke1 Ke2 Rc1 Rxa1");
}

TEST_CASE("en passant lasts one move, may answer a check and must not expose the king") {
  constexpr std::string_view kBefore = "4k3/1p6/8/2P5/8/8/8/4K3 b - -";
  CHECK(fen_after(kBefore, "b5 cxb6") == "4k3/8/1P6/8/8/8/8/4K3 b - - 0 2");
  CHECK_FALSE(allows(fen_after(kBefore, "b5 Ke2 Ke7"), "cxb6"));
  CHECK(allows("8/8/8/2k5/3Pp3/8/8/4K3 b - d3", "exd3"));
  CHECK(fen_after("8/2p5/8/KP5r/8/8/8/4k3 b - -", "c5") == "8/8/8/KPp4r/8/8/8/4k3 w - - 0 2");
}

TEST_CASE("a pawn on the last rank becomes one of four pieces (FIDE 3.7.3.3)") {
  constexpr std::string_view kBefore = "8/5P1k/5K2/8/8/8/8/8 w - -";
  CHECK(sorted_moves(kBefore).ends_with("f8=B f8=N+ f8=Q f8=R"));
  CHECK(after(position(kBefore), "f8=Q").is_stalemate());
  CHECK(after(position(kBefore), "f8=R Kh6 Rh8").is_checkmate());
}

TEST_CASE("a crowded board has more than 256 moves") {
  CHECK(position("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -").legal_moves().size() > 256);
}

TEST_CASE("play refuses an illegal move") {
  CHECK(code_of(Position().play(Move::normal(Square(4, 1), Square(4, 4)))) == "illegal-move");
  CHECK(code_of(Position().play(Move::null())) == "illegal-move");
  CHECK(must(Position().play(Move::normal(Square(4, 1), Square(4, 3)))) == after(Position(), "e4"));
}

TEST_CASE("positions are the same when placement, turn and usable rights are (FIDE 9.2.3)") {
  const Position again = after(Position(), "Nf3 Nf6 Ng1 Ng8");
  CHECK(same_position(again, Position()));
  CHECK(position_hash(again) == position_hash(Position()));
  const Position kings_moved = after(Position(), "e4 e5 Ke2 Ke7 Ke1 Ke8");
  CHECK_FALSE(same_position(kings_moved, after(Position(), "e4 e5")));
  CHECK(position_hash(kings_moved) != position_hash(after(Position(), "e4 e5")));
}

TEST_CASE("the short cuts to a check and to a count of moves agree with playing and listing, on any set-up") {
  Random random(5);
  int checks = 0;
  for (int round = 0; round < 20'000; ++round) {
    Setup setup{.castling_rooks = kEndRanks, .turn = random.pick(kColors), .chess960 = true};
    for (int men = random.below(20); men > 0; --men) {
      setup.board.put(Square(random.below(64)),
                      {.color = random.pick(kColors), .role = Role(random.below(5))});
    }
    for (const Color color : kColors)
      setup.board.put(Square(random.below(64)), {.color = color, .role = Role::kKing});
    setup.en_passant = Square(random.below(8), relative_rank(setup.turn, 5));
    drop_unusable_rights(setup);

    const MoveList moves = legal_moves(setup);
    const int few = random.below(12);
    if (has_more_moves_than(setup, few) != (std::ssize(moves) > few)) FAIL(format_fen(setup).str());
    for (const Move move : moves) {
      const CheckMark mark = check_mark(setup, move);
      if (CheckMark(describe_san(setup, move).mark) != mark) FAIL(format_fen(setup).str());
      checks += mark == CheckMark::kNone ? 0 : 1;
    }
  }
  CHECK(checks > 10'000);
}

TEST_CASE("the 960 arrays differ, with bishops on both colours and the king between the rooks") {
  std::set<std::string> arrays;
  for (int id = 0; id < 960; ++id) {
    const Position start = must(Position::chess960(id));
    const Bitboard rooks = start.board().of(Color::kWhite, Role::kRook);
    REQUIRE(count(start.board().of(Color::kWhite, Role::kBishop) & kDarkSquares) == 1);
    REQUIRE(contains(between(first(rooks), last(rooks)), start.board().king(Color::kWhite)));
    arrays.insert(format_fen(start).str());
  }
  CHECK(arrays.size() == 960);
  CHECK(format_fen(must(Position::chess960(0))).view().starts_with("bbqnnrkr/"));
  CHECK(format_fen(must(Position::chess960(518))).view() == kStart);
  CHECK(format_fen(must(Position::chess960(959))).view().starts_with("rkrnnqbb/"));
  CHECK(code_of(Position::chess960(960)) == "invalid-argument");
}

}  // namespace
}  // namespace flagfall::test
