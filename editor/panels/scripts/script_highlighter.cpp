#include "editor/panels/scripts/script_highlighter.h"

#include "core/base/number_text.h"
#include "core/files/script_syntax.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

constexpr int darkestLegibleGrey = 90;

/// Tells what each lexeme of a line is from those before it.
class LineColorer {
public:
    /// `goesOn` if the line continues the step above it.
    explicit LineColorer(bool goesOn) : m_place(goesOn ? Place::Item : Place::Start) {}

    /// `lexemes` start with the next one.
    QTextCharFormat formatOfNext(syntax::Lexemes lexemes)
    {
        using enum syntax::Lexeme::Kind;
        const syntax::Lexeme& lexeme = lexemes.front();
        const Place place = std::exchange(m_place, Place::Value);
        m_depth += int(lexeme.is("(") || lexeme.is("[")) - int(lexeme.is(")") || lexeme.is("]"));
        if (lexeme.endsStep())
            m_place = Place::Start;
        else if (lexeme.is(",") && m_depth <= 0)
            m_place = Place::Item;

        QTextCharFormat format;
        if (lexeme.kind == Word) {
            format = formatOfWord(lexemes, place);
        } else if (lexeme.kind == Comment) {
            format.setForeground(theme::dimText);
            format.setFontItalic(true);
        } else if (lexeme.kind == Quoted || lexeme.kind == OpenQuote) {
            format.setForeground(theme::good);
        } else if (const auto color = parseColor(lexeme.text); color && lexeme.kind == Color) {
            format.setFontUnderline(true);
            format.setUnderlineColor(toQt(*color));
            format.setForeground(color->grey() > darkestLegibleGrey ? toQt(*color) : theme::text);
        }
        return format;
    }

private:
    enum class Place { Start, Lead, Item, Value };

    QTextCharFormat formatOfWord(syntax::Lexemes lexemes, Place place)
    {
        using namespace syntax;
        const Lexeme& word = lexemes.front();
        const std::optional<int> kind = choiceNamed(kindField(), word);
        const bool isPrefix = word.is(mutedWord) || word.is(elseWord);
        const Field* variant = place == Place::Lead ? variantField(m_step) : nullptr;
        const std::optional<int> chosen = variant ? choiceNamed(*variant, word) : std::nullopt;
        const bool isField = place == Place::Lead ? startsWithField(m_step, lexemes)
                                                  : place != Place::Value && fieldNamed(Step::schema(), word);
        QTextCharFormat format;
        if (place == Place::Start && (kind || isPrefix || word.is(paramWord))) {
            m_step = {.kind = StepKind(kind.value_or(int(StepKind::Set)))};
            m_place = isPrefix ? Place::Start : Place::Lead;
            format.setForeground(theme::accent);
            format.setFontWeight(QFont::Bold);
        } else if (chosen) {
            variant->set(Record::of(m_step), *chosen);
            m_place = Place::Lead;
            format.setForeground(theme::accent);
        } else if (isField && !(bindingsField(m_step) && lexemes[1].is("="))) {
            format.setForeground(theme::selection);
        } else if (parseNumber(word.text)) {
            format.setForeground(theme::good);
        }
        return format;
    }

    Place m_place;
    Step m_step;
    int m_depth = 0; // of brackets
};

} // namespace

void ScriptHighlighter::highlightBlock(const QString& text)
{
    const std::string line = fromQt(text);
    const std::vector<syntax::Lexeme> all = syntax::lexemesOf(line);
    // A block's state is whether it ends in a comma.
    LineColorer colorer(previousBlockState() == 1 && syntax::fieldNamed(Step::schema(), all.front()));
    setCurrentBlockState(0);
    const char* done = line.data();
    int end = 0; // the same place, in the units of `text`
    for (syntax::Lexemes lexemes = all; lexemes.size() > 1; lexemes = lexemes.subspan(1)) {
        const std::string_view lexeme = lexemes.front().text;
        const int size = int(toQt(lexeme).size());
        end += int(toQt(std::string_view(done, std::size_t(lexeme.data() - done))).size()) + size;
        done = lexeme.data() + lexeme.size();
        setFormat(end - size, size, colorer.formatOfNext(lexemes));
        if (!lexemes.front().isLayout())
            setCurrentBlockState(int(lexemes.front().is(",")));
    }
}

} // namespace gloam
