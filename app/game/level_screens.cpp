#include "app/play/level_screens.h"

#include "app/play/drawing.h"
#include "app/play/game.h"
#include "app/play/score_list.h"
#include "app/play/wording.h"
#include "app/settings/settings.h"
#include "core/files/level_file.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"

#include <QDir>
#include <QFileInfo>
#include <QPainter>

namespace gloam {
namespace {

constexpr int cardColumns = 4;
constexpr int cardsOnPage = 12;

QRectF cardBox(int index)
{
    const int row = index / cardColumns;
    return {64.0 + 292 * (index % cardColumns), 88.0 + 185 * row, 276, 173};
}

} // namespace

void CardPictures::draw(QPainter& painter, const QRectF& box, const QImage& picture)
{
    const QRect pixels = painter.deviceTransform().mapRect(box).toRect();
    if (picture.isNull() || pixels.isEmpty()) {
        painter.fillRect(box, theme::backdrop);
        return;
    }
    QImage& scaled = m_scaled[picture.cacheKey()];
    if (scaled.size() != pixels.size())
        scaled = picture.scaled(pixels.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.save();
    painter.setTransform(painter.deviceTransform().inverted(), true);
    painter.drawImage(pixels.topLeft(), scaled);
    painter.restore();
}

LevelSelectScreen::LevelSelectScreen(Game& game, const QString& currentPath) : MenuScreen(game)
{
    for (const QString& path : shippedLevels())
        game.library().card(path); // before the recent files, which may be slow to open
    readPaths();
    light(std::max(0, int(m_paths.indexOf(currentPath))));
}

void LevelSelectScreen::readPaths()
{
    m_revisionSeen = game().library().revision();
    m_paths = game().levelPaths();
}

void LevelSelectScreen::light(int level)
{
    m_page = level / cardsOnPage;
    setCurrent(level % cardsOnPage);
}

/// Levels come and go as the library finds out whether they have a player. What is lit stays lit.
void LevelSelectScreen::tick()
{
    MenuScreen::tick();
    if (game().library().revision() == m_revisionSeen)
        return;
    const QString litPath = pathsOnPage().value(*current());
    const int pastCards = *current() - int(pathsOnPage().size());
    const int litLevel = m_page * cardsOnPage + *current();
    readPaths();
    if (litPath.isEmpty()) {
        m_page = std::min(m_page, pageCount() - 1);
        setCurrent(int(std::min(pathsOnPage().size() + pastCards, buttons().size() - 1)));
    } else {
        light(int(m_paths.contains(litPath) ? m_paths.indexOf(litPath)
                                            : std::min<qsizetype>(litLevel, m_paths.size() - 1)));
    }
}

QStringList LevelSelectScreen::pathsOnPage() const
{
    return m_paths.mid(m_page * cardsOnPage, cardsOnPage);
}

int LevelSelectScreen::pageCount() const
{
    return int(m_paths.size() + cardsOnPage - 1) / cardsOnPage;
}

List<ScreenButton> LevelSelectScreen::buttons()
{
    List<ScreenButton> all;
    for (const QString& path : pathsOnPage()) {
        const std::optional<LevelCard> card = game().library().card(path);
        all << ScreenButton{card ? card->title : QFileInfo(path).completeBaseName(), cardBox(int(all.size())),
                            [this, path] { game().showLevel(path); }, ScreenButton::Look::Own};
    }
    all << backButton();
    all << ScreenButton{tr("Open a file…"), {272, 650, 240, 44}, [this] { game().chooseFile(); }};
    all << difficultyButton({896, 28, 320, 44});
    if (pageCount() > 1) {
        all << ScreenButton{.text = tr("Page %1 of %2").arg(m_page + 1).arg(pageCount()),
                            .box = {940, 650, 276, 44},
                            .adjust = [this](int step) { turnPage(step); }};
    }
    return all;
}

void LevelSelectScreen::turnPage(int step)
{
    m_page = (m_page + step + pageCount()) % pageCount();
    setCurrent(int(buttons().size()) - 1);
}

void LevelSelectScreen::back()
{
    game().showTitle();
}

void LevelSelectScreen::draw(QPainter& painter, const Stage&)
{
    drawHeading(painter);
    const QStringList paths = pathsOnPage();
    for (int index = 0; index < paths.size(); ++index)
        drawCard(painter, cardBox(index), paths[index], index == current());
    drawKeyHints(painter, {pageCount() > 1 ? 912.0 : 1216.0, 672});
}

void LevelSelectScreen::drawCard(QPainter& painter, const QRectF& box, const QString& path, bool isLit)
{
    const std::optional<LevelCard> card = game().library().card(path);
    drawPlate(painter, box, isLit ? theme::accent : theme::panel, isLit ? theme::accent : theme::border, 6);
    m_pictures.draw(painter, box.adjusted(4, 4, -4, -50), card ? card->thumbnail : QImage());
    const QRectF name(box.left() + 12, box.bottom() - 47, box.width() - 24, 24);
    const QRectF remarks = name.translated(0, 20);
    const auto ink = [isLit](const Lettering& style) { return isLit ? style.in(theme::backdrop) : style; };
    const Lettering small{14, QFont::Normal, theme::dimText};
    drawLine(painter, name, card ? card->title : tr("Loading…"), ink({17, QFont::DemiBold, lettering::bright}));
    if (!card)
        return;
    const ScoreTable table = game().scoresOf(card->hashes);
    if (!card->problem.isEmpty())
        drawLine(painter, remarks, tr("Cannot be played"), ink(small.in(theme::error)));
    else if (table.scores.isEmpty())
        drawLine(painter, remarks, card->goal, ink(small));
    else
        drawLine(painter, remarks, tr("Best: %1").arg(figureText(std::int64_t(table.best()->points))), ink(small));
    if (table.cleared)
        drawLine(painter, remarks, tr("Cleared"), ink(small.in(theme::good)), Qt::AlignRight);
    if (!path.startsWith(':')) {
        const QString label = tr("Your level");
        const QRectF tag(box.left() + 10, box.top() + 10, widthOf(label, small) + 18, 22);
        drawPlate(painter, tag, withAlpha(theme::backdrop, 210), Qt::transparent, 11);
        drawLine(painter, tag, label, small.in(theme::text), Qt::AlignHCenter);
    }
}

QString LevelScreen::title() const
{
    const std::optional<LevelCard> card = game().library().card(m_path);
    return card ? card->title : QFileInfo(m_path).completeBaseName();
}

List<ScreenButton> LevelScreen::buttons()
{
    const auto play = [this] { game().start(PlayableLevel::open(m_path)); };
    return stackButtons({{.text = tr("Play"), .activate = play},
                         difficultyButton(),
                         watchButton(tr("Watch the best run"), KeptRun::Best),
                         watchButton(tr("Watch the last run"), KeptRun::Last)},
                        {776, 92, 440, 56})
           << backButton();
}

ScreenButton LevelScreen::watchButton(const QString& text, KeptRun which)
{
    const std::optional<LevelCard> card = game().library().card(m_path);
    const QString file = card ? game().replayPath(card->hashes, which) : QString();
    if (!QFile::exists(file))
        return {text};
    return {.text = text, .activate = [this, file] {
                Warnings ignored;
                const PlayableLevel playable = PlayableLevel::open(m_path);
                namingFile(file, [&] { game().watch(playable, openReplay(file, ignored)); });
            }};
}

void LevelScreen::back()
{
    game().showLevels(m_path);
}

void LevelScreen::draw(QPainter& painter, const Stage&)
{
    const LevelCard card = game().library().card(m_path).value_or(LevelCard());
    drawHeading(painter);
    drawSheet(painter, {64, 92, 688, 540});
    m_pictures.draw(painter, {76, 104, 664, 374}, card.picture);
    if (card.problem.isEmpty()) {
        drawLine(painter, {88, 490, 640, 28}, card.goal, lettering::item.in(theme::accent));
        drawParagraph(painter, {88, 522, 640, 78}, card.description, {17});
    } else {
        drawParagraph(painter, {88, 492, 640, 108}, card.problem, {17, QFont::Normal, theme::error});
    }
    if (!m_path.startsWith(':'))
        drawLine(painter, {88, 602, 640, 22}, QDir::toNativeSeparators(m_path), lettering::remark);
    drawSheet(painter, {776, 384, 440, 248});
    drawScoreList(painter, {804, 410}, 384, game().scoresOf(card.hashes));
    drawLine(painter, {776, 346, 440, 30}, summaryOf(view().settings().difficulty), lettering::remark,
             Qt::AlignHCenter);
    drawKeyHints(painter, {1216, 672});
}

} // namespace gloam
