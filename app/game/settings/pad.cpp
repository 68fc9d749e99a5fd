#include "app/settings/pad.h"

namespace gloam {
namespace {

QEvent::Type padEventType()
{
    static const auto type = QEvent::Type(QEvent::registerEventType());
    return type;
}

} // namespace

const std::vector<Choice>& padButtonChoices()
{
    static const std::vector<Choice> choices{
        {"a", "A"},
        {"b", "B"},
        {"x", "X"},
        {"y", "Y"},
        {"back", QT_TRANSLATE_NOOP("Field", "Back button")},
        {"guide", QT_TRANSLATE_NOOP("Field", "Guide button")},
        {"start", QT_TRANSLATE_NOOP("Field", "Start button")},
        {"left_stick", QT_TRANSLATE_NOOP("Field", "Left stick click")},
        {"right_stick", QT_TRANSLATE_NOOP("Field", "Right stick click")},
        {"left_shoulder", QT_TRANSLATE_NOOP("Field", "Left bumper")},
        {"right_shoulder", QT_TRANSLATE_NOOP("Field", "Right bumper")},
        {"up", QT_TRANSLATE_NOOP("Field", "D-pad up")},
        {"down", QT_TRANSLATE_NOOP("Field", "D-pad down")},
        {"left", QT_TRANSLATE_NOOP("Field", "D-pad left")},
        {"right", QT_TRANSLATE_NOOP("Field", "D-pad right")},
        {"left_trigger", QT_TRANSLATE_NOOP("Field", "Left trigger")},
        {"right_trigger", QT_TRANSLATE_NOOP("Field", "Right trigger")},
    };
    return choices;
}

QString labelOf(PadButton button)
{
    return fieldText(padButtonChoices().at(std::size_t(button)).label);
}

PadEvent::PadEvent(PadButton button, Transition transition)
    : QEvent(padEventType()), m_button(button), m_transition(transition)
{
    ignore();
}

PadEvent* PadEvent::from(QEvent* event)
{
    return event->type() == padEventType() ? static_cast<PadEvent*>(event) : nullptr;
}

} // namespace gloam
