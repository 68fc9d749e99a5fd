#include "core/files/game_file.h"
#include "core/files/json.h"
#include "core/files/pattern_file.h"
#include "tests/core/files/json_schema.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class JsonSchemaTest : public QObject {
    Q_OBJECT

    static void verifyPublished(const std::string& name, const std::string& current)
    {
        const std::string path = GLOAM_SOURCE_DIR "/resources/schema/" + name;
        if (qEnvironmentVariableIsSet("GLOAM_UPDATE_SCHEMA"))
            saveFile(path, current);
        QVERIFY2(readFile(path) == current, "a field has changed: run this test with GLOAM_UPDATE_SCHEMA=1");
    }

private Q_SLOTS:
    void thePublishedSchemasAreCurrent()
    {
        verifyPublished("level.schema.json", jsonSchemaOf(levelFileKind, Level::schema()));
        verifyPublished("pattern.schema.json", jsonSchemaOf(patternFileKind, PatternFile::schema()));
        verifyPublished("game.schema.json", jsonSchemaOf(gameFileKind, GameFile::schema()));
    }

    void itStatesRangesKeywordsDefaultsAndWhatIsRequired()
    {
        const JsonDocument schema(jsonSchemaOf(levelFileKind, Level::schema()));
        QCOMPARE(schema.root()["required"].compact(), quoted("['format','version','size']"));
        const Json light = schema.root()["definitions"]["light"]["properties"];
        QCOMPARE(light["spread"]["maximum"].number(), 360);
        QCOMPARE(light["intensity"]["default"].number(), 1);
        QCOMPARE(light["falloff"]["enum"].compact(), quoted("['smooth','flat']"));
    }
};

GLOAM_SUITE(JsonSchemaTest)

} // namespace gloam

#include "json_schema_test.moc"
