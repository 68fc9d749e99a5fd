#include "core/base/limits.h"
#include "core/files/json.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class HugeFilesTest : public QObject {
    Q_OBJECT

    static QString whyRefused(const QByteArray& text)
    {
        return errorFrom([&] { opened(quoted(text)); });
    }

private slots:
    void aMapInJsonIsMeasuredBeforeItIsParsed()
    {
        const QByteArray cells = QByteArray("0,").repeated(limits::mapValues);
        VERIFY_CONTAINS(whyRefused("{'tilewidth': 1, 'layers': [{'data': [" + cells), "limit of 12000000");
        const QByteArray spaces(limits::mapTextBytes, ' ');
        VERIFY_CONTAINS(whyRefused("{'resolution': {'map_size': " + spaces), "limit of 80 MiB");
        QCOMPARE(whyRefused(levelWith("'properties': {'map_size': 1}" + spaces)), "");
    }

    void longStringsAreReadWhole()
    {
        const QByteArray plain(9 << 20, 'a');
        const QByteArray text = quoted("{'" + plain + "': ['', '" + plain + "b', '\\\\', '" + plain + "\\n', 1.50]}");
        const JsonDocument document(text);
        QCOMPARE(document.root().compact().toUtf8(), QByteArray(text).replace(" ", ""));
        VERIFY_CONTAINS(whyRefused("['" + plain + "',\n'" + plain + "',\n oops]"), "line 3");
        VERIFY_CONTAINS(whyRefused("['" + plain + plain), "quotation mark is missing");
    }

    void xml()
    {
        VERIFY_CONTAINS(whyRefused("<map>" + QByteArray(limits::xmlBytes, ' ')), "limit of 64 MiB");
        VERIFY_CONTAINS(whyRefused("<map>" + QByteArray("<a b='' c='' d=''/>").repeated(limits::xmlNodes / 4)),
                        "limit of 2000000");
        const QByteArray entity = "<!DOCTYPE map [<!ENTITY a '" + QByteArray(4000, 'x') + "'>]>";
        VERIFY_CONTAINS(whyRefused(entity + "<map>" + QByteArray("&a;").repeated(1'000'000) + "</map>"), "limit");
    }
};

GLOAM_SUITE(HugeFilesTest)

} // namespace gloam

#include "huge_files_test.moc"
