#include "core/level/objects.h"
#include "core/schema/validate.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {

class LevelTest : public QObject {
    Q_OBJECT

    static std::string faultIn(const Level& level)
    {
        return test::errorFrom([&] { validate(ConstRecord::of(level)); });
    }

private Q_SLOTS:
    void theDefaultLevelIsValid() { QCOMPARE(faultIn({}), ""); }

    void aFaultIsPlacedByItsPath()
    {
        Level level;
        level.lights = {Light{}, Light{.radius = -5}};
        QCOMPARE(faultIn(level), "lights[1].radius: must be from 0 to 1000000, not -5");
        level.walls = {Wall{.points = {{1, 2}}}};
        QCOMPARE(faultIn(level), "walls[0].points: needs at least 2 points, and has 1");
        level.rules.health = 0;
        QVERIFY(faultIn(level).starts_with("rules.health: "));
        level.size.x = std::nan("");
        QCOMPARE(faultIn(level), "size: must be a finite number");
    }

    void missingIdsFillTheGapsAndRepeatsAreRefused()
    {
        Level level;
        level.lights.resize(3);
        level.lights[1].id = 2;
        assignMissingIds(level);
        QCOMPARE((List<Id>{level.lights[0].id, level.lights[1].id, level.lights[2].id}), (List<Id>{1, 2, 3}));
        level.tokens.append({}).id = 3;
        QCOMPARE(faultIn(level), "two objects have the id 3");
    }

    void everyListOfObjectsIsBothDescribedAndVisited()
    {
        List<const Schema*> described;
        for (const Field& field : Level::schema().fields) {
            if (field.type == FieldType::List && &field.children->schema() != &Layer::schema())
                described.append(&field.children->schema());
        }
        List<const Schema*> visited;
        const Level level;
        forEachObjectList(level, [&]<class T>(const List<T>&) { visited.append(&T::schema()); });
        QCOMPARE(visited, described);
    }

    void theTraitsOfEachKindAgreeWithItsFields()
    {
        const Level level;
        forEachObjectList(level, []<class T>(const List<T>&) {
            const ConstRecord record = T::schema().defaults();
            QCOMPARE(valueOf<Vec2>(record, Role::Place).has_value(), (hasTrait<T, Geometry::Point>));
            QCOMPARE(valueOf<Points>(record, Role::Outline).has_value(), (!hasTrait<T, Geometry::Point>));
            QCOMPARE(T::schema().find("trigger") != nullptr, (hasTrait<T, Scheduled::Yes>));
        });
    }

    void anUnsetGoalFollowsTheExits()
    {
        Level level;
        QCOMPARE(goalOf(level), Goal::Endless);
        level.tokens = {Token{.kind = TokenKind::Exit}};
        QCOMPARE(goalOf(level), Goal::Exit);
        level.rules.goal = Goal::Survive;
        QCOMPARE(goalOf(level), Goal::Survive);
    }

    void fieldsReadAndWriteTheirMembers()
    {
        Token token;
        const Field& sides = *Token::schema().find("sides");
        QVERIFY(std::holds_alternative<std::monostate>(sides.get(ConstRecord::of(token))));
        QCOMPARE(sidesOf(token), 5);
        sides.set(Record::of(token), 7);
        QCOMPARE(sidesOf(token), 7);
    }
};

GLOAM_SUITE(LevelTest)

} // namespace gloam

#include "level_test.moc"
