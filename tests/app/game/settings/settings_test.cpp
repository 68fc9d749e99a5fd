#include "app/desktop/settings/shared_settings.h"
#include "core/base/files.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QStringEncoder>

namespace gloam {

class SettingsTest : public QObject {
    Q_OBJECT

    static std::string frozen()
    {
        return readFile(GLOAM_SOURCE_DIR "/tests/app/game/settings/frozen/settings_v1.json");
    }

    Settings settingsFrom(const std::string& bytes) const
    {
        saveFile(path(), bytes);
        return SharedSettings(path()).current();
    }
    std::string path() const { return *m_folder / "réglages.json"; }

    std::optional<test::Folder> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void theFirstStartHasTheDefaultsAndNoComplaint()
    {
        const SharedSettings store(path());
        QCOMPARE(store.current(), Settings{.controls = defaultControls()});
        QCOMPARE(store.loadProblem(), "");
    }

    void changesOutliveTheProgram()
    {
        const std::string deep = *m_folder / "not/yet/there.json";
        SharedSettings store(deep);
        store.change([](Settings& settings) {
            settings.difficulty = Difficulty::Easy;
            bindKey(settings.controls, PlayAction::Up, KeySlot::Second, {});
            bindKey(settings.controls, PlayAction::Pause, KeySlot::First, PhysicalKey{{}, 34});
            bindButton(settings.controls, PlayAction::Focus, {});
        });
        QCOMPARE(store.current().difficulty, Difficulty::Easy);
        QCOMPARE(SharedSettings(deep).current(), store.current());
    }

    void theFrozenFirstVersionOpens()
    {
        const Settings settings = settingsFrom(frozen());
        QCOMPARE(settings.difficulty, Difficulty::Lunatic);
        QCOMPARE(settings.volume, 35);
        QVERIFY(settings.fullScreen && settings.reducedFlashing);
        QCOMPARE(settings.language, Language::Portuguese);
        QCOMPARE(actionOf(settings.controls, PhysicalKey{"Ш", 31}), PlayAction::Up);
        QCOMPARE(actionOf(settings.controls, PadButton::LeftTrigger), PlayAction::Focus);
        QVERIFY(!actionOf(settings.controls, PadButton::Y));
    }

    void theFirstVersionsVolumeIsThatOfMusicToo()
    {
        QCOMPARE(settingsFrom(frozen()).musicVolume, 35);
        saveFile(path(), test::replaced(frozen(), "35", "0"));
        SharedSettings store(path());
        store.change([](Settings& settings) { settings.volume = 50; });
        QCOMPARE(store.current().musicVolume, 0);
        QCOMPARE(SharedSettings(path()).current().musicVolume, 0);
    }

    void theFirstVersionGainsFireAndBombOnKeysThatItLeftFree()
    {
        std::string file = test::replaced(frozen(), R"("G")", R"("X")");
        for (const auto& [letter, codeInX11] : {std::pair('J', "44"), {'K', "45"}}) // which are Z and X on Windows
            file = test::replaced(file, codeInX11, std::to_string(PhysicalKey::placedLike(letter).scanCode));
        const ControlMap controls = settingsFrom(file).controls;
        QCOMPARE(actionOf(controls, PhysicalKey::placedLike('Z')), PlayAction::Fire);
        QCOMPARE(actionOf(controls, PhysicalKey::placedLike('X')), PlayAction::Invulnerable);
        QVERIFY(controls[int(PlayAction::Bomb)].keyLabels().isEmpty());
        QCOMPARE(actionOf(controls, PadButton::LeftShoulder), PlayAction::Bomb);
    }

    void aFileSavedByATextEditorMeansTheSame()
    {
        const Settings clean = settingsFrom(frozen());
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(settingsFrom("\xef\xbb\xbf" + test::replaced(frozen(), "\n", "\r\n")), clean);
        QCOMPARE(settingsFrom(QByteArray(utf16(toQt(frozen()))).toStdString()), clean);
        QCOMPARE(settingsFrom(test::replaced(test::replaced(frozen(), "lunatic", "Lunatic"), "pt_br", "pt_BR")), clean);
        const Settings lower = settingsFrom(test::replaced(frozen(), "\"Shift\"", "\"shift\""));
        QCOMPARE(actionOf(lower.controls, PhysicalKey{"Shift"}), PlayAction::Focus);
    }

    void aFileThatCannotBeReadIsKeptAndExplained_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << frozen().substr(0, 90) << "line";
        QTest::newRow("zeroed") << std::string(200, '\0') << "réglages.json";
        QTest::newRow("empty") << std::string() << "réglages.json";
        QTest::newRow("out of range") << test::replaced(frozen(), "35", "900") << "volume";
    }

    void aFileThatCannotBeReadIsKeptAndExplained()
    {
        QFETCH(std::string, bytes);
        QFETCH(QString, cause);
        saveFile(path() + ".unread", "an earlier one");
        saveFile(path(), bytes);
        const SharedSettings store(path());
        QCOMPARE(store.current(), Settings{.controls = defaultControls()});
        VERIFY_CONTAINS(store.loadProblem(), cause);
        QCOMPARE(readFile(path() + ".unread"), "an earlier one");
        QCOMPARE(readFile(path() + ".unread2"), bytes);
        QCOMPARE(SharedSettings(path()).loadProblem(), "");
    }

    void aFileThatIsDamagedLaterIsKeptAndToldOfOnce()
    {
        saveFile(path(), frozen());
        SharedSettings store(path());
        const QSignalSpy warnings(&store, &SharedSettings::warned);
        saveFile(path(), "{ oops");
        store.change([](Settings& settings) { settings.volume = 5; });
        store.change([](Settings& settings) { settings.volume = 6; });
        QCOMPARE(warnings.count(), 1);
        QVERIFY(warnings[0][0].toString().contains("réglages.json.unread"));
        QCOMPARE(readFile(path() + ".unread"), "{ oops");
        QCOMPARE(SharedSettings(path()).current().language, Language::Portuguese);
    }

    void aFileFromANewerGloamIsLeftAlone()
    {
        const std::string newer = test::replaced(frozen(), "\"version\": 1", "\"version\": 99");
        saveFile(path(), newer);
        SharedSettings store(path());
        VERIFY_CONTAINS(store.loadProblem(), "newer Gloam");
        const QSignalSpy failures(&store, &SharedSettings::warned);
        store.change([](Settings& settings) { settings.volume = 5; });
        QCOMPARE(store.current().volume, 5);
        QCOMPARE(failures.count(), 1);
        QCOMPARE(readFile(path()), newer);
        QCOMPARE(QDir(toQt(*m_folder / ".")).entryList(QDir::Files).size(), 1);
    }

    void whatCannotBeReadForAWhileIsLeftAloneAndThenMerged()
    {
        QVERIFY(QDir().mkdir(toQt(path())));
        SharedSettings store(path());
        VERIFY_CONTAINS(store.loadProblem(), "cannot read it");
        store.change([](Settings& settings) { settings.volume = 5; });
        QVERIFY(QDir().rmdir(toQt(path())));

        saveFile(path(), frozen());
        store.change([](Settings& settings) { settings.fullScreen = false; });
        const Settings stored = SharedSettings(path()).current();
        QCOMPARE(stored.volume, 5);
        QVERIFY(!stored.fullScreen);
        QCOMPARE(stored.language, Language::Portuguese);
    }

    void twoRunningProgramsKeepEachOthersChanges()
    {
        SharedSettings editor(path());
        SharedSettings game(path());
        game.change([](Settings& settings) { settings.volume = 5; });
        editor.change([](Settings& settings) { settings.reducedFlashing = true; });
        const Settings stored = SharedSettings(path()).current();
        QCOMPARE(stored.volume, 5);
        QVERIFY(stored.reducedFlashing);
    }

    void aFailedSaveIsToldAndTheChangeStillHolds()
    {
        saveFile(path(), "a file where a folder should be");
        SharedSettings store(path() + "/settings.json");
        const QSignalSpy failures(&store, &SharedSettings::warned);
        store.change([](Settings& settings) { settings.volume = 5; });
        store.change([](Settings& settings) { settings.fullScreen = true; });
        QCOMPARE(failures.count(), 2);
        QCOMPARE(store.current().volume, 5);
    }
};

GLOAM_SUITE(SettingsTest)

} // namespace gloam

#include "settings_test.moc"
