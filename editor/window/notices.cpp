#include "editor/window/notices.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace gloam {
namespace {

constexpr int noticeDetailsShown = 2;
constexpr int noticeLineLength = 400;

void showNoticeDetails(QWidget* parent, const Notice& notice)
{
    QDialog dialog(parent);
    auto* text = new QPlainTextEdit(toQt(joined(notice.details, "\n")));
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    columnIn(&dialog, {plainLabel(notice.text), text, buttons});
    dialog.resize(640, 360);
    dialog.exec();
}

} // namespace

Notices::Notices()
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
}

void Notices::post(const Notice& notice)
{
    dismiss(notice.topic);
    auto* bar = new QFrame;
    bar->setObjectName(notice.topic);
    bar->setProperty("role", "notice");
    auto* sign = new QLabel;
    sign->setPixmap(icon("info", theme::warning).pixmap({18, 18}, devicePixelRatio()));
    QString text = notice.text;
    for (const std::string& detail : notice.details.mid(0, noticeDetailsShown))
        text += "\n• " + toQt(shortened(detail, noticeLineLength));
    QBoxLayout* layout = rowIn(bar, {sign, {plainLabel(text), 1}}, {.margins = {10, 4, 6, 4}});

    List<Notice::Button> buttons = notice.buttons;
    if (notice.details.size() > noticeDetailsShown) {
        buttons.append({tr("Show all %1").arg(notice.details.size()), [this, notice] {
                            showNoticeDetails(this, notice);
                            return false;
                        }});
    }
    for (const Notice::Button& offer : std::as_const(buttons)) {
        auto* button = new QPushButton(offer.text);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, offer, topic = notice.topic] {
            if (offer.run())
                dismiss(topic);
        });
    }
    layout->addWidget(iconButton("close", tr("Dismiss"), [this, topic = notice.topic] { dismiss(topic); }));
    this->layout()->addWidget(bar);
}

void Notices::dismiss(const QString& topic)
{
    if (auto* bar = findChild<QFrame*>(topic, Qt::FindDirectChildrenOnly))
        retire(bar);
}

void Notices::dismissAll()
{
    for (QFrame* bar : findChildren<QFrame*>(Qt::FindDirectChildrenOnly))
        retire(bar);
}

} // namespace gloam
