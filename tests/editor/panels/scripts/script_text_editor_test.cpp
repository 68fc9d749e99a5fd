#include "editor/panels/scripts/code_edit.h"
#include "editor/panels/scripts/script_text_editor.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLabel>

namespace gloam {

class ScriptTextEditorTest : public QObject {
    Q_OBJECT

    struct Rig {
        explicit Rig(const std::string& script)
        {
            connect(&editor, &ScriptTextEditor::edited, [this](const Pattern& pattern) { edits.append(pattern); });
            connect(&editor, &ScriptTextEditor::currentStepChanged, [this](const StepPath& to) { moves.append(to); });
            editor.setScript({}, scriptFromText(script).pattern);
            editor.show();
        }

        /// As a keyboard would, to the list of completions while that is open.
        void type(const QString& keys)
        {
            for (const QChar key : keys) {
                QWidget* target = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &text;
                QTest::keyClick(target, key.toLatin1());
            }
        }

        ScriptTextEditor editor;
        CodeEdit& text = *editor.findChild<CodeEdit*>();
        QLabel& message = *editor.findChild<QLabel*>();
        List<Pattern> edits;
        List<StepPath> moves;
    };

private Q_SLOTS:
    void typingMakesOneEditAndTheTextStaysAsTyped()
    {
        Rig rig("");
        QVERIFY(QTest::qWaitForWindowActive(&rig.editor, test::patience));
        rig.type("rep\t   3 {\rfire ri\t 5, sty\t ric\t\r}");
        const QString typed = "repeat   3 {\n    fire ring 5, style rice\n}";
        QCOMPARE(rig.text.code(), typed);
        QTRY_COMPARE_WITH_TIMEOUT(rig.edits.size(), 1, test::patience);
        rig.editor.setScript({}, rig.edits.first());
        QCOMPARE(rig.text.code(), typed);
        QCOMPARE(rig.text.currentLine(), 3);
    }

    void anErrorNamesItsLineAndChangesNothing()
    {
        Rig rig("wait\nwait 2");
        rig.editor.setCurrentStep({1});
        rig.type(" +");
        QTRY_VERIFY_WITH_TIMEOUT(rig.message.isVisible(), test::patience);
        VERIFY_CONTAINS(rig.message.text(), "line 2: ticks: ");
        QVERIFY(rig.edits.isEmpty());
        rig.editor.setScript({}, scriptFromText("wait\nwait 2").pattern);
        VERIFY_CONTAINS(rig.text.code(), "wait 2 +");

        rig.type("1");
        QFocusEvent leaving(QEvent::FocusOut);
        QApplication::sendEvent(&rig.text, &leaving);
        QCOMPARE(rig.edits.size(), 1);
        QVERIFY(!rig.message.isVisible());
    }

    void aCommandSeesWhatWasJustTyped()
    {
        Rig rig("wait 2");
        rig.type("0");
        QKeyEvent save(QEvent::ShortcutOverride, Qt::Key_S, Qt::ControlModifier);
        QApplication::sendEvent(&rig.text, &save);
        QCOMPARE(scriptToText(rig.edits.value(0)), "wait 20\n");
    }

    void theCursorAndTheTreeKeepTogether()
    {
        Rig rig("if 1 {\nwait\n} else {\n# Why\nvanish\n}");
        QApplication::processEvents();
        rig.editor.setCurrentStep({0, elseBranch, 0});
        QCOMPARE(rig.text.currentLine(), 5);
        QVERIFY(rig.moves.isEmpty());
        for (int line = 5; line > 2; --line)
            QTest::keyClick(&rig.text, Qt::Key_Up);
        QVERIFY((rig.moves == List<StepPath>{{0}, {0, 0}}));
    }
};

GLOAM_SUITE(ScriptTextEditorTest)

} // namespace gloam

#include "script_text_editor_test.moc"
