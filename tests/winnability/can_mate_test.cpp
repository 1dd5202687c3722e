#include "winnability/can_mate.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <sstream>
#include <string>
#include <tuple>

#include "notation/uci.hpp"
#include "support/random.hpp"
#include "winnability/forced_mate.hpp"
#include "winnability/oracle.hpp"
#include "winnability/queries.hpp"

namespace flagfall::test {
namespace {

/// Whether the verdict is the one given, with a line that replays after a yes.
bool is_decided_as(bool can, const Position& root, Color winner) {
  const MateVerdict result = can_mate(root, winner);
  if (!can) return result.verdict == Verdict::kNo;
  return result.verdict == Verdict::kYes && replays_to_mate(root, result.line, winner);
}

/// Checks both sides of each labelled position, reflected by `flip`.
void check_labels(const std::vector<std::string>& lines, int flip) {
  for (const std::string& line : lines) {
    const Position original = position(line.substr(3));
    if ((flip & 7) != 0 && original.setup().castling_rooks != 0) continue;
    const Position root = must(Position::from_setup(reflected(original, flip)));
    for (const Color color : kColors) {
      const Color winner = (flip & 56) != 0 ? opponent(color) : color;
      const bool can = line[static_cast<std::size_t>(color)] != '-';
      if (!is_decided_as(can, root, winner))
        FAIL_CHECK("wrong or unknown for " << name(winner) << " in " << fen_of(root));
    }
  }
}

TEST_CASE("each side is found able to mate or not, in every reflection of a position") {
  for (const int flip : {0, 7, 56, 63}) check_labels(own_positions(), flip);
}

TEST_CASE("every position from real games is decided as labelled") {
  check_labels(lines_of(corpus_file("winnability/real-games.txt")), 0);
  for (const std::string& fen : lines_of(corpus_file("winnability/drawn-flags.txt"))) {
    const Position flagged = position(fen);
    if (!is_decided_as(false, flagged, opponent(flagged.turn()))) FAIL_CHECK(fen);
  }
}

TEST_CASE("every extra-hard position is decided as labelled") {
  check_labels(lines_of(corpus_file("winnability/extra-hard.txt")), 0);
}

TEST_CASE("every hard position is decided as labelled, in every reflection", "[.hard]") {
  for (const int flip : {0, 7, 56, 63}) check_labels(lines_of(corpus_file("winnability/hard.txt")), flip);
}

TEST_CASE("a no gives its reason") {
  const auto [fen, reason, text] = GENERATE(table<const char*, NoMateReason, const char*>({
      {"7k/8/8/8/8/8/5PPP/r5K1 w - -", NoMateReason::kCheckmated, "checkmated"},
      {"7k/5Q2/6K1/8/8/8/8/8 b - -", NoMateReason::kStalemate, "stalemate"},
      {"7k/8/8/8/8/8/8/KB6 w - -", NoMateReason::kMaterial, "material"},
      {"4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -", NoMateReason::kBlockade, "blocked"},
      {"7k/6Q1/8/8/8/8/8/K7 b - -", NoMateReason::kForced, "every line"},
      {"8/4b3/7p/1k3p1P/5p2/b1b2PpK/6P1/8 b - -", NoMateReason::kExhausted, "any of the positions"},
  }));
  INFO(fen);
  const MateVerdict result = can_mate(position(fen), Color::kWhite);
  CHECK(result.verdict == Verdict::kNo);
  CHECK(result.reason == reason);
  CHECK(explain(reason, Color::kWhite).starts_with("White "));
  CHECK(explain(reason, Color::kWhite).contains(text));
}

TEST_CASE("a mate on the board counts, even by men that could never bring it about") {
  const Position mated = position("8/8/8/8/8/2b1k1b1/8/3RKR2 w - -");
  CHECK(lacks_mating_material(mated.board(), Color::kBlack));
  CHECK(can_mate(mated, Color::kBlack, 0) == MateVerdict{.verdict = Verdict::kYes});
  CHECK_FALSE(is_provably_dead(mated));
}

TEST_CASE("a pawn that can never move or promote may still be the man that mates") {
  const Position mated = position("8/8/6p1/6Pk/6PP/6PP/8/K7 b - -");
  REQUIRE(mated.is_checkmate());
  CHECK_FALSE(winnability::is_blockaded(mated, Color::kWhite));
  CHECK(winnability::is_blockaded(mated, Color::kBlack));
}

TEST_CASE("queens never hem in their king so that a lone knight mates it") {
  // Any further queen could only block the line of another by attacking the knight itself.
  int checks = 0;
  for (const Square king : Squares(kAllSquares)) {
    for (const Square knight : Squares(knight_attacks(king))) {
      for (const Square helper : Squares(~(king_attacks(king) | bit(king) | bit(knight)))) {
        Setup setup{.turn = Color::kBlack};
        setup.board.put(king, {.color = Color::kBlack, .role = Role::kKing});
        setup.board.put(knight, {.color = Color::kWhite, .role = Role::kKnight});
        setup.board.put(helper, {.color = Color::kWhite, .role = Role::kKing});
        setup.board.toggle({.color = Color::kBlack, .role = Role::kQueen},
                           king_attacks(king) & ~king_attacks(helper) & ~knight_attacks(knight));
        if (count_legal_moves(setup) == 0) FAIL_CHECK(fen_of(setup));
        ++checks;
      }
    }
  }
  CHECK(checks > 10'000);
}

TEST_CASE("a budget that runs out gives unknown, and slices change nothing") {
  for (const std::string& line : own_positions()) {
    INFO(line);
    const Position root = position(line.substr(3));
    const MateVerdict whole = can_mate(root, Color::kWhite);
    MateSearch search(root, Color::kWhite);
    while (!search.advance(0)) REQUIRE(search.verdict().verdict == Verdict::kUnknown);
    CHECK(search.verdict() == whole);
    CHECK(search.advance(1));
    CHECK(can_mate(root, Color::kWhite, whole.nodes) == whole);
    if (whole.nodes > 0)
      CHECK(can_mate(root, Color::kWhite, whole.nodes - 1) == MateVerdict{.nodes = whole.nodes - 1});
  }
}

TEST_CASE("no position occurs twice in a mating line") {
  for (const std::string& line : own_positions()) {
    std::vector<Position> passed{position(line.substr(3))};
    for (const Move move : can_mate(passed[0], Color::kBlack).line) {
      const Position next = passed.back().after_unchecked(move);
      if (std::ranges::any_of(passed, [&](const Position& earlier) { return same_position(earlier, next); }))
        FAIL(line);
      passed.push_back(next);
    }
    CHECK(is_mate_by(passed.back(), Color::kBlack) == (line[1] == 'B'));
  }
}

// tests/api/winnability.test.js holds WebAssembly to the same file.
TEST_CASE("verdicts, lines and node counts are the same on every platform") {
  for (const std::string& row : lines_of(FLAGFALL_FIXTURES "/winnability/recorded.txt")) {
    const std::string fen = row.substr(0, row.find(';'));
    const Position root = position(fen);
    const MateVerdict result = can_mate(root, Color::kWhite);
    std::ostringstream found;
    found << fen << ';' << result.nodes << ';';
    for (const Move move : result.line) found << ' ' << std::string_view(format_uci(root, move));
    CHECK(found.str() == row);
  }
}

TEST_CASE("the quick test finds the dead positions, and no others") {
  for (const std::string& line : own_positions()) {
    INFO(line);
    CHECK(is_provably_dead(position(line.substr(3))) == line.starts_with("--"));
  }
}

TEST_CASE("with no pawns and men in a corner, the quick test finds what a search does") {
  Random random(9);
  int dead = 0;
  for (int round = 0; round < 3000; ++round) {
    Setup setup{.turn = random.pick(kColors)};
    const auto put = [&](Color color, Role role) {
      setup.board.put(Square(random.below(4), random.below(4)), {.color = color, .role = role});
    };
    for (int pieces = 1 + random.below(2); pieces > 0; --pieces)
      put(random.pick(kColors), random.pick(kPromotionRoles));
    for (const Color color : kColors) put(color, Role::kKing);
    const Result<Position> crowded = Position::from_setup(setup);
    if (!crowded) continue;
    const auto cannot_mate = [&](Color color) {
      return can_mate(*crowded, color, 2000).verdict == Verdict::kNo;
    };
    if (!cannot_mate(Color::kWhite) || !cannot_mate(Color::kBlack)) continue;
    if (!is_provably_dead(*crowded)) FAIL_CHECK(format_fen(*crowded).str());
    dead += lacks_mating_material(setup.board, opponent(setup.turn)) ? 0 : 1;
  }
  CHECK(dead > 5);
}

TEST_CASE("the quick test calls no position dead that the corpus labels alive") {
  for (const char* file : {"winnability/hard.txt", "winnability/real-games.txt"}) {
    for (const std::string& line : lines_of(corpus_file(file))) {
      if (!line.starts_with("--") && is_provably_dead(position(line.substr(3)))) FAIL_CHECK(line);
    }
  }
}

TEST_CASE("a forced mate holds against every defence (US Chess 14E)") {
  const auto [fen, forced] = GENERATE(table<const char*, bool>({
      {"8/8/8/8/8/p7/2K5/k1N5 b - -", true},
      {"8/8/8/8/8/p2N4/k1K5/8 w - -", true},
      {"8/8/8/8/p7/8/2KN4/k7 b - -", false},
      {"8/1N6/8/p7/8/p7/2K5/k7 b - -", true},
      {"6bk/8/6K1/8/8/8/8/2B5 w - -", true},
      {"k7/8/1Kn5/3N4/8/8/8/8 b - -", false},
      {"1k6/3N4/1K6/3N4/8/8/8/8 b - -", false},
      {"k7/3N4/1K6/3N4/8/8/8/8 w - -", true},
      {"R6k/8/7K/8/8/8/8/8 b - -", true},
      {"7k/5Q2/6K1/8/8/8/8/8 b - -", false},
  }));
  INFO(fen);
  CHECK((can_force_mate(position(fen), Color::kWhite) == Verdict::kYes) == forced);
}

TEST_CASE("the forced-mate search tells a refutation from a spent budget") {
  CHECK(can_force_mate(position("7k/6Q1/8/8/8/8/8/K7 b - -"), Color::kWhite) == Verdict::kNo);
  CHECK(can_force_mate(position("8/8/8/8/8/p7/2K5/k1N5 b - -"), Color::kWhite, 1) == Verdict::kUnknown);
  CHECK(can_force_mate(Position(), Color::kWhite, 5000) == Verdict::kUnknown);
}

bool minimax_mates(const Position& root, int plies) {
  if (plies == 0 || root.legal_moves().empty()) return is_mate_by(root, Color::kWhite);
  const auto mates = [&](Move move) { return minimax_mates(root.after_unchecked(move), plies - 1); };
  return root.turn() == Color::kWhite ? std::ranges::any_of(root.legal_moves(), mates)
                                      : std::ranges::all_of(root.legal_moves(), mates);
}

TEST_CASE("the forced-mate search finds each short mate that plain minimax finds") {
  Random random(1);
  int mates = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    Setup setup{.turn = random.pick(kColors)};
    const auto scatter = [&](Color color, Role role, int width) {
      const int file = random.below(width);
      setup.board.put(Square(file, random.below(width)), {.color = color, .role = role});
    };
    scatter(Color::kBlack, random.below(2) == 0 ? Role::kPawn : Role::kBishop, 4);
    scatter(Color::kWhite, Role::kKnight, 6);
    scatter(Color::kWhite, Role::kKing, 3);
    scatter(Color::kBlack, Role::kKing, 2);
    const Result<Position> root = Position::from_setup(setup);
    if (!root || !minimax_mates(*root, 5)) continue;
    ++mates;
    if (can_force_mate(*root, Color::kWhite) != Verdict::kYes) FAIL_CHECK(fen_of(*root));
  }
  CHECK(mates > 20);
}

}  // namespace
}  // namespace flagfall::test
