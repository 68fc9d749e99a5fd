#include "app/game/ending_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/wording.h"
#include "app/game/score_list.h"

namespace gloam {
namespace {

constexpr Lettering endingLettering{20, Weight::Normal, lettering::bright};

} // namespace

std::string EndingScreen::words() const
{
    return std::string(trimmed(game().shown(game().file().ending)));
}

EndingScreen::Layout EndingScreen::layOut() const
{
    const bool hasTotal = game().file().carriesScore && game().file().levels.size() > 1;
    const Area room = column(680);
    const double wordsHeight = words().empty() ? 0 : host::heightOf(words(), endingLettering, room.width()) + 2 * gap;
    const double totalHeight = hasTotal ? 88 : 0;
    const double scoresHeight = hasTotal ? scoreSheetHeight + gap : 0;
    double top =
        std::max(gap, (stage().page.height() - 100 - wordsHeight - totalHeight - scoresHeight - buttonHeight) / 2);
    const auto next = [&](double width, double height) {
        const Area across = column(width);
        return Area(across.left(), std::exchange(top, top + height), across.width(), height);
    };
    return {next(680, 100), next(680, wordsHeight), next(460, totalHeight), next(460, scoresHeight),
            next(300, buttonHeight)};
}

List<ScreenButton> EndingScreen::buttons()
{
    return {{tr("Main menu"), layOut().button, [this] { back(); }}};
}

void EndingScreen::draw(Painter& painter, const Stage&)
{
    const Layout layout = layOut();
    const GameFile& file = game().file();
    const std::string name = game().shown(file.title);
    drawLine(painter, layout.heading.adjusted(0, 0, 0, -36), title(), lettering::banner.in(palette::accent),
             Align::Centre);
    drawLine(painter, layout.heading.adjusted(0, 64, 0, -10),
             file.author.empty() ? name : tr("%1, by %2").arg(name, file.author), lettering::body.in(palette::dimText),
             Align::Centre);
    painter.drawParagraph(layout.words.adjusted(0, 8, 0, 0), words(), endingLettering, Align::Centre);
    if (layout.total.height() == 0)
        return;
    drawLine(painter, layout.total.adjusted(0, 0, 0, -68), tr("Total score"), lettering::caption, Align::Centre);
    drawLine(painter, layout.total.adjusted(0, 20, 0, -12), figureText(std::int64_t(m_playthrough.score)),
             {44, Weight::DemiBold, lettering::bright}, Align::Centre);
    drawScoreSheet(painter, layout.scores.adjusted(0, 0, 0, -gap), game().career().totals(m_playthrough.difficulty),
                   m_place);
}

void EndingScreen::tick()
{
    MenuScreen::tick();
    m_fireworks.tick(stage().page);
}

} // namespace gloam
