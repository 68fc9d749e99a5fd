#include "app/game/title_screens.h"

#include "app/game/game.h"
#include "app/game/help_screen.h"
#include "app/game/loop/drawing.h"
#include "app/game/settings_screen.h"

namespace gloam {

TitleScreen::TitleScreen(Game& game) : MenuScreen(game), m_playthrough(game.career().playthrough()) {}

const World& TitleScreen::world() const
{
    return game().titleScene().world();
}

int TitleScreen::veil() const
{
    return game().titleBounds() ? 0 : MenuScreen::veil() - 50;
}

List<ScreenButton> TitleScreen::buttons()
{
    List<ScreenButton> all;
    const auto add = [&all](const std::string& text, std::function<void()> activate) {
        all.append({.text = text, .activate = std::move(activate)});
    };
    const bool isUnderWay = m_playthrough.levelsPassed > 0;
    add(isUnderWay ? tr("Continue") : tr("Start"), [this] { game().playOn(m_playthrough); });
    if (isUnderWay)
        add(tr("New game"), [this] { game().playOn({}); });
    add(game().hasLevelSelect() ? tr("Levels") : tr("Scores and replays"),
        [this] { game().showLevels(game().file().levels[m_playthrough.levelsPassed]); });
    all.append(difficultyButton());
    add(tr("Settings"), [this] { game().visit<SettingsScreen>(); });
    add(tr("How to play"), [this] { game().visit<HelpScreen>(); });
    if (game().window().hasMoreGames())
        add(tr("More games"), [this] { game().window().showMoreGames(); });
    if (game().window().canQuit())
        add(tr("Quit"), [this] { game().quit(); });

    const Stage now = stage();
    const int columns = !now.isLow() ? 1 : all.size() > 6 ? 3 : 2;
    const double rows = std::ceil(double(all.size()) / columns);
    const Area room = column(columns == 1 ? 340 : 290 * columns);
    const double top = now.masthead().bottom() + (now.isLow() ? 76 : now.isNarrow() ? 104 : 92);
    const double height = std::min(buttonHeight, (now.page.bottom() - 44 - top) / rows - 8);
    return stackButtons(all, {room.left(), top, room.width(), height}, columns);
}

void TitleScreen::drawName(Painter& painter, const Stage& stage) const
{
    if (!game().titleBounds()) {
        const Lettering style{stage.isCompact() ? 60 : 84, Weight::Light, lettering::bright};
        return drawFitted(painter, stage.masthead(), game().shown(game().file().title), style, 20, Align::Centre);
    }
    // The walls that spell it cast the shadows. Tracing them keeps it readable where no light falls.
    for (const Wall& wall : world().level().walls) {
        if (!spellsTitle(wall))
            continue;
        Points stroke;
        for (const Vec2 point : wall.points)
            stroke.append(stage.fromLevel(point));
        painter.drawPolyline(stroke, wall.color, 0.64 * wall.width * stage.camera.scale / stage.scale);
    }
}

void TitleScreen::draw(Painter& painter, const Stage& stage)
{
    drawName(painter, stage);
    const List<ScreenButton> all = buttons();
    const Area room = column(860);
    Area words(room.left(), stage.masthead().bottom() + 8, room.width(),
               all.first().box.top() - stage.masthead().bottom() - 24);
    if (const std::string& author = game().file().author; !author.empty()) {
        words = words.adjusted(0, 0, 0, -22);
        const double top = game().file().tagline.empty() ? words.top() : words.bottom();
        drawLine(painter, {words.left(), top, words.width(), 22}, tr("by %1").arg(author), {16}, Align::Centre);
    }
    constexpr std::size_t longestMotto = 48; // more than that is hard to read in capitals
    const std::string tagline = game().shown(game().file().tagline);
    const bool isMotto = charactersOf(tagline).size() <= longestMotto;
    drawFitted(painter, words, tagline, {17, isMotto ? Weight::Medium : Weight::Normal, palette::text, isMotto}, 14,
               Align::Centre);

    std::string remark;
    if (all[*current()].adjust)
        remark = summaryOf(loop().settings().difficulty);
    else if (game().file().levels.size() > 1)
        remark = tr("Next: %1").arg(game().library().titleOf(game().file().levels[m_playthrough.levelsPassed]));
    const Area under = column(600);
    drawLine(painter, {under.left(), all.last().box.bottom() + 12, under.width(), 26}, remark, lettering::body,
             Align::Centre);
    if (!stage.isCompact())
        drawKeyHints(painter, stage.bounds.box().max - Vec2{28, 30});
}

void TitleScreen::tick()
{
    game().titleScene().tick();
    m_fireworks.tick(stage().page);
}

void TitleScreen::beginDrag(Vec2 units)
{
    constexpr int longest = 16;
    m_fireworks.launchPicture(units, std::string(shortened(game().shown(game().file().title), longest)), stage().page);
}

/// Leads to Quit, and leaves the choice to the player.
void TitleScreen::back()
{
    if (canGoBack())
        setCurrent(int(buttons().size()) - 1);
}

bool TitleScreen::canGoBack() const
{
    return game().window().canQuit();
}

Area NoticeScreen::sheet() const
{
    const Area room = column(880);
    const double height = host::heightOf(m_message, lettering::body, room.width() - 56) + 184;
    return {room.left(), std::max(gap, stage().page.centre().y - height / 2), room.width(), height};
}

List<ScreenButton> NoticeScreen::buttons()
{
    const Area box = sheet();
    return {{tr("Main menu"), {box.centre().x - 140, box.bottom() - 72, 280, buttonHeight}, [this] { back(); }}};
}

void NoticeScreen::draw(Painter& painter, const Stage&)
{
    drawSheet(painter, sheet());
    const Area inside = sheet().adjusted(28, 22, -28, -80);
    drawLine(painter, {inside.topLeft(), {inside.width(), 48}}, title(), lettering::heading);
    painter.drawParagraph(inside.adjusted(0, 62, 0, 0), m_message, lettering::body);
}

} // namespace gloam
