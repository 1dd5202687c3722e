#include "opponent/search.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "notation/uci.hpp"
#include "support/chess.hpp"

namespace flagfall::test {
namespace {

using namespace engine;

Analysis searched(const Position& from, const SearchOptions& options, std::span<const Position> earlier = {},
                  std::span<const Move> allowed = {}) {
  Search search(from, options, earlier, allowed);
  search.advance();
  return search.analysis();
}

Analysis analysed(const Position& from, std::span<const Position> earlier = {}) {
  return searched(from, {.level = std::nullopt, .nodes = 20'000}, earlier);
}

std::string first_move(const Position& from, const Analysis& analysis) {
  return std::string(std::string_view(format_uci(from, analysis.line.at(0))));
}

/// With how many of 60 seeds a level chooses this move, on a small budget.
int times_chosen(std::string_view fen, std::string_view move, int level) {
  const Position from = position(fen);
  int times = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    times += first_move(from, searched(from, {.level = level, .nodes = 300, .seed = seed})) == move;
  }
  return times;
}

TEST_CASE("the search finds a mate, and counts it in moves from White's side") {
  struct Row {
    std::string_view fen, move;
    int mate;
  };
  for (const Row& row : {
           Row{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", 1},
           Row{"r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1", "a8a1", -1},
           Row{"5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "d5g8", 2},
           Row{"6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f7f8n", 1},
           Row{"7k/8/6K1/8/8/8/8/R7 b - - 0 1", "h8g8", 1},
           // Mate comes before the fifty-move count.
           Row{"6k1/5ppp/8/8/8/8/7P/R3K3 w - - 99 80", "a1a8", 1},
       }) {
    INFO(row.fen);
    const Analysis analysis = analysed(position(row.fen));
    CHECK(first_move(position(row.fen), analysis) == row.move);
    CHECK(analysis.mate == row.mate);
  }
}

TEST_CASE("the search forks, and leaves a guarded pawn alone") {
  const Position fork = position("q3k3/7p/8/3N4/8/8/5PPP/6K1 w - - 0 1");
  CHECK(first_move(fork, analysed(fork)) == "d5c7");
  const Position bait = position("4k3/2p5/3p4/8/8/8/3Q4/4K3 w - - 0 1");
  CHECK(first_move(bait, analysed(bait)) != "d2d6");
}

TEST_CASE("it castles in Chess960 when that mates") {
  const Position start = must(parse_fen("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", true));
  const Position blocked = must(parse_fen("2rkr3/2p1p3/8/8/8/8/8/RK6 w - - 0 1", true));
  CHECK(first_move(start, analysed(start)) == "b1a1");
  CHECK(analysed(start).mate == 1);
  CHECK(analysed(blocked).mate != 1);
}

TEST_CASE("the losing side takes a third repetition, and the winning side avoids it") {
  std::vector<Position> line{position("6k1/8/8/8/8/8/PP6/KQ6 w - - 0 60")};
  for (const std::string_view move : {"Qc1", "Kh8", "Qb1", "Kg8", "Qc1", "Kh8", "Qb1"}) {
    line.push_back(after(line.back(), move));
  }
  const Analysis drawing = analysed(line.back(), std::span(line).first(7));
  CHECK(first_move(line.back(), drawing) == "h8g8");
  CHECK((drawing.centipawns == 0 && !drawing.mate));
  const Analysis winning = analysed(line[6], std::span(line).first(6));
  CHECK(first_move(line[6], winning) != "c1b1");
}

TEST_CASE("the winning side moves a pawn before the fiftieth move") {
  const Position late = position("8/8/3k4/8/8/8/P7/K6R w - - 99 100");
  CHECK(first_move(late, analysed(late)).starts_with("a2"));
}

TEST_CASE("a queen, a rook or two bishops mate within fifty moves, at the weakest level too") {
  for (const std::string_view fen :
       {"8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "kr6/8/8/8/3K4/8/8/8 b - - 0 1", "8/8/8/3k4/8/8/8/KBB5 w - - 0 1"}) {
    INFO(fen);
    std::vector<Position> earlier;
    Position now = position(fen);
    while (!now.legal_moves().empty() && now.setup().halfmoves < 100) {
      const bool hunting = earlier.size() % 2 == 0;
      const Move move =
          searched(now, {.level = hunting ? 1 : 8, .nodes = hunting ? 10'000 : 2000}, earlier).line[0];
      earlier.push_back(std::exchange(now, now.after_unchecked(move)));
    }
    CHECK(now.is_checkmate());
  }
}

TEST_CASE("where a search stops and goes on makes no difference") {
  const Position middle = after({}, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6");
  const SearchOptions options{.nodes = 8000, .seed = 5};
  const Analysis whole = searched(middle, options);
  CHECK(whole.nodes == 8000);
  for (const int step : {1, 37, 5000}) {
    Search search(middle, options);
    while (!search.advance(step)) REQUIRE(search.analysis().nodes % step == 0);
    CHECK(search.analysis().line == whole.line);
    CHECK(search.analysis().centipawns == whole.centipawns);
  }
}

TEST_CASE("every level gives a legal line on any budget, however crowded the board") {
  for (const std::string_view fen :
       {kStart,
        std::string_view("knqqqqqq/ppqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQPP/QQQQQQNK w - - 0 1"),
        std::string_view("7k/8/8/8/8/8/6q1/7K w - - 0 1")}) {
    for (int level = 0; level <= 9; ++level) {
      for (const int nodes : {0, 1, 500}) {
        Position now = position(fen);
        const Analysis analysis = searched(now, {.level = level, .nodes = nodes});
        REQUIRE_FALSE(analysis.line.empty());
        CHECK(analysis.nodes <= nodes);
        for (const Move move : analysis.line) now = must(now.play(move));
      }
    }
  }
}

TEST_CASE("a memory lets the next search go deeper, and a weak level leaves it alone") {
  const Position middle = after({}, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6");
  Memory memory;
  const SearchOptions options{.nodes = 10'000, .memory = &memory};
  searched(middle, {.level = 6, .memory = &memory});
  CHECK(memory.table.find(position_hash(middle), 0).bound == Bound::kNone);
  const int first_depth = searched(middle, options).depth;
  searched(middle, options);
  CHECK(searched(middle, options).depth > first_depth);
}

TEST_CASE("a finished position has no line") { CHECK(searched(after({}, "f3 e5 g4 Qh4"), {}).line.empty()); }

TEST_CASE("only allowed moves are chosen") {
  const Position mating = position("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  const std::array allowed{must(parse_move(mating, "Kd1"))};
  CHECK(searched(mating, {.nodes = 500}, {}, allowed).line[0] == allowed[0]);
}

TEST_CASE("the opening varies with the seed, at the top level too") {
  std::set<std::string> moves;
  for (std::uint32_t seed = 0; seed < 12; ++seed)
    moves.insert(first_move({}, searched({}, {.nodes = 3000, .seed = seed})));
  CHECK(moves.size() >= 3);
}

TEST_CASE("a weak level misses a far capture more often than a near one, and the top level neither") {
  const std::string_view far = "k7/pp4B1/8/8/8/8/1r4PP/7K w - - 0 30";
  const std::string_view near = "k7/pp6/8/2r5/3B4/8/6PP/7K w - - 0 30";
  CHECK(times_chosen(far, "g7b2", 1) + 15 < times_chosen(near, "d4c5", 1));
  CHECK(times_chosen(far, "g7b2", 8) == 60);
}

TEST_CASE("from level 4 on a mate in one is always played, and level 1 may miss it") {
  for (const auto& [fen, mate] : {std::pair{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8"},
                                  std::pair{"4k3/q7/8/8/8/6p1/6PP/7K b - - 0 40", "a7a1"}}) {
    CAPTURE(fen);
    CHECK(times_chosen(fen, mate, 1) < 60);
    for (int level = 4; level <= 8; ++level) CHECK(times_chosen(fen, mate, level) == 60);
  }
}

}  // namespace
}  // namespace flagfall::test
