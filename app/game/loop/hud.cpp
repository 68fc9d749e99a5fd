#include "app/play/hud.h"

#include "app/play/drawing.h"
#include "app/play/stage.h"
#include "app/play/tick_clock.h"
#include "app/play/wording.h"
#include "core/sim/world.h"

#include <QCoreApplication>
#include <QPainter>

namespace gloam {
namespace {

struct Readout {
    QString caption;
    QString value;
    double width; // its fraction of a strip
    std::optional<double> meter;
    QColor color = lettering::bright;
};

/// From red at 0, through yellow, to green at 1.
QColor healthColor(double fraction)
{
    return QColor::fromHsvF(float(std::clamp(fraction, 0.0, 1.0) * 0.38), 0.6F, 0.93F);
}

class HudPainter {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    HudPainter(QPainter& painter, const Stage& stage, const World& world, const HudExtras& extras)
        : m_painter(painter), m_stage(stage), m_world(world), m_extras(extras)
    {
    }

    void draw() const
    {
        drawRim(1, theme::raised);
        if (m_stage.isHudBeside())
            drawColumn();
        else
            drawStrip();
        if (const Enemy* boss = m_world.boss())
            drawBossBar(*boss);
        if (const Player* player = m_world.player())
            drawKeys(player->keys);
        if (!m_extras.reducedFlashing)
            drawHitFlash();
    }

private:
    List<Readout> readouts() const
    {
        List<Readout> all;
        if (const Player* player = m_world.player()) {
            const double health = double(player->health) / m_world.level().rules.health;
            all << Readout{tr("Health"), figureText(player->health), 1.7, health};
            all << Readout{tr("Score"), figureText(player->score), 1.1};
            if (m_extras.best) {
                all << Readout{m_extras.isNewBest ? tr("New best") : tr("Best"),
                               figureText(*m_extras.best),
                               1.1,
                               {},
                               m_extras.isNewBest ? theme::accent : theme::dimText};
            }
            all << Readout{tr("Graze"), figureText(player->graze), 0.8};
        }
        all << Readout{tr("Bullets"), figureText(m_world.bulletCount()), 0.9};
        if (goalOf(m_world.level()) == Goal::Survive) {
            const int left = std::max(0, m_world.level().rules.duration - m_world.tick());
            all << Readout{tr("Time left"), durationText(left + ticksPerSecond - 1), 0.9, {}, theme::accent};
        } else {
            all << Readout{tr("Time"), durationText(m_world.tick()), 0.9};
        }
        return all;
    }

    void drawReadout(const QRectF& box, const Readout& readout, const Lettering& figure) const
    {
        drawLine(m_painter, {box.left(), box.top(), box.width(), 16}, readout.caption, lettering::caption);
        const QRectF line = box.adjusted(0, 16, 0, 0);
        const double valueWidth = readout.meter ? 50 : line.width();
        drawLine(m_painter, {line.topLeft(), QSizeF(valueWidth, line.height())}, readout.value,
                 figure.in(readout.color));
        if (readout.meter) {
            drawMeter(m_painter, {line.left() + valueWidth, line.center().y() - 5, line.width() - valueWidth, 10},
                      *readout.meter, healthColor(*readout.meter));
        }
    }

    void drawColumn() const
    {
        const QRectF column = m_stage.hud.adjusted(28, 32, -24, 0);
        const auto row = [&](double top, double height) {
            return QRectF(column.left(), column.top() + top, column.width(), height);
        };
        drawLine(m_painter, row(0, 28), m_extras.title, lettering::item.in(lettering::bright));
        drawLine(m_painter, row(28, 22), goalText(m_world.level()), lettering::remark);
        drawLine(m_painter, row(54, 20), difficultyText(m_world.options().difficulty),
                 lettering::caption.in(theme::accent));
        double top = 112;
        for (const Readout& readout : readouts()) {
            drawReadout(row(top, 52), readout, lettering::figure);
            top += 74;
        }
    }

    void drawStrip() const
    {
        constexpr double widthOfAll = 6.5;
        const QRectF strip = m_stage.hud.adjusted(16, 8, -56, -6);
        double left = strip.left();
        for (const Readout& readout : readouts()) {
            const double width = strip.width() * readout.width / widthOfAll;
            drawReadout({left, strip.top(), width - 30, strip.height()}, readout, {22, QFont::DemiBold});
            left += width;
        }
    }

    void drawBossBar(const Enemy& boss) const
    {
        const QRectF picture = m_stage.picture();
        const double width = picture.width() * 0.8;
        const QRectF bar(picture.center().x() - width / 2, picture.top() + 14, width, 8);
        drawPlate(m_painter, bar.adjusted(-2, -2, 2, 2), theme::backdrop, Qt::transparent, 6);
        drawMeter(m_painter, bar, boss.healthFraction(), healthColor(boss.healthFraction()));
    }

    void drawKeys(const QStringList& keys) const
    {
        const QRectF picture = m_stage.picture();
        double left = picture.left() + 12;
        for (const QString& key : keys) {
            const QRectF chip(left, picture.bottom() - 40, std::min(widthOf(key, lettering::remark), 120.0) + 42, 28);
            if (chip.right() > picture.right())
                break;
            drawPlate(m_painter, chip, withAlpha(theme::backdrop, 200), Qt::transparent, 14);
            drawEmblem(m_painter, {chip.left() + 16, chip.center().y()}, 7, 4, keyColor(key));
            drawLine(m_painter, chip.adjusted(30, 0, -10, 0), key, lettering::remark.in(theme::text));
            left = chip.right() + 6;
        }
    }

    /// Just inside the picture. Four fills are much quicker than stroking so large a shape.
    void drawRim(double width, const QColor& color) const
    {
        const QRectF outer = m_stage.picture();
        const QRectF inner = outer.adjusted(width, width, -width, -width);
        m_painter.fillRect(QRectF(outer.left(), outer.top(), outer.width(), width), color);
        m_painter.fillRect(QRectF(outer.left(), inner.bottom(), outer.width(), width), color);
        m_painter.fillRect(QRectF(outer.left(), inner.top(), width, inner.height()), color);
        m_painter.fillRect(QRectF(inner.right(), inner.top(), width, inner.height()), color);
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
            drawRim(width, withAlpha({255, 60, 60}, 70 * (flashTicks - age) / flashTicks));
    }

    QPainter& m_painter;
    const Stage& m_stage;
    const World& m_world;
    const HudExtras& m_extras;
};

} // namespace

void drawHud(QPainter& painter, const Stage& stage, const World& world, const HudExtras& extras)
{
    HudPainter(painter, stage, world, extras).draw();
}

void drawBanner(QPainter& painter, const Stage& stage, const QString& words, const QString& line)
{
    const QPointF centre = stage.picture().center();
    const double width =
        std::clamp(std::max(widthOf(words, lettering::heading), widthOf(line, lettering::body)) + 80, 280.0, 700.0);
    const QRectF sheet(centre.x() - width / 2, centre.y() - 190, width, 108);
    drawPlate(painter, sheet, withAlpha(theme::backdrop, 205), Qt::transparent, 12);
    drawLine(painter, sheet.adjusted(20, 14, -20, -48), words, lettering::heading, Qt::AlignHCenter);
    drawLine(painter, sheet.adjusted(20, 62, -20, -18), line, lettering::body.in(theme::accent), Qt::AlignHCenter);
}

} // namespace gloam
