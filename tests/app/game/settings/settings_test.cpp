#include "app/settings/settings.h"
#include "core/base/files.h"
#include "tests/support/suite.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace gloam {

class SettingsTest : public QObject {
    Q_OBJECT

    static QByteArray frozen() { return readFile(GLOAM_SOURCE_DIR "/tests/app/settings/frozen/settings_v1.json"); }

    Settings settingsFrom(const QByteArray& bytes) const
    {
        saveFile(path(), bytes);
        return SettingsStore(path()).current();
    }
    QString path() const { return m_folder->filePath("réglages.json"); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void theFirstStartHasTheDefaultsAndNoComplaint()
    {
        const SettingsStore store(path());
        QCOMPARE(store.current(), Settings{.controls = defaultControls()});
        QCOMPARE(store.loadProblem(), QString());
    }

    void changesOutliveTheProgram()
    {
        const QString deep = m_folder->filePath("not/yet/there.json");
        SettingsStore store(deep);
        store.change([](Settings& settings) {
            settings.difficulty = Difficulty::Easy;
            bindKey(settings.controls, PlayAction::Up, KeySlot::Second, {});
            bindKey(settings.controls, PlayAction::Pause, KeySlot::First, PhysicalKey{{}, 34});
            bindButton(settings.controls, PlayAction::Focus, {});
        });
        QCOMPARE(store.current().difficulty, Difficulty::Easy);
        QCOMPARE(SettingsStore(deep).current(), store.current());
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

    void aFileSavedByATextEditorMeansTheSame()
    {
        const Settings clean = settingsFrom(frozen());
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(settingsFrom("\xef\xbb\xbf" + frozen().replace("\n", "\r\n")), clean);
        QCOMPARE(settingsFrom(utf16(QString::fromUtf8(frozen()))), clean);
        QCOMPARE(settingsFrom(frozen().replace("lunatic", "Lunatic").replace("pt_br", "pt_BR")), clean);
        const Settings lower = settingsFrom(frozen().replace("\"Shift\"", "\"shift\""));
        QCOMPARE(actionOf(lower.controls, PhysicalKey::named(Qt::Key_Shift)), PlayAction::Focus);
    }

    void aFileThatCannotBeReadIsKeptAndExplained_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << frozen().left(90) << "line";
        QTest::newRow("zeroed") << QByteArray(200, '\0') << "réglages.json";
        QTest::newRow("empty") << QByteArray() << "réglages.json";
        QTest::newRow("out of range") << frozen().replace("35", "900") << "volume";
    }

    void aFileThatCannotBeReadIsKeptAndExplained()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        saveFile(path() + ".unread", "an earlier one");
        saveFile(path(), bytes);
        const SettingsStore store(path());
        QCOMPARE(store.current(), Settings{.controls = defaultControls()});
        QVERIFY2(store.loadProblem().contains(cause), qPrintable(store.loadProblem()));
        QCOMPARE(readFile(path() + ".unread"), "an earlier one");
        QCOMPARE(readFile(path() + ".unread2"), bytes);
        QCOMPARE(SettingsStore(path()).loadProblem(), QString());
    }

    void aFileThatIsDamagedLaterIsKeptAndToldOfOnce()
    {
        saveFile(path(), frozen());
        SettingsStore store(path());
        const QSignalSpy warnings(&store, &SettingsStore::warned);
        saveFile(path(), "{ oops");
        store.change([](Settings& settings) { settings.volume = 5; });
        store.change([](Settings& settings) { settings.volume = 6; });
        QCOMPARE(warnings.count(), 1);
        QVERIFY(warnings[0][0].toString().contains("réglages.json.unread"));
        QCOMPARE(readFile(path() + ".unread"), "{ oops");
        QCOMPARE(SettingsStore(path()).current().language, Language::Portuguese);
    }

    void aFileFromANewerGloamIsLeftAlone()
    {
        const QByteArray newer = frozen().replace("\"version\": 1", "\"version\": 99");
        saveFile(path(), newer);
        SettingsStore store(path());
        QVERIFY(store.loadProblem().contains("newer Gloam"));
        const QSignalSpy failures(&store, &SettingsStore::warned);
        store.change([](Settings& settings) { settings.volume = 5; });
        QCOMPARE(store.current().volume, 5);
        QCOMPARE(failures.count(), 1);
        QCOMPARE(readFile(path()), newer);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 1);
    }

    void whatCannotBeReadForAWhileIsLeftAloneAndThenMerged()
    {
        QVERIFY(QDir().mkdir(path()));
        SettingsStore store(path());
        QVERIFY(store.loadProblem().contains("cannot read it"));
        store.change([](Settings& settings) { settings.volume = 5; });
        QVERIFY(QDir().rmdir(path()));

        saveFile(path(), frozen());
        store.change([](Settings& settings) { settings.fullScreen = false; });
        const Settings stored = SettingsStore(path()).current();
        QCOMPARE(stored.volume, 5);
        QVERIFY(!stored.fullScreen);
        QCOMPARE(stored.language, Language::Portuguese);
    }

    void twoRunningProgramsKeepEachOthersChanges()
    {
        SettingsStore editor(path());
        SettingsStore game(path());
        game.change([](Settings& settings) { settings.volume = 5; });
        editor.change([](Settings& settings) { settings.reducedFlashing = true; });
        const Settings stored = SettingsStore(path()).current();
        QCOMPARE(stored.volume, 5);
        QVERIFY(stored.reducedFlashing);
    }

    void aFailedSaveIsToldAndTheChangeStillHolds()
    {
        saveFile(path(), "a file where a folder should be");
        SettingsStore store(path() + "/settings.json");
        const QSignalSpy failures(&store, &SettingsStore::warned);
        store.change([](Settings& settings) { settings.volume = 5; });
        store.change([](Settings& settings) { settings.fullScreen = true; });
        QCOMPARE(failures.count(), 2);
        QCOMPARE(store.current().volume, 5);
    }

    void theSystemsLanguageIsTheFirstOfItsListThatGloamSpeaks()
    {
        QCOMPARE(catalogueOf(Language::System, {"de-DE", "pt-PT", "en-US"}), "pt_BR");
        QCOMPARE(catalogueOf(Language::System, {"en-GB", "zh-CN"}), "en");
        QCOMPARE(catalogueOf(Language::System, {"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(catalogueOf(Language::System, {"zh-TW"}), "en");
        QCOMPARE(catalogueOf(Language::System, {"C"}), "en");
        QCOMPARE(catalogueOf(Language::Chinese, {"pt-BR"}), "zh_CN");
    }

    void qtsOwnDialogsFollowTheLanguage()
    {
        const auto cancelText = [] {
            return QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().remove('&');
        };
        Translations translations(Language::Portuguese);
        QCOMPARE(cancelText(), "Cancelar");
        translations.install(Language::English);
        QCOMPARE(cancelText(), "Cancel");
    }
};

GLOAM_SUITE(SettingsTest)

} // namespace gloam

#include "settings_test.moc"
