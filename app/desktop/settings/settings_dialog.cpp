#include "app/desktop/settings/settings_dialog.h"

#include "app/desktop/settings/controls_page.h"
#include "app/desktop/settings/dialog_navigation.h"
#include "app/desktop/settings/game_page.h"
#include "editor/ui/controls.h"
#include "editor/ui/screen_fit.h"
#include "editor/ui/scroll_pane.h"

#include <QKeyEvent>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace gloam {

SettingsDialog::SettingsDialog(SharedSettings& store, QWidget* parent)
    : QDialog(parent), m_store(store), m_tabs(new QTabWidget)
{
    setWindowTitle(tr("Settings"));
    addPage(new ScrollPane(new GamePage(store)));
    addPage(new ControlsPage(store));

    QLabel* problem = plainLabel({}, "error");
    problem->setObjectName("problem");
    connect(&store, &SharedSettings::changed, problem, &QLabel::clear);
    connect(&store, &SharedSettings::warned, problem, &QLabel::setText);
    auto* done = new QPushButton(tr("Done"));
    done->setAutoDefault(false);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);

    auto* foot = new QHBoxLayout;
    foot->addWidget(problem, 1);
    foot->addWidget(done, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addLayout(foot);
    for (QWidget* control : findChildren<QWidget*>())
        control->installEventFilter(this);
    m_tabs->tabBar()->setFocus();
    setAttribute(Qt::WA_KeyboardFocusChange); // shows the focus before Tab has been used
}

void SettingsDialog::addPage(QWidget* page)
{
    m_tabs->addTab(page, page->windowTitle());
}

/// Left to itself, Qt would make it at most two thirds of the screen.
void SettingsDialog::setVisible(bool isVisible)
{
    if (isVisible && !testAttribute(Qt::WA_Resized)) {
        ensurePolished();
        resize(fittedToScreen(sizeHint(), *this));
    }
    QDialog::setVisible(isVisible);
}

bool SettingsDialog::event(QEvent* event)
{
    PadEvent* pad = PadEvent::from(event);
    if (!pad || pad->transition != PadTransition::Press)
        return QDialog::event(event);
    const int step = (pad->button == PadButton::RightShoulder) - (pad->button == PadButton::LeftShoulder);
    if (step != 0 && !menuCommandOf(m_store.current().controls, pad->button)) {
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count());
        m_tabs->tabBar()->setFocus();
        pad->accept();
    }
    return true;
}

/// The dialog's own controls take keys as the game's menus do: the player's bindings work, and arrows go by rows and
/// columns without changing what they pass over.
bool SettingsDialog::eventFilter(QObject* control, QEvent* event)
{
    if (event->type() == QEvent::KeyRelease)
        m_repeats.noteRelease(static_cast<const QKeyEvent&>(*event));
    if (event->type() != QEvent::KeyPress || control != focusWidget())
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const auto* binding = qobject_cast<BindingButton*>(control);
    if (binding && binding->isChecked())
        return m_repeats.isRepeat(press);
    const auto command = menuCommandOf(m_store.current().controls, keyOf(press));
    if (command && (isDirection(*command) || !m_repeats.isRepeat(press)))
        operateDialog(*focusWidget(), *command);
    return command.has_value();
}

} // namespace gloam
