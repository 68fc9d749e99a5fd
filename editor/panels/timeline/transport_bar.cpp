#include "editor/panels/timeline/transport_bar.h"

#include "editor/preview/playhead.h"
#include "editor/ui/theme.h"
#include "editor/ui/whole_number_box.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace gloam {

TransportBar::TransportBar(Playhead& playhead, QWidget* parent) : QWidget(parent), m_playhead(playhead)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);

    m_commands.add({"timeline.rewind", tr("Rewind the preview"), {}, {Qt::SHIFT | Qt::Key_F6}, "rewind"},
                   [this] { m_playhead.seek(m_playhead.loop().value_or(TickRange{}).first); });
    m_commands.add({"timeline.back", tr("Back a tick"), {}, {Qt::Key_F7}, "step-back"}, [this] { step(-1); });
    QAction* play = m_commands.add({"timeline.play", tr("Play or pause the preview"), {}, {Qt::Key_F6}, "play"},
                                   [this] { m_playhead.setPlaying(!m_playhead.isPlaying()); });
    m_commands.add({"timeline.forward", tr("Forward a tick"), {}, {Qt::Key_F8}, "step-forward"}, [this] { step(1); });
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

void TransportBar::addSpeedChooser()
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

void TransportBar::addTickFields()
{
    const auto addField = [this](const QString& name, const QString& label, const QString& toolTip) {
        auto* field = new WholeNumberBox;
        field->setObjectName(name);
        field->setToolTip(toolTip);
        field->setRange(0, 999'999);
        field->setKeyboardTracking(false);
        field->setButtonSymbols(QSpinBox::NoButtons);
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

void TransportBar::step(int ticks)
{
    m_playhead.setPlaying(false);
    m_playhead.seek(m_playhead.tick() + ticks);
}

} // namespace gloam
