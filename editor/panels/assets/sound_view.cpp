#include "editor/panels/assets/sound_view.h"

#include "core/authoring/qt/conversions.h"
#include "editor/tools/workbench/workbench.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace gloam {

SoundView::SoundView(std::function<void(const RecordEdit&)> commit, OnError onError)
    : m_commit(std::move(commit)),
      m_onError(std::move(onError)),
      m_once(new QPushButton(tr("Listen"))),
      m_looped(new QPushButton(tr("As music")))
{
    setMinimumHeight(90);
    setMouseTracking(true);
    m_looped->setToolTip(plainToolTip(tr("Listen with its fade and its loop")));
    for (const auto& [button, role] : {std::pair(m_once, Audition::As::Effect), {m_looped, Audition::As::Music}}) {
        connect(button, &QPushButton::clicked, this,
                [this, as = role] { listen(m_role == as ? std::nullopt : std::optional(as)); });
    }
    m_once->setObjectName("listen");
    m_looped->setObjectName("listenAsMusic");
    columnIn(this, {filler, rowOf({m_once, m_looped})}, {.margins = {}, .spacing = 4});

    m_playhead.setInterval(33);
    m_playhead.callOnTimeout(this, [this] { m_audition.isPlaying() ? update() : listen({}); });
    listen({});
}

void SoundView::display(const Sound& sound)
{
    const bool isAnother = sound.audio != m_sound.audio;
    m_sound = sound;
    update();
    if (!isAnother)
        return;
    listen({});
    m_profile = {};
    m_profiling.start([audio = sound.audio](Progress& progress) { return profileOf(audio, progress); },
                      [this](SoundProfile profile) {
                          m_profile = std::move(profile);
                          update();
                      },
                      m_onError);
}

void SoundView::listen(std::optional<Audition::As> role)
{
    m_role = role;
    m_once->setIcon(icon(role == Audition::As::Effect ? "stop" : "play"));
    m_looped->setIcon(icon(role == Audition::As::Music ? "stop" : "loop"));
    if (role) {
        m_audition.play(m_sound, *role, m_onError);
        m_playhead.start();
    } else {
        m_audition.stop();
        m_playhead.stop();
    }
    update();
}

void SoundView::hideEvent(QHideEvent*)
{
    listen({});
}

QRectF SoundView::waveRect() const
{
    return QRectF(0, 0, width(), m_once->y() - 4).adjusted(8, fontMetrics().height() + 8, -8, -8);
}

double SoundView::xOf(double seconds) const
{
    return waveRect().left() + waveRect().width() * std::min(seconds / m_profile.seconds, 1.0);
}

void SoundView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRect plate(0, 0, width(), m_once->y() - 4);
    painter.fillRect(plate, theme::field);
    if (m_profile.peaks.empty()) {
        painter.setPen(theme::error);
        painter.drawText(plate, Qt::AlignCenter | Qt::TextWordWrap, toQt(m_profile.fault));
        return;
    }
    paintWave(painter);
    const QRectF wave = waveRect();
    painter.setPen(theme::dimText);
    painter.drawText(plate.adjusted(8, 4, -8, 0), Qt::AlignRight,
                     locale().toString(m_profile.seconds, 'f', 2) + ' ' + toQt(unitText(Unit::Seconds)));

    const double loop = xOf(m_sound.loopFrom);
    painter.fillRect(QRectF(loop - 1, wave.top() - 4, 2, wave.height() + 8), theme::accent);
    icon("loop", theme::accent).paint(&painter, int(loop) - 7, int(wave.top()) - 19, 14, 14);
    if (const std::optional<double> position = m_audition.position())
        painter.fillRect(QRectF(xOf(*position), wave.top() - 4, 1, wave.height() + 8), theme::text);
}

void SoundView::paintWave(QPainter& painter) const
{
    const QRectF wave = waveRect();
    const std::vector<float>& peaks = m_profile.peaks;
    const auto columns = std::ptrdiff_t(wave.width());
    for (std::ptrdiff_t column = 0; column < columns; ++column) {
        const std::ptrdiff_t first = column * std::ssize(peaks) / columns;
        const std::ptrdiff_t last = std::max(first + 1, (column + 1) * std::ssize(peaks) / columns);
        const double peak = *std::max_element(peaks.begin() + first, peaks.begin() + last) * m_sound.volume;
        const double height = std::clamp(peak * wave.height(), 1.0, std::max(wave.height(), 1.0));
        const double x = wave.left() + double(column);
        painter.fillRect(QRectF(x, wave.center().y() - height / 2, 1, height),
                         withAlpha(theme::selection, x < xOf(m_sound.loopFrom) ? 110 : 220));
    }
}

bool SoundView::isOnLoopPoint(const QMouseEvent& event) const
{
    constexpr double reach = 8;
    return seconds() > 0 && std::abs(event.position().x() - xOf(m_sound.loopFrom)) <= reach;
}

void SoundView::mousePressEvent(QMouseEvent* event)
{
    m_holdsLoopPoint = isOnLoopPoint(*event);
    m_hasEdited = false;
}

void SoundView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return setCursor(isOnLoopPoint(*event) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    const double fraction = std::clamp((event->position().x() - waveRect().left()) / waveRect().width(), 0.0, 0.99);
    const double loopFrom = std::floor(fraction * seconds() * 100) / 100;
    if (!m_holdsLoopPoint || loopFrom == m_sound.loopFrom)
        return;
    const Field& field = Sound::schema().at("loop_from");
    m_commit({changeText(field), m_hasEdited, [&](Record sound) { field.set(sound, loopFrom); }});
    m_hasEdited = true;
}

} // namespace gloam
