#include "app/desktop/settings/binding_button.h"

#include "app/desktop/settings/input_events.h"
#include "editor/ui/theme.h"

namespace gloam {

BindingButton::BindingButton(Device device, QWidget* parent) : QPushButton(parent), m_device(device)
{
    setCheckable(true);
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_patience.setInterval(std::chrono::seconds(8));
    connect(&m_patience, &QTimer::timeout, this, &QPushButton::toggle);
    connect(this, &QPushButton::toggled, this, [this](bool isWaiting) {
        if (isWaiting) {
            setFocus();
            m_patience.start();
        } else {
            m_patience.stop();
        }
        showState();
    });
}

/// The same whatever it shows, so that the table holds still.
QSize BindingButton::sizeHint() const
{
    return {fontMetrics().horizontalAdvance('n') * 19, QPushButton::sizeHint().height()};
}

QSize BindingButton::minimumSizeHint() const
{
    return {sizeHint().width() * 3 / 4, sizeHint().height()};
}

void BindingButton::setBinding(const QString& label)
{
    m_label = label;
    showState();
}

void BindingButton::showState()
{
    if (isChecked())
        setText(m_device == Device::Keyboard ? tr("Press a key…") : tr("Press a button…"));
    else
        setText(m_label.isEmpty() ? "–" : plainMenuText(m_label));
}

bool BindingButton::event(QEvent* event)
{
    if (!isChecked() || !capture(event))
        return QPushButton::event(event);
    event->accept();
    return true;
}

/// Takes the event before Qt can use it for Tab or a shortcut.
bool BindingButton::capture(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const auto& press = static_cast<const QKeyEvent&>(*event);
        setChecked(false);
        if (m_device == Device::Keyboard && press.key() != Qt::Key_Escape)
            emit keyChosen(keyOf(press));
        return true;
    }
    if (const PadEvent* pad = PadEvent::from(event)) {
        if (pad->transition != PadTransition::Press || pad->button >= PadButton::StickUp)
            return true;
        setChecked(false);
        if (m_device == Device::Gamepad)
            emit buttonChosen(pad->button);
        return true;
    }
    return event->type() == QEvent::ShortcutOverride;
}

void BindingButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        emit cleared();
    else
        QPushButton::keyPressEvent(event);
}

void BindingButton::contextMenuEvent(QContextMenuEvent*)
{
    emit cleared();
}

void BindingButton::focusOutEvent(QFocusEvent* event)
{
    setChecked(false);
    QPushButton::focusOutEvent(event);
}

} // namespace gloam
