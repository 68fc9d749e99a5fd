// Works widgets and dialogs with the events that a user would cause.
#pragma once

#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

#include <deque>
#include <functional>

namespace gloam::test {

/// A form keeps its sections for other kinds of record out of sight, and their widgets may have the same names.
inline bool isPutAway(const QObject* object)
{
    for (; object; object = object->parent()) {
        if (object->inherits("gloam::FormSection") && static_cast<const QWidget*>(object)->isHidden())
            return true;
    }
    return false;
}

/// Null if there is none but those that are put away.
template <class T = QWidget> T* childIfAny(const QObject& parent, const QString& name = {})
{
    if (T* nearest = parent.findChild<T*>(name); !isPutAway(nearest))
        return nearest;
    const QList<T*> all = parent.findChildren<T*>(name);
    const auto found = std::ranges::find_if_not(all, isPutAway);
    return found == all.end() ? nullptr : *found;
}

/// Ends the test program if there is no such child, since nothing after that would make sense.
template <class T = QWidget> T& child(const QObject& parent, const QString& name = {})
{
    T* found = childIfAny<T>(parent, name);
    if (!found)
        qFatal("there is no %s named '%s'", T::staticMetaObject.className(), qPrintable(name));
    return *found;
}

inline void showActive(QWidget& window)
{
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, patience));
}

/// Replaces the text of `edit`, and presses Enter.
inline void enter(QWidget& edit, const QString& text)
{
    edit.setFocus();
    QTest::keySequence(&edit, QKeySequence::SelectAll);
    QTest::keyClick(&edit, Qt::Key_Delete);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, &edit, Qt::Key_unknown, QString(letter), {});
    QTest::keyClick(&edit, Qt::Key_Return);
}

inline void click(QWidget& widget)
{
    // Near the left edge, where a check box has its box.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {6, widget.height() / 2});
}

inline void dragAcross(QWidget& widget, QPoint from, QPoint to, int moves = 10)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (int move = 1; move <= moves; ++move) {
        const QPointF at = from + (to - from) * move / moves;
        QMouseEvent event(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &event);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

/// Answers modal dialogs in the order given. One that was not expected is cancelled and counted.
class Dialogs {
public:
    Dialogs()
    {
        m_poll.callOnTimeout([this] { answerNext(); });
        m_poll.start(1);
    }

    Dialogs& press(QMessageBox::StandardButton button)
    {
        return then([this, button](QDialog& dialog) {
            auto* box = qobject_cast<QMessageBox*>(&dialog);
            QVERIFY(box && box->button(button));
            QCOMPARE(box->textFormat(), Qt::PlainText);
            lastMessage = box->text();
            click(*box->button(button));
        });
    }

    /// It never asks about overwriting.
    Dialogs& chooseFile(const QString& path)
    {
        return then([this, path](QDialog& dialog) {
            auto* chooser = qobject_cast<QFileDialog*>(&dialog);
            QVERIFY(chooser);
            lastSuggestion = chooser->selectedFiles().value(0);
            chooser->setOption(QFileDialog::DontConfirmOverwrite);
            child<QLineEdit>(dialog, "fileNameEdit").setText(path);
            dialog.accept();
        });
    }

    Dialogs& then(std::function<void(QDialog&)> answer)
    {
        m_answers.push_back(std::move(answer));
        return *this;
    }

    /// Whether just the expected dialogs came.
    bool wentAsPlanned() const { return m_answers.empty() && m_unexpected == 0; }

    QString lastMessage;
    QString lastSuggestion;

private:
    void answerNext()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->inherits("QProgressDialog"))
            return;
        if (m_answers.empty()) {
            ++m_unexpected;
        } else {
            const auto answer = std::move(m_answers.front());
            m_answers.pop_front();
            answer(*dialog);
        }
        if (dialog->isVisible())
            dialog->reject();
    }

    QTimer m_poll;
    std::deque<std::function<void(QDialog&)>> m_answers;
    int m_unexpected = 0;
};

} // namespace gloam::test
