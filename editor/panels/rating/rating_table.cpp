#include "editor/panels/rating/rating_table.h"

#include "editor/panels/rating/rating_text.h"
#include "editor/preview/preview.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gloam {
namespace {

constexpr int marginTextRole = Qt::UserRole;
constexpr int barFractionRole = Qt::UserRole + 1;
constexpr int isCurrentFigureRole = Qt::UserRole + 2;
constexpr double marginScale = 0.8;

/// A figure with its margin in small type, over a bar that makes the cells easy to compare.
class FigureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRectF box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        const QRectF room = box.adjusted(3, 0, -2, -3);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme::accent : theme::dimText);
            painter->setBrush(theme::raised);
            painter->drawRoundedRect(box, 3, 3);
        }
        painter->setOpacity(index.data(isCurrentFigureRole).toBool() ? 1 : 0.4);
        painter->fillRect(
            QRectF(room.left(), room.bottom() - 1, room.width() * index.data(barFractionRole).toDouble(), 2),
            withAlpha(theme::accent, 170));
        const QString value = index.data().toString();
        const QPointF baseline(room.left(), room.center().y() + option.fontMetrics.capHeight() / 2.0);
        painter->setPen(theme::text);
        painter->drawText(baseline, value);
        QFont small = option.font;
        small.setPointSizeF(marginScale * QFontInfo(small).pointSizeF());
        painter->setFont(small);
        painter->setPen(theme::dimText);
        painter->drawText(baseline + QPointF(option.fontMetrics.horizontalAdvance(value) + 2, 0),
                          index.data(marginTextRole).toString());
        painter->restore();
    }
};

Estimate figureOf(const Appraisal& appraisal, RatingTable::Figure figure)
{
    constexpr std::array members{&Hardness::rating, &Hardness::hits, &Hardness::chance};
    return appraisal.rating ? appraisal.rating->whole.*members.at(std::size_t(figure)) : Estimate();
}

QString summaryOf(const Appraisal& appraisal)
{
    if (!appraisal.rating)
        return appraisal.failure;
    const Hardness& hardness = appraisal.rating->whole;
    return RatingTable::tr("Rating: %1\nHits per run: %2\nChance of a win: %3\nRuns: %L4")
        .arg(RatingText::withRange(hardness.rating), RatingText::withRange(hardness.hits),
             RatingText::withRange(hardness.chance, RatingText::Unit::Percent))
        .arg(appraisal.runs());
}

} // namespace

RatingTable::RatingTable() : QTableWidget(0, 1 + int(difficulties.size()))
{
    setAccessibleName(tr("Ratings"));
    setStatusTip(tr("Click a figure, or press Enter, to play a typical failing run. Each phase is played alone."));
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    setHorizontalHeaderItem(0, new QTableWidgetItem);
    const int figureWidth =
        fontMetrics().horizontalAdvance("00.0") + int(marginScale * fontMetrics().horizontalAdvance("±0.0")) + 6;
    for (int column = 1; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, new QTableWidgetItem(fieldLabel(choiceOf(Difficulty(column - 1)))));
        setItemDelegateForColumn(column, new FigureDelegate(this));
        setColumnWidth(column, std::max(figureWidth, horizontalHeader()->sectionSizeHint(column)));
    }
    connect(this, &QTableWidget::cellPressed, this, &RatingTable::choose);
    connect(this, &QTableWidget::cellClicked, this, &RatingTable::playRequested);
}

void RatingTable::display(const LevelRatings& ratings, Figure figure, const Preview& preview)
{
    const List<RatedPart>& parts = ratings.parts();
    const auto unit = figure == Figure::Chance ? RatingText::Unit::Percent : RatingText::Unit::Number;
    double longestBar = 1;
    for (const RatedPart& part : parts) {
        for (const Appraisal& appraisal : part.appraisals)
            longestBar = std::max(longestBar, figureOf(appraisal, figure).value);
    }
    if (rowCount() != parts.size()) {
        setRowCount(int(parts.size()));
        updateGeometry();
    }
    for (int row = 0; row < rowCount(); ++row) {
        cell(row, 0).setText(parts[row].name);
        cell(row, 0).setToolTip(plainToolTip(parts[row].name));
        cell(row, 0).setFlags(Qt::ItemIsEnabled);
        for (const Difficulty difficulty : difficulties) {
            const Appraisal& appraisal = parts[row].on(difficulty);
            const Estimate estimate = figureOf(appraisal, figure);
            const QString summary = summaryOf(appraisal);
            QTableWidgetItem& item = cell(row, 1 + int(difficulty));
            item.setText(appraisal.rating ? RatingText::value(estimate, unit) : appraisal.steps > 0 ? "—" : "…");
            item.setData(marginTextRole, appraisal.rating ? RatingText::margin(estimate, unit) : QString());
            item.setData(barFractionRole, estimate.value / longestBar);
            item.setData(isCurrentFigureRole, ratings.isCurrent(appraisal));
            item.setData(Qt::AccessibleDescriptionRole, summary);
            item.setToolTip(summary.isEmpty() || appraisal.rating ? summary : plainToolTip(summary));
        }
    }
    m_difficulty = preview.difficulty();
    const QModelIndex previewed =
        model()->index(int(&ratings.partFor(preview.focusedPhase()) - parts.begin()), 1 + int(m_difficulty));
    setCurrentIndex(previewed);
}

QSize RatingTable::sizeHint() const
{
    return {columnWidth(1) * columnCount(),
            horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth()};
}

QSize RatingTable::minimumSizeHint() const
{
    constexpr int fewestRows = 4;
    const int spare = std::max(rowCount() - fewestRows, 0) * verticalHeader()->defaultSectionSize();
    return sizeHint() - QSize(columnWidth(1), spare);
}

void RatingTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit playRequested();
        return;
    }
    const QModelIndex before = currentIndex();
    QTableWidget::keyPressEvent(event);
    if (currentIndex() != before)
        choose(currentRow(), currentColumn());
}

/// A drag would select a cell without choosing it.
void RatingTable::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        QTableWidget::mouseMoveEvent(event);
}

QTableWidgetItem& RatingTable::cell(int row, int column)
{
    if (!item(row, column))
        setItem(row, column, new QTableWidgetItem);
    return *item(row, column);
}

/// A name stands for its figure on the present difficulty.
void RatingTable::choose(int row, int column)
{
    const Difficulty difficulty = column > 0 ? Difficulty(column - 1) : m_difficulty;
    setCurrentCell(row, 1 + int(difficulty));
    emit chosen(row, difficulty);
}

} // namespace gloam
