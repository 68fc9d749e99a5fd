#include "core/files/script_completion.h"

#include "core/files/field_json.h"
#include "core/files/script_syntax.h"
#include "core/pattern/parser.h"

namespace gloam::syntax {
namespace {

Strings firstWordsOfSteps(bool isForEnemy)
{
    Strings words;
    for (int kind = 0; kind < std::ssize(kindField().choices); ++kind) {
        if (isForEnemy || !isOnlyForEnemies(StepKind(kind)))
            words.append(kindField().choices[kind].keyword);
    }
    words += {std::string(elseWord), std::string(mutedWord)};
    return isForEnemy ? words : words + Strings{std::string(paramWord)};
}

Strings namesForExpressions(const Pattern& pattern, const LevelNames& level)
{
    Strings names = pattern.params.keys();
    forEachStep(pattern.steps, [&](const Step& step) { names += step.values.keys() + Strings{step.counter}; });
    names.removeAll({});
    return names + level.signals + script::Scope({}, script::Scope::Sight::Run).names() + script::functionNames();
}

/// Empty if the lexemes are not yet a step.
std::optional<Step> stepOf(Lexemes lexemes)
{
    try {
        const Pattern pattern = scriptFromText({lexemes.front().text.begin(), lexemes.back().text.end()}).pattern;
        return pattern.steps.isEmpty() ? std::nullopt : std::optional(pattern.steps.first());
    } catch (const Error&) {
        return {};
    }
}

/// Those of the step that `text` ends in, without `muted` or `else`, and the End.
std::vector<Lexeme> lastStepOf(std::string_view text)
{
    std::vector<Lexeme> step;
    for (const Lexeme& lexeme : lexemesOf(text)) {
        const bool goesOn = !step.empty() && step.back().is(",") && lexeme.isLayout();
        const bool isPrefix = step.empty() && (lexeme.is(mutedWord) || lexeme.is(elseWord));
        if (goesOn || isPrefix)
            continue;
        if (lexeme.endsStep() && lexeme.kind != Lexeme::Kind::End)
            step.clear();
        else
            step.push_back(lexeme);
    }
    return step;
}

bool endsInProse(std::string_view text)
{
    const std::vector<Lexeme> line = lexemesOf(text.substr(text.rfind('\n') + 1));
    return std::ranges::any_of(line, [](const Lexeme& lexeme) {
        return lexeme.kind == Lexeme::Kind::Comment || lexeme.kind == Lexeme::Kind::OpenQuote;
    });
}

Strings asValues(Strings names)
{
    for (std::string& name : names)
        name = bareOrQuoted(name);
    return names;
}

/// `lexemes` are those of one step so far, and the End.
Strings wordsWithinStep(Lexemes lexemes, const Strings& names, const LevelNames& level)
{
    const auto valuesFor = [&](const Field& field) {
        if (field.type == FieldType::Expression || field.type == FieldType::Bindings)
            return names;
        if (field.reference == Reference::Sprite || field.reference == Reference::Sound)
            return asValues(field.reference == Reference::Sprite ? level.sprites : level.sounds);
        return field.reference == Reference::Pattern ? asValues(level.patterns) : keywordsOf(field.choices);
    };
    const bool hasVariant = choiceNamed(Step::schema().at("shape"), lexemes[1]).has_value();
    const std::size_t lead = hasVariant ? 2 : 1;
    std::size_t start = lead; // of the last item
    while (lexemes[start + sizeOfValue(lexemes.subspan(start))].is(","))
        start += sizeOfValue(lexemes.subspan(start)) + 1;
    if (lexemes[start].kind != Lexeme::Kind::End) {
        const Field* field = fieldNamed(Step::schema(), lexemes[start]);
        return field && sizeOfValue(lexemes.subspan(start)) == 1 ? valuesFor(*field) : names;
    }
    const std::optional<Step> step = stepOf(lexemes.first(start));
    if (!step)
        return {};
    Strings words;
    if (const Field* variant = variantField(*step); variant && start == 1)
        words += keywordsOf(variant->choices);
    if (const Field* field = leadField(*step) ? leadField(*step) : bindingsField(*step); field && start == lead)
        words += valuesFor(*field);
    return words + fieldNamesOf(*step);
}

} // namespace
} // namespace gloam::syntax

gloam::Strings gloam::completionsAfter(std::string_view before, const Pattern& script, bool isForEnemy,
                                       const LevelNames& level)
{
    using namespace syntax;
    if (endsInProse(before))
        return {};
    const std::vector<Lexeme> lexemes = lastStepOf(before);
    if (lexemes.size() == 1)
        return firstWordsOfSteps(isForEnemy);
    return withoutRepeats(wordsWithinStep(lexemes, namesForExpressions(script, level), level));
}
