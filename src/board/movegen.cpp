#include "board/movegen.hpp"

#include "board/castling.hpp"
#include "board/legality.hpp"
#include "board/play.hpp"

// One generator hands whole sets of targets to a sink, which either lists or counts them. Every move that it
// gives is legal: checks and pins narrow the targets beforehand.
namespace flagfall {
namespace {

struct Lister {
  MoveList& list;

  void piece(Square from, Bitboard targets) const {
    for (const Square to : Squares(targets)) list.push_back(Move::normal(from, to));
  }
  void pawns(int step, Bitboard targets) const {
    for (const Square to : Squares(targets & ~kEndRanks)) list.push_back(Move::normal(to.offset(-step), to));
    for (const Square to : Squares(targets & kEndRanks)) {
      for (const Role role : kPromotionRoles) list.push_back(Move::promoting(to.offset(-step), to, role));
    }
  }
  void single(Move move) const { list.push_back(move); }
};

struct Counter {
  int total = 0;

  void piece(Square /*from*/, Bitboard targets) { total += count(targets); }
  void pawns(int /*step*/, Bitboard targets) {
    total += count(targets) + ((static_cast<int>(kPromotionRoles.size()) - 1) * count(targets & kEndRanks));
  }
  void single(Move /*move*/) { ++total; }
};

/// What the safety of the king asks of the other pieces.
struct KingSafety {
  Square king;
  Bitboard checkers = 0;
  Bitboard pinned = 0;
  /// Where a move must land: anywhere, or in check on the checker or its line.
  Bitboard evasions = kAllSquares;
};

[[gnu::always_inline]] inline KingSafety king_safety(const Board& board, Color us, Square king) {
  const Bitboard theirs = board.of(opponent(us));
  KingSafety safety{.king = king};
  safety.checkers = theirs & ((knight_attacks(king) & board.of(Role::kKnight)) |
                              (pawn_attacks(us, bit(king)) & board.of(Role::kPawn)) |
                              (king_attacks(king) & board.of(Role::kKing)));
  Bitboard check_line = 0;
  for (const Square sniper : Squares(board.snipers(king, opponent(us)))) {
    const Bitboard line = between(king, sniper);
    const Bitboard blockers = line & board.occupied();
    if (blockers == 0) {
      safety.checkers |= bit(sniper);
      check_line = line;
    } else if (!more_than_one(blockers)) {
      safety.pinned |= blockers;
    }
  }
  if (safety.checkers != 0)
    safety.evasions = more_than_one(safety.checkers) ? 0 : safety.checkers | check_line;
  return safety;
}

template <class Sink>
[[gnu::always_inline]] inline void king_moves(const Setup& setup, Square king, Bitboard among, Sink& sink) {
  const Board& board = setup.board;
  const Color us = setup.turn;
  const Bitboard steps = king_attacks(king) & ~board.of(us) & among;
  Bitboard rooks = 0;
  Bitboard must_be_safe = steps;
  for (const Square rook : Squares(setup.castling_rooks & board.of(us) & among)) {
    const Move castling = Move::castling(king, rook);
    if (!castling_path_is_clear(castling, board.occupied())) continue;
    rooks |= bit(rook);
    must_be_safe |= king_path(castling);
  }
  if (must_be_safe == 0) return;

  // The king must not shelter behind itself from a slider.
  const Bitboard attacked = board.attacked_by(opponent(us), board.occupied() ^ bit(king), must_be_safe);
  sink.piece(king, steps & ~attacked);
  for (const Square rook : Squares(rooks)) {
    const Move castling = Move::castling(king, rook);
    if ((king_path(castling) & attacked) == 0 && uncovered_by_castling(board, us, castling) == 0) {
      sink.single(castling);
    }
  }
}

template <class Sink>
[[gnu::always_inline]] inline void pawn_moves(const Setup& setup, const KingSafety& safety, Sink& sink) {
  const Board& board = setup.board;
  const Color us = setup.turn;
  const bool white = us == Color::kWhite;
  const Bitboard pawns = board.of(us, Role::kPawn) & ~home_rank(opponent(us));
  // A pinned pawn keeps the one direction that lies on the line to its king.
  const auto advance = [&](int step, Bitboard line) {
    return rotated(pawns & (~safety.pinned | line), step);
  };

  const int ahead = pawn_step(us);
  const Bitboard empty = ~board.occupied();
  const Bitboard once = advance(ahead, file_mask(safety.king.file())) & empty;
  const Bitboard twice = rotated(once & rank_mask(relative_rank(us, 2)), ahead) & empty;
  sink.pawns(ahead, once & safety.evasions);
  sink.pawns(2 * ahead, twice & safety.evasions & ~kEndRanks);

  const Bitboard prey = board.of(opponent(us)) & safety.evasions;
  const int rising = white ? 9 : -9;
  const int falling = white ? 7 : -7;
  sink.pawns(rising, advance(rising, diagonal(safety.king)) & prey & ~(white ? kFileA : kFileH));
  sink.pawns(falling, advance(falling, antidiagonal(safety.king)) & prey & ~(white ? kFileH : kFileA));

  if (!setup.en_passant) return;
  for (const Square from : Squares(en_passant_capturers(setup))) {
    sink.single(Move::en_passant(from, *setup.en_passant));
  }
}

template <class Sink>
[[gnu::always_inline]] inline void piece_moves(const Setup& setup, const KingSafety& safety, Sink& sink) {
  const Board& board = setup.board;
  const Bitboard occupied = board.occupied();
  const Bitboard ours = board.of(setup.turn);
  const Bitboard targets = ~ours & safety.evasions;
  const Bitboard free = ours & ~safety.pinned;

  for (const Square from : Squares(free & board.of(Role::kKnight))) {
    sink.piece(from, knight_attacks(from) & targets);
  }
  for (const Square from : Squares(free & board.diagonal_sliders())) {
    sink.piece(from, bishop_attacks(from, occupied) & targets);
  }
  for (const Square from : Squares(free & board.straight_sliders())) {
    sink.piece(from, rook_attacks(from, occupied) & targets);
  }
  const Bitboard sliders = board.diagonal_sliders() | board.straight_sliders();
  for (const Square from : Squares(ours & safety.pinned & sliders)) {
    const Piece piece{.color = setup.turn, .role = board.role_on(from)};
    sink.piece(from, attacks(piece, from, occupied) & targets & line_through(safety.king, from));
  }
}

/// May stop once the count is over `enough`. The king comes last, as its moves cost most to find.
[[gnu::noinline]] int count_moves(const Setup& setup, int enough) {
  const Bitboard king = setup.board.of(setup.turn, Role::kKing);
  const KingSafety safety = king != 0 ? king_safety(setup.board, setup.turn, first(king)) : KingSafety{};
  Counter counter;
  pawn_moves(setup, safety, counter);
  if (counter.total > enough) return counter.total;
  piece_moves(setup, safety, counter);
  if (counter.total <= enough && king != 0) king_moves(setup, safety.king, kAllSquares, counter);
  return counter.total;
}

[[gnu::always_inline]] inline MoveList list_moves(const Setup& setup, Bitboard among) {
  MoveList list;
  Lister lister{list};
  KingSafety safety;
  if (const Bitboard king = setup.board.of(setup.turn, Role::kKing); king != 0) {
    safety = king_safety(setup.board, setup.turn, first(king));
    king_moves(setup, safety.king, among, lister);
  }
  safety.evasions &= among;
  pawn_moves(setup, safety, lister);
  piece_moves(setup, safety, lister);
  return list;
}

}  // namespace

// Defined beside the generator, so that the compiler can inline it there.
Bitboard Board::attacked_by(Color side, Bitboard blockers, Bitboard among) const {
  const Bitboard men = of(side);
  Bitboard attacked = pawn_attacks(side, men & of(Role::kPawn));
  for (const Square from : Squares(men & of(Role::kKing))) attacked |= king_attacks(from);
  for (const Square from : Squares(men & of(Role::kKnight))) attacked |= knight_attacks(from);
  for (const Square from : Squares(men & diagonal_sliders())) {
    if ((bishop_rays(from) & among) != 0) attacked |= bishop_attacks(from, blockers);
  }
  for (const Square from : Squares(men & straight_sliders())) {
    if ((rook_rays(from) & among) != 0) attacked |= rook_attacks(from, blockers);
  }
  return attacked & among;
}

MoveList legal_moves(const Setup& setup) { return list_moves(setup, kAllSquares); }

MoveList legal_moves_to(const Setup& setup, Bitboard targets) { return list_moves(setup, targets); }

int count_legal_moves(const Setup& setup) { return count_moves(setup, MoveList::kCapacity); }

bool has_more_moves_than(const Setup& setup, int few) { return count_moves(setup, few) > few; }

std::uint64_t perft(const Setup& setup, int depth) {
  if (depth <= 0) return 1;
  if (depth == 1) return static_cast<std::uint64_t>(count_legal_moves(setup));
  std::uint64_t total = 0;
  for (const Move move : legal_moves(setup)) {
    const Setup next = after_unchecked(setup, move);
    total += depth == 2 ? static_cast<std::uint64_t>(count_legal_moves(next)) : perft(next, depth - 1);
  }
  return total;
}

}  // namespace flagfall
