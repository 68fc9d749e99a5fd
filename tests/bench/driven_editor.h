// The editor's real window, worked by events. Each is timed until its result is on the screen.
#pragma once

#include "app/desktop/app_host.h"
#include "app/desktop/settings/shared_settings.h"
#include "editor/document/document.h"
#include "editor/window/editor_window.h"
#include "tests/bench/bench.h"
#include "tests/bench/waits.h"

#include <QEvent>

namespace gloam::bench {

class DrivenEditor {
public:
    /// Starts as `gloam LEVEL` does, and so shows the whole arena. Nothing has been timed yet.
    explicit DrivenEditor(const QString& path);
    ~DrivenEditor();
    Q_DISABLE_COPY_MOVE(DrivenEditor)

    /// Times `cause`, with all the events and painting that it leads to at once.
    void respondTo(const std::function<void()>& cause);
    /// As from a menu. `name` is such as "edit.undo".
    void run(const QString& name);
    void key(Qt::Key key);
    void mouse(QWidget& target, QEvent::Type type, QPointF position);
    // These are on the canvas, at places in the level.
    void mouse(QEvent::Type type, Vec2 place);
    void click(Vec2 place);
    void drag(Vec2 from, Vec2 to, int moves);

    /// Does `work` and leaves it out of times().
    void untimed(const std::function<void()>& work);
    /// Panels follow after a pause. This adds their work to the last time, but not the pause.
    void awaitPanels();
    /// Does `step` at the pace of a mouse's events until `isDone`.
    void repeatUntil(const std::function<bool()>& isDone, const std::function<void(int)>& step);
    /// Shows the middle of the arena at its true size.
    void zoomIn();

    const Times& times() const { return m_times; }
    EditorWindow& window() { return m_window; }
    Document& document() { return m_window.document(); }
    Vec2 middle() { return document().level().size / 2; }

    template <class T> T& child(const QString& name = {})
    {
        T* found = m_window.findChild<T*>(name);
        require(found != nullptr, QString("there is no %1 %2").arg(T::staticMetaObject.className(), name));
        return *found;
    }

private:
    SharedSettings m_settings;
    AppHost m_host{m_settings};
    EditorWindow m_window{m_host};
    Qt::MouseButtons m_held;
    Times m_times;
};

} // namespace gloam::bench
