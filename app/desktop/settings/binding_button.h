// A button that shows one binding and, once pressed, waits for the key or gamepad button that is to replace it.
#pragma once

#include "app/game/settings/control_map.h"

#include <QPushButton>
#include <QTimer>

namespace gloam {

class BindingButton : public QPushButton {
    Q_OBJECT

public:
    enum class Device { Keyboard, Gamepad };

    explicit BindingButton(Device device, QWidget* parent = nullptr);

    /// Empty if nothing is bound.
    void setBinding(const QString& label);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void keyChosen(const gloam::PhysicalKey& key);
    void buttonChosen(gloam::PadButton button);
    void cleared();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool capture(QEvent* event);
    void showState();

    Device m_device;
    QString m_label;
    QTimer m_patience; // a gamepad has no button to spare for giving up
};

} // namespace gloam
