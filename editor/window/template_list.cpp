#include "editor/window/template_list.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/indexing.h"
#include "core/render/thumbnail.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/screen_fit.h"
#include "editor/ui/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>

namespace gloam {

TemplateList::TemplateList(QSize pictureSize)
{
    setObjectName("templates");
    setAccessibleName(tr("Templates"));
    setProperty("role", "links");
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setMouseTracking(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (const LevelPreset& each : m_templates) {
        auto* item = new QListWidgetItem(toQt(each.title), this);
        item->setToolTip(plainToolTip(toQt(each.description)));
        item->setStatusTip(toQt(each.description));
    }
    setPictureSize(pictureSize, 1);

    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible()) // a click may also activate
            Q_EMIT chosen(m_templates[row(item)].level);
    };
    const auto describe = [this](const QListWidgetItem* item) { Q_EMIT described(item ? item->statusTip() : ""); };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(this, &QListWidget::itemEntered, this, describe);
    connect(this, &QListWidget::currentItemChanged, this, describe);
}

void TemplateList::setPictureSize(QSize size, int titleLines)
{
    setIconSize(size);
    setWordWrap(titleLines > 1);
    setGridSize(size + QSize(20, titleLines * fontMetrics().height() + 28));
    for (int index = 0; index < count(); ++index)
        item(index)->setSizeHint(gridSize() - QSize(8, 8)); // its picture comes later
}

void TemplateList::shrinkTo(int width)
{
    if (const int excess = sizeHint().width() - width; excess > 0) {
        const int pictureWidth = iconSize().width() - (excess + count() - 1) / count();
        setPictureSize(iconSize().scaled(pictureWidth, iconSize().height(), Qt::KeepAspectRatio), 2);
    }
}

QSize TemplateList::sizeHint() const
{
    return QSize(gridSize().width() * count(), gridSize().height()).grownBy(contentsMargins() + 2);
}

void TemplateList::showEvent(QShowEvent* event)
{
    for (int index = 0; index < count(); ++index) {
        if (!item(index)->icon().isNull())
            continue;
        const Level& level = m_templates[index].level;
        const Image picture = thumbnailOf(unfolded(level, indexWalls(level)), fromQt(iconSize() * devicePixelRatio()));
        item(index)->setIcon(thumbnailIcon(toQt(picture), *this));
    }
    QListWidget::showEvent(event);
}

std::optional<Level> askForTemplate(QWidget& window)
{
    constexpr QSize dialogMargins(32, 0);
    QDialog dialog(&window);
    dialog.setWindowTitle(TemplateList::tr("New level"));
    auto* list = new TemplateList({176, 110});
    list->shrinkTo(fittedToScreen(list->sizeHint() + dialogMargins, window).width() - dialogMargins.width());
    QLabel* description = plainLabel({}, "dim");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    columnIn(&dialog, {list, description, buttons});

    QObject::connect(list, &TemplateList::described, description, &QLabel::setText);
    QObject::connect(list, &TemplateList::itemActivated, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    list->setCurrentRow(0);
    list->setFocus();
    dialog.resize(dialog.sizeHint()); // or Qt would keep it to two thirds of the screen
    return dialog.exec() == QDialog::Accepted ? std::optional(list->currentLevel()) : std::nullopt;
}

} // namespace gloam
