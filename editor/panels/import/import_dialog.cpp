#include "editor/panels/import/import_dialog.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/indexing.h"
#include "editor/panels/import/import_picture.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

namespace gloam {

ImportDialog::ImportDialog(std::string path, ImportOptions options, QWidget* parent)
    : QDialog(parent),
      m_path(std::move(path)),
      m_options(std::move(options)),
      m_picture(new ImportPicture),
      m_status(plainLabel({}, "dim")),
      m_notes(new QPlainTextEdit)
{
    const QString name = QFileInfo(toQt(m_path)).fileName();
    setWindowTitle(m_options.into ? tr("Refresh from “%1”").arg(name) : tr("Import “%1”").arg(name));
    m_status->setObjectName("status");
    m_notes->setObjectName("notes");
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setReadOnly(true);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_notes->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(m_options.into ? tr("&Refresh") : tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* result = new QVBoxLayout;
    result->addWidget(m_picture, 1);
    result->addWidget(m_notes);
    m_columns = rowOf({{result, 1}});
    columnIn(this, {{m_columns, 1}, rowOf({{m_status, 1}, buttons})});
    m_import->setDefault(true); // once it is in the dialog, which would otherwise choose its own
}

void ImportDialog::setControls(QWidget* controls)
{
    m_columns->insertWidget(0, controls);
    resize(sizeHint().boundedTo(screen()->availableSize() * 0.9)); // Qt would keep it to two thirds
    for (QWidget* next = controls->nextInFocusChain(); controls->isAncestorOf(next); next = next->nextInFocusChain()) {
        if (next->focusPolicy() & Qt::TabFocus) {
            next->setFocus();
            break;
        }
    }
}

void ImportDialog::refresh()
{
    m_status->setText(tr("Working…"));
    m_job.start(
        [path = m_path, options = m_options](Progress&) {
            OpenedLevel opened = importLevel(path, options);
            WallIndex walls = indexWalls(opened.level);
            return Outcome{std::move(opened), std::move(walls)};
        },
        [this](Outcome outcome) { take(std::move(outcome)); }, [this](const Error& error) { refuse(error); });
}

void ImportDialog::take(Outcome outcome)
{
    const Outcome& taken = m_outcome.emplace(std::move(outcome));
    const Level& level = taken.opened.level;
    m_picture->display(level, taken.walls);
    m_status->setText(tr("%L1 × %L2 pixels. Solids: %L3. Zones: %L4. The ring marks the start.")
                          .arg(level.size.x)
                          .arg(level.size.y)
                          .arg(level.polygons.size() + level.walls.size())
                          .arg(level.zones.size()));
    m_notes->setPlainText(toQt(joined(taken.opened.warnings, "\n")));
    if (!taken.opened.warnings.isEmpty()) // it then stays, so that the picture keeps still
        m_notes->show();
    m_import->setEnabled(true);
    showResult(taken.opened);
}

void ImportDialog::refuse(const Error& error)
{
    m_outcome.reset();
    m_status->setText(tr("It cannot be imported this way."));
    m_notes->setPlainText(toQt(Error(error.cause(), error.place()).message()));
    m_notes->show();
    m_import->setEnabled(false);
}

void ImportDialog::done(int result)
{
    if (result == Accepted)
        m_job.wait();
    if (result != Accepted || m_outcome)
        QDialog::done(result);
}

} // namespace gloam
