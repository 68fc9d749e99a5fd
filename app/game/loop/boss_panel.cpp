#include "app/game/loop/boss_panel.h"

#include "app/game/loop/drawing.h"
#include "app/game/loop/stage.h"
#include "app/game/loop/tick_clock.h"
#include "app/game/loop/wording.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/translate.h"
#include "core/pattern/expression.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

/// What the phase would pay if it ended now. Empty if that is left to chance, or cannot be worked out.
std::optional<int> bonusAtStake(const Phase& phase, const World& world)
{
    try {
        if (drawsRandom(phase.bonus))
            return {};
        Random unused;
        return wholeNumber(evaluate(phase.bonus, Tuning::of(world.options().difficulty), unused, world.signals()), 0);
    } catch (const Error&) {
        return {}; // the run reports it, should the phase end with it so
    }
}

/// Plates that stack downwards: beside the picture where there is room, and else in its top right corner.
class BossPanel {
    GLOAM_TRANSLATION_CONTEXT(Hud)

public:
    BossPanel(Painter& painter, const Stage& stage, const World& world, bool isTranslated)
        : m_painter(painter),
          m_stage(stage),
          m_world(world),
          m_isTranslated(isTranslated),
          m_room(stage.aside().value_or(Area(stage.picture().right() - 272, stage.picture().top() + 20, 260, 150)))
    {
    }

    void draw()
    {
        const Enemy* boss = m_world.boss();
        if (boss)
            drawHealthBar(*boss);
        const Player* player = m_world.player();
        const bool hidesPlayer =
            player && !m_stage.aside() && m_room.box().grown(40).contains(m_stage.fromLevel(player->at));
        m_painter.setOpacity(hidesPlayer ? 0.3 : 1);
        if (boss) {
            drawHeading(*boss);
            drawCard(*boss);
        }
        drawCapture();
        m_painter.setOpacity(1);
    }

private:
    /// Returns the room inside it.
    Area addPlate(double height, Ink rim = noInk)
    {
        const Area plate(m_room.topLeft(), {m_room.width(), height});
        m_painter.drawPlate(plate, Ink(palette::field, m_stage.aside() ? 255 : 150), rim);
        m_room = m_room.translated(0, height + 6);
        return plate.adjusted(14, 6, -14, -6);
    }

    void drawHealthBar(const Enemy& boss) const
    {
        const Area picture = m_stage.picture();
        const Area bar(picture.left() + 12, picture.top() + 5, picture.width() - 24, 6);
        m_painter.drawPlate(bar.adjusted(-2, -2, 2, 2), palette::backdrop, noInk, 5);
        drawMeter(m_painter, bar, boss.healthFraction(),
                  boss.canBeHurt() ? healthColor(boss.healthFraction()) : palette::dimText);
    }

    void drawHeading(const Enemy& boss)
    {
        constexpr int mostMarks = 10;
        const List<Phase> phasesLeft = boss.type->phases.mid(boss.phase + 1, mostMarks);
        const Area inside = addPlate(phasesLeft.isEmpty() ? 42 : 58);
        const bool showsTimer = boss.progress.ticksLeft && boss.progress.intermission == 0 && !boss.line;
        drawLine(m_painter, {inside.topLeft(), {inside.width() - (showsTimer ? 64 : 0), 30}},
                 designersText(m_world.level().waves[boss.wave].enemy, m_isTranslated),
                 lettering::item.in(lettering::bright));
        if (showsTimer)
            drawTimer({inside.right() - 60, inside.top(), 60, inside.height()}, boss.progress.ticksLeft.value_or(0));

        Vec2 mark{inside.left() + 6, inside.bottom() - 9};
        for (const Phase& phase : phasesLeft) {
            if (phase.name.empty())
                drawEmblem(m_painter, mark, 3, 12, palette::dimText);
            else
                drawEmblem(m_painter, mark, 6, 4, palette::accent);
            mark.x += 16;
        }
    }

    void drawTimer(const Area& box, int ticksLeft) const
    {
        constexpr int lastSeconds = 10;
        const int seconds = (ticksLeft + ticksPerSecond - 1) / ticksPerSecond;
        drawLine(m_painter, box, figureText(seconds),
                 lettering::figure.in(seconds <= lastSeconds ? palette::error : lettering::bright), Align::Right);
    }

    /// The banner of a spell card, which drops into place, and its bonus.
    void drawCard(const Enemy& boss)
    {
        constexpr double dropTicks = 24;
        const Phase* phase = boss.currentPhase();
        if (!phase)
            return;
        if (boss.progress.intermission > 0) {
            if (phase->bonus.isSet() && !lastCapture())
                drawBannerPlate(tr("Bonus"), tr("Failed"), palette::error);
            return;
        }
        if (!phase->name.empty()) {
            const double left = boss.line ? 0 : std::max(1 - boss.progress.age / dropTicks, 0.0);
            m_room = m_room.translated(0, 90 * left * left);
            drawBannerPlate(tr("Spell card"), designersText(phase->name, m_isTranslated), palette::accent);
        }
        if (phase->bonus.isSet() && m_world.player())
            drawBonus(*phase, m_world.player()->faults() == boss.progress.faultsBefore);
    }

    void drawBannerPlate(const std::string& caption, const std::string& words, Color color)
    {
        constexpr Lettering style = lettering::item.in(lettering::bright);
        constexpr int longest = 100;
        const std::string shown(shortened(words, longest));
        const Area inside = addPlate(34 + host::heightOf(shown, style, m_room.width() - 28), color);
        drawLine(m_painter, {inside.topLeft(), {inside.width(), 20}}, caption, lettering::caption.in(color));
        m_painter.drawParagraph(inside.adjusted(0, 20, 0, 0), shown, style);
    }

    void drawBonus(const Phase& phase, bool isStillOpen)
    {
        const Area inside = addPlate(32);
        const std::optional<int> bonus = bonusAtStake(phase, m_world);
        const std::string amount = bonus ? figureText(*bonus) : "?";
        drawLine(m_painter, inside, tr("Bonus"), lettering::caption);
        drawLine(m_painter, inside, isStillOpen ? amount : tr("Failed"),
                 lettering::body.in(isStillOpen ? lettering::bright : palette::error), Align::Right);
    }

    /// The end of a phase that has lately won a bonus, or null.
    const Event* lastCapture() const
    {
        const Event* last = nullptr;
        for (const Event& event : m_world.events()) {
            if (event.kind == EventKind::PhaseEnd && event.size > 0)
                last = &event;
        }
        return last;
    }

    void drawCapture()
    {
        if (const Event* capture = lastCapture())
            drawBannerPlate(tr("Captured"), "+" + figureText(std::int64_t(capture->size)), healthColor(1));
    }

    Painter& m_painter;
    const Stage& m_stage;
    const World& m_world;
    bool m_isTranslated;
    Area m_room; // the next plate goes at its top
};

} // namespace

void drawBossPanel(Painter& painter, const Stage& stage, const World& world, bool isTranslated)
{
    BossPanel(painter, stage, world, isTranslated).draw();
}

} // namespace gloam
