#include "editor/panels/rating/game_rating_page.h"

#include "editor/document/game_document.h"
#include "editor/panels/rating/game_chart.h"
#include "editor/panels/rating/rating_text.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"

#include <QLabel>

namespace gloam {

GameRatingPage::GameRatingPage(const GameDocument& game, NameOf nameOf)
    : m_game(game),
      m_nameOf(std::move(nameOf)),
      m_chart(new GameChart(game, m_ratings)),
      m_name(plainLabel({}, "heading")),
      m_failure(plainLabel({}, "error"))
{
    m_name->setObjectName("ratedLevel");
    m_failure->setObjectName("ratingFailure");
    m_failure->hide();
    columnIn(this, {m_name, {m_chart, 1}, m_failure, modelCaveat()}, {.margins = {4, 4, 4, 0}, .spacing = 3});
    setFocusProxy(m_chart);
    connect(&m_ratings, &GameRatings::changed, this, &GameRatingPage::refresh);
    connect(m_chart, &GameChart::currentChanged, this, &GameRatingPage::refresh);
    connect(m_chart, &GameChart::activated, this, [this] {
        if (const std::string path = m_game.game().levels.value(m_chart->current()); !path.empty())
            emit openRequested(path);
    });
}

void GameRatingPage::refresh()
{
    if (!m_view.isInView())
        return;
    const std::string path = m_game.game().levels.value(m_chart->current());
    m_name->setText(path.empty() ? tr("The game has no levels yet.")
                                 : QString("%L1  %2").arg(m_chart->current() + 1).arg(m_nameOf(m_game, path)));
    QStringList failures;
    for (const Difficulty difficulty : difficulties) {
        const GameRatings::Figure figure = m_ratings.figureOf(path, difficulty);
        failures.append(figure.stuckRuns > 0 ? RatingText::stuckWarning(difficulty, figure.stuckRuns, figure.runs)
                                             : figure.failure);
    }
    failures.removeDuplicates();
    failures.removeAll(QString());
    m_failure->setText(failures.join('\n'));
    m_failure->setVisible(!failures.isEmpty());
}

} // namespace gloam
