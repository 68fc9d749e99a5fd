#include "app/play/score_list.h"

#include "app/play/drawing.h"
#include "app/play/score_book.h"
#include "app/play/wording.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>

namespace gloam {

void drawScoreList(QPainter& painter, QPointF topLeft, double width, const ScoreTable& table, std::optional<int> latest)
{
    constexpr double rowHeight = 34;
    drawLine(painter, {topLeft, QSizeF(width, 20)},
             QCoreApplication::translate("Game", "Best scores: %1").arg(difficultyText(table.difficulty)),
             lettering::caption);
    for (int place = 0; place < ScoreTable::places; ++place) {
        const QRectF row(topLeft.x(), topLeft.y() + 28 + rowHeight * place, width, rowHeight);
        const auto cell = [&](double from, double to) {
            return QRectF(row.left() + width * from, row.top(), width * (to - from), rowHeight);
        };
        if (place == latest)
            drawPlate(painter, row.adjusted(-10, 1, 10, -1), withAlpha(theme::accent, 36), theme::accent, 6);
        drawLine(painter, cell(0, 0.06), QString::number(place + 1), lettering::remark);
        if (place >= table.scores.size()) {
            drawLine(painter, cell(0.06, 0.32), "–", lettering::remark, Qt::AlignRight);
            continue;
        }
        const Score& score = table.scores[place];
        const QString date = QLocale().toString(QDate::fromString(score.date, Qt::ISODate), QLocale::ShortFormat);
        drawLine(painter, cell(0.06, 0.32), figureText(std::int64_t(score.points)), lettering::item, Qt::AlignRight);
        drawLine(painter, cell(0.34, 0.5), durationText(score.ticks), lettering::remark, Qt::AlignRight);
        if (score.won) {
            drawLine(painter, cell(0.56, 0.76), QCoreApplication::translate("Game", "Cleared"),
                     lettering::remark.in(theme::good));
        }
        drawLine(painter, cell(0.76, 1), date, lettering::remark, Qt::AlignRight);
    }
}

} // namespace gloam
