#include "app/game/score_list.h"

#include "app/game/loop/drawing.h"
#include "app/game/loop/wording.h"
#include "app/game/score_book.h"
#include "core/base/translate.h"

namespace gloam {

void drawScoreSheet(Painter& painter, const Area& sheet, const ScoreTable& table, std::optional<int> latest)
{
    drawSheet(painter, sheet);
    const Vec2 topLeft = sheet.topLeft() + Vec2{24, 22};
    const double width = sheet.width() - 48;
    constexpr double rowHeight = 34;
    const bool isByTime = table.ranking == Ranking::Time;
    const Message heading = isByTime ? translate("Game", "Best times: %1") : translate("Game", "Best scores: %1");
    drawLine(painter, {topLeft, Vec2{width, 20}}, heading.arg(difficultyText(table.difficulty)), lettering::caption);
    for (int place = 0; place < ScoreTable::places; ++place) {
        const Area row(topLeft.x, topLeft.y + 28 + rowHeight * place, width, rowHeight);
        const auto cell = [&](double from, double to) {
            return Area(row.left() + width * from, row.top(), width * (to - from), rowHeight);
        };
        if (place == latest)
            painter.drawPlate(row.adjusted(-10, 1, 10, -1), Ink(palette::accent, 36), palette::accent, 6);
        drawLine(painter, cell(0, 0.06), std::to_string(place + 1), lettering::remark);
        if (place >= table.scores.size()) {
            drawLine(painter, cell(0.06, 0.32), "–", lettering::remark, Align::Right);
            continue;
        }
        const Score& score = table.scores[place];
        const std::string date = host::localDate(score.date);
        const std::string ranked = score.text(table.ranking);
        drawLine(painter, cell(0.06, 0.32), ranked.empty() ? "–" : ranked, lettering::item, Align::Right);
        drawLine(painter, cell(0.34, 0.5), isByTime ? score.text(Ranking::Score) : durationText(score.ticks),
                 lettering::remark, Align::Right);
        if (score.won) {
            drawLine(painter, cell(0.56, 0.76), translate("Game", "Cleared"), lettering::remark.in(palette::good));
        }
        drawLine(painter, cell(0.76, 1), date, lettering::remark, Align::Right);
    }
}

} // namespace gloam
