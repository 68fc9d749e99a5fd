#include "core/authoring/maze/maze.h"
#include "app/cli/commands.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/field_json.h"

namespace gloam {
namespace {

class MazeCommand {
    GLOAM_TRANSLATION_CONTEXT(MazeCommand)

public:
    static Command describe()
    {
        List<Option> options{{"cells", "WxH", tr("How many cells wide and high it is, such as 20x15."), true}};
        for (const Field* field : optionFields())
            options.append({std::string(field->name), field->choices.empty() ? "N" : "WORD", helpOf(*field)});
        options.append({"no-torch", {}, tr("Gives the player no light to carry.")});
        return {"maze", {"OUT"}, tr("Writes a playable maze, with a player and an exit."), options, run};
    }

private:
    /// The numbers and choices among the maze's options. Its ends are always tokens, so that it is playable.
    static List<const Field*> optionFields()
    {
        List<const Field*> fields;
        for (const std::string_view name :
             {"grid", "algorithm", "seed", "corridor", "loops", "rooms", "keys", "lights"})
            fields.append(MazeOptions::schema().find(name));
        return fields;
    }

    static std::string helpOf(const Field& field)
    {
        JsonWriter usual;
        writeValue(field, field.get(MazeOptions::schema().defaults()), usual);
        std::string help = fieldText(field.help) + ' ';
        if (!field.choices.empty())
            help += translate("MazeCommand", "One of: %1.").arg(joined(keywordsOf(field.choices), ", ")) + ' ';
        std::string value = usual.text();
        std::erase(value, '"');
        return help + translate("MazeCommand", "The default is %1.").arg(value);
    }

    static MazeOptions optionsIn(const Invocation& invocation)
    {
        MazeOptions options{.hasTorch = !invocation.has("no-torch")};
        for (const Field* field : optionFields()) {
            const std::string name(field->name);
            if (!invocation.has(name))
                continue;
            if (field->type == FieldType::Choice)
                field->set(Record::of(options), *invocation.choice(name, keywordsOf(field->choices)));
            else if (field->type == FieldType::Integer)
                field->set(Record::of(options), *invocation.integer(name, int(field->low), int(field->high)));
            else
                field->set(Record::of(options), *invocation.number(name, field->low, field->high));
        }
        // A corridor that was asked for is not widened to suit the editor's grid.
        if (std::fmod(options.corridor, usualGridSize) == 0)
            options.gridSize = usualGridSize;
        return options;
    }

    static Size cellsIn(const Invocation& invocation)
    {
        const QString text = toQt(*invocation.text("cells")).toLower().replace(u'×', 'x');
        const Size cells{text.section('x', 0, 0).toInt(), text.section('x', 1).toInt()};
        if (cells.isEmpty() || cells == Size{1, 1})
            throw Error(
                tr("must be a width and a height such as 20x15, of two cells at least, not \"%1\"").arg(fromQt(text)),
                "--cells");
        return cells;
    }

    static ExitStatus run(const Invocation& invocation)
    {
        const MazeOptions options = optionsIn(invocation);
        const Vec2 size = mazeSize(options, cellsIn(invocation));
        const Vec2 margin{mazeMargin, mazeMargin};
        const Vec2 arena{std::ceil(size.x + 2 * mazeMargin), std::ceil(size.y + 2 * mazeMargin)};
        if (std::max(arena.x, arena.y) > limits::arenaSide)
            throw Error(tr("the maze would be larger than the limit of %1 pixels a side").arg(limits::arenaSide),
                        "--cells");

        Level level{generateMaze(options, {margin, margin + size})};
        level.name = baseNameOf(invocation.operands().first());
        level.size = arena;
        assignMissingIds(level);
        exportTo(invocation.operands().first(), level, invocation);
        return ExitStatus::Fine;
    }
};

} // namespace

Command mazeCommand()
{
    return MazeCommand::describe();
}

} // namespace gloam
