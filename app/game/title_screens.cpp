#include "app/game/title_screens.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"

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
            {.text = tr("Settings"), .activate = [this] { game().window().openSettings(); }},
            {.text = tr("How to play"), .activate = [this] { game().showHelp(); }},
            {.text = tr("Quit"), .activate = [this] { game().quit(); }},
        },
        {480, 330, 320, 44});
}

void TitleScreen::draw(Painter& painter, const Stage& stage)
{
    // The walls that spell the name cast the shadows. Tracing them keeps it readable where no light falls.
    for (const Wall& wall : world().level().walls) {
        Points stroke;
        for (const Vec2 point : wall.points)
            stroke.append(stage.fromLevel(point));
        painter.drawPolyline(stroke, wall.color, wall.width - 4);
    }
    drawLine(painter, {240, 262, 800, 28}, tr("Find the light. Dodge the rest."),
             {17, Weight::Medium, palette::text, true}, Align::Centre);
    std::string remark;
    if (buttons()[*current()].adjust)
        remark = summaryOf(loop().settings().difficulty);
    else if (const std::optional<LevelCard> card = game().library().card(m_nextLevel))
        remark = tr("Next: %1").arg(card->title);
    drawLine(painter, {340, 648, 600, 26}, remark, lettering::body, Align::Centre);
    drawKeyHints(painter, stage.bounds.box().max - Vec2{28, 30});
}

void TitleScreen::tick()
{
    game().titleScene().step();
    m_fireworks.tick();
}

void TitleScreen::beginDrag(Vec2 units)
{
    m_fireworks.launchPicture(units, "Gloam");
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

void NoticeScreen::draw(Painter& painter, const Stage&)
{
    drawSheet(painter, {200, 140, 880, 440});
    drawLine(painter, {240, 166, 800, 48}, title(), lettering::heading);
    painter.drawParagraph({240, 230, 800, 264}, m_message, lettering::body);
}

} // namespace gloam
