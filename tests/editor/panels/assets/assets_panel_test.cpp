#include "editor/panels/assets/assets_panel.h"

#include "core/authoring/edit/transform.h"
#include "core/base/limits.h"
#include "core/files/level_file.h"
#include "editor/panels/assets/asset_list.h"
#include "editor/panels/assets/sound_view.h"
#include "editor/panels/assets/sprite_view.h"
#include "editor/panels/assets/use_list.h"
#include "editor/panels/objects/inspector.h"
#include "editor/panels/scripts/pattern_panel.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/tools/workbench/asset_files.h"
#include "tests/editor/tools/asset_samples.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/drops.h"
#include "tests/support/files.h"

#include <QLabel>
#include <QMimeData>
#include <QSettings>

namespace gloam::test {
namespace {

struct AssetsRig : ToolRig {
    explicit AssetsRig(Level level = {}) : ToolRig(std::move(level))
    {
        panel.resize(1000, 280);
        showActive(panel);
        QTRY_COMPARE_WITH_TIMEOUT(list.count(), assetsOf(this->level()).size(), patience);
    }

    QString write(const std::string& name, const AssetFile& file) const
    {
        return toQt(folder.write(name, std::string(bytesOf(file))));
    }

    void command(const QString& text) const
    {
        const QList<QAction*> actions = list.actions();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }

    void waitForSources() const { QTRY_VERIFY_WITH_TIMEOUT(panel.sources().isIdle(), patience); }
    QString note() const { return child<QLabel>(panel, "note").text(); }
    Picture picture(const std::string& name) const { return level().sprites.value(name).image; }

    Folder folder;
    AssetsPanel panel{document, toolbox};
    AssetList& list = child<AssetList>(panel);
};

Level levelWithHero()
{
    Level level;
    level.sprites["hero"] = guessedSprite(stripPicture(32, 4));
    level.tokens = {Token{{.id = 1}, TokenKind::Player, {64, 64}}};
    level.tokens.first().sprite = "hero";
    level.props = {Prop{{.id = 2}, {200, 200}, {}, "hero"}};
    level.patterns["shots"].steps = {{.kind = StepKind::Wait}, Step{.sprite = "hero"}};
    return level;
}

void writeInPlace(const QString& path, std::string_view bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(borrowedBytes(bytes));
}

void chooseImportIn(QWidget& form, const QString& field)
{
    QTRY_VERIFY_WITH_TIMEOUT(form.findChild<QComboBox*>(field), patience);
    auto& box = child<QComboBox>(form, field);
    QCOMPARE(box.itemText(box.count() - 1), "Import…");
    QTest::keyClick(&box, Qt::Key_End);
}

} // namespace

class AssetsPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().remove("assetSources"); }

    void droppedFilesAreOneStepAndTheBadAreRefusedByName()
    {
        AssetsRig rig;
        QMimeData data;
        QList<QUrl> urls;
        for (const QString& path :
             {rig.write("Hero.PNG", stripPicture(16, 4)), rig.write("step #1.wav", sawtoothSound(0.2)),
              toQt(rig.folder.write("torn.png", std::string(stripPicture(64, 4).bytes().substr(0, 120)))),
              toQt(rig.folder.write("hiss.ogg", "OggS and then nonsense")), toQt(rig.folder.write("void.mp3", ""))})
            urls.append(QUrl::fromLocalFile(path));
        data.setUrls(urls);

        Dialogs dialogs;
        dialogs.press(QMessageBox::Ok);
        test::dropOn(rig.panel, {9, 9}, data);
        QTRY_VERIFY_WITH_TIMEOUT(dialogs.wentAsPlanned(), patience);

        for (const char* name : {"torn.png", "hiss.ogg", "void.mp3"})
            VERIFY_CONTAINS(dialogs.lastMessage, name);
        QCOMPARE(assetsOf(rig.level()), List<AssetId>({{Reference::Sprite, "Hero"}, {Reference::Sound, "step #1"}}));
        QCOMPARE(rig.steps(), 1);
        VERIFY_CONTAINS(child<QLabel>(rig.panel, "total").text(), "of 128 MiB");
        QVERIFY(!contains(levelToJson(rig.level()), "gloam é"));
    }

    void aFileThatWouldPassTheTotalLimitIsRefusedByName()
    {
        Level level;
        for (const char filling : {'a', 'b'})
            level.sounds[{filling}].audio = Audio("OggS" + std::string(limits::assetBytes / 2 - 4, filling));
        AssetsRig rig(level);
        Dialogs dialogs;
        dialogs.press(QMessageBox::Ok);
        rig.panel.importFiles({rig.write("straw.png", plainPicture(4, 4))});
        VERIFY_CONTAINS(dialogs.lastMessage, "straw.png");
        VERIFY_CONTAINS(dialogs.lastMessage, "the limit is 128");
        QCOMPARE(rig.steps(), 0);
    }

    void picturesDroppedOnTheCanvasBecomePropsThatFitTheArena()
    {
        AssetsRig rig;
        rig.panel.placeFiles({rig.write("a.png", plainPicture(32, 32)), rig.write("b.png", plainPicture(64, 32))},
                             {160, 160});
        QCOMPARE(extentOf(rig.document.selectedPart()), Box({112, 144}, {208, 176}));
        QCOMPARE(rig.steps(), 1);
        rig.panel.placeFiles({rig.write("vast.png", plainPicture(1920, 100))}, {480, 160});
        QCOMPARE(rig.level().props.last().scale, Vec2(0.5, 0.5));
    }

    void renamingDuplicatingReplacingAndRemovingAreOneStepEach()
    {
        const Level original = levelWithHero();
        AssetsRig rig(original);
        rig.command("Rename");
        enter(child<QLineEdit>(rig.list), " knight ");
        QTRY_COMPARE_WITH_TIMEOUT(rig.level().tokens.first().sprite, "knight", patience);
        QCOMPARE(rig.level().patterns.value("shots").steps.last().sprite, "knight");

        rig.command("Duplicate");
        QCOMPARE(rig.list.current().name, "knight 2");
        rig.command("Rename");
        enter(child<QLineEdit>(rig.list), "knight");
        QTRY_VERIFY_WITH_TIMEOUT(rig.note().contains("is taken"), patience);

        Dialogs dialogs;
        dialogs.chooseFile(rig.write("new.png", stripPicture(32, 6)));
        rig.command("Replace with a file…");
        QCOMPARE(rig.level().sprites.value("knight 2").cellCount(), 6);
        QCOMPARE(rig.level().sprites.value("knight").cellCount(), 4);

        rig.command("Remove all unused");
        QCOMPARE(rig.level().sprites.keys(), Strings{"knight"});
        rig.command("Remove");
        QVERIFY(assetUsesIn(rig.level()).isEmpty());
        QVERIFY(rig.level().props.isEmpty());

        QCOMPARE(rig.steps(), 5);
        rig.document.undoStack().setIndex(0);
        QVERIFY(rig.level() == original);
    }

    void theOriginAndTheHitboxAreDraggedOrKeyed()
    {
        AssetsRig rig(levelWithHero());
        auto& view = child<SpriteView>(rig.panel);
        QTRY_VERIFY_WITH_TIMEOUT(view.isVisible() && view.width() > 150, patience);
        dragAcross(view, view.toView({16, 16}).toPoint(), view.toView({12, 20}).toPoint());
        dragAcross(view, view.toView({28, 20}).toPoint(), view.toView({18, 20}).toPoint());
        QCOMPARE(rig.steps(), 2);
        QTest::keyClick(&view, Qt::Key_Left);
        QTest::keyClick(&view, Qt::Key_Plus);
        QCOMPARE(rig.level().sprites.value("hero").origin, Vec2(11.5, 20));
        QCOMPARE(rig.level().sprites.value("hero").radius, 6.5);

        enter(child(rig.panel, "frames"), "9");
        VERIFY_CONTAINS(child<QLabel>(rig.panel, "frames:refusal").text(), "no cell 9");
    }

    void theLoopPointIsDragged()
    {
        AssetsRig rig(Level{{.sounds = {{"theme", {.audio = sawtoothSound(2)}}}}});
        auto& view = child<SoundView>(rig.panel);
        QTRY_VERIFY_WITH_TIMEOUT(view.seconds() > 0, patience);
        dragAcross(view, {8, 40}, {view.width() / 2, 40});
        QVERIFY(std::abs(rig.level().sounds.value("theme").loopFrom - 1) < 0.03);
        QCOMPARE(rig.steps(), 1);
    }

    void choosingAUseLeadsToIt()
    {
        AssetsRig rig(levelWithHero());
        PatternPanel patterns(rig.document, rig.preview);
        connect(&rig.panel, &AssetsPanel::useChosen, &patterns,
                [&](const AssetUse& use) { patterns.showPlace(use.owner, use.phase, use.step); });
        auto& uses = child<UseList>(rig.panel);
        const auto choose = [&](int row) {
            uses.setCurrentIndex(uses.model()->index(row, 0));
            QTest::keyClick(&uses, Qt::Key_Return);
        };
        QCOMPARE(uses.model()->rowCount(), 3);
        choose(1);
        QCOMPARE(rig.document.selection(), List<Id>{2});
        choose(2);
        QCOMPARE(child<StepTree>(patterns).currentPath(), StepPath{1});
    }

    void aChangedSourceIsReloadedHoweverItIsSaved()
    {
        AssetsRig rig;
        const QString path = rig.write("hero.png", plainPicture(8, 8));
        rig.panel.importFiles({path});
        rig.waitForSources();

        for (const int side : {9, 10}) { // by a rename
            rig.write("hero.png", plainPicture(side, side));
            QTRY_COMPARE_WITH_TIMEOUT(rig.picture("hero"), plainPicture(side, side), patience);
        }
        const Picture whole = stripPicture(64, 4);
        writeInPlace(path, whole.bytes().substr(0, 120));
        QTRY_VERIFY_WITH_TIMEOUT(rig.note().contains("“hero.png” was not reloaded"), patience);
        QCOMPARE(rig.picture("hero"), plainPicture(10, 10));
        writeInPlace(path, whole.bytes());
        QTRY_COMPARE_WITH_TIMEOUT(rig.picture("hero"), whole, patience);

        QFile::remove(path);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.panel.sources().isIdle(), patience);
        rig.waitForSources();
        rig.write("hero.png", plainPicture(11, 11));
        QTRY_COMPARE_WITH_TIMEOUT(rig.picture("hero"), plainPicture(11, 11), patience);

        rig.waitForSources();
        rig.document.undoStack().undo();
        rig.waitForSources();
        QCOMPARE(rig.picture("hero"), plainPicture(8, 8));
    }

    void filesThatChangedTogetherAreAllNamedUntilThatIsUndone()
    {
        AssetsRig first;
        first.panel.importFiles({first.write("a.png", plainPicture(3, 3)), first.write("b.png", plainPicture(4, 4))});
        const Level saved = first.level();
        first.document.reset({});
        first.write("a.png", plainPicture(5, 5));
        first.write("b.png", plainPicture(7, 7));

        AssetsRig second(saved);
        second.waitForSources();
        QCOMPARE(second.note(), "These files were reloaded: a.png, b.png");
        second.document.undoStack().undo();
        QCOMPARE(second.note(), "");
    }

    void aLongSpriteTurnsWithItsFirstBullets()
    {
        Level level = levelWithHero();
        level.sprites["arrow"].image = plainPicture(8, 20);
        level.sprites["ball"].image = plainPicture(10, 9);
        level.sprites["dart"].image = plainPicture(20, 8);
        level.sprites["knight"].image = plainPicture(9, 20);
        level.tokens.first().sprite = "knight";
        level.sprites["candle"].image = plainPicture(7, 20);
        level.patterns["vigil"].steps = {Step{.sprite = "candle"}};
        ToolRig rig(level);
        PatternPanel patterns(rig.document, rig.preview);
        showActive(patterns);
        patterns.showPlace("shots", {}, 1);
        QTRY_VERIFY_WITH_TIMEOUT(patterns.findChild<QComboBox*>("sprite"), patience);
        const auto facingOnceWorn = [&](const char* name) {
            auto& box = child<QComboBox>(patterns, "sprite");
            emit box.activated(box.findText(name));
            return rig.level().sprites.value(name).facing.value_or(-1);
        };
        QCOMPARE(facingOnceWorn("arrow"), 270.0);
        QCOMPARE(facingOnceWorn("ball"), -1.0);
        QCOMPARE(facingOnceWorn("knight"), -1.0);
        QCOMPARE(facingOnceWorn("candle"), -1.0);
        QCOMPARE(facingOnceWorn("dart"), 0.0);
        QCOMPARE(rig.level().patterns.value("shots").steps.last().sprite, "dart");
        rig.document.undoStack().undo();
        QVERIFY(!rig.level().sprites.value("dart").facing);
    }

    void theSourceIsRememberedUntilItIsForgotten()
    {
        AssetsRig first;
        first.panel.importFiles({first.write("theme.wav", sawtoothSound(0.1))});
        const Level saved = first.level();
        first.document.reset({});
        first.write("theme.wav", sawtoothSound(0.2));

        AssetsRig second(saved);
        second.waitForSources();
        QCOMPARE(second.level().sounds.value("theme").audio, sawtoothSound(0.2));

        second.document.undoStack().undo();
        second.command("Stop watching its file");
        second.document.reset(saved);
        second.waitForSources();
        QVERIFY(second.level() == saved);
    }

    void aCopyOfAWatchedFileTakesItsPlaceOnlyOnRequest()
    {
        AssetsRig rig;
        const QString hero = rig.write("hero.png", plainPicture(8, 8));
        const QString copy = rig.write("villain.png", plainPicture(8, 8));
        rig.panel.importFiles({hero, copy});
        const QString hash = contentHashOf(plainPicture(8, 8));
        QCOMPARE(sourceOfContent(hash), hero);

        Dialogs dialogs;
        dialogs.chooseFile(copy);
        rig.command("Replace with a file…");
        QCOMPARE(sourceOfContent(hash), copy);
    }

    void theSourcesThatWereUsedLongestAgoAreForgotten()
    {
        QSettings().setValue("assetSources/asked", QStringList{"a.png", "1"});
        QSettings().setValue("assetSources/stale", QStringList{"b.png", "2"});
        setSourceOfContent("new", "c, d.png");
        QCOMPARE(sourceOfContent("asked"), "a.png");
        pruneSources(2);
        QCOMPARE(sourceOfContent("asked"), "a.png");
        QCOMPARE(sourceOfContent("stale"), "");
        QCOMPARE(sourceOfContent("new"), "c, d.png");
    }

    void aChooserImportsAndWearsInOneStep()
    {
        AssetsRig rig(levelWithHero());
        Inspector inspector(rig.document);
        showActive(inspector);
        Dialogs dialogs;
        dialogs.chooseFile(rig.write("theme.wav", sawtoothSound(0.2)));
        chooseImportIn(inspector, "music");
        QCOMPARE(rig.level().music, "theme");
        QTRY_VERIFY_WITH_TIMEOUT(inspector.findChild<QWidget*>("event_sounds.graze"), patience);
        dialogs.chooseFile(rig.write("ting.wav", sawtoothSound(0.1)));
        chooseImportIn(inspector, "event_sounds.graze");
        QCOMPARE(rig.level().eventSounds[Occasion::Graze], "ting");

        PatternPanel patterns(rig.document, rig.preview);
        showActive(patterns);
        patterns.showPlace("shots", {}, 1);
        dialogs.chooseFile(rig.write("hero.png", plainPicture(6, 6)));
        chooseImportIn(patterns, "sprite");
        QCOMPARE(rig.level().patterns.value("shots").steps.last().sprite, "hero 2");
        QCOMPARE(child<QComboBox>(patterns, "sprite").currentText(), "hero 2");
        QCOMPARE(assetsOf(rig.level()).size(), 4);
        QCOMPARE(rig.steps(), 3);
    }

    void copiedStepsBringTheirSpritesToAnotherLevel()
    {
        ToolRig rig(levelWithHero());
        PatternPanel patterns(rig.document, rig.preview);
        showActive(patterns);
        auto& tree = child<StepTree>(patterns);
        tree.setFocus();
        patterns.showPlace("shots", {}, 1);
        QTest::keySequence(&tree, QKeySequence::Copy);

        rig.document.reset(Level{{.patterns = {{"other", {}}}}});
        tree.setFocus();
        QTest::keySequence(&tree, QKeySequence::Paste);
        QVERIFY(rig.level().sprites == levelWithHero().sprites);
    }
};

GLOAM_SUITE(AssetsPanelTest)

} // namespace gloam::test

#include "assets_panel_test.moc"
