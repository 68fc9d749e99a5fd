#include "tests/bench/driven_editor.h"

#include "core/authoring/audio/sdl_subsystem.h"
#include "editor/canvas/canvas.h"

#include <QAction>
#include <QApplication>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QThread>
#include <QUndoStack>
#include <qtestsupport_widgets.h>

namespace gloam::bench {

DrivenEditor::DrivenEditor(const QString& path)
{
    loadSdl(); // as the editor does
    m_window.resize(1600, 1000);
    m_window.show();
    require(m_window.open(path) && QTest::qWaitForWindowExposed(&m_window), "the level does not show");
    QApplication::sync();
}

DrivenEditor::~DrivenEditor()
{
    document().undoStack().setClean(); // so that no recovery file is left
}

void DrivenEditor::respondTo(const std::function<void()>& cause)
{
    m_times.push_back(secondsOfOne([&] {
        cause();
        QApplication::sync();
    }));
}

void DrivenEditor::run(const QString& name)
{
    const QList<QAction*> actions = m_window.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, name, &QAction::objectName);
    require(found != actions.end() && (*found)->isEnabled(), name + " is missing or disabled");
    respondTo([&] { (*found)->trigger(); });
}

void DrivenEditor::key(Qt::Key key)
{
    respondTo([&] {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, Qt::NoModifier);
            QApplication::sendEvent(&m_window.canvas(), &event);
        }
    });
}

void DrivenEditor::mouse(QWidget& target, QEvent::Type type, QPointF position)
{
    const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
    m_held.setFlag(button, type == QEvent::MouseButtonPress);
    QMouseEvent event(type, position, target.mapToGlobal(position), button, m_held, Qt::NoModifier);
    respondTo([&] { QApplication::sendEvent(&target, &event); });
}

void DrivenEditor::mouse(QEvent::Type type, Vec2 place)
{
    mouse(*m_window.canvas().viewport(), type, m_window.canvas().toViewport(place));
}

void DrivenEditor::click(Vec2 place)
{
    drag(place, place, 0);
}

void DrivenEditor::drag(Vec2 from, Vec2 to, int moves)
{
    mouse(QEvent::MouseMove, from);
    mouse(QEvent::MouseButtonPress, from);
    for (int move = 1; move <= moves; ++move)
        mouse(QEvent::MouseMove, lerp(from, to, double(move) / moves));
    mouse(QEvent::MouseButtonRelease, to);
}

void DrivenEditor::untimed(const std::function<void()>& work)
{
    const std::size_t count = m_times.size();
    respondTo(work);
    m_times.resize(count);
}

void DrivenEditor::awaitPanels()
{
    QThread::msleep(350);
    const double seconds = secondsOfOne(QApplication::sync);
    if (!m_times.empty())
        m_times.back() += seconds;
}

void DrivenEditor::repeatUntil(const std::function<bool()>& isDone, const std::function<void(int)>& step)
{
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    for (int count = 0; !isDone(); ++count) {
        require(!deadline.hasExpired(), "it never ends");
        QThread::msleep(8);
        step(count);
    }
}

void DrivenEditor::zoomIn()
{
    untimed([&] {
        m_window.canvas().setZoom(1);
        m_window.canvas().centreOn(middle());
    });
}

} // namespace gloam::bench
