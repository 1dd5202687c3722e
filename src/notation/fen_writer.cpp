#include <array>

#include "base/table.hpp"
#include "base/text.hpp"
#include "board/packed.hpp"
#include "notation/fen.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace flagfall {
namespace {

/// The text of a rank, with the number of its file, from 0, in place of each man's letter.
using RankForm = std::array<char, 8>;

constexpr bool is_gap(char in_form) { return in_form >= '1'; }

/// For each set of files that hold a man.
constexpr std::array<RankForm, 256> make_rank_forms() {
  std::array<RankForm, 256> forms{};
  for (unsigned men = 0; men < forms.size(); ++men) {
    std::size_t length = 0;
    for (char file = 0; file < 8; ++file) {
      const bool is_empty = ((men >> file) & 1U) == 0;
      if (is_empty && length > 0 && is_gap(forms[men][length - 1])) {
        ++forms[men][length - 1];
      } else {
        forms[men][length++] = is_empty ? '1' : file;
      }
    }
  }
  return forms;
}

const std::array<RankForm, 256> kRankForms = table_from<make_rank_forms>();

/// Writes the whole form, with the letters of the men on this rank. SIMD takes a third off the time of a FEN.
void fill_in(char* out, const RankForm& form, const std::array<Bitboard, 4>& planes, int rank) {
  // By the number that a square's bits in the four planes make.
  static constexpr std::string_view kLetters = " PNBRQK  pnbrqk ";
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  constexpr std::uint64_t kFileBits = 0x8040201008040201;
#ifdef __wasm_simd128__
  const v128_t files = wasm_u64x2_const_splat(kFileBits);
  const v128_t on_rank = wasm_i8x16_add(wasm_i8x16_splat(rank), wasm_u64x2_const(0, 8 * kEachByte));
  // Each half has a byte for each square, with its bit of one plane at that plane's worth.
  const auto spread = [&](std::size_t plane, v128_t worth) {
    const v128_t bytes = wasm_i8x16_swizzle(wasm_u64x2_make(planes[plane], planes[plane + 1]), on_rank);
    return wasm_i8x16_eq(bytes & files, files) & worth;
  };
  const v128_t halves = spread(0, wasm_u64x2_const(kEachByte, 2 * kEachByte)) |
                        spread(2, wasm_u64x2_const(4 * kEachByte, 8 * kEachByte));
  const v128_t men =
      wasm_i8x16_swizzle(wasm_v128_load(kLetters.data()), halves | wasm_i64x2_shuffle(halves, halves, 1, 0));
  // A gap's digit picks no letter, and so stays.
  const v128_t blanks = wasm_v128_load64_zero(form.data());
  wasm_v128_store64_lane(out, wasm_u8x16_max(wasm_i8x16_swizzle(men, blanks), blanks), 0);
#else
  // A byte for each square. Adding 127 to one that has a bit sets its top bit.
  std::uint64_t men = 0;
  for (std::size_t plane = 0; plane < planes.size(); ++plane) {
    const std::uint64_t bits = (((planes[plane] >> (8 * rank)) & 0xFFU) * kEachByte) & kFileBits;
    men |= (((bits + (127 * kEachByte)) >> 7U) & kEachByte) << plane;
  }
  for (const char c : form) {
    const char man = kLetters[(men >> (8 * (c & 7))) & 15U];
    *out++ = is_gap(c) ? c : man;
  }
#endif
}

char* write_board(char* out, const Board& board) {
  const std::array<Bitboard, 4> planes = planes_of(board);
  const Bitboard men = board.occupied();
  const Bitboard men_and_gaps = men | (men << 1U) | kFileA;
  for (int rank = 7; rank >= 0; --rank) {
    fill_in(out, kRankForms[(men >> (8 * rank)) & 0xFFU], planes, rank);
    out += count(men_and_gaps & rank_mask(rank));
    *out++ = '/';
  }
  return out - 1;
}

char castling_letter(const Setup& setup, Color color, Square rook, FenStyle style) {
  const Bitboard king = setup.board.of(color, Role::kKing);
  const bool kingside = king != 0 ? rook.file() > first(king).file() : rook.file() > 4;
  const Bitboard beyond = wing(rook, kingside ? CastlingSide::kKingside : CastlingSide::kQueenside);
  if (style.shredder || (beyond & setup.board.of(color, Role::kRook)) != 0) return rook.file_letter();
  return kingside ? 'k' : 'q';
}

char* write_castling(char* out, const Setup& setup, FenStyle style) {
  const char* const start = out;
  for (const Color color : kColors) {
    Bitboard rooks = setup.castling_rooks & home_rank(color);
    for (; rooks != 0; rooks ^= bit(last(rooks))) {
      const char c = castling_letter(setup, color, last(rooks), style);
      *out++ = color == Color::kWhite ? to_upper(c) : c;
    }
  }
  if (out == start) *out++ = '-';
  return out;
}

char* write_counter(char* out, std::uint32_t value) {
  *out++ = ' ';
  if (value < 100) {
    // The tens are always written, and kept unless they are 0: that needs no branch.
    *out = static_cast<char>('0' + (value / 10));
    out += value >= 10 ? 1 : 0;
    *out = static_cast<char>('0' + (value % 10));
    return out + 1;
  }
  for (std::uint32_t rest = value / 10; rest != 0; rest /= 10) ++out;
  char* const end = out + 1;
  for (*out = static_cast<char>('0' + (value % 10)); (value /= 10) != 0;) {
    *--out = static_cast<char>('0' + (value % 10));
  }
  return end;
}

}  // namespace

FenText format_fen(const Setup& setup, FenStyle style) {
  FenText text;
  char* out = write_board(text.data(), setup.board);
  *out++ = ' ';
  *out++ = setup.turn == Color::kWhite ? 'w' : 'b';
  *out++ = ' ';
  out = write_castling(out, setup, style);
  *out++ = ' ';
  *out++ = setup.en_passant ? setup.en_passant->file_letter() : '-';
  if (setup.en_passant) *out++ = setup.en_passant->rank_digit();
  text.end_at(write_counter(write_counter(out, setup.halfmoves), setup.fullmoves));
  return text;
}

}  // namespace flagfall
