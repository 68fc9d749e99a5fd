// Works a GameView as a player does. Time passes only when a test says so, as long as it runs no event loop.
#pragma once

#include "app/desktop/game_view.h"
#include "core/authoring/qt/conversions.h"

#include <QTest>

namespace gloam::test {

inline void playTicks(GameView& view, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        view.drive([&] { view.loop().advance(std::chrono::nanoseconds(std::nano::den / ticksPerSecond + 1)); });
}

inline void holdKey(GameView& view, Qt::Key key, int ticks)
{
    QTest::keyPress(&view, key);
    playTicks(view, ticks);
    QTest::keyRelease(&view, key);
}

inline QPoint positionOnPage(GameView& view, Vec2 units)
{
    return toQt(view.loop().stage().toPixel(units) / view.devicePixelRatioF()).toPoint();
}

inline QPoint positionOf(GameView& view, Vec2 place)
{
    return positionOnPage(view, view.loop().stage().fromLevel(place));
}

inline void movePointerTo(GameView& view, QPoint position)
{
    QMouseEvent move(QEvent::MouseMove, position, view.mapToGlobal(position), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&view, &move);
}

inline void clickButton(GameView& view, const std::string& text)
{
    const List<ScreenButton> buttons = view.loop().screen()->buttons();
    const auto button = std::ranges::find(buttons, text, &ScreenButton::text);
    QVERIFY2(button != buttons.end(), text.c_str());
    QTest::mouseClick(&view, Qt::LeftButton, {}, positionOnPage(view, button->box.centre()));
}

} // namespace gloam::test
