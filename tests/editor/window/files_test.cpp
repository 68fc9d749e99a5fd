#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/files/pattern_file.h"
#include "core/files/presets.h"
#include "core/render/renderer.h"
#include "editor/panels/import/import_dialog.h"
#include "editor/preview/preview.h"
#include "editor/ui/progress_dialog.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/drops.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QProgressDialog>
#include <QSemaphore>

namespace gloam {

using test::child;

class FilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::EditorRig> m_rig;
    std::unique_ptr<test::Dialogs> m_dialogs;

    QString path(const QString& name) const { return m_rig->folder.filePath(name); }
    Level levelIn(const QString& file) const { return openLevel(fromQt(path(file))).level; }
    std::string bytesIn(const QString& file) const { return readFile(fromQt(path(file))); }
    void write(const QString& file, std::string_view bytes) const { saveFile(fromQt(path(file)), bytes); }

    void writeLevel(const QString& file, const std::string& name) const
    {
        saveLevel({.name = name}, fromQt(path(file)));
    }

    void drop(const QString& file)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path(file))});
        QVERIFY(test::dropOn(*m_rig->window.canvas().viewport(), {50, 50}, data));
        QApplication::processEvents();
    }

    void checkThatAPngShowsTheRing()
    {
        Preview& preview = m_rig->window.preview();
        m_dialogs->chooseFile(path("shot.png"));
        m_rig->action("export.png").trigger();
        preview.catchUp();
        QCOMPARE(preview.world()->bulletCount(), 12);
        const QImage shown = toQt(drawArena(*preview.world()));
        QCOMPARE(QImage(path("shot.png")).convertToFormat(shown.format()), shown);
    }

private Q_SLOTS:
    void init()
    {
        test::forgetUserData();
        m_rig = std::make_unique<test::EditorRig>();
        m_dialogs = std::make_unique<test::Dialogs>();
    }

    void cleanup()
    {
        const bool wentAsPlanned = m_dialogs->wentAsPlanned();
        m_rig.reset();
        m_dialogs.reset();
        QVERIFY(wentAsPlanned);
    }

    void aNewLevelHasAPlayerAndALightAndIsUnmodified()
    {
        QVERIFY(findToken(m_rig->level(), TokenKind::Player));
        QCOMPARE(m_rig->level().lights.size(), 1);
        QVERIFY(m_rig->window.close());
    }

    void savingAsksForANameOnceAndClearsTheMark()
    {
        m_rig->rename("One");
        QVERIFY(m_rig->window.isWindowModified());
        m_dialogs->chooseFile(path("höhle"));
        m_rig->press(QKeySequence::Save);
        QVERIFY(!m_rig->window.isWindowModified());
        QVERIFY(m_rig->window.windowTitle().startsWith("höhle.json"));
        m_rig->rename("Two");
        m_rig->press(QKeySequence::Save);
        QCOMPARE(levelIn("höhle.json").name, "Two");
        m_rig->press(QKeySequence::Undo);
        QVERIFY(m_rig->window.isWindowModified());
    }

    void aDotInANameIsNoExtension()
    {
        m_rig->saveAs("cave v1.2", *m_dialogs);
        QVERIFY(QFile::exists(path("cave v1.2.json")));
    }

    void savingTakesWhatIsHalfTyped()
    {
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->window.findChild<QLineEdit*>("description"), test::patience);
        auto& description = child<QLineEdit>(child(m_rig->window, "inspector"), "description");
        description.setFocus();
        QTest::keyClicks(&description, "Dark");
        m_rig->saveAs("a.json", *m_dialogs);
        QCOMPARE(levelIn("a.json").description, "Dark");
    }

    void savingTakesWhatIsHalfDrawn()
    {
        m_rig->press(Qt::Key_W);
        for (const QPoint at : {QPoint(200, 100), QPoint(300, 100)})
            QTest::mouseClick(m_rig->window.canvas().viewport(), Qt::LeftButton, {}, at);
        m_rig->saveAs("a.json", *m_dialogs);
        QCOMPARE(levelIn("a.json").walls.size(), 1);
        QVERIFY(!m_rig->window.isWindowModified());
    }

    void newOffersTheEmptyLevelFirstAndThenTheTemplates()
    {
        for (int row = 0; const LevelPreset& offered : levelTemplates()) {
            m_dialogs->then([row](QDialog& dialog) {
                for (int step = 0; step < row; ++step)
                    QTest::keyClick(dialog.focusWidget(), Qt::Key_Right);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            });
            m_rig->press(QKeySequence::New);
            QVERIFY(m_rig->level() == offered.level && !m_rig->window.isWindowModified());
            ++row;
        }
    }

    void workIsNotDroppedWithoutAsking()
    {
        m_rig->rename("Work");
        m_dialogs->press(QMessageBox::Cancel).press(QMessageBox::Cancel);
        m_rig->press({"Ctrl+W"});
        QVERIFY(!m_rig->window.close());
        m_dialogs->press(QMessageBox::Save).then([](QDialog& chooser) { chooser.reject(); });
        QVERIFY(!m_rig->window.close());
        QCOMPARE(m_rig->level().name, "Work");
        m_dialogs->press(QMessageBox::Discard);
        m_rig->press({"Ctrl+W"});
        QCOMPARE(m_rig->level().name, "");
    }

    void aFailedSaveIsReportedAndLeavesTheLevelModified()
    {
        QVERIFY(QDir().mkpath(path("drive")));
        m_rig->saveAs("drive/a.json", *m_dialogs);
        m_rig->rename("Work");
        QVERIFY(QDir().rename(path("drive"), path("unplugged")));
        m_dialogs->press(QMessageBox::Save).press(QMessageBox::Ok);
        QVERIFY(!m_rig->window.close());
        QVERIFY(m_dialogs->lastMessage.contains("a.json"));
        QVERIFY(m_rig->window.isWindowModified());
        QCOMPARE(levelIn("unplugged/a.json").name, "");
    }

    void aFileThatWillNotOpenIsExplainedAndChangesNothing()
    {
        write("bad.json", "{\n\"format\": }");
        m_rig->rename("Work");
        m_dialogs->press(QMessageBox::Ok);
        QVERIFY(!m_rig->window.open(path("bad.json")));
        QVERIFY(m_dialogs->lastMessage.contains("bad.json: line 2"));
        QCOMPARE(m_rig->level().name, "Work");
        QVERIFY(m_rig->window.isWindowModified());
    }

    void warningsShowAsPlainText()
    {
        write("a.json", "{\"format\": \"gloam-level\", \"version\": 1, \"size\": [9, 9], \"<b>x\": 1}");
        QVERIFY(m_rig->window.open(path("a.json")));
        const QLabel* text = child(m_rig->window, "warnings").findChildren<QLabel*>().back();
        QVERIFY(text->text().contains("<b>x"));
        QCOMPARE(text->textFormat(), Qt::PlainText);
    }

    void anImportedMapIsNeverOverwritten()
    {
        const std::string map = "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": 4, \"height\": 4, "
                                "\"tilewidth\": 16, \"tileheight\": 16, \"layers\": []}";
        write("map.json", map);
        m_dialogs->then([](QDialog& guesses) {
            QTRY_VERIFY_WITH_TIMEOUT(static_cast<ImportDialog&>(guesses).outcome(), test::patience);
            guesses.accept();
        });
        QVERIFY(m_rig->window.open(path("map.json")));
        m_dialogs->chooseFile(path("map.json")).press(QMessageBox::Ok);
        m_rig->press(QKeySequence::Save);
        QCOMPARE(m_dialogs->lastSuggestion, path("map-gloam.json"));
        QCOMPARE(bytesIn("map.json"), map);
    }

    void aChangeOnDiskIsNoticedAndReloadingCanBeUndone()
    {
        m_rig->saveAs("a.json", *m_dialogs);
        m_rig->rename("Mine");
        const Level mine = m_rig->level();
        for (const char* name : {"Theirs", "Theirs again"}) {
            writeLevel("a.json", name);
            QTRY_VERIFY_WITH_TIMEOUT(m_rig->hasNotice("disk"), test::patience);
            m_rig->answerNotice("disk");
            QVERIFY(m_rig->level() == levelIn("a.json"));
            QVERIFY(!m_rig->window.isWindowModified() && !m_rig->hasNotice("disk"));
        }
        m_rig->document().undoStack().setIndex(1);
        QVERIFY(m_rig->level() == mine);
    }

    void savingOverAnotherProgramsChangesAsksFirst()
    {
        m_rig->saveAs("a.json", *m_dialogs);
        m_rig->rename("Mine");
        writeLevel("a.json", "Theirs");
        m_dialogs->press(QMessageBox::Cancel).press(QMessageBox::Save);
        m_rig->press(QKeySequence::Save);
        QCOMPARE(levelIn("a.json").name, "Theirs");
        m_rig->press(QKeySequence::Save);
        QCOMPARE(levelIn("a.json").name, "Mine");
    }

    void aLevelWhoseFileIsRemovedCountsAsModified()
    {
        m_rig->saveAs("a.json", *m_dialogs);
        QVERIFY(QFile::remove(path("a.json")));
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->window.isWindowModified(), test::patience);
        m_rig->answerNotice("disk");
        QVERIFY(QFile::exists(path("a.json")));
    }

    void recentFilesReopenAndTheirNamesStayText()
    {
        m_rig->rename("Kept");
        m_rig->saveAs("R&D.json", *m_dialogs);
        m_rig->press({"Ctrl+W"});
        auto& menu = child<QMenu>(m_rig->window, "recentMenu");
        menu.popup({});
        QCOMPARE(menu.actions().front()->text(), "R&&D.json");
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().front()).center());
        QCOMPARE(m_rig->level().name, "Kept");
    }

    void aDroppedPatternJoinsTheLevelAndLeavesItsNamesakeAlone()
    {
        const Pattern mine{.steps = {test::shot(0, 1)}};
        const Pattern theirs{.steps = {test::shot(90, 2)}};
        m_rig->document().edit("Add", [&](Level& level) { level.patterns["fan"] = mine; });
        savePattern("fan", {.patterns = {{"fan", theirs}}}, fromQt(path("fan.json")));
        drop("fan.json");
        QVERIFY(m_rig->level().patterns.value("fan") == mine);
        QVERIFY(m_rig->level().patterns.value(m_rig->level().emitters.value(0).pattern) == theirs);

        write("shot.xml", "<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>");
        m_dialogs->chooseFile(path("shot.xml"));
        m_rig->action("import.pattern").trigger();
        QCOMPARE(m_rig->level().emitters.size(), 2);
        QCOMPARE(m_rig->document().undoStack().count(), 3);
    }

    void aDroppedLevelOpensAndADroppedImageBecomesAProp()
    {
        writeLevel("a.json", "Dropped");
        drop("a.json");
        QCOMPARE(m_rig->level().name, "Dropped");
        QImage image(4, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(path("floor.png")));
        drop("floor.png");
        QCOMPARE(m_rig->level().props.value(0).sprite, "floor");
        QCOMPARE(m_rig->level().sprites.value("floor").image.size(), (Size{4, 2}));
    }

    void everyExportWritesItsFileAndLeavesTheLevelsOwnAlone()
    {
        m_rig->rename("Work");
        for (const char* kind : {"tmj", "svg", "png", "light-map"}) {
            m_dialogs->chooseFile(path(kind));
            m_rig->action(QString("export.") + kind).trigger();
        }
        QCOMPARE(levelIn("tmj.tmj").lights.size(), 1);
        VERIFY_CONTAINS(bytesIn("svg.svg"), "<svg");
        QCOMPARE(QImage(path("light-map.png")).size(), QSize(960, 640));
        QVERIFY(QImage(path("png.png")) != QImage(path("light-map.png")));
        QVERIFY(m_rig->window.isWindowModified());
    }

    void aPngShowsTheLevelAtThePlayhead()
    {
        m_rig->document().edit("Fire", [](Level& level) {
            level.patterns["ring"].steps = {{.shape = ShotShape::Ring}};
            level.emitters.append({.at = {480, 320}, .pattern = "ring"});
        });
        Preview& preview = m_rig->window.preview();
        for (const int tick : {30, 90}) {
            preview.playhead().seek(tick);
            checkThatAPngShowsTheRing();
        }
    }

    void aPngOfARunIsPlayedApartFromThePreview()
    {
        Level played = m_rig->level();
        played.patterns["ring"].steps = {{.shape = ShotShape::Ring}};
        played.emitters.append({.at = {480, 320}, .pattern = "ring"});
        Preview& preview = m_rig->window.preview();
        preview.showRun(played, {.ticks = 100});
        preview.playhead().seek(20);
        checkThatAPngShowsTheRing();
    }

    void longWorkShowsProgressAndCanBeCancelled()
    {
        QTimer user;
        user.callOnTimeout([] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                test::click(child<QPushButton>(*dialog));
        });
        user.start(10);
        const auto gate = std::make_shared<QSemaphore>();
        const std::optional<bool> result = computeLong(m_rig->window, "Waiting", OnCancel::Abandon, [gate](Progress&) {
            return gate->tryAcquire(1, test::patience);
        });
        gate->release();
        QVERIFY(!result);
    }
};

GLOAM_SUITE(FilesTest)

} // namespace gloam

#include "files_test.moc"
