// The settings dialog's table of two keys and a gamepad button for each action.
#pragma once

#include "app/desktop/settings/binding_button.h"

#include <QWidget>

#include <functional>

class QGridLayout;
class QLabel;

namespace gloam {

class SharedSettings;

/// The boxes are named by row and column: "binding.0.1" is the first action's other key.
class ControlsPage : public QWidget {
    Q_OBJECT

public:
    explicit ControlsPage(SharedSettings& store, QWidget* parent = nullptr);

private:
    void addKeyButton(PlayAction action, KeySlot slot);
    void addPadButton(PlayAction action);
    /// `label` tells what the button shows for the action's present controls.
    BindingButton* addButton(BindingButton::Device device, PlayAction action, int column,
                             const std::function<std::string(const ActionControls&)>& label);

    SharedSettings& m_store;
    QGridLayout* m_grid;
    QLabel* m_note;
};

} // namespace gloam
