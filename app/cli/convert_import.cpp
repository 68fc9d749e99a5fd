#include "app/cli/convert_import.h"

#include "core/authoring/exchange/common/import_record.h"
#include "core/authoring/publish/shipped_games.h"

#include <numeric>

namespace gloam {
namespace {

List<Option> mapOptions()
{
    return {
        {"solid", "NAME", translate("Command", "Makes a Tiled map's layer, kind of object, or LAYER/KIND solid.")},
        {"art", "NAME", translate("Command", "Makes it only something to look at.")},
        {"zone", "NAME", translate("Command", "Makes zones of it.")},
        {"leave-out", "NAME", translate("Command", "Leaves it out.")},
        {"guess", "NAME", translate("Command", "Drops an earlier choice for it.")},
        {"torch", {}, translate("Command", "Darkens the map, and gives the player a torch.")},
        {"refresh", {}, translate("Command", "Refreshes the level in OUT from the map, and keeps what was added.")}};
}

List<Option> tracingOptions()
{
    return {{"ink", "dark|light", translate("Command", "Which areas of a picture are solid.")},
            {"threshold", "N", translate("Command", "The lowest grey of a picture that counts as light.")},
            {"simplify", "PIXELS", translate("Command", "How far a traced outline may stray.")},
            {"specks", "PIXELS", translate("Command", "Leaves out smaller spots and pinholes of a picture.")},
            {"scale", "N", translate("Command", "Pixels of the level to one of a traced picture.")},
            {"backdrop", {}, translate("Command", "Shows a traced picture in place of its solids.")}};
}

void refuseOptions(const List<Option>& options, const Invocation& invocation, const std::string& cause)
{
    for (const Option& option : options) {
        if (invocation.has(option.name))
            throw Error(cause, "--" + option.name);
    }
}

/// Calls `visit` with the option, the name and the use of each choice.
template <class Visit> void forEachMapChoice(const Invocation& invocation, Visit visit)
{
    for (const std::string& name : invocation.texts("guess"))
        visit("guess", name, std::nullopt);
    for (const MapUse use : choosableUses) {
        const std::string option(keywordOf(use));
        for (const std::string& name : invocation.texts(option))
            visit(option, name, use);
    }
}

ImportOptions importOptionsOf(const Invocation& invocation)
{
    ImportOptions options;
    if (invocation.has("refresh")) {
        const std::string out = invocation.operands()[1];
        const OpenedLevel earlier = openLevel(out);
        if (earlier.isImported)
            throw Error(translate("Command", "only a level's own file can be refreshed"), "--refresh", out);
        invocation.warn(earlier.warnings, out);
        options.into = earlier.level;
        options.map = importRecordOf(earlier.level).choices;
    }
    MapChoices given;
    forEachMapChoice(invocation, [&](const std::string& option, const std::string& name, std::optional<MapUse> use) {
        if (given.chosenAs(name) && given.chosenAs(name) != use)
            throw Error(translate("Command", "\"%1\" is given two uses").arg(name), "--" + option);
        given.choose(name, use);
        options.map.choose(name, use);
    });
    options.map.hasTorch = options.map.hasTorch || invocation.has("torch");

    const std::optional<int> ink = invocation.choice("ink", {"dark", "light"});
    options.tracing = {.ink = ink ? std::optional(InkTone(*ink)) : std::nullopt,
                       .threshold = invocation.integer("threshold", 1, 255),
                       .simplification = invocation.number("simplify", 0, TraceOptions::mostSimplification),
                       .speck = invocation.number("specks", 0, TraceOptions::largestSpeck),
                       .scale = invocation.number("scale", TraceOptions::leastScale, TraceOptions::mostScale),
                       .showsPicture = invocation.has("backdrop")};
    return options;
}

void requireKnownNames(const List<MapPart>& parts, const Invocation& invocation)
{
    forEachMapChoice(invocation, [&](const std::string& option, const std::string& name, std::optional<MapUse>) {
        constexpr std::ptrdiff_t mostListed = 40;
        Strings names;
        for (const MapPart& part : parts) {
            if (part.isCalled(name))
                return;
            names.append(part.name());
        }
        throw Error(translate("Command", "the map has no layer or kind of object \"%1\"; it has: %2")
                        .arg(name, joined(names.mid(0, mostListed), ", ")),
                    "--" + option);
    });
}

} // namespace

List<Option> importOptions()
{
    return mapOptions() + tracingOptions();
}

OpenedLevel importWithOptions(const Invocation& invocation)
{
    const std::string path = invocation.operands()[0];
    OpenedLevel opened = importLevel(resolvedGameName(path), importOptionsOf(invocation));
    if (opened.guesses != Guesses::Map)
        refuseOptions(mapOptions(), invocation, translate("Command", "it is only for a map that was made in Tiled"));
    if (opened.guesses != Guesses::Tracing)
        refuseOptions(tracingOptions(), invocation, translate("Command", "it is only for a picture"));
    requireKnownNames(opened.parts, invocation);
    invocation.warn(opened.warnings, path);
    return opened;
}

void refuseImportOptions(const Invocation& invocation)
{
    refuseOptions(importOptions(), invocation,
                  translate("Command", "convert the file to a level first, and that to a page or a pack"));
}

void printGuesses(const OpenedLevel& opened, const Invocation& invocation)
{
    if (opened.guesses != Guesses::Map)
        return;
    std::string lines;
    for (const MapPart& part : opened.parts) {
        const std::int64_t count = std::reduce(part.guessed.begin(), part.guessed.end());
        const std::string use =
            part.chosen ? translate("Command", "%1, as chosen").arg(labelOf(*part.chosen)) : part.guessText();
        lines += Message{"%1%2 [%3]: %4\n"}.arg(part.kind.empty() ? "" : "  ", part.name(), count, use);
    }
    if (const Token* player = findToken(opened.level, TokenKind::Player)) {
        const bool isGuessed = importRecordOf(opened.level).isStartGuessed && !invocation.has("refresh");
        lines += (isGuessed ? translate("Command", "The player starts at %1, %2, in the largest open area.")
                            : translate("Command", "The player starts at %1, %2."))
                     .arg(player->at.x, player->at.y) +
                 '\n';
    }
    invocation.print(lines);
}

} // namespace gloam
