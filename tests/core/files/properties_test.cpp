#include "core/files/properties.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void membersComeInOrderAndGoBackTheSame()
    {
        const Properties properties{quoted("{'z':[1,2],'a':'x'}")};
        QCOMPARE(membersOf(properties), (List<Property>{{"z", "[1,2]"}, {"a", "\"x\""}}));
        QCOMPARE(propertiesOf(membersOf(properties)), properties);
        QCOMPARE(propertiesOf({}), Properties());
    }

    void theLaterOfTwoWithOneNameCounts() { QCOMPARE(propertiesOf({{"a", "1"}, {"a", "2"}}).json(), "{\"a\":2}"); }

    void whatIsNoObjectIsOneMember() { QCOMPARE(membersOf({"[1]"}), (List<Property>{{"value", "[1]"}})); }

    void typedTextIsJsonIfItCanBeAndOtherwiseAString()
    {
        QCOMPARE(jsonOfTyped(" [1, true] "), "[1,true]");
        QCOMPARE(jsonOfTyped("3 blind \"mice\""), "\"3 blind \\\"mice\\\"\"");
        QCOMPARE(jsonOfTyped("1], [2"), "\"1], [2\"");
        QCOMPARE(jsonOfTyped(""), "\"\"");
    }

    void aStringKeepsItsQuotesOnlyWhereItNeedsThem()
    {
        QCOMPARE(typedOfJson("\"door\""), "door");
        for (const std::string json : {"\"12\"", "\"true\"", "12", "\"\\\"a\\\"\"", "\"\""})
            QCOMPARE(jsonOfTyped(typedOfJson(json)), json);
    }
};

GLOAM_SUITE(PropertiesTest)

} // namespace gloam

#include "properties_test.moc"
