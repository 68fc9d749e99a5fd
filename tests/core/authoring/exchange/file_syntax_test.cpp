#include "core/authoring/exchange/file_syntax.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

class FileSyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aForeignFileGetsTheListOfFormats()
    {
        using namespace std::string_literals;
        for (const std::string& bytes : Strings{
                 "#####\n#S.E#\n", "1,0,1\n", "Sal\xe3o", "[maze]\nwidth=3", "{\\rtf1 maze}", "PK\3\4\0\0\xff{\""s,
                 "%PDF-1.4", "<!DOCTYPE html><p>a<br><map name=m>", "<svg width='1' height='1'/>", "{\"cells\": []}",
                 "\xff\xfe#\0#\0"s, "BMW is a car", "P1 is the first player", "<?xml version='1.0'?><tileset>"})
            QCOMPARE(test::errorFrom([&] { test::opened(bytes); }), unknownKindOfFile().inFile("map").message());
    }

    void aDamagedFileOfAKnownFormatGetsItsOwnError()
    {
        const auto errorOf = [](const std::string& bytes) { return test::errorFrom([&] { test::opened(bytes); }); };
        VERIFY_CONTAINS(errorOf("// mine\n" + test::levelWith("'name': 'a'")), "line 1: JSON has no comments");
        VERIFY_CONTAINS(errorOf("{'format': 'gloam-level'}"), "line 1: not valid JSON");
        VERIFY_CONTAINS(errorOf("{\n"), "ends too early");
        VERIFY_CONTAINS(errorOf("<?xml version='1.0'?>\n<!-- <b> -->\n<map><layer>"), "line 3");
        VERIFY_CONTAINS(errorOf("<!DOCTYPE bulletml [<!ENTITY a '<b/>'>]>\n<bulletml>"), "line 2");
        VERIFY_CONTAINS(errorOf("\x89PNG\r\n\x1a\nshort"), "the picture is damaged");
    }
};

GLOAM_SUITE(FileSyntaxTest)

} // namespace gloam

#include "file_syntax_test.moc"
