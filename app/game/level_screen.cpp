#include "app/game/level_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/score_list.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"

namespace gloam {
namespace {

constexpr Lettering descriptionLettering{17};

std::string wordsOn(const LevelCard& card)
{
    constexpr int longest = 2000;
    return std::string(shortened(card.problem.empty() ? card.description : card.problem, longest));
}

} // namespace

LevelScreen::LevelScreen(Game& game, std::string path) : MenuScreen(game), m_path(std::move(path))
{
    if (const Playthrough playthrough = game.career().playthrough();
        game.file().levels[playthrough.levelsPassed] == m_path)
        m_attempt.playthrough = playthrough;
}

Message LevelScreen::title() const
{
    return {game().library().titleOf(m_path)};
}

LevelCard LevelScreen::card() const
{
    return game().library().card(m_path).value_or(LevelCard());
}

bool LevelScreen::isOwn() const
{
    return !game().file().levels.contains(m_path) && !m_path.starts_with(':');
}

void LevelScreen::back()
{
    if (game().hasLevelSelect())
        game().showLevels(m_path);
    else
        game().showTitle();
}

LevelScreen::Layout LevelScreen::layOut()
{
    const LevelCard shown = card();
    const Stage now = stage();
    const Area room = content();
    const double sideWidth = now.isNarrow() ? room.width() : std::min(460.0, room.width() * 0.55);
    const double sheetWidth = now.isNarrow() ? room.width() : room.width() - sideWidth - gap;

    Layout layout;
    layout.picture = {room.topLeft() + Vec2{12, 12}, Vec2{1, 9.0 / 16} * (sheetWidth - 24)};
    layout.words = {room.left() + 24, layout.picture.bottom() + 44, sheetWidth - 48,
                    host::heightOf(wordsOn(shown), descriptionLettering, sheetWidth - 48)};
    layout.sheet = {room.topLeft(), {sheetWidth, layout.words.bottom() + (isOwn() ? 40 : 20) - room.top()}};

    Area row(room.right() - sideWidth, now.isNarrow() ? layout.sheet.bottom() + gap : room.top(), sideWidth,
             buttonHeight);
    const auto stack = [&](const List<ScreenButton>& more, int columns) {
        layout.buttons += stackButtons(more, row, columns);
        row = row.translated(0, layout.buttons.last().box.bottom() + 8 - row.top());
    };
    const bool isPractice = !m_attempt.playthrough && game().file().levels.contains(m_path);
    const auto play = [this] { game().start(game().library().open(m_path), m_attempt); };
    stack({{.text = isPractice ? tr("Practise") : tr("Play"), .activate = play}, difficultyButton()}, 1);
    stack(replayButtons(shown), 2);

    List<ScreenButton> spellCards;
    for (const std::string& name : game().career().spellCardsOf(m_path, shown))
        spellCards.append({.text = game().shown(name), .activate = [this, name] { practise(name); }});
    if (!spellCards.isEmpty()) {
        layout.spellCardsCaption = {row.left(), row.top() + 8, row.width(), 20};
        row = row.translated(0, 36);
        stack(spellCards, 1);
    }
    layout.scores = {row.left(), row.top() + 8, sideWidth, scoreSheetHeight};
    layout.buttons.append(backButton());
    return layout;
}

double LevelScreen::foot()
{
    const Layout layout = layOut();
    return std::max(layout.sheet.bottom(), layout.scores.bottom()) + gap;
}

List<ScreenButton> LevelScreen::replayButtons(const LevelCard& card)
{
    List<ScreenButton> all{keptRunButton(tr("Watch the best run"), card, KeptRun::Best),
                           keptRunButton(tr("Watch the last run"), card, KeptRun::Last)};
    if (const std::optional<Replay> hint = game().hintOf(m_path, card.hashes, loop().settings().difficulty))
        all.append({.text = tr("Watch a hint"), .activate = [this, win = *hint] {
                        game().watch(game().library().open(m_path), win, ReplayKind::Hint);
                    }});
    all.append({.text = tr("Open a replay…"), .activate = [this] { game().window().chooseReplay(); }});
    return all;
}

ScreenButton LevelScreen::keptRunButton(const std::string& text, const LevelCard& card, KeptRun which)
{
    const std::string file = game().replayPath(card.hashes, which);
    if (!host::fileExists(file))
        return {text};
    return {.text = text, .activate = [this, file] {
                Warnings ignored;
                const PlayableLevel playable = game().library().open(m_path);
                namingFile(file, [&] { game().watch(playable, openReplay(file, ignored)); });
            }};
}

void LevelScreen::practise(const std::string& spellCard)
{
    const PlayableLevel playable = game().library().open(m_path);
    PhaseStart start = phaseNamed(playable.level, spellCard);
    start.isAlone = true;
    game().start(playable, {.spellCard = start});
}

void LevelScreen::draw(Painter& painter, const Stage&)
{
    const LevelCard shown = card();
    const Layout layout = layOut();
    const Area& words = layout.words;
    drawHeading(painter);
    drawSheet(painter, layout.sheet);
    drawPictureOrBlank(painter, layout.picture, shown.picture);
    drawLine(painter, {words.left(), words.top() - 32, words.width(), 28}, shown.goal,
             lettering::item.in(palette::accent));
    painter.drawParagraph(words, wordsOn(shown),
                          shown.problem.empty() ? descriptionLettering : descriptionLettering.in(palette::error));
    if (isOwn())
        drawLine(painter, {words.left(), words.bottom() + 6, words.width(), 22},
                 game().window().shelf()->shownPath(m_path), lettering::remark);
    if (layout.spellCardsCaption)
        drawLine(painter, *layout.spellCardsCaption, tr("Practise a spell card"), lettering::caption);
    drawScoreSheet(painter, layout.scores, game().scoresOf(shown.hashes, shown.ranking));
}

} // namespace gloam
