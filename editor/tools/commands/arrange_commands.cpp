#include "core/authoring/edit/booleans.h"
#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/props.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/tools/commands/commands.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/tools/workbench/workbench.h"
#include "editor/ui/action_list.h"
#include "editor/ui/controls.h"
#include "editor/ui/typed_number.h"
#include "editor/ui/whole_number_box.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace gloam {
namespace {

/// Qt's own would take the point of "1.5" for a thousands separator in German, and make it 15.
class DecimalBox : public QDoubleSpinBox {
protected:
    double valueFromText(const QString& text) const override
    {
        return parseTypedNumber(numberIn(text)).value_or(value());
    }

    QValidator::State validate(QString& text, int& /*cursor*/) const override
    {
        const std::optional<double> number = parseTypedNumber(numberIn(text));
        return number && *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
                                                                      : QValidator::Intermediate;
    }

private:
    QString numberIn(QString text) const { return text.remove(suffix()); }
};

/// Asks how to repeat the selection, and shows the copies in the level while it is open.
/// It deletes itself when it closes.
class RepeatDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(gloam::RepeatDialog)

public:
    enum class Arrangement { Row, Circle };

    RepeatDialog(Workbench& bench, Arrangement shape)
        : m_bench(bench),
          m_shape(shape),
          m_originals(bench.editableSelection()),
          m_count(new WholeNumberBox),
          m_x(new DecimalBox),
          m_y(new DecimalBox),
          m_problem(plainLabel({}, "error")),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
    {
        const bool isRow = shape == Arrangement::Row;
        setParent(&bench.canvas, windowFlags());
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(isRow ? tr("Repeat in a row") : tr("Repeat in a circle"));

        const Level part = bench.document.part(m_originals);
        const Box extent = extentOf(part);
        const double gap = 2.0 * bench.canvas.look().gridSize;
        // A circle is best round the arena's middle, unless the selection itself lies there.
        const Vec2 middle = part.arena().centre();
        const Vec2 centre =
            extent.grown(gap).contains(middle) ? Vec2{extent.centre().x, extent.max.y + 2 * gap} : middle;
        const Vec2 start = isRow ? Vec2{extent.size().x + gap, 0} : centre;
        m_count->setRange(
            2, int(std::clamp<std::ptrdiff_t>(limits::segments / (segmentCount(part) + m_originals.size()), 2, 1000)));
        m_count->setValue(isRow ? 3 : 6);
        connect(m_count, &QSpinBox::valueChanged, this, &RepeatDialog::showCopies);
        for (const auto& [box, value] : {std::pair(m_x, start.x), std::pair(m_y, start.y)}) {
            box->setRange(-limits::arenaSide, limits::arenaSide);
            box->setDecimals(1);
            box->setSingleStep(bench.canvas.look().gridSize);
            box->setSuffix(' ' + toQt(unitText(Unit::Pixels)));
            box->setValue(value);
            connect(box, &QDoubleSpinBox::valueChanged, this, &RepeatDialog::showCopies);
        }

        auto* form = new QFormLayout(this);
        form->addRow(tr("&Number in all"), m_count);
        form->addRow(isRow ? tr("Step &across") : tr("Centre &x"), m_x);
        form->addRow(isRow ? tr("Step &down") : tr("Centre &y"), m_y);
        form->addRow(m_problem);
        form->addRow(m_buttons);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showCopies();
        m_count->selectAll();
        setMinimumWidth(20 * fontMetrics().height());
        move(bench.canvas.mapToGlobal(QPoint(12, 12)));
    }

    void done(int result) override
    {
        if (result == Accepted)
            m_bench.commit(windowTitle(), m_originals + m_copies);
        else
            m_bench.document.dropDraft();
        QDialog::done(result);
    }

private:
    List<QTransform> placements() const
    {
        const Vec2 typed{m_x->value(), m_y->value()};
        List<QTransform> all;
        for (int copy = 1; copy < m_count->value(); ++copy)
            all.append(m_shape == Arrangement::Row ? translation(typed * copy)
                                                   : rotationAbout(typed, 360.0 * copy / m_count->value()));
        return all;
    }

    void showCopies()
    {
        try {
            Document& document = m_bench.document;
            m_copies =
                document.draft(m_originals, [&](Level& part) { repeatObjects(part, placements(), document.level()); });
            m_problem->clear();
        } catch (const Error& error) {
            m_problem->setText(toQt(error.message()));
        }
        m_problem->setVisible(!m_problem->text().isEmpty());
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_problem->text().isEmpty());
    }

    Workbench& m_bench;
    Arrangement m_shape;
    List<Id> m_originals;
    List<Id> m_copies;
    QSpinBox* m_count;
    QDoubleSpinBox* m_x; // a row's step, or a circle's centre
    QDoubleSpinBox* m_y;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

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
        addMove({"arrange.rotate-right",
                 tr("Rotate right"),
                 tr("Turn the selection a quarter clockwise"),
                 {Qt::Key_Z},
                 "rotate-right"},
                1, turn(90));
        addMove({"arrange.rotate-left",
                 tr("Rotate left"),
                 tr("Turn the selection a quarter anticlockwise"),
                 {Qt::SHIFT | Qt::Key_Z},
                 "rotate-left"},
                1, turn(-90));
        addMove({"arrange.flip-horizontally",
                 tr("Flip horizontally"),
                 tr("Mirror the selection left to right"),
                 {Qt::Key_X},
                 "flip-horizontally"},
                1, flip({-1, 1}));
        addMove({"arrange.flip-vertically",
                 tr("Flip vertically"),
                 tr("Mirror the selection top to bottom"),
                 {Qt::Key_Y},
                 "flip-vertically"},
                1, flip({1, -1}));
    }

    void addRestacking() const
    {
        const auto add = [this](const ActionSpec& spec, Restacking way) {
            const auto command = [&bench = m_host.bench(), text = spec.text, way] {
                bench.document.edit(text, [&](Level& level) { restackProps(level, bench.editableSelection(), way); });
            };
            m_list.add(
                spec, [&host = m_host, command] { host.run(command); },
                [&document = m_host.bench().document] {
                    return std::ranges::any_of(document.selection(), [&](Id id) { return document.find<Prop>(id); });
                });
        };
        add({"arrange.to-front",
             tr("Bring to front"),
             tr("Lay the selected props over all others"),
             {Qt::SHIFT | Qt::Key_PageUp}},
            Restacking::ToFront);
        add({"arrange.forward",
             tr("Bring forward"),
             tr("Lay the selected props over the next one"),
             {Qt::Key_PageUp},
             "bring-forward"},
            Restacking::Forward);
        add({"arrange.backward",
             tr("Send backward"),
             tr("Lay the selected props under the next one"),
             {Qt::Key_PageDown},
             "send-backward"},
            Restacking::Backward);
        add({"arrange.to-back",
             tr("Send to back"),
             tr("Lay the selected props under all others"),
             {Qt::SHIFT | Qt::Key_PageDown}},
            Restacking::ToBack);
    }

    void addAlignments() const
    {
        constexpr Vec2 across{1, 0};
        constexpr Vec2 down{0, 1};
        const auto align = [](Vec2 axis, double fraction) {
            return [=](Level& part) { alignObjects(part, axis, fraction); };
        };
        const auto distribute = [](Vec2 axis) { return [=](Level& part) { distributeObjects(part, axis); }; };
        addMove({"arrange.align-left", tr("Align left"), tr("Line up the left sides"), {}, "align-left"}, 2,
                align(across, 0));
        addMove(
            {"arrange.align-centre", tr("Align centres"), tr("Line up the centres in a column"), {}, "align-centre"}, 2,
            align(across, 0.5));
        addMove({"arrange.align-right", tr("Align right"), tr("Line up the right sides"), {}, "align-right"}, 2,
                align(across, 1));
        addMove({"arrange.align-top", tr("Align top"), tr("Line up the tops"), {}, "align-top"}, 2, align(down, 0));
        addMove({"arrange.align-middle", tr("Align middles"), tr("Line up the middles in a row"), {}, "align-middle"},
                2, align(down, 0.5));
        addMove({"arrange.align-bottom", tr("Align bottom"), tr("Line up the bottoms"), {}, "align-bottom"}, 2,
                align(down, 1));
        addMove({"arrange.distribute-horizontally",
                 tr("Distribute horizontally"),
                 tr("Make the gaps from left to right equal"),
                 {},
                 "distribute-horizontally"},
                3, distribute(across));
        addMove({"arrange.distribute-vertically",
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

    void addBooleans() const
    {
        const auto combine = [](BooleanOperation operation) {
            return [=](Level& part) { combineShapes(part, operation); };
        };
        add({"arrange.unite",
             tr("Unite"),
             tr("Make one shape of the selected polygons, zones and closed walls"),
             {Qt::CTRL | Qt::Key_U},
             "unite"},
            2, combine(BooleanOperation::Unite));
        add({"arrange.subtract",
             tr("Subtract"),
             tr("Cut the other selected shapes out of the one that was drawn first"),
             {Qt::CTRL | Qt::SHIFT | Qt::Key_U},
             "subtract"},
            2, combine(BooleanOperation::Subtract));
        add({"arrange.intersect",
             tr("Intersect"),
             tr("Keep only the area that all the selected shapes cover"),
             {},
             "intersect"},
            2, combine(BooleanOperation::Intersect));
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

    /// For a `change` that only moves, turns or flips each object.
    void addMove(const ActionSpec& spec, int leastSelected, const Document::Edit& change) const
    {
        const auto command = [&bench = m_host.bench(), text = spec.text, change] {
            Document& document = bench.document;
            const List<Id> moving = bench.editableSelection();
            const PadLinks pads(document.level().zones, moving, [&](Id id) { return document.isEditable(id); });
            const auto isFollower = [&](const Zone& zone) { return pads.followers().contains(zone.id); };
            document.editPart(text, moving + pads.followers(), [&](Level& part) {
                List<Zone> zones = part.zones;
                part.zones.removeIf(isFollower);
                change(part);
                for (std::ptrdiff_t next = 0; Zone & zone : zones) {
                    if (!isFollower(zone))
                        zone = part.zones[next++];
                }
                part.zones = zones;
                pads.follow(part);
            });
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
    commands.addRestacking();
    list.addSeparator();
    commands.addAlignments();
    list.addSeparator();
    commands.addRepeats();
    list.addSeparator();
    commands.addSplitAndJoin();
    list.addSeparator();
    commands.addBooleans();
}

} // namespace gloam
