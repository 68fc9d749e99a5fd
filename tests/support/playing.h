// Works a GameView as a player does. Time passes only when a test says so, as long as it runs no event loop.
#pragma once

#include "app/play/game_view.h"

#include <QTest>

namespace gloam::test {

inline void playTicks(GameView& view, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        view.advance(std::chrono::nanoseconds(std::nano::den / ticksPerSecond + 1));
}

inline void holdKey(GameView& view, Qt::Key key, int ticks)
{
    QTest::keyPress(&view, key);
    playTicks(view, ticks);
    QTest::keyRelease(&view, key);
}

inline QPoint positionOf(const GameView& view, QPointF units)
{
    return (view.stage().unitsToPixels().map(units) / view.devicePixelRatioF()).toPoint();
}

inline QPoint positionOf(const GameView& view, Vec2 place)
{
    return positionOf(view, view.stage().toUnits(place));
}

inline void movePointerTo(GameView& view, QPoint position)
{
    QMouseEvent move(QEvent::MouseMove, position, view.mapToGlobal(position), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&view, &move);
}

inline void clickButton(GameView& view, const QString& text)
{
    const QList<ScreenButton> buttons = view.gameScreen()->buttons();
    const auto button = std::ranges::find(buttons, text, &ScreenButton::text);
    QVERIFY2(button != buttons.end(), qPrintable(text));
    QTest::mouseClick(&view, Qt::LeftButton, {}, positionOf(view, button->box.center()));
}

} // namespace gloam::test
