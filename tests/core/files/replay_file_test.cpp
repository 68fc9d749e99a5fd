#include "core/files/replay_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class ReplayFileTest : public QObject {
    Q_OBJECT

    static Replay read(const std::string& members, Warnings warnings = {})
    {
        return replayFromJson(quoted("{'format': 'gloam-replay', 'version': 2, " + members + "}"), warnings);
    }

private Q_SLOTS:
    void aRecordingComesBackWhole()
    {
        const Replay replay{{Difficulty::Lunatic, 0xffff'ffff'ffff'fff1, 30, Vec2{1.5, 2}},
                            {{0, {Control::Left | Control::Focus}}, {9, {{}, 359}}},
                            {{40, Wall{{.id = 7}, {{0, 0}, {5, 5}}}}},
                            0x8000'0000'0000'0001,
                            {{60, 0xab}},
                            61};
        const Folder folder;
        saveReplay(replay, folder / "run.json");
        Warnings warnings;
        QCOMPARE(openReplay(folder / "run.json", warnings), replay);
        QCOMPARE(warnings, Warnings());
    }

    void aTypedOneNeedsOnlyInput()
    {
        QCOMPARE(read("'input': [[0, 'Right  down'], [60.0, '']]"),
                 (Replay{.input = {{0, {Control::Right | Control::Down}}, {60, {}}}}));
    }

    void aMisspeltKeyIsPointedOut()
    {
        Warnings warnings;
        replayFromJson(quoted("{'format': 'gloam-replay', 'version': 1, 'inputs': []}"), warnings);
        VERIFY_CONTAINS(warnings.value(0), "nearest known key is \"input\"");
    }

    void faultsNameTheirEntry()
    {
        VERIFY_CONTAINS(errorFrom([] { read("'input': [[0, 'up'], [5, 'jump']]"); }), "input[1]: ");
        VERIFY_CONTAINS(errorFrom([] { read("'input': [[9, 'up'], [5, '']]"); }), "tick 5 follows tick 9");
        VERIFY_CONTAINS(errorFrom([] { read("'input': [[-1, 'up']]"); }), "negative");
        VERIFY_CONTAINS(errorFrom([] { read("'input': [[0, 'up', 360]]"); }), "from 0 to 359");
        VERIFY_CONTAINS(errorFrom([] { read("'hashes': [[0, 'xyz']]"); }), "hashes[0][1]: ");
        VERIFY_CONTAINS(errorFrom([] { read("'seed': -3"); }), "seed: ");
        VERIFY_CONTAINS(errorFrom([] { read("'seed': null"); }), "seed: must be a number, not null");
    }
};

GLOAM_SUITE(ReplayFileTest)

} // namespace gloam

#include "replay_file_test.moc"
