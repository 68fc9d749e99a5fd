#include "editor/panels/scripts/library_bar.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/files/presets.h"
#include "core/level/references.h"
#include "editor/ui/controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace gloam {
namespace {

template <class AnyLevel, class Visit> auto withLibrary(AnyLevel& level, Reference what, Visit visit)
{
    return what == Reference::Pattern ? visit(level.patterns) : visit(level.enemies);
}

} // namespace

LibraryBar::LibraryBar(Document& document, Reference what, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_what(what),
      m_chooser(new QComboBox),
      m_menu(new QMenu(this)),
      m_commands(*m_menu)
{
    const bool isPattern = what == Reference::Pattern;
    m_chooser->setAccessibleName(isPattern ? tr("Pattern") : tr("Enemy type"));
    m_chooser->setPlaceholderText(isPattern ? tr("No patterns yet") : tr("No enemy types yet"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto hasCurrent = [this] { return !current().empty(); };
    m_commands.add(
        {.text = tr("Rename…"), .iconName = "rename"}, [this] { askForName(m_chooser->currentText()); }, hasCurrent);
    m_commands.add({.text = tr("Duplicate"), .iconName = "duplicate"}, [this] { duplicate(); }, hasCurrent);
    m_commands.add({.text = tr("Delete"), .iconName = "delete"}, [this] { remove(); }, hasCurrent);
    connect(m_menu, &QMenu::aboutToShow, &m_commands, &ActionList::update);
    QToolButton* more = iconButton("more", tr("More commands"), [] {});
    more->setMenu(m_menu);
    more->setPopupMode(QToolButton::InstantPopup);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_chooser, 1);
    row->addWidget(iconButton("new", isPattern ? tr("New pattern") : tr("New enemy type"), [this] { addNew(); }));
    row->addWidget(more);

    connect(m_chooser, &QComboBox::currentIndexChanged, this, &LibraryBar::currentChanged);
    connect(&document, &Document::changed, this, &LibraryBar::refresh);
    connect(&document, &Document::selectionChanged, this, &LibraryBar::followSelection);
    refresh();
}

std::string LibraryBar::current() const
{
    return m_names.value(m_chooser->currentIndex());
}

void LibraryBar::setCurrent(const std::string& name)
{
    if (const int index = int(m_names.indexOf(name)); index >= 0)
        m_chooser->setCurrentIndex(index);
}

void LibraryBar::refresh()
{
    const Strings now = withLibrary(m_document.level(), m_what, [](const auto& library) { return library.keys(); });
    if (now == m_names)
        return;
    // When the current one goes as another comes, it was renamed.
    const auto* newcomer = std::ranges::find_if(now, [&](const std::string& name) { return !m_names.contains(name); });
    const std::string wanted = now.contains(current()) || newcomer == now.end() ? current() : *newcomer;
    if (wanted != current())
        emit currentRenamed(current(), wanted);
    m_names = now;
    {
        const QSignalBlocker listIsHalfMade(m_chooser);
        m_chooser->clear();
        m_chooser->addItems(toQt(now));
        m_chooser->setCurrentIndex(std::max(int(now.indexOf(wanted)), 0));
    }
    emit currentChanged();
}

void LibraryBar::followSelection()
{
    if (m_document.selection().size() == 1)
        setCurrent(namesUsed(m_document.record(m_document.selection().first()), m_what).value(0));
}

void LibraryBar::addNew()
{
    const bool isPattern = m_what == Reference::Pattern;
    const std::string name = freeName(fromQt(isPattern ? tr("pattern") : tr("enemy")), m_names);
    m_document.editPart(isPattern ? tr("New pattern") : tr("New enemy type"), {}, [&](Level& level) {
        if (isPattern) {
            const Step pause{.kind = StepKind::Wait, .ticks = {"30"}};
            level.patterns[name].steps = {{.kind = StepKind::Repeat, .steps = {{.shape = ShotShape::Ring}, pause}}};
        } else {
            level.enemies[name] = starterEnemy(addPattern(level, "aimed", presetPattern("aimed")));
        }
    });
    setCurrent(name);
}

void LibraryBar::duplicate()
{
    const std::string name = freeName(current(), m_names);
    m_document.editPart(tr("Duplicate %1").arg(m_chooser->currentText()), {}, [&](Level& level) {
        withLibrary(level, m_what, [&](auto& library) { library[name] = library.value(current()); });
    });
    setCurrent(name);
}

void LibraryBar::askForName(const QString& typed, const QString& complaint)
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(complaint.isEmpty() ? tr("New name, which every use of it follows:") : complaint);
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog->setTextValue(typed);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, from = current()](const QString& to) {
        try {
            if (const std::string name = fromQt(to.trimmed()); name != from)
                m_document.edit(tr("Rename %1").arg(toQt(from)),
                                [&](Level& level) { rename(level, m_what, from, name); });
        } catch (const Error& error) {
            askForName(to, toQt(error.cause()));
        }
    });
    dialog->open();
}

void LibraryBar::remove()
{
    m_document.editPart(tr("Delete %1").arg(m_chooser->currentText()), {}, [&](Level& level) {
        withLibrary(level, m_what, [&](auto& library) { library.remove(current()); });
    });
}

} // namespace gloam
