#include "editor/panels/scripts/script_highlighter.h"

#include "core/base/number_text.h"
#include "core/files/script_syntax.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

/// Tells what each token of a line is from those before it.
class LineColorer {
public:
    /// `tokens` start with the next one.
    QTextCharFormat formatOfNext(syntax::Tokens tokens)
    {
        using enum syntax::Token::Kind;
        const syntax::Token& token = tokens.front();
        const Place place = std::exchange(m_place, Place::Value);
        m_depth += int(token.is("(") || token.is("[")) - int(token.is(")") || token.is("]"));
        if (token.endsStep())
            m_place = Place::Start;
        else if (token.is(",") && m_depth <= 0)
            m_place = Place::Item;

        QTextCharFormat format;
        if (token.kind == Word) {
            format = formatOfWord(tokens, place);
        } else if (token.kind == Comment) {
            format.setForeground(theme::dimText);
            format.setFontItalic(true);
        } else if (token.kind == Quoted || token.kind == OpenQuote) {
            format.setForeground(theme::good);
        } else if (const auto color = parseColor(token.text); color && token.kind == Color) {
            format.setBackground(toQt(*color));
            format.setForeground(color->grey() > 128 ? Qt::black : Qt::white);
        }
        return format;
    }

private:
    enum class Place { Start, Lead, Item, Value };

    QTextCharFormat formatOfWord(syntax::Tokens tokens, Place place)
    {
        using namespace syntax;
        const Token& word = tokens.front();
        const std::optional<int> kind = choiceNamed(kindField(), word);
        const bool isPrefix = word.is(mutedWord) || word.is(elseWord);
        const Field* variant = place == Place::Lead ? variantField(m_step) : nullptr;
        const std::optional<int> chosen = variant ? choiceNamed(*variant, word) : std::nullopt;
        const bool isField = place == Place::Lead ? startsWithField(m_step, tokens)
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
        } else if (isField && !(bindingsField(m_step) && tokens[1].is("="))) {
            format.setForeground(theme::selection);
        } else if (parseNumber(word.text)) {
            format.setForeground(theme::good);
        }
        return format;
    }

    Place m_place = Place::Start;
    Step m_step;
    int m_depth = 0; // of brackets
};

} // namespace

void ScriptHighlighter::highlightBlock(const QString& text)
{
    const std::string line = fromQt(text);
    const std::vector<syntax::Token> all = syntax::tokensOf(line);
    LineColorer colorer;
    const char* done = line.data();
    int end = 0; // the same place, in the units of `text`
    for (syntax::Tokens tokens = all; tokens.size() > 1; tokens = tokens.subspan(1)) {
        const std::string_view token = tokens.front().text;
        const int size = int(toQt(token).size());
        end += int(toQt(std::string_view(done, token.data())).size()) + size;
        done = token.data() + token.size();
        setFormat(end - size, size, colorer.formatOfNext(tokens));
    }
}

} // namespace gloam
