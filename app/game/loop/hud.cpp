#include "app/game/loop/hud.h"

#include "app/game/loop/boss_panel.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/stage.h"
#include "app/game/loop/tick_clock.h"
#include "app/game/loop/wording.h"
#include "core/barrage/barrage.h"
#include "core/base/translate.h"
#include "core/sim/player_rules.h"
#include "core/sim/world.h"
#include "core/sim/zones.h"

namespace gloam {
namespace {

constexpr double bossPanelHeight = 180; // as it usually is

struct Readout {
    std::string caption;
    std::string value;
    double width; // its fraction of a strip
    std::optional<double> meter;
    Color color = lettering::bright;
};

/// That of each zone that the player is in.
std::string signText(const World& world, bool isTranslated)
{
    Strings texts;
    for (std::ptrdiff_t index = 0; index < world.level().zones.size(); ++index) {
        const std::string& text = world.level().zones[index].text;
        if (!text.empty() && world.zones().holdsPlayer(index) && !texts.contains(text))
            texts.append(text);
    }
    for (std::string& text : texts)
        text = designersText(text, isTranslated);
    return joined(texts, "\n");
}

/// A laser counts as one.
int hostileCountOf(const Barrage& barrage)
{
    const auto isHostile = [](const Laser& laser) { return !laser.look.isHarmless; };
    return barrage.bullets().hostileCount() + int(std::ranges::count_if(barrage.lasers(), isHostile));
}

class HudPainter {
    GLOAM_TRANSLATION_CONTEXT(Hud)

public:
    HudPainter(Painter& painter, const Stage& stage, const World& world, const HudExtras& extras)
        : m_painter(painter), m_stage(stage), m_world(world), m_extras(extras)
    {
    }

    void draw() const
    {
        drawRim(1, palette::raised);
        if (m_stage.isHudBeside() && m_stage.isCompact())
            drawCompactColumn();
        else if (m_stage.isHudBeside())
            drawColumn();
        else if (m_stage.isNarrow())
            drawNarrowStrip();
        else
            drawStrip();
        drawBossPanel(m_painter, m_stage, m_world, m_extras.isTranslated);
        if (m_world.player() && shows(HudRows::Keys))
            drawKeys(m_world.player()->keys);
        if (const Step* line = lineSpoken(m_world))
            drawNote(shown(line->speaker), shown(line->text), roomForDialogue());
        else
            drawNote({}, signText(m_world, m_extras.isTranslated), {});
        if (!m_extras.reducedFlashing)
            drawHitFlash();
    }

private:
    const Rules& rules() const { return m_world.level().rules; }
    std::string shown(const std::string& text) const { return designersText(text, m_extras.isTranslated); }
    bool shows(HudRows row) const { return has(rules().hudRows(), row); }

    std::optional<Area> roomForDialogue() const
    {
        const std::optional<Area> aside = m_stage.aside();
        return aside && aside->height() >= bossPanelHeight + 100 ? aside : std::nullopt;
    }

    List<Readout> readouts() const
    {
        List<Readout> all = m_world.player() ? readoutsOf(*m_world.player()) : List<Readout>();
        if (shows(HudRows::Bonuses))
            all.append({tr("Bonuses left"), figureText(m_world.signals().bonusesLeft), 1.1});
        if (shows(HudRows::Bullets))
            all.append({tr("Bullets"), figureText(hostileCountOf(m_world.barrage())), 0.9});
        if (shows(HudRows::Time)) {
            all.append(timeReadout());
            addBest(all, Ranking::Time);
        }
        return all;
    }

    List<Readout> readoutsOf(const Player& player) const
    {
        List<Readout> all;
        if (shows(HudRows::Health))
            all.append({tr("Health"), figureText(player.health), 1.7, double(player.health) / rules().health});
        if (shows(HudRows::Lives)) {
            const std::optional<int> lives = livesLeft(player, rules());
            all.append({tr("Lives"), lives ? figureText(*lives) : "∞", 0.8});
        }
        if (shows(HudRows::Bombs))
            all.append({tr("Bombs"), figureText(player.bombs), 0.8});
        if (shows(HudRows::Power))
            all.append({tr("Power"), figureText(powerOf(player)) + " / " + figureText(rules().power), 0.9});
        if (shows(HudRows::Deaths))
            all.append({tr("Deaths"), figureText(player.deaths), 0.8});
        if (shows(HudRows::Score)) {
            all.append({tr("Score"), figureText(player.score), 1.1});
            addBest(all, Ranking::Score);
            if (m_extras.carriedScore > 0)
                all.append({tr("Total"), figureText(m_extras.carriedScore + player.score), 1.1});
        }
        if (shows(HudRows::Graze))
            all.append({tr("Graze"), figureText(player.graze), 0.8});
        return all;
    }

    Readout timeReadout() const
    {
        if (goalOf(m_world.level()) == Goal::Survive) {
            const int left = std::max(0, rules().duration - m_world.tick());
            return {tr("Time left"), durationText(left + ticksPerSecond - 1), 0.9, {}, palette::accent};
        }
        if (rules().ranking == Ranking::Time)
            return {tr("Time"), raceTimeText(m_world.tick()), 1.1};
        return {tr("Time"), durationText(m_world.tick()), 0.9};
    }

    /// It follows the row that the level ranks by.
    void addBest(List<Readout>& all, Ranking row) const
    {
        if (row != rules().ranking || m_extras.best.empty())
            return;
        if (m_extras.isNewBest)
            all.append({tr("New best"), m_extras.best, 1.1, {}, palette::accent});
        else
            all.append({tr("Best"), m_extras.best, 1.1, {}, palette::dimText});
    }

    void drawReadout(const Area& box, const Readout& readout, const Lettering& figure) const
    {
        drawLine(m_painter, {box.left(), box.top(), box.width(), 16}, readout.caption, lettering::caption);
        const Area line = box.adjusted(0, 16, 0, 0);
        const double valueWidth = readout.meter ? std::min(50.0, 0.5 * line.width()) : line.width();
        drawLine(m_painter, {line.topLeft(), Vec2{valueWidth, line.height()}}, readout.value, figure.in(readout.color));
        if (readout.meter) {
            drawMeter(m_painter, {line.left() + valueWidth, line.centre().y - 5, line.width() - valueWidth, 10},
                      *readout.meter, healthColor(*readout.meter));
        }
    }

    void drawColumn() const
    {
        const Area column = m_stage.hud.adjusted(28, 32, -24, 0);
        const auto row = [&](double top, double height) {
            return Area(column.left(), column.top() + top, column.width(), height);
        };
        drawFitted(m_painter, row(-20, 48).adjusted(0, 0, -48, 0), m_extras.title,
                   lettering::item.in(lettering::bright), 15);
        drawLine(m_painter, row(34, 22), goalText(m_world.level()), lettering::remark);
        drawLine(m_painter, row(60, 20), difficultyText(m_world.options().difficulty),
                 lettering::caption.in(palette::accent));
        constexpr double heightOfAll = 500;
        const List<Readout> all = readouts();
        double top = 112;
        for (const Readout& readout : all) {
            drawReadout(row(top, 52), readout, lettering::figure);
            top += std::min(74.0, heightOfAll / double(all.size()));
        }
    }

    /// A line for each readout, which leaves the foot of the column to the thumb.
    void drawCompactColumn() const
    {
        const Area column = m_stage.hud.adjusted(14, 8, -12, 0);
        drawFitted(m_painter, {column.topLeft(), {column.width() - 50, 46}}, m_extras.title,
                   {16, Weight::Medium, lettering::bright}, 13);
        const List<Readout> all = readouts();
        const double height = std::clamp((column.height() - 230) / double(all.size()), 21.0, 32.0);
        Area row(column.left(), column.top() + 54, column.width(), height);
        for (const Readout& readout : all) {
            const Lettering figure{18, Weight::DemiBold, readout.color};
            const double valueWidth = std::min(host::widthOf(readout.value, figure) + 2, 0.6 * row.width());
            drawLine(m_painter, row.adjusted(0, 0, -valueWidth - 4, 0), readout.caption, lettering::remark);
            drawLine(m_painter, row.adjusted(row.width() - valueWidth, 0, 0, 0), readout.value, figure, Align::Right);
            if (readout.meter) {
                drawMeter(m_painter, {row.left(), row.bottom(), row.width(), 5}, *readout.meter,
                          healthColor(*readout.meter));
                row = row.translated(0, 8);
            }
            row = row.translated(0, height);
        }
    }

    void drawStrip() const
    {
        constexpr double usualWidthOfAll = 6.5;
        const List<Readout> all = readouts();
        double widthOfAll = 0;
        for (const Readout& readout : all)
            widthOfAll += readout.width;
        widthOfAll = std::max(widthOfAll, usualWidthOfAll);

        const double gap = m_stage.isCompact() ? 12 : 30;
        const Area strip = m_stage.hud.adjusted(16, 8, -56, -6);
        double left = strip.left();
        for (const Readout& readout : all) {
            const double width = strip.width() * readout.width / widthOfAll;
            drawReadout({left, strip.top(), width - gap, strip.height()}, readout, {22, Weight::DemiBold});
            left += width;
        }
    }

    /// Two rows. The upper one leaves a place for the button.
    void drawNarrowStrip() const
    {
        const List<Readout> all = readouts();
        const int columns = std::max(3, int(all.size()) / 2 + 1);
        const Area strip = m_stage.hud.adjusted(16, 10, 0, 0);
        const Vec2 pitch{strip.width() / columns, strip.height() / 2};
        for (int index = 0; index < all.size(); ++index) {
            const int place = index < columns - 1 ? index : index + 1;
            const int row = place / columns;
            drawReadout({strip.topLeft() + Vec2{pitch.x * (place % columns), pitch.y * row}, pitch - Vec2{10, 8}},
                        all[index], {22, Weight::DemiBold});
        }
    }

    void drawKeys(const Strings& keys) const
    {
        const Area picture = m_stage.picture();
        double left = picture.left() + 12;
        for (const std::string& key : keys) {
            const Area chip(left, picture.bottom() - 40, std::min(host::widthOf(key, lettering::remark), 120.0) + 42,
                            28);
            if (chip.right() > picture.right())
                break;
            m_painter.drawPlate(chip, Ink(palette::backdrop, 200), noInk, 14);
            drawEmblem(m_painter, {chip.left() + 16, chip.centre().y}, 7, 4, keyColor(key));
            drawLine(m_painter, chip.adjusted(30, 0, -10, 0), key, lettering::remark.in(palette::text));
            left = chip.right() + 6;
        }
    }

    /// A sign or a line of dialogue. It lies in the middle of `aside`; or else at the foot of the picture, or at its
    /// head where it would hide the player.
    void drawNote(const std::string& speaker, const std::string& fullText, const std::optional<Area>& aside) const
    {
        constexpr Lettering style = lettering::item.in(lettering::bright);
        constexpr int longest = 1000;
        constexpr double padding = 16;
        constexpr double margin = 52;
        const std::string text(shortened(fullText, longest));
        if (text.empty())
            return;

        const Area picture = m_stage.picture();
        const double widest = std::clamp(picture.width() - 4 * padding, 320.0, 680.0);
        const double wanted = std::max(host::widthOf(text, style), host::widthOf(speaker, lettering::caption)) + 2;
        const double width = aside ? aside->width() - 2 * padding : std::min(wanted, widest);
        const double heading = speaker.empty() ? 0 : 24;
        const double height =
            heading + std::min(host::heightOf(text, style, width), m_stage.page.height() - 3 * margin);
        const double lowTop = picture.bottom() - margin - height;
        const Player* player = m_world.player();
        const bool hidesPlayer =
            player && m_stage.fromLevel(player->at).y > std::max(lowTop - margin, picture.centre().y);
        Area words(picture.centre().x - width / 2, hidesPlayer ? picture.top() + margin : lowTop, width, height);
        if (aside)
            words = Area::around(
                {aside->centre().x, std::max(aside->centre().y, aside->top() + bossPanelHeight + height / 2)},
                words.size());
        const Align side = aside ? Align::Left : Align::Centre;
        m_painter.drawPlate(words.adjusted(-padding, -10, padding, 10), Ink(palette::backdrop, 225), palette::border);
        if (!speaker.empty())
            drawLine(m_painter, {words.topLeft(), {width, 20}}, speaker, lettering::caption.in(palette::accent), side);
        m_painter.drawParagraph(words.adjusted(0, heading, 0, 0), text, style, side);
    }

    /// Just inside the picture. Four fills are much quicker than stroking so large a shape.
    void drawRim(double width, Ink color) const
    {
        const Area outer = m_stage.picture();
        const Area inner = outer.adjusted(width, width, -width, -width);
        m_painter.fill(Area(outer.left(), outer.top(), outer.width(), width), color);
        m_painter.fill(Area(outer.left(), inner.bottom(), outer.width(), width), color);
        m_painter.fill(Area(outer.left(), inner.top(), width, inner.height()), color);
        m_painter.fill(Area(inner.right(), inner.top(), width, inner.height()), color);
    }

    void drawHitFlash() const
    {
        constexpr int flashTicks = 24;
        int age = flashTicks;
        for (const Event& event : m_world.events()) {
            if (event.kind == EventKind::Hit)
                age = m_world.clock() - event.tick;
        }
        if (age >= flashTicks)
            return;
        for (const double width : {3.0, 7.0, 13.0})
            drawRim(width, Ink({255, 60, 60}, 70 * (flashTicks - age) / flashTicks));
    }

    Painter& m_painter;
    const Stage& m_stage;
    const World& m_world;
    const HudExtras& m_extras;
};

} // namespace

const Step* lineSpoken(const World& world)
{
    const auto speaker = std::ranges::find_if(world.enemies(), [](const Enemy& enemy) { return enemy.line; });
    return speaker == world.enemies().end() ? nullptr : speaker->line;
}

void drawHud(Painter& painter, const Stage& stage, const World& world, const HudExtras& extras)
{
    HudPainter(painter, stage, world, extras).draw();
}

Area hudButtonBox(const Stage& stage)
{
    const double margin = stage.isHudBeside() && !stage.isCompact() ? 20 : 8;
    return {stage.hud.right() - 44 - margin, stage.hud.top() + margin, 44, 44};
}

void drawBanner(Painter& painter, const Stage& stage, const std::string& words, const std::string& line)
{
    const Area picture = stage.picture();
    const double wanted = std::max(host::widthOf(words, lettering::heading), host::widthOf(line, lettering::body)) + 80;
    const double width = std::clamp(wanted, 280.0, std::clamp(picture.width() - 24, 320.0, 700.0));
    const Area sheet(picture.centre().x - width / 2, std::max(picture.centre().y - 190, picture.top() + 16), width,
                     108);
    painter.drawPlate(sheet, Ink(palette::backdrop, 205), noInk, 12);
    drawLine(painter, sheet.adjusted(20, 14, -20, -48), words, lettering::heading, Align::Centre);
    drawLine(painter, sheet.adjusted(20, 62, -20, -18), line, lettering::body.in(palette::accent), Align::Centre);
}

} // namespace gloam
