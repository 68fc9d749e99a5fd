// The widget that shows a GameLoop, gives it its frames and input, and catches what its screens throw.
#pragma once

#include "app/desktop/devices.h"
#include "app/desktop/settings/shared_settings.h"
#include "app/desktop/speaker.h"
#include "app/desktop/widget_painter.h"
#include "app/game/loop/game_loop.h"

#include <QBasicTimer>
#include <QWidget>

class QTouchEvent;

namespace gloam {

/// Its accessible name and description are the screen's title and lit button.
class GameView : public QWidget, public host::View {
    Q_OBJECT

public:
    GameView(SharedSettings& settings, std::shared_ptr<Devices> devices);

    virtual GameLoop& loop() = 0;
    /// Runs `work` on the loop, and shows what comes of it.
    void drive(const std::function<void()>& work);

    Size pixelSize() const override;
    double pixelRatio() const override { return devicePixelRatioF(); }
    void refresh() override;
    host::Speaker& speaker() override { return m_speaker; }
    std::optional<Vec2> stickAim() const override { return m_devices->gamepads.aim(); }
    void hidePointer() override;

Q_SIGNALS:
    /// The screen threw an Error or ran out of memory, and must be replaced or stopped.
    void failed(const std::string& message);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool) override { return false; } // Tab can be bound
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void showEvent(QShowEvent*) override { refresh(); }
    void hideEvent(QHideEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void scheduleFrame();
    void interrupt();
    void followTouches(const QTouchEvent& event);
    Vec2 showPointer(const QMouseEvent& event);

    std::shared_ptr<Devices> m_devices;
    Speaker m_speaker;
    QBasicTimer m_timer;
    RepeatDetector m_repeats;
    List<ScaledPicture> m_pictures;
};

} // namespace gloam
