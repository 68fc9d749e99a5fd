// What reading, writing, colouring and completing a script's text share: its lexemes, and the few rules that the schema
// of a step does not give. See docs/script-text.md.
#pragma once

#include "core/pattern/pattern.h"

#include <span>

namespace gloam::syntax {

constexpr std::string_view elseWord = "else";
constexpr std::string_view mutedWord = "muted";
constexpr std::string_view paramWord = "param";
constexpr std::string_view indentation = "    ";
constexpr std::string_view hangingIndentation = "  "; // of a step's further lines

struct Lexeme {
    enum class Kind { End, LineEnd, Word, Symbol, Quoted, OpenQuote, Color, Comment };

    Kind kind = Kind::End;
    std::string_view text; // as it stands in the source
    int line = 1;
    int column = 0; // in bytes

    /// Whether it is that word, in any letter case, or that symbol.
    bool is(std::string_view word) const;
    bool isLayout() const { return kind == Kind::LineEnd || kind == Kind::Comment; }
    bool endsStep() const;
    bool endsItem() const { return endsStep() || is(","); }
};

using Lexemes = std::span<const Lexeme>;

/// The last one is the End. Any text has lexemes: an OpenQuote is a quotation that its line does not close.
std::vector<Lexeme> lexemesOf(std::string_view text);
/// How many lexemes come before the end of the step or the first comma outside brackets.
std::size_t sizeOfValue(Lexemes lexemes);

std::string inQuotes(const std::string& text);
/// As a value: bare where the reader would take it back as it is.
std::string bareOrQuoted(const std::string& text);
/// Throws an Error if it has a bad escape.
std::string unquoted(const Lexeme& lexeme);

/// The choice of a field that `word` names.
std::optional<int> choiceNamed(const Field& field, const Lexeme& word);
/// All are but a step's kind, which is its first word, and the lists of steps, which are blocks.
bool isWrittenByName(const Field& field);
/// Null for any other word.
const Field* fieldNamed(const Schema& schema, const Lexeme& word);
/// Of those that apply to it.
Strings fieldNamesOf(const Step& step);
const Field& kindField();
/// The choice that follows the step's first word, as `ring` does in `fire ring 12`. Null if it has none.
const Field* variantField(const Step& step);
/// The field whose value comes next with no name, as 12 does there. Null if it has none.
const Field* leadField(const Step& step);
/// The field that takes a plain `name = value`. Null if it has none.
const Field* bindingsField(const Step& step);
/// Whether `lexemes`, in the place of the lead value, start with a field's name instead. So `wait until done` has a
/// field, while in `fire ring count - 1` the word is a variable.
bool startsWithField(const Step& step, Lexemes lexemes);

/// A short word that stands for the picture while the program runs.
std::string referenceTo(const Picture& picture);

} // namespace gloam::syntax
