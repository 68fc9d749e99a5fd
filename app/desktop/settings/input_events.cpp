#include "app/desktop/settings/input_events.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/keyboard_layout.h"

#include <QKeySequence>

namespace gloam {
namespace {

QEvent::Type padEventType()
{
    static const auto type = QEvent::Type(QEvent::registerEventType());
    return type;
}

int scanCodeIn(const QKeyEvent& event)
{
#ifdef Q_OS_WIN
    // Of two Shifts that are held together, Windows tells only of the first press and the last release.
    constexpr int leftShift = 0x2a;
    constexpr int rightShift = 0x36;
    if (event.nativeScanCode() == rightShift)
        return leftShift;
#endif
    return int(event.nativeScanCode());
}

} // namespace

PhysicalKey keyOf(const QKeyEvent& event)
{
    const int scanCode = scanCodeIn(event);
    const QString name = QKeySequence(Keyboard::instance().layout().latinKey(event.key(), scanCode)).toString();
    // Qt spells the keys that it has no name for, such as dead keys, as broken characters.
    const bool isSpelled = !name.isEmpty() && name.isValidUtf16() && name.front().isPrint();
    return {isSpelled ? fromQt(name) : std::string(), scanCode};
}

void RepeatDetector::noteRelease(const QKeyEvent& release)
{
    m_released = keyOf(release);
    m_releaseTime = release.timestamp();
}

bool RepeatDetector::isRepeat(const QKeyEvent& press) const
{
    return press.isAutoRepeat() ||
           (press.timestamp() != 0 && press.timestamp() == m_releaseTime && m_released.isSameAs(keyOf(press)));
}

PadEvent::PadEvent(PadButton button, PadTransition transition)
    : QEvent(padEventType()), button(button), transition(transition)
{
    ignore();
}

PadEvent* PadEvent::from(QEvent* event)
{
    return event->type() == padEventType() ? static_cast<PadEvent*>(event) : nullptr;
}

} // namespace gloam
