#include "editor/ui/theme.h"
#include "editor/window/template_list.h"
#include "tests/editor/window/editor_rig.h"

#include <QDockWidget>
#include <QScreen>
#include <QScrollBar>
#include <QTabWidget>

namespace gloam {

using test::child;

class TemplatesTest : public QObject {
    Q_OBJECT

    static bool isInFront(const QDockWidget& dock) { return !dock.visibleRegion().isEmpty(); }
    static int areaOf(const QWidget& widget) { return widget.width() * widget.height(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }
    void init() { test::forgetUserData(); }

    void eachOpensItsPanelsRoundACanvasThatIsLargerThanAny()
    {
        struct Expected {
            QString title;
            QString presets;
            QString bottom;
        };
        test::EditorRig rig;
        const int usualWidth = rig.window.canvas().width();
        for (const Expected& expected : {Expected{"Vertical shooter", "Bullets", "timeline"},
                                         {"Maze", "Obstacles", "problems"},
                                         {"Obstacle course", "Obstacles", "timeline"},
                                         {"Stealth", "Obstacles", "timeline"},
                                         {"Empty", "Bullets", "timeline"}}) {
            rig.action("panel.rating").trigger();
            rig.action("panel.patterns").trigger();
            rig.startFrom(expected.title);

            const Workspace& workspace = rig.tabs().current().workspace;
            const Canvas& canvas = workspace.canvas();
            for (const QString& panel : {QString("gallery"), QString("inspector"), expected.bottom})
                QVERIFY2(isInFront(child<QDockWidget>(workspace, panel)), qPrintable(expected.title + ": " + panel));
            QCOMPARE(child<QTabWidget>(child(workspace, "gallery")).currentWidget()->accessibleName(),
                     expected.presets);
            QCOMPARE(canvas.width(), usualWidth);
            const QWidget& bottom = child(workspace, expected.bottom);
            QVERIFY2(areaOf(canvas) > areaOf(bottom), qPrintable(expected.title));
            QCOMPARE(bottom.height() > workspace.height() / 3, expected.title == "Vertical shooter");
            for (const Wave& wave : rig.level().waves)
                QVERIFY(canvas.visibleBox().grown(-12 / canvas.zoom()).contains(wave.at));
        }
    }

    void aShortScreenKeepsItsRoomForTheCanvas()
    {
        const QFont usual = QApplication::font();
        const QScopeGuard restore([&] { QApplication::setFont(usual); });
        QFont large = usual;
        constexpr int linesOfALaptopAtScaleOneAndAHalf = 37;
        const int height = QGuiApplication::primaryScreen()->availableSize().height();
        for (int size = 12; linesOfALaptopAtScaleOneAndAHalf * QFontMetrics(large).height() < height; ++size)
            large.setPixelSize(size);
        QApplication::setFont(large);
        test::EditorRig rig;
        const QSize size = rig.window.canvas().size();
        QVERIFY(child(rig.window, "timeline").isHidden());
        rig.startFrom("Vertical shooter");
        QCOMPARE(rig.window.canvas().size(), size);
    }

    void allOfThemShowOnANarrowScreen()
    {
        TemplateList list({176, 110});
        list.shrinkTo(640);
        list.resize(640, list.sizeHint().height());
        test::showActive(list);
        QCOMPARE(list.horizontalScrollBar()->maximum(), 0);
        QVERIFY(list.viewport()->rect().contains(list.visualItemRect(list.item(list.count() - 1))));
    }
};

GLOAM_SUITE(TemplatesTest)

} // namespace gloam

#include "templates_test.moc"
