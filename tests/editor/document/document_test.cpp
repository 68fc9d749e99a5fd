#include "core/authoring/edit/transform.h"
#include "core/base/random.h"
#include "core/geometry/wall_index.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "editor/document/document.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QUndoStack>

namespace gloam {
namespace {

/// Walls 1 to `count`, and then a light.
Level fenceLevel(int count = 5)
{
    Level level{{.lights = {Light{.at = {50, 50}}}}};
    for (int index = 0; index < count; ++index)
        level.walls.append(Wall{.points = {{10.0 * index, 100}, {10.0 * index, 200}}});
    return level;
}

Document::Edit shiftBy(Vec2 by)
{
    return [=](Level& part) { transformObjects(part, translation(by)); };
}

bool isIndexInStep(const Document& document)
{
    std::ptrdiff_t edges = 0;
    document.wallIndex().forEachEdge(Box::around({}, 1e6), [&](const Edge&) { ++edges; });
    bool isRight = edges == segmentCount(document.level()) && document.wallIndex().arena() == document.level().arena();
    forEachObject(document.level(), [&](const auto& object) {
        isRight = isRight && document.record(object.id).data == &object;
        if constexpr (requires { shapeOf(object); })
            isRight = isRight && *document.wallIndex().shape(object.id) == shapeOf(object);
    });
    return isRight;
}

void changeAtRandom(Level& level, Random& random)
{
    const auto place = [&] { return Vec2{double(random.below(900)), double(random.below(600))}; };
    const auto index = [&](const auto& list) { return random.below(int(list.size())); };
    const auto moveAWall = [&] {
        const int to = index(level.walls);
        level.walls.insert(to, level.walls.takeAt(index(level.walls)));
    };
    const int choice = random.below(9);
    if (choice == 0)
        level.walls.insert(index(level.walls), {.points = {place(), place()}});
    else if (choice == 1)
        level.polygons.append(Polygon{.points = {place(), place(), place()}});
    else if (choice == 2)
        level.lights.append(Light{.at = place()});
    else if (choice == 3)
        forEachObjectList(level, [&](auto& list) { list.removeIf([&](auto&) { return random.below(5) == 0; }); });
    else if (choice == 4 && !level.walls.isEmpty())
        moveAWall();
    else if (choice == 5)
        level.size = place() + Vec2{1, 1};
    else if (choice == 6)
        level.layers.append(Layer{.name = "layer"});
    else if (choice == 7 && !level.walls.isEmpty())
        level.walls.append(Wall(level.walls.first()));
    else
        transformObjects(level, translation({1, 2}));
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeNamesWhatChanged()
    {
        Document document(fenceLevel());
        Change last;
        connect(&document, &Document::changed, [&](const Change& change) { last = change; });
        document.edit("", [](Level& level) {
            level.walls.removeAt(0);
            level.walls.last().width = 9;
            level.tokens.append(Token());
        });
        QCOMPARE(last.removed, List{1});
        QCOMPARE(last.modified, List{5});
        QCOMPARE(last.added, List{7});
        QVERIFY(last.shapes && !last.patterns && !last.settings);

        document.editPart("", {6}, shiftBy({1, 1}));
        QVERIFY(!last.shapes);
        document.editPart("", {}, [](Level& level) { level.patterns["ring"] = {}; });
        QVERIFY(last.patterns && !last.settings && !last.layers && last.modified.isEmpty());
        document.editPart("", {}, [](Level& level) { level.rules.health = 1; });
        QVERIFY(last.settings && !last.patterns);
    }

    void anInvalidEditOrOneThatChangesNothingLeavesNoStep()
    {
        Document document(fenceLevel());
        const Level before = document.level();
        const auto breakAWall = [](Level& level) { level.walls.first().points.takeLast(); };
        VERIFY_CONTAINS(test::errorFrom([&] { document.edit("", breakAWall); }), "at least 2 points");
        VERIFY_CONTAINS(test::errorFrom([&] { document.editPart("", {2}, shiftBy({1e12, 0})); }), "must be from");
        QVERIFY(!test::errorFrom([&] { document.editPart("", {}, [](Level& level) { level.size = {}; }); }).empty());
        document.editPart("", {1, 2}, shiftBy({}));
        QCOMPARE(document.level(), before);
        QCOMPARE(document.undoStack().count(), 0);
    }

    void anEditPastTheLimitOnSegmentsIsTakenBack()
    {
        Document document(fenceLevel());
        const Level before = document.level();
        const auto addTooMany = [](Level& level) { level.walls.append(Wall{.points = Points(1'000'000)}); };
        VERIFY_CONTAINS(test::errorFrom([&] { document.editPart("", {}, addTooMany); }), "limit");
        QCOMPARE(document.level(), before);
        QVERIFY(isIndexInStep(document));
    }

    void theEditThatBringsTooManyPixelsIsRefused()
    {
        Document document;
        const auto addLight = [&](const char* bytes) {
            const Light light{.image = Picture(std::string("P4 11000 11000\n") + bytes)};
            return test::errorFrom([&] { document.editPart("", {}, [&](Level& part) { part.lights.append(light); }); });
        };
        QCOMPARE(addLight("a") + addLight("b") + addLight("a"), "");
        VERIFY_CONTAINS(addLight("c"), "the limit is 256");
        QCOMPARE(document.level().lights.size(), 3);
        QCOMPARE(document.undoStack().count(), 3);
    }

    void editingOneWallLeavesTheOthersWhereTheyAreInMemory()
    {
        Document document(fenceLevel(1000));
        const Wall* walls = document.level().walls.begin();
        document.editPart("", {500}, shiftBy({3, 0}));
        document.draft({7}, shiftBy({3, 0}));
        document.commitDraft("");
        document.undoStack().setIndex(0);
        QCOMPARE(document.level().walls.begin(), walls);
    }

    void aCopyOfTheLevelNeverChangesUnderneath()
    {
        Document document(fenceLevel());
        const Level copy = document.level();
        document.editPart("", {1}, shiftBy({3, 0}));
        QCOMPARE(copy.walls.first().points.first(), (Vec2{0, 100}));
    }

    void editsWithOneKeyShareAStepUntilSomethingComesBetween()
    {
        Document document(fenceLevel());
        const Level before = document.level();
        for (const Id id : {1, 1, 2, 1})
            document.editPart("", {id}, shiftBy({1, 0}), "key");
        QCOMPARE(document.undoStack().count(), 1);
        const Level merged = document.level();
        document.select({3});
        document.editPart("", {1}, shiftBy({1, 0}), "key");
        document.undoStack().setClean();
        document.editPart("", {1}, shiftBy({1, 0}), "key");
        QCOMPARE(document.undoStack().count(), 3);
        document.undoStack().setIndex(0);
        QCOMPARE(document.level(), before);
        document.undoStack().redo();
        QCOMPARE(document.level(), merged);
    }

    void aStepKeepsNoVersionsInBetweenHoweverLongAKeyIsHeld()
    {
        Document document(fenceLevel());
        List<Points> versions;
        for (int second = 0; second < 3600; ++second) {
            document.editPart("", {1}, shiftBy({0.25, 0}), "key");
            versions.append(document.level().walls.first().points);
        }
        document.undoStack().undo();
        QCOMPARE(document.level().walls.first().points, fenceLevel().walls.first().points);
        // All but the last, which redo needs, now belong to this test alone.
        const auto isWrittenInPlace = [](Points& points) {
            const Vec2* before = std::as_const(points).begin();
            return points.begin() == before;
        };
        QCOMPARE(std::ranges::count_if(versions, isWrittenInPlace), versions.size() - 1);
    }

    void eachDraftStartsFromTheLevelBeforeAnyAndDroppingKeepsTheRedoSteps()
    {
        Document document(fenceLevel());
        document.editPart("", {2}, removeObjects);
        document.undoStack().undo();
        const Level before = document.level();
        document.draft({1}, shiftBy({5, 0}));
        document.draft({1}, shiftBy({7, 0}));
        QCOMPARE(document.find<Wall>(1)->points.first().x, 7.0);
        QCOMPARE(document.wallsBeforeDraft().shape(1)->points.first().x, 0.0);
        QVERIFY(!test::errorFrom([&] { document.draft({1}, shiftBy({1e12, 0})); }).empty());
        QCOMPARE(document.find<Wall>(1)->points.first().x, 7.0);
        QVERIFY(isIndexInStep(document));

        const QSignalSpy dropped(&document, &Document::draftDropped);
        document.dropDraft();
        QCOMPARE(dropped.size(), 1);
        QCOMPARE(document.level(), before);
        QVERIFY(document.undoStack().canRedo());
    }

    void newObjectsGetFreeIdsEvenAfterTheHighest()
    {
        Level level = fenceLevel();
        level.lights.first().id = std::numeric_limits<Id>::max();
        Document document(level);
        const List<Id> added =
            document.editPart("", {}, [](Level& part) { part.tokens = {Token{{.id = 3}}, Token()}; });
        QCOMPARE(added, (List{6, 7}));
    }

    void theSelectionLosesWhatIsRemovedOrHiddenAndUndoBringsItBack()
    {
        Level level = fenceLevel();
        level.layers = {{.id = 20}};
        level.walls[2].layer = 20;
        Document document(level);
        document.select({3, 1, 2, 2, 99});
        QCOMPARE(document.selection(), (List{1, 2, 3}));
        document.editPart("", {}, [](Level& part) { part.layers.first().hidden = true; });
        QCOMPARE(document.selection(), (List{1, 2}));
        document.editPart("", {1, 2}, removeObjects);
        QVERIFY(document.selection().isEmpty());
        document.undoStack().undo();
        QCOMPARE(document.selection(), (List{1, 2}));

        document.setCurrentLayer(20);
        document.editPart("", {}, [](Level& part) { part.layers.clear(); });
        QCOMPARE(document.currentLayer(), noId);
    }

    void randomEditsUndoAndRedoExactly()
    {
        for (int seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            Document document(fenceLevel(12));
            List<Level> versions{document.level()};
            const auto change = [&](Level& level) { changeAtRandom(level, random); };
            for (int round = 0; round < 40; ++round) {
                List<Id> some = idsOf(document.level());
                some.removeIf([&](Id) { return random.below(2) == 0; });
                const int way = random.below(5);
                if (way == 0) {
                    document.edit("", change, "key");
                } else if (way <= 2) {
                    document.editPart("", some, change, way == 1 ? "key" : "");
                } else {
                    for (int draft = 0; draft < 3; ++draft)
                        document.draft(some, change);
                    way == 3 ? document.commitDraft("") : document.dropDraft();
                }
                document.level().check();
                QVERIFY(isIndexInStep(document));
                versions.resize(document.undoStack().index());
                versions.append(document.level());
            }
            for (int jump = 0; jump < 20; ++jump) {
                const int index = jump == 0 ? 0 : random.below(int(versions.size()));
                document.undoStack().setIndex(index);
                QVERIFY2(document.level() == versions[index], qPrintable(QString("seed %1").arg(seed)));
                QVERIFY(isIndexInStep(document));
            }
        }
    }

    void aWholeEditKeepsTheOrderThatItGave()
    {
        Document document(fenceLevel());
        document.edit("", [](Level& level) { std::ranges::reverse(level.walls); });
        QCOMPARE(idsOf(document.level()), (List{5, 4, 3, 2, 1, 6}));
    }

    void aBackdropStaysWhereItIsWhenTheArenaChangesSize()
    {
        Document document({.size = {200, 100}, .backdrop = Picture("P1 2 1 0 1\n")});
        const auto regionAfter = [&](const Document::Edit& change) {
            document.editPart("", {}, change);
            return backdropBoxOf(document.level());
        };
        const Box first = document.level().arena();
        QCOMPARE(regionAfter([](Level& level) { level.size.x = 500; }), first);
        QCOMPARE(regionAfter([](Level& level) { level.size.y = 50; }), first);
        QCOMPARE(regionAfter([](Level& level) { level.backdrop = Picture("P1 4 2 0 1 0 1 0 1 0 1\n"); }), first);
        QCOMPARE(regionAfter([](Level& level) { level.backdrop = Picture("P1 1 4 0 1 0 1\n"); }),
                 (Box{{0, 0}, {500, 50}}));
        document.undoStack().setIndex(0);
        QCOMPARE(document.level().backdropRegion, Box());
    }
};

GLOAM_SUITE(DocumentTest)

} // namespace gloam

#include "document_test.moc"
