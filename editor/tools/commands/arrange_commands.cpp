#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "editor/document/document.h"
#include "editor/tools/commands/commands.h"
#include "editor/tools/commands/repeat_dialog.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/ui/action_list.h"

namespace gloam {
namespace {

class ArrangeCommands {
    Q_DECLARE_TR_FUNCTIONS(ArrangeCommands)

public:
    ArrangeCommands(ActionList& list, ToolHost& host) : m_list(list), m_host(host) {}

    void addTurns() const
    {
        const auto turn = [](double degrees) {
            return [=](Level& part) { transformObjects(part, rotationAbout(extentOf(part).centre(), degrees)); };
        };
        const auto flip = [](Vec2 factors) {
            return [=](Level& part) { transformObjects(part, scalingAbout(extentOf(part).centre(), factors)); };
        };
        add({"arrange.rotate-right",
             tr("Rotate right"),
             tr("Turn the selection a quarter clockwise"),
             {Qt::Key_Z},
             "rotate-right"},
            1, turn(90));
        add({"arrange.rotate-left",
             tr("Rotate left"),
             tr("Turn the selection a quarter anticlockwise"),
             {Qt::SHIFT | Qt::Key_Z},
             "rotate-left"},
            1, turn(-90));
        add({"arrange.flip-horizontally",
             tr("Flip horizontally"),
             tr("Mirror the selection left to right"),
             {Qt::Key_X},
             "flip-horizontally"},
            1, flip({-1, 1}));
        add({"arrange.flip-vertically",
             tr("Flip vertically"),
             tr("Mirror the selection top to bottom"),
             {Qt::Key_Y},
             "flip-vertically"},
            1, flip({1, -1}));
    }

    void addAlignments() const
    {
        constexpr Vec2 across{1, 0};
        constexpr Vec2 down{0, 1};
        const auto align = [](Vec2 axis, double fraction) {
            return [=](Level& part) { alignObjects(part, axis, fraction); };
        };
        const auto distribute = [](Vec2 axis) { return [=](Level& part) { distributeObjects(part, axis); }; };
        add({"arrange.align-left", tr("Align left"), tr("Line up the left sides"), {}, "align-left"}, 2,
            align(across, 0));
        add({"arrange.align-centre", tr("Align centres"), tr("Line up the centres in a column"), {}, "align-centre"}, 2,
            align(across, 0.5));
        add({"arrange.align-right", tr("Align right"), tr("Line up the right sides"), {}, "align-right"}, 2,
            align(across, 1));
        add({"arrange.align-top", tr("Align top"), tr("Line up the tops"), {}, "align-top"}, 2, align(down, 0));
        add({"arrange.align-middle", tr("Align middles"), tr("Line up the middles in a row"), {}, "align-middle"}, 2,
            align(down, 0.5));
        add({"arrange.align-bottom", tr("Align bottom"), tr("Line up the bottoms"), {}, "align-bottom"}, 2,
            align(down, 1));
        add({"arrange.distribute-horizontally",
             tr("Distribute horizontally"),
             tr("Make the gaps from left to right equal"),
             {},
             "distribute-horizontally"},
            3, distribute(across));
        add({"arrange.distribute-vertically",
             tr("Distribute vertically"),
             tr("Make the gaps from top to bottom equal"),
             {},
             "distribute-vertically"},
            3, distribute(down));
    }

    void addRepeats() const
    {
        const auto repeat = [&host = m_host](RepeatDialog::Arrangement shape) {
            return [&host, shape] { host.run([&] { (new RepeatDialog(host.bench(), shape))->open(); }); };
        };
        m_list.add({"arrange.repeat-row",
                    tr("Repeat in a row…"),
                    tr("Add copies of the selection at equal steps"),
                    {},
                    "repeat-row"},
                   repeat(RepeatDialog::Arrangement::Row), hasSelected(1));
        m_list.add({"arrange.repeat-circle",
                    tr("Repeat in a circle…"),
                    tr("Add copies of the selection round a centre"),
                    {},
                    "repeat-circle"},
                   repeat(RepeatDialog::Arrangement::Circle), hasSelected(1));
    }

    void addSplitAndJoin() const
    {
        add({"arrange.split",
             tr("Split into segments"),
             tr("Make each segment a wall of its own"),
             {Qt::CTRL | Qt::SHIFT | Qt::Key_J},
             "split"},
            1, [](Level& part) { cutWalls(part, splitIntoSegments); });
        add({"arrange.join",
             tr("Join walls"),
             tr("Make one chain of walls that share their ends"),
             {Qt::CTRL | Qt::Key_J},
             "join"},
            2, [](Level& part) {
                const std::ptrdiff_t before = part.walls.size();
                joinWalls(part);
                if (part.walls.size() == before)
                    throw Error(fromQt(tr("Walls are joined where they share an end and are alike in all else.")));
            });
    }

private:
    ActionList::Test hasSelected(int least) const
    {
        return [&document = m_host.bench().document, least] { return document.selection().size() >= least; };
    }

    /// Whatever `change` adds joins the selection.
    void add(const ActionSpec& spec, int leastSelected, const Document::Edit& change) const
    {
        const auto command = [&bench = m_host.bench(), text = spec.text, change] {
            const List<Id> added = bench.document.editPart(text, bench.editableSelection(), change);
            bench.document.select(bench.document.selection() + added);
        };
        m_list.add(spec, [&host = m_host, command] { host.run(command); }, hasSelected(leastSelected));
    }

    ActionList& m_list;
    ToolHost& m_host;
};

} // namespace

void addArrangeCommands(ActionList& list, ToolHost& host)
{
    const ArrangeCommands commands(list, host);
    commands.addTurns();
    list.addSeparator();
    commands.addAlignments();
    list.addSeparator();
    commands.addRepeats();
    list.addSeparator();
    commands.addSplitAndJoin();
}

} // namespace gloam
