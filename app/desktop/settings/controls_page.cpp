#include "app/desktop/settings/controls_page.h"

#include "app/desktop/settings/shared_settings.h"
#include "core/authoring/qt/conversions.h"
#include "editor/ui/controls.h"
#include "editor/ui/keyboard_layout.h"
#include "editor/ui/scroll_pane.h"

#include <QGridLayout>
#include <QLabel>

namespace gloam {

ControlsPage::ControlsPage(SharedSettings& store, QWidget* parent)
    : QWidget(parent), m_store(store), m_grid(new QGridLayout), m_note(plainLabel({}))
{
    setWindowTitle(tr("Controls"));
    int column = 0;
    for (const QString& title : {tr("Key"), tr("Other key"), tr("Gamepad")}) {
        auto* heading = new QLabel(title);
        heading->setProperty("role", "dim");
        m_grid->addWidget(heading, 0, ++column, Qt::AlignCenter);
        m_grid->setColumnStretch(column, 1);
    }
    for (const ActionControls& entry : defaultControls()) {
        m_grid->addWidget(new QLabel(toQt(labelOf(entry.action))), int(entry.action) + 1, 0);
        addKeyButton(entry.action, KeySlot::First);
        addKeyButton(entry.action, KeySlot::Second);
        addPadButton(entry.action);
    }

    QLabel* help = plainLabel(tr("Choose a box, then press the key or button. Delete or a right click clears one. "
                                 "Esc always pauses or goes back, and the left stick always steers."),
                              "dim");
    m_note->setObjectName("note");
    auto* restore = new QPushButton(tr("Restore default controls"));
    restore->setObjectName("restore");
    restore->setAutoDefault(false);
    connect(restore, &QPushButton::clicked, this, [this] {
        m_store.change([](Settings& settings) { settings.controls = defaultControls(); });
        m_note->clear();
    });

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_note, 1);
    foot->addWidget(restore);
    auto* table = new QWidget;
    auto* rows = new QVBoxLayout(table);
    rows->setContentsMargins({});
    rows->addLayout(m_grid);
    rows->addWidget(help);
    rows->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new ScrollPane(table), 1);
    layout->addLayout(foot);
}

void ControlsPage::addKeyButton(PlayAction action, KeySlot slot)
{
    BindingButton* button =
        addButton(BindingButton::Device::Keyboard, action, 1 + int(slot), [slot](const ActionControls& entry) {
            return entry.keyIn(slot) ? entry.keyIn(slot)->label() : std::string();
        });
    const auto bind = [=, this](const std::optional<PhysicalKey>& key) {
        m_note->setText(toQt(m_store.rebind(action, slot, key)));
    };
    connect(button, &BindingButton::keyChosen, this, bind);
    connect(button, &BindingButton::cleared, this, [bind] { bind({}); });
}

void ControlsPage::addPadButton(PlayAction action)
{
    BindingButton* button = addButton(BindingButton::Device::Gamepad, action, 3, [](const ActionControls& entry) {
        return entry.button ? labelOf(*entry.button) : std::string();
    });
    const auto bind = [=, this](std::optional<PadButton> chosen) {
        m_note->setText(toQt(m_store.rebind(action, chosen)));
    };
    connect(button, &BindingButton::buttonChosen, this, bind);
    connect(button, &BindingButton::cleared, this, [bind] { bind({}); });
}

BindingButton* ControlsPage::addButton(BindingButton::Device device, PlayAction action, int column,
                                       const std::function<std::string(const ActionControls&)>& label)
{
    auto* button = new BindingButton(device);
    button->setObjectName(QString("binding.%1.%2").arg(int(action)).arg(column - 1));
    button->setAccessibleDescription(toQt(labelOf(action)));
    const auto refresh = [=, this] { button->setBinding(toQt(label(m_store.current().controls[int(action)]))); };
    connect(&m_store, &SharedSettings::changed, button, refresh);
    connect(&Keyboard::instance(), &Keyboard::layoutChanged, button, refresh);
    refresh();
    m_grid->addWidget(button, int(action) + 1, column);
    return button;
}

} // namespace gloam
