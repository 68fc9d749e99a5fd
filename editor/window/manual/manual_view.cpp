#include "editor/window/manual/manual_view.h"

#include "editor/ui/theme.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace gloam {
namespace {

constexpr int manualMargin = 16;

/// The name by which Markdown links to a heading: "Triggers and sentries" is "triggers-and-sentries".
QString anchorOfHeading(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QTextCursor cursorOver(const QTextBlock& block, const QTextLayout::FormatRange& range)
{
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + range.start);
    cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace

ManualView::ManualView()
{
    setAccessibleName(tr("Manual"));
    setFrameShape(NoFrame);
    document()->setDocumentMargin(manualMargin);
}

void ManualView::showPage(const QString& name)
{
    setSource(QUrl("qrc" + (manualFolder + name)));
}

void ManualView::doSetSource(const QUrl& url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(url, type);
    styleBlocks();
    styleTables();
    styleFragments();
    if (url.hasFragment())
        scrollToAnchor(url.fragment());
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    styleFragments();
}

/// Qt's reader of Markdown gives a heading no anchor, and no room above it.
void ManualView::styleBlocks()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block.position() > 0 ? manualMargin : 0);
            format.setBottomMargin(6);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOfHeading(block.text())});
            cursorOver(block, {0, 1}).mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(theme::panel);
        }
        QTextCursor(block).setBlockFormat(format);
    }
}

void ManualView::styleTables()
{
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::border);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
}

/// Returns the width at which to show it. The document's own scaling is jagged.
double ManualView::fitPicture(const QString& name)
{
    const QImage picture(manualFolder + name);
    const int width = std::min(picture.width(), viewport()->width() - 2 * manualMargin);
    const QImage fitted = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
    document()->addResource(QTextDocument::ImageResource, name, fitted);
    return width;
}

/// Shrinks pictures to the view, and makes plain text of links to what is not built in.
void ManualView::styleFragments()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCharFormat format = range.format;
            if (format.isImageFormat()) {
                format.setProperty(QTextFormat::ImageWidth, fitPicture(format.toImageFormat().name()));
            } else if (!QFile::exists(manualFolder + format.anchorHref().section('#', 0, 0))) {
                format.setAnchor(false);
                format.clearProperty(QTextFormat::AnchorHref);
                format.clearForeground();
                format.setFontUnderline(false);
            }
            if (format != range.format)
                cursorOver(block, range).setCharFormat(format);
        }
    }
}

} // namespace gloam
