#include "editor/panels/timeline/timeline_panel.h"

#include "core/authoring/qt/conversions.h"
#include "editor/canvas/canvas.h"
#include "editor/panels/timeline/phase_chooser.h"
#include "editor/panels/timeline/run_overlay.h"
#include "editor/panels/timeline/timeline_view.h"
#include "editor/preview/playhead.h"
#include "editor/preview/preview.h"
#include "editor/ui/action_list.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"
#include "editor/ui/whole_number_box.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace gloam {

namespace {

/// The controls that play, pause and step the playhead.
/// Its actions(), named "timeline.play" and so on, are for a menu too.
class TransportBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(gloam::TransportBar)

public:
    explicit TransportBar(Playhead& playhead) : m_playhead(playhead)
    {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(4);

        m_commands.add({"timeline.rewind", tr("Rewind the preview"), {}, {Qt::SHIFT | Qt::Key_F6}, "rewind"},
                       [this] { m_playhead.seek(m_playhead.loop().value_or(TickRange{}).first); });
        m_commands.add({"timeline.back", tr("Back a tick"), {}, {Qt::Key_F7}, "step-back"}, [this] { step(-1); });
        QAction* play = m_commands.add({"timeline.play", tr("Play or pause the preview"), {}, {Qt::Key_F6}, "play"},
                                       [this] { m_playhead.setPlaying(!m_playhead.isPlaying()); });
        m_commands.add({"timeline.forward", tr("Forward a tick"), {}, {Qt::Key_F8}, "step-forward"},
                       [this] { step(1); });
        QAction* loop =
            m_commands.add({"timeline.loop",
                            tr("Loop a range"),
                            tr("Loops five seconds from the playhead. Drag on the ruler with Shift to mark any range."),
                            {},
                            "loop"},
                           {});
        loop->setCheckable(true);
        for (QAction* action : m_commands.actions())
            row->addWidget(buttonFor(action));

        connect(loop, &QAction::triggered, this, [this](bool isOn) {
            const TickRange ahead{m_playhead.tick(), m_playhead.tick() + 5 * ticksPerSecond};
            m_playhead.setLoop(isOn ? std::optional(ahead) : std::nullopt);
        });
        connect(&playhead, &Playhead::settingsChanged, this, [this, play, loop] {
            play->setIcon(icon(m_playhead.isPlaying() ? "pause" : "play"));
            loop->setChecked(m_playhead.loop().has_value());
        });
        addSpeedChooser();
        addTickFields();
    }

private:
    void addSpeedChooser()
    {
        auto* chooser = new QComboBox;
        chooser->setToolTip(tr("Speed"));
        chooser->setAccessibleName(tr("Speed"));
        for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0})
            chooser->addItem(QString("%L1×").arg(speed), speed);
        chooser->setCurrentIndex(chooser->findData(1.0));
        connect(chooser, &QComboBox::currentIndexChanged, this,
                [this, chooser] { m_playhead.setSpeed(chooser->currentData().toDouble()); });
        layout()->addWidget(chooser);
    }

    void addTickFields()
    {
        const auto addField = [this](const QString& name, const QString& label, const QString& toolTip) {
            auto* field = new WholeNumberBox;
            field->setObjectName(name);
            field->setToolTip(toolTip);
            field->setRange(0, 999'999);
            field->setKeyboardTracking(false);
            field->setProperty("role", "bare");
            auto* caption = new QLabel(label);
            caption->setProperty("role", "dim");
            caption->setIndent(4);
            caption->setBuddy(field);
            layout()->addWidget(caption);
            layout()->addWidget(field);
            return field;
        };
        QSpinBox* tick = addField("tick", tr("Tick"), tr("Where the playhead is. There are 60 ticks in a second."));
        QSpinBox* length = addField("length", tr("of"), tr("How many ticks the timeline spans"));
        connect(tick, &QSpinBox::valueChanged, this, [this](int value) {
            m_playhead.setLength(std::max(value, m_playhead.length()));
            m_playhead.seek(value);
        });
        connect(length, &QSpinBox::valueChanged, &m_playhead, &Playhead::setLength);

        const auto refresh = [this, tick, length] {
            const QSignalBlocker quietTick(tick);
            const QSignalBlocker quietLength(length);
            tick->setValue(m_playhead.tick());
            length->setValue(m_playhead.length());
        };
        connect(&m_playhead, &Playhead::moved, this, refresh);
        connect(&m_playhead, &Playhead::settingsChanged, this, refresh);
        refresh();
    }

    void step(int ticks)
    {
        m_playhead.setPlaying(false);
        m_playhead.seek(m_playhead.tick() + ticks);
    }

    Playhead& m_playhead;
    ActionList m_commands{*this};
};

} // namespace

TimelinePanel::TimelinePanel(Document& document, Preview& preview, Canvas& canvas)
    : m_preview(preview),
      m_failure(plainLabel({}, "error")),
      m_forced(new QToolButton),
      m_silent(new QToolButton),
      m_run(new QToolButton),
      m_difficulty(new QComboBox),
      m_view(new TimelineView(document, preview))
{
    auto* transport = new TransportBar(preview.playhead());
    auto* phases = new PhaseChooser(document, preview);
    addActions(transport->actions() + phases->actions());
    canvas.scene()->addItem(new RunOverlay(preview));

    m_failure->setObjectName("failure");
    m_forced->setObjectName("releaseSignals");
    m_forced->setIcon(icon("close", theme::warning));
    m_forced->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_forced->setToolTip(tr("Release the forced signals"));
    m_silent->setObjectName("playAllWaves");
    m_silent->setIcon(icon("close", theme::warning));
    m_silent->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_silent->setToolTip(tr("Play every wave again"));
    m_run->setObjectName("dismissRun");
    m_run->setIcon(icon("close"));
    m_run->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_run->setToolTip(tr("Take this run off the timeline"));
    m_difficulty->setToolTip(tr("The difficulty that the canvas previews"));
    m_difficulty->setAccessibleName(tr("Difficulty"));
    for (const Choice& choice : difficultyChoices)
        m_difficulty->addItem(fieldLabel(choice));

    QBoxLayout* row = rowOf({transport, filler, m_forced, m_silent, m_run, phases, m_difficulty});
    columnIn(this, {row, m_failure, {m_view, 1}}, {.margins = {6, 4, 6, 4}, .spacing = 4});
    setFocusProxy(m_view);

    connect(m_forced, &QToolButton::clicked, this, [this] { m_preview.setForcedSignals({}); });
    connect(m_silent, &QToolButton::clicked, this, [this] { m_preview.setMix({}); });
    connect(m_run, &QToolButton::clicked, &preview, &Preview::dismissRun);
    connect(m_difficulty, &QComboBox::activated, this,
            [this](int index) { m_preview.setDifficulty(Difficulty(index)); });
    connect(&preview, &Preview::difficultyChanged, this, &TimelinePanel::refresh);
    connect(&preview, &Preview::timelineChanged, this, &TimelinePanel::refresh);
    refresh();
}

void TimelinePanel::refresh()
{
    m_difficulty->setCurrentIndex(int(m_preview.difficulty()));
    m_failure->setText(m_preview.failure());
    m_failure->setVisible(!m_preview.failure().isEmpty());
    m_forced->setText(tr("Forced signals: %1").arg(m_preview.forcedSignals().size()));
    m_forced->setVisible(!m_preview.forcedSignals().isEmpty());
    const List<Id> silent = m_preview.silentWaves();
    m_silent->setText(tr("Muted: %1").arg(silent.size()));
    m_silent->setVisible(!silent.isEmpty());
    const std::optional<RunMarks>& marks = m_preview.marks();
    m_run->setVisible(marks.has_value());
    if (!marks)
        return;
    const QString name =
        std::array{tr("Playtest"), tr("Solver's route"), tr("Simulated run")}.at(std::size_t(marks->kind));
    m_run->setText(m_preview.isShowingRun() ? name : tr("%1, before the last edits").arg(name));
}

} // namespace gloam
