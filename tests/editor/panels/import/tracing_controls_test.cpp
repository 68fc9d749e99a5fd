#include "editor/forms/value_inputs.h"
#include "editor/panels/import/tracing_controls.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QSlider>

namespace gloam {

class TracingControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aValueIsAutomaticUntilItIsSetAndOnceItIsCleared()
    {
        TraceOptions options;
        TracingControls controls(options);
        const QSignalSpy changes(&controls, &TracingControls::changed);
        auto* slider = controls.findChild<QSlider*>();
        auto* edit = controls.findChild<ValueEdit*>();
        controls.showUsed({.ink = InkTone::Light, .threshold = 140});
        QVERIFY(options == TraceOptions() && changes.isEmpty());
        QCOMPARE(slider->value(), 140);
        QCOMPARE(edit->placeholderText(), "140");
        QCOMPARE(controls.findChild<QComboBox*>()->currentText(), "Light areas");

        QTest::keyClick(slider, Qt::Key_Right);
        QVERIFY(options == TraceOptions{.threshold = 141});
        QCOMPARE(edit->text(), "141");
        edit->enter("900");
        QCOMPARE(edit->text(), "255");
        edit->enter("dark");
        QCOMPARE(options.threshold, 255);
        edit->enter("");
        QVERIFY(options == TraceOptions());
        QCOMPARE(changes.size(), 3);
    }
};

GLOAM_SUITE(TracingControlsTest)

} // namespace gloam

#include "tracing_controls_test.moc"
