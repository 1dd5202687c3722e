#pragma once

#include <array>
#include <cstdint>

// How WebAssembly is packed as text. It is a fifth smaller than gzip makes it.
//
// Each step is one byte, or a copy of what followed an earlier place in the same context: the same part of an
// instruction, after the same opcode. A step is told as answers to yes-or-no questions, whose chances each
// context learns, and the answers are range coded.
namespace flagfall::packing {

/// In all the parts of a module.
inline constexpr int kMostBytes = 1 << 19;

// A context is one of these, plus the last opcode or, outside the code, the top bits of the last byte.
inline constexpr int kOpcode = 0x000;
inline constexpr int kAlignment = 0x100;
inline constexpr int kNumber = 0x200;
inline constexpr int kMoreOfNumber = 0x300;
inline constexpr int kData = 0x400;
inline constexpr int kContexts = kData + 8;

/// What follows each opcode, over 256. Misreading a rare one does no harm, since both ends misread alike.
inline constexpr std::array<std::uint8_t, 256> kOperands = [] {
  std::array<std::uint8_t, 256> operands{};
  const auto fill = [&](int operand, int first, int last) {
    for (int opcode = first; opcode <= last; ++opcode) operands[opcode] = operand >> 8;
  };
  fill(kNumber, 0x02, 0x04);     // block, loop, if
  fill(kNumber, 0x0C, 0x0E);     // Branches
  fill(kNumber, 0x10, 0x10);     // call
  fill(kNumber, 0x20, 0x24);     // Locals and globals
  fill(kAlignment, 0x28, 0x3E);  // Loads and stores
  fill(kNumber, 0x41, 0x42);     // Constants
  fill(kNumber, 0xFC, 0xFD);     // Prefixes
  return operands;
}();

constexpr int context_after(int context, std::uint8_t byte) {
  if (context >= kData) return kData + (byte / 32);
  if (context < kAlignment) return (kOperands[byte] << 8) + byte;
  // A number ends with a byte below 128, and an alignment is followed by an offset.
  const int after_number = context < kNumber ? kNumber : kOpcode;
  return (byte >= 128 ? kMoreOfNumber : after_number) + (context & 0xFF);
}

// Each context has a row of questions. The first is whether to copy, and those about a byte come next.
inline constexpr int kLengthQuestions = 256;
inline constexpr int kDistanceQuestions = 272;
inline constexpr int kRow = 288;
/// For the low bits of numbers, which nothing foretells.
inline constexpr int kTossUp = kContexts * kRow;
inline constexpr int kQuestions = kTossUp + 1;

inline constexpr int kShortestCopy = 4;
/// A distance counts only the places in the same context.
inline constexpr int kFarthestCopy = 65'000;

/// What the answers to one question have taught.
class Lesson {
 public:
  /// The part of `range` that stands for no.
  [[nodiscard]] int share_of_no(int range) const { return (range >> 12) * (lean() + kEven); }

  void learn(bool answer) {
    const int answers = bits_ & 15;
    const int change = (((answer ? -kSurest : kSurest) - lean()) * kRates[answers]) >> 8;
    bits_ += (change * 16) + (answers < 15 ? 1 : 0);
  }

 private:
  static constexpr int kEven = 1 << 11;
  static constexpr int kSurest = kEven - 8;
  /// In 256ths. The first answers teach most.
  static constexpr std::array<std::uint8_t, 16> kRates{150, 95, 68, 53, 43, 36, 31, 27,
                                                       24,  21, 18, 16, 14, 12, 10, 8};

  /// From an even chance towards no.
  [[nodiscard]] int lean() const { return bits_ >> 4; }

  /// The lean, above four bits that count the answers.
  std::int16_t bits_ = 0;
};

/// Whenever the range is narrower than this, it is widened by a digit in base 64.
inline constexpr int kNarrowestRange = 1 << 24;

/// The digits run from '0' to 'p', less the backslash, so that no bundler or HTML parser escapes one.
constexpr char letter_of(int digit) { return static_cast<char>('0' + digit + ('0' + digit >= '\\' ? 1 : 0)); }
constexpr int digit_of(char letter) { return letter - '0' - (letter > '\\' ? 1 : 0); }

}  // namespace flagfall::packing
