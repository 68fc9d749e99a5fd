#include "editor/panels/game/export_dialogs.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/whole_number_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gloam {
namespace {

QDialogButtonBox* exportButtonsFor(QDialog& dialog, const QString& text)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(text);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

class GameExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GameExportDialog)

public:
    GameExportDialog(QWidget& window, const Pack& pack, const Strings& obstacles, GameExport usual) : QDialog(&window)
    {
        const QString name = pack.game.title.empty() ? tr("Untitled") : toQt(pack.game.title);
        QBoxLayout* column = columnIn(
            this, {plainLabel(name, "heading"), plainLabel(tr("Levels: %L1").arg(pack.game.levels.size()), "dim")});
        if (!obstacles.isEmpty()) {
            auto* reasons = new QPlainTextEdit(toQt(joined(obstacles, "\n")));
            reasons->setObjectName("obstacles");
            reasons->setReadOnly(true);
            reasons->setTabChangesFocus(true);
            column->addWidget(plainLabel(tr("Players could not get through this game:"), "error"));
            column->addWidget(reasons, 1);
        }
        m_hints->setObjectName("hints");
        m_hints->setChecked(usual.hasHints);
        column->addSpacing(8);
        column->addWidget(m_hints);
        column->addWidget(plainLabel(tr("Players can watch how each level is won. Solving may take minutes."), "dim"));

        QDialogButtonBox* buttons = exportButtonsFor(*this, obstacles.isEmpty() ? tr("Export…") : tr("Export anyway…"));
        column->addSpacing(8);
        column->addWidget(buttons);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!pack.game.levels.isEmpty());
        buttons->button(obstacles.isEmpty() ? QDialogButtonBox::Ok : QDialogButtonBox::Cancel)->setDefault(true);
        resize(30 * fontMetrics().height(), sizeHint().height());
    }

    GameExport choice() const { return {m_hints->isChecked()}; }

private:
    QCheckBox* m_hints = new QCheckBox(tr("Include the solver’s wins as &hints"));
};

class GifDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GifDialog)

public:
    GifDialog(QWidget& window, const Level& level, const Playhead& playhead) : QDialog(&window), m_level(level)
    {
        constexpr int usualTicks = 5 * ticksPerSecond;
        const int start = std::max(std::min(playhead.tick(), playhead.length() - usualTicks), 0);
        const TickRange range = playhead.loop().value_or(TickRange{start, start + usualTicks - 1});
        setWindowTitle(tr("Export a GIF"));
        auto* form = new QFormLayout;
        const auto addNumber = [&](const char* name, const QString& label, QSpinBox* box, int least, int most,
                                   int value) {
            box->setObjectName(name);
            box->setRange(least, most);
            box->setValue(value);
            form->addRow(label, box);
            connect(box, &QSpinBox::valueChanged, this, &GifDialog::describe);
        };
        addNumber("first", tr("&First tick"), m_first, 0, playhead.length(), range.first);
        addNumber("last", tr("&Last tick"), m_last, 0, playhead.length(), range.last);
        m_view->addItems({tr("The whole arena"), tr("What the player sees")});
        form->addRow(tr("&Shows"), m_view);
        addNumber("side", tr("Longer s&ide"), m_side, 16, GifOptions::longestSide, 640);
        m_side->setSuffix(tr(" px"));
        m_side->setSingleStep(80);
        m_smooth->setChecked(true);
        m_smooth->setToolTip(tr("50 frames a second. Without it there are 25, and the file is smaller."));
        form->addRow(QString(), m_smooth);
        m_summary->setObjectName("summary");
        columnIn(this, {form, m_summary, m_buttons});
        connect(m_view, &QComboBox::currentIndexChanged, this, &GifDialog::describe);
        describe();
        resize(20 * fontMetrics().height(), sizeHint().height());
    }

    GifOptions options() const
    {
        const Vec2 size = shownSize();
        return {.firstTick = m_first->value(),
                .lastTick = m_last->value(),
                .scale = m_side->value() / std::max(size.x, size.y),
                .showsPlayersView = showsPlayersView(),
                .isSmooth = m_smooth->isChecked()};
    }

private:
    bool showsPlayersView() const { return m_view->currentIndex() == 1; }
    Vec2 shownSize() const { return showsPlayersView() ? viewOf(m_level) : m_level.size; }

    void describe()
    {
        const GifOptions chosen = options();
        const int ticks = chosen.lastTick - chosen.firstTick + 1;
        const Vec2 size = shownSize() * chosen.scale;
        m_summary->setText(ticks > 0 ? tr("%1 × %2 pixels, and %L3 seconds long")
                                           .arg(std::max(std::lround(size.x), 1L))
                                           .arg(std::max(std::lround(size.y), 1L))
                                           .arg(double(ticks) / ticksPerSecond, 0, 'f', 1)
                                     : tr("The last tick is before the first."));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(ticks > 0);
    }

    const Level& m_level;
    QSpinBox* m_first = new WholeNumberBox;
    QSpinBox* m_last = new WholeNumberBox;
    QComboBox* m_view = new QComboBox;
    QSpinBox* m_side = new WholeNumberBox;
    QCheckBox* m_smooth = new QCheckBox(tr("S&mooth"));
    QLabel* m_summary = plainLabel({}, "dim");
    QDialogButtonBox* m_buttons = exportButtonsFor(*this, tr("Export…"));
};

} // namespace

std::optional<GameExport> askAboutGameExport(QWidget& window, const QString& title, const Pack& pack,
                                             const Strings& obstacles, GameExport usual)
{
    GameExportDialog dialog(window, pack, obstacles, usual);
    dialog.setWindowTitle(title);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

std::optional<GifOptions> askAboutGif(QWidget& window, const Level& level, const Playhead& playhead)
{
    GifDialog dialog(window, level, playhead);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace gloam
