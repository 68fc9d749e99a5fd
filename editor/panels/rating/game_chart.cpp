#include "editor/panels/rating/game_chart.h"

#include "editor/document/game_document.h"
#include "editor/panels/rating/rating_text.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>

namespace gloam {
namespace {

QColor chartColorOf(Difficulty difficulty)
{
    return std::array{theme::good, theme::selection, theme::error}.at(std::size_t(difficulty));
}

/// A disc, a square and a triangle, so that colour is not all that tells the curves apart.
void paintChartMarker(QPainter& painter, QPointF at, Difficulty difficulty)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(chartColorOf(difficulty));
    if (difficulty == Difficulty::Easy)
        painter.drawEllipse(at, 3.2, 3.2);
    else if (difficulty == Difficulty::Normal)
        painter.drawRect(QRectF(-3, -3, 6, 6).translated(at));
    else
        painter.drawPolygon(QPolygonF({{0, -4.5}, {4, 3}, {-4, 3}}).translated(at));
}

} // namespace

GameChart::GameChart(const GameDocument& game, const GameRatings& ratings) : m_game(game), m_ratings(ratings)
{
    setAccessibleName(tr("The rating of each level"));
    setStatusTip(tr("Choose a level with a click or the arrow keys. A double click or Enter opens it."));
    setFocusPolicy(Qt::StrongFocus);
    connect(&ratings, &GameRatings::changed, this, &GameChart::fitScale);
}

int GameChart::count() const
{
    return int(m_game.game().levels.size());
}

int GameChart::current() const
{
    return std::max(std::min(m_current, count() - 1), 0);
}

GameRatings::Figure GameChart::figureAt(int place, Difficulty difficulty) const
{
    return m_ratings.figureOf(m_game.game().levels.value(place), difficulty);
}

QSize GameChart::minimumSizeHint() const
{
    return QSize(10, 8) * fontMetrics().height();
}

/// Under it are a line of the levels' numbers, and two of the legend. It is never empty, however small the widget is.
QRectF GameChart::plotArea() const
{
    const double line = fontMetrics().height();
    const QRectF room =
        QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("00") + 8, line / 2 + 2, -6, -3 * line - 8);
    return {room.topLeft(), room.size().expandedTo({line, line})};
}

void GameChart::fitScale()
{
    double highest = 1;
    for (int place = 0; place < count(); ++place) {
        for (const Difficulty difficulty : difficulties)
            highest = std::max(highest, figureAt(place, difficulty).rating.value_or(Estimate()).value);
    }
    m_topRating = 2 * int(std::ceil((highest + 0.5) / 2));
    update();
}

QPointF GameChart::pointOf(int place, double rating) const
{
    const QRectF area = plotArea();
    return {area.left() + (place + 0.5) * area.width() / std::max(count(), 1),
            area.bottom() - std::min(rating / m_topRating, 1.0) * area.height()};
}

void GameChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Difficulty difficulty : difficulties)
        paintCurve(painter, difficulty);
    paintLegend(painter);
}

void GameChart::paintAxes(QPainter& painter) const
{
    const QRectF area = plotArea();
    const double line = fontMetrics().height();
    const double slot = area.width() / std::max(count(), 1);
    if (count() > 0)
        painter.fillRect(QRectF(area.left() + current() * slot, area.top(), slot, area.height() + line + 2),
                         theme::raised);

    painter.setPen(theme::dimText);
    const int stride = 2 * int(std::ceil(m_topRating / 2.0 * line / area.height()));
    for (int rating = 0; rating <= m_topRating; rating += stride) {
        const double y = std::round(pointOf(0, rating).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme::border);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 4, line), Qt::AlignRight, locale().toString(rating));
    }
    const int numbered = int(std::ceil((fontMetrics().horizontalAdvance(QString::number(count())) + 4) / slot));
    for (int place = 0; place < count(); ++place) {
        const bool isCurrent = place == current();
        if (!isCurrent && (place % numbered != 0 || std::abs(place - current()) < numbered))
            continue;
        painter.setPen(!isCurrent ? theme::dimText : hasFocus() ? theme::accent : theme::text);
        painter.drawText(QRectF(pointOf(place, 0).x() - line, area.bottom() + 2, 2 * line, line), Qt::AlignCenter,
                         locale().toString(place + 1));
    }
}

void GameChart::paintCurve(QPainter& painter, Difficulty difficulty) const
{
    const QColor color = chartColorOf(difficulty);
    std::optional<Estimate> before;
    for (int place = 0; place < count(); ++place) {
        const GameRatings::Figure figure = figureAt(place, difficulty);
        if (const std::optional<Estimate>& rating = figure.rating) {
            painter.setOpacity(figure.isCurrent ? 1 : 0.4);
            if (before) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(withAlpha(color, 40));
                painter.drawPolygon(QPolygonF({pointOf(place - 1, before->high), pointOf(place, rating->high),
                                               pointOf(place, rating->low), pointOf(place - 1, before->low)}));
                painter.setPen(QPen(color, 1.5));
                painter.drawLine(pointOf(place - 1, before->value), pointOf(place, rating->value));
            }
            painter.setPen(withAlpha(color, 110));
            painter.drawLine(pointOf(place, rating->low), pointOf(place, rating->high));
            paintChartMarker(painter, pointOf(place, rating->value), difficulty);
        }
        before = figure.rating;
    }
    painter.setOpacity(1);
}

void GameChart::paintLegend(QPainter& painter) const
{
    const double line = fontMetrics().height();
    const double columnWidth = (width() - 8) / double(difficulties.size());
    for (const Difficulty difficulty : difficulties) {
        const QRectF name(4 + int(difficulty) * columnWidth + 14, height() - 2 * line - 2, columnWidth - 14, line);
        const GameRatings::Figure figure = figureAt(current(), difficulty);
        paintChartMarker(painter, {name.left() - 8, name.center().y()}, difficulty);
        painter.setPen(theme::dimText);
        painter.drawText(name, fieldLabel(choiceOf(difficulty)));
        painter.setPen(figure.isCurrent ? theme::text : theme::dimText);
        painter.drawText(name.translated(0, line), figure.rating      ? RatingText::withMargin(*figure.rating)
                                                   : figure.isCurrent ? "—"
                                                                      : "…");
    }
}

void GameChart::choose(int place)
{
    m_current = std::clamp(place, 0, std::max(count() - 1, 0));
    update();
    emit currentChanged();
}

void GameChart::mousePressEvent(QMouseEvent* event)
{
    choose(int((event->position().x() - plotArea().left()) * count() / plotArea().width()));
}

void GameChart::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    emit activated();
}

void GameChart::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        choose(current() + (event->key() == Qt::Key_Left ? -1 : 1));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit activated();
    else
        event->ignore();
}

} // namespace gloam
