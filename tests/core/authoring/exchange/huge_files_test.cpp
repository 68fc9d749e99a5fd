#include "core/base/limits.h"
#include "core/files/json.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class HugeFilesTest : public QObject {
    Q_OBJECT

    static std::string whyRefused(const std::string& text)
    {
        return errorFrom([&] { opened(quoted(text)); });
    }

private Q_SLOTS:
    void aMapInJsonIsMeasuredBeforeItIsParsed()
    {
        const std::string cells = QByteArray("0,").repeated(limits::mapValues).toStdString();
        VERIFY_CONTAINS(whyRefused("{'tilewidth': 1, 'layers': [{'data': [" + cells), "limit of 12000000");
        const std::string spaces(limits::mapTextBytes, ' ');
        VERIFY_CONTAINS(whyRefused("{'resolution': {'map_size': " + spaces), "limit of 80 MiB");
        QCOMPARE(whyRefused(levelWith("'properties': {'map_size': 1}" + spaces)), "");
    }

    void longStringsAreReadWhole()
    {
        const std::string plain(9 << 20, 'a');
        const std::string text = quoted("{'" + plain + "': ['', '" + plain + "b', '\\\\', '" + plain + "\\n', 1.50]}");
        const JsonDocument document(text);
        QCOMPARE(document.root().compact(), borrowedBytes(text).replace(" ", "").toStdString());
        VERIFY_CONTAINS(whyRefused("{'a': ['" + plain + "',\n'" + plain + "',\n oops]"), "line 3");
        VERIFY_CONTAINS(whyRefused("{'a': ['" + plain + plain), "quotation mark is missing");
    }

    void eachCopyOfATemplatesNameCounts()
    {
        const Folder folder;
        folder.write("long.tx", "<template><object name='" + std::string(1'000'000, 'a') + "'/></template>");
        const std::string objects = QByteArray("<object template='long.tx'/>").repeated(81).toStdString();
        const std::string map = folder.write("map.tmx", "<map><objectgroup>" + objects + "</objectgroup></map>");
        VERIFY_CONTAINS(errorFrom([&] { openLevel(map); }), "limit of 80000000 characters");
    }

    void eachCopyOfATemplatesPointsCounts()
    {
        const Folder folder;
        const std::string points = QByteArray("0,0 ").repeated(100'000).toStdString();
        folder.write("long.tx", "<template><object><polygon points='" + points + "'/></object></template>");
        const std::string objects = QByteArray("<object template='long.tx'/>").repeated(81).toStdString();
        const std::string map = folder.write("map.tmx", "<map><objectgroup>" + objects + "</objectgroup></map>");
        VERIFY_CONTAINS(errorFrom([&] { openLevel(map); }), "points than the limit of 8000000");
    }

    void eachSolidsCopyOfItsLayersPropertiesCounts()
    {
        VERIFY_CONTAINS(whyRefused("<map width='162' height='1' tilewidth='8' tileheight='8'>"
                                   "<layer name='Walls' width='162' height='1'><properties><property name='a' value='" +
                                   std::string(1'000'000, 'a') + "'/></properties><data encoding='csv'>" +
                                   QByteArray("1,0,").repeated(81).toStdString() + "</data></layer></map>"),
                        "limit of 80000000 characters");
    }

    void xml()
    {
        VERIFY_CONTAINS(whyRefused("<map>" + std::string(limits::xmlBytes, ' ')), "limit of 64 MiB");
        VERIFY_CONTAINS(
            whyRefused("<map>" + QByteArray("<a b='' c='' d=''/>").repeated(limits::xmlNodes / 4).toStdString()),
            "limit of 2000000");
        const std::string entity = "<!DOCTYPE map [<!ENTITY a '" + std::string(4000, 'x') + "'>]>";
        VERIFY_CONTAINS(whyRefused(entity + "<map>" + QByteArray("&a;").repeated(1'000'000).toStdString() + "</map>"),
                        "limit");
    }
};

GLOAM_SUITE(HugeFilesTest)

} // namespace gloam

#include "huge_files_test.moc"
