#include "editor/window/manual/manual_view.h"
#include "editor/window/manual/manual_window.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QTextBlock>

namespace gloam {

class ManualWindowTest : public QObject {
    Q_OBJECT

    static QList<QTextCharFormat> formatsIn(const ManualView& view)
    {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats())
                formats.append(range.format);
        }
        return formats;
    }

private Q_SLOTS:
    void helpOpensEveryPageOfTheDocs()
    {
        test::EditorRig rig;
        rig.press(Qt::Key_F1);
        auto& manual = test::child<ManualWindow>(rig.window);
        QVERIFY(manual.isVisible());
        auto& pages = test::child<QListWidget>(manual);
        QCOMPARE(manual.windowType(), Qt::Window); // which can go behind the editor
        QCOMPARE(pages.item(1)->text(), "A first obstacle course");
        QCOMPARE(pages.count(), QDir(GLOAM_SOURCE_DIR "/docs").entryList({"*.md"}).size());
        for (int row = 0; row < pages.count(); ++row) {
            pages.setCurrentRow(row);
            QCOMPARE(pages.currentRow(), row);
            QCOMPARE(test::child<ManualView>(manual).document()->firstBlock().text(), pages.item(row)->text());
        }
    }

    void everyLinkLeadsToItsPageAndHeading()
    {
        ManualView view;
        QSet<QString> links;
        QSet<QString> places;
        for (const QString& page : QDir(manualFolder).entryList({"*.md"})) {
            view.showPage(page);
            places.insert(page);
            for (const QTextCharFormat& format : formatsIn(view)) {
                if (const QString link = format.anchorHref(); !link.isEmpty())
                    links.insert(link.startsWith('#') ? page + link : link);
                for (const QString& anchor : format.anchorNames())
                    places.insert(page + '#' + anchor);
            }
        }
        QVERIFY(links.size() > 10);
        QCOMPARE((links - places).values(), QStringList());
    }

    void searchingLeavesThePagesThatHaveTheTextAndGoesToIt()
    {
        ManualWindow manual(nullptr);
        test::showActive(manual);
        test::enter(test::child<QLineEdit>(manual), "SIGTERM");
        auto& pages = test::child<QListWidget>(manual);
        QVERIFY(pages.isRowHidden(0) && !pages.isRowHidden(pages.currentRow()));
        QCOMPARE(test::child<ManualView>(manual).textCursor().selectedText(), "SIGTERM");
    }
};

GLOAM_SUITE(ManualWindowTest)

} // namespace gloam

#include "manual_window_test.moc"
