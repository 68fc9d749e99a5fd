#include "app/desktop/games_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"

namespace gloam {
namespace {

constexpr Size coverSize{1024, 576};
constexpr double coverCaptionHeight = 72;

} // namespace

GamesScreen::GamesScreen(Game& game, Strings paths, std::function<void(const std::string&)> play)
    : MenuScreen(game), m_paths(std::move(paths)), m_play(std::move(play))
{
    loadNextCover();
}

void GamesScreen::loadNextCover()
{
    if (m_covers.size() == m_paths.size())
        return;
    const auto load = [path = m_paths.value(m_covers.size())](Progress& progress) {
        return coverOfGame(path, coverSize, progress);
    };
    const auto add = [this](const GameCover& cover) {
        m_covers.append(cover);
        loadNextCover();
    };
    m_loading.start(load, add, [this, add](const Error& error) {
        game().warn(error.message());
        add({});
    });
}

GameCover GamesScreen::coverAt(int index) const
{
    return index < m_covers.size() ? m_covers[index] : GameCover{.title = tr("Loading…")};
}

Area GamesScreen::cardBox(int index) const
{
    const Area room = content();
    const int columns = stage().isNarrow() ? 1 : 2;
    const double width = (room.width() + gap) / columns - gap;
    const double height = (width - 8) * coverSize.height / coverSize.width + 4 + coverCaptionHeight;
    const int row = index / columns;
    return {room.left() + (width + gap) * (index % columns), room.top() + (height + gap) * row, width, height};
}

List<ScreenButton> GamesScreen::buttons()
{
    List<ScreenButton> all;
    for (int index = 0; index < m_paths.size(); ++index) {
        all.append({coverAt(index).title, cardBox(index), [this, index] { m_play(m_paths.value(index)); },
                    ScreenButton::Look::Own});
    }
    all.append(backButton());
    return all;
}

void GamesScreen::draw(Painter& painter, const Stage&)
{
    drawHeading(painter);
    for (int index = 0; index < m_paths.size(); ++index) {
        const GameCover cover = coverAt(index);
        const Area box = cardBox(index);
        const bool isLit = index == current();
        const auto ink = [isLit](const Lettering& style) { return isLit ? style.in(palette::backdrop) : style; };
        painter.drawPlate(box, isLit ? palette::accent : palette::panel, isLit ? palette::accent : palette::border, 6);
        drawPictureOrBlank(painter, box.adjusted(4, 4, -4, -coverCaptionHeight), cover.picture);
        const Area name(box.left() + 16, box.bottom() - coverCaptionHeight + 6, box.width() - 32, 32);
        drawLine(painter, name, cover.title, ink({22, Weight::DemiBold, lettering::bright}));
        drawLine(painter, name.translated(0, 28), cover.tagline, ink(lettering::remark));
    }
}

} // namespace gloam
