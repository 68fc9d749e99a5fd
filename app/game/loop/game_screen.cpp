#include "app/play/game_screen.h"

#include "app/play/drawing.h"
#include "app/play/game_view.h"

#include <QPainter>

namespace gloam {
namespace {

constexpr Lettering smallButtonLettering{16};

void drawSmallButton(QPainter& painter, const ScreenButton& button, bool isLit)
{
    if (isLit)
        drawPlate(painter, button.box, theme::panel, theme::accent);
    QRectF label = button.box.adjusted(8, 0, -4, 0);
    if (!button.key.isEmpty())
        label.adjust(drawKeyCap(painter, {label.left(), label.center().y()}, button.key) + 8, 0, 0, 0);
    drawLine(painter, label, button.text, smallButtonLettering);
}

void drawMenuButton(QPainter& painter, const ScreenButton& button, bool isLit)
{
    const QColor ink = isLit ? theme::backdrop : button.isEnabled() ? theme::text : theme::border.lighter(140);
    drawPlate(painter, button.box, isLit ? theme::accent : withAlpha(theme::field, 205),
              isLit ? theme::accent : theme::border);
    const double margin = button.adjust ? 36 : 14;
    drawLine(painter, button.box.adjusted(margin, 0, -margin, 0), button.text, lettering::item.in(ink),
             Qt::AlignHCenter);
    if (!button.adjust)
        return;
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const double side : {-1, 1}) {
        const QPointF tip = button.box.center() + QPointF(side * (button.box.width() / 2 - 18), 0);
        painter.drawPolyline(QPolygonF({tip + QPointF(-6 * side, -6), tip, tip + QPointF(-6 * side, 6)}));
    }
}

} // namespace

void GameScreen::activate(const ScreenButton& button, int step)
{
    if (!button.isEnabled())
        return;
    m_view.play(Sound::MenuChoose);
    if (button.adjust)
        button.adjust(step);
    else
        button.activate();
}

void GameScreen::drawButtons(QPainter& painter)
{
    const List<ScreenButton> all = buttons();
    for (int index = 0; index < all.size(); ++index) {
        if (all[index].look == ScreenButton::Look::Small)
            drawSmallButton(painter, all[index], index == m_current);
        else if (all[index].look != ScreenButton::Look::Own)
            drawMenuButton(painter, all[index], index == m_current);
    }
}

QRectF lineUpButtons(List<ScreenButton>& buttons, const QRectF& row)
{
    QRectF rest = row.adjusted(12, 7, -20, -7);
    for (ScreenButton& button : buttons) {
        const double keyWidth = button.key.isEmpty() ? 0 : keyCapWidth(button.key) + 8;
        button.look = ScreenButton::Look::Small;
        button.box = {rest.topLeft(),
                      QSizeF(keyWidth + widthOf(button.text, smallButtonLettering) + 20, rest.height())};
        rest.setLeft(button.box.right() + 8);
    }
    return rest;
}

List<ScreenButton> stackButtons(List<ScreenButton> buttons, const QRectF& first)
{
    QRectF box = first;
    for (ScreenButton& button : buttons) {
        button.box = box;
        box.translate(0, box.height() + 8);
    }
    return buttons;
}

} // namespace gloam
