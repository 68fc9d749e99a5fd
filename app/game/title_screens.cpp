#include "app/play/title_screens.h"

#include "app/play/drawing.h"
#include "app/play/game.h"
#include "app/settings/settings.h"

#include <QPainter>

namespace gloam {

TitleScreen::TitleScreen(Game& game) : MenuScreen(game), m_nextLevel(game.nextLevel()) {}

const World& TitleScreen::world() const
{
    return game().titleScene();
}

List<ScreenButton> TitleScreen::buttons()
{
    return stackButtons(
        {
            {.text = tr("Start"), .activate = [this] { game().start(PlayableLevel::open(m_nextLevel)); }},
            {.text = tr("Levels"), .activate = [this] { game().showLevels(m_nextLevel); }},
            difficultyButton(),
            {.text = tr("Settings"), .activate = [this] { game().openSettings(); }},
            {.text = tr("How to play"), .activate = [this] { game().showHelp(); }},
            {.text = tr("Quit"), .activate = [this] { game().quit(); }},
        },
        {480, 330, 320, 44});
}

void TitleScreen::draw(QPainter& painter, const Stage& stage)
{
    // The walls that spell the name cast the shadows. Tracing them keeps it readable where no light falls.
    for (const Wall& wall : world().level().walls) {
        QPolygonF stroke;
        for (const Vec2 point : wall.points)
            stroke << stage.toUnits(point);
        painter.setPen(QPen(wall.color, wall.width - 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(stroke);
    }
    drawLine(painter, {240, 262, 800, 28}, tr("Find the light. Dodge the rest."),
             {17, QFont::Medium, theme::text, true}, Qt::AlignHCenter);
    QString remark;
    if (buttons()[*current()].adjust)
        remark = summaryOf(view().settings().difficulty);
    else if (const std::optional<LevelCard> card = game().library().card(m_nextLevel))
        remark = tr("Next: %1").arg(card->title);
    drawLine(painter, {340, 648, 600, 26}, remark, lettering::body, Qt::AlignHCenter);
    drawKeyHints(painter, stage.bounds.bottomRight() - QPointF(28, 30));
}

void TitleScreen::tick()
{
    game().titleScene().step();
    m_fireworks.tick();
}

void TitleScreen::beginDrag(QPointF units)
{
    m_fireworks.launchPicture(fromQt(units), "Gloam");
}

/// Leads to Quit, and leaves the choice to the player.
void TitleScreen::back()
{
    setCurrent(int(buttons().size()) - 1);
}

List<ScreenButton> NoticeScreen::buttons()
{
    return {{tr("Main menu"), {500, 506, 280, 44}, [this] { back(); }}};
}

void NoticeScreen::draw(QPainter& painter, const Stage&)
{
    drawSheet(painter, {200, 140, 880, 440});
    drawLine(painter, {240, 166, 800, 48}, title(), lettering::heading);
    drawParagraph(painter, {240, 230, 800, 264}, m_message, lettering::body);
}

void NoticeScreen::back()
{
    game().showTitle();
}

} // namespace gloam
