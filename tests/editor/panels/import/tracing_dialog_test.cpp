#include "core/authoring/qt/encoding.h"
#include "editor/forms/value_inputs.h"
#include "editor/panels/import/review_import.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/widgets.h"

#include <QPainter>
#include <QPlainTextEdit>

namespace gloam {

using namespace test;

class TracingDialogTest : public QObject, Folder {
    Q_OBJECT

private Q_SLOTS:
    void aPictureThatIsTooFaintCanBeTracedByHand()
    {
        QImage faint(40, 40, QImage::Format_RGB32);
        faint.fill(Qt::white);
        QPainter(&faint).fillRect(0, 0, 10, 40, QColor(250, 250, 250));
        const std::string bytes(encodePicture(faint).bytes());
        const std::string file = write("faint.png", bytes);
        VERIFY_CONTAINS(errorFrom([&] { loadLevel(file); }), "nothing to trace");

        QWidget window;
        Dialogs dialogs;
        dialogs.then([](QDialog& dialog) {
            QTRY_VERIFY(child<QPlainTextEdit>(dialog).toPlainText().contains("from 251 to 255"));
            child<ValueEdit>(dialog).enter("253");
            dialog.accept();
        });
        LoadedLevel loaded = untracedPicture(file).value_or(LoadedLevel());
        QVERIFY(reviewImport(window, loaded) && dialogs.wentAsPlanned());
        QCOMPARE(loaded.level.polygons.size(), 1);
        QVERIFY(!loaded.origin.isOwn);
        QVERIFY(!untracedPicture(write("cut.png", bytes.substr(0, 70))) && !untracedPicture(write("text", "{")));
    }
};

GLOAM_SUITE(TracingDialogTest)

} // namespace gloam

#include "tracing_dialog_test.moc"
