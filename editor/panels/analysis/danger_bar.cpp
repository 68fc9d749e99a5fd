#include "editor/panels/analysis/danger_bar.h"

#include "editor/document/document.h"
#include "editor/panels/analysis/solver_overlay.h"
#include "editor/preview/preview.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"
#include "editor/ui/whole_number_box.h"

#include <QCheckBox>
#include <QLabel>
#include <QPainter>

namespace gloam {
namespace {

QSpinBox* dangerTickBox(const char* name, const QString& title, int tick)
{
    auto* box = new WholeNumberBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setRange(0, 999'999);
    box->setSingleStep(ticksPerSecond);
    box->setValue(tick);
    box->setKeyboardTracking(false);
    return box;
}

QLabel* dangerLegend()
{
    QPixmap scale(72, 10);
    scale.fill(theme::backdrop);
    QPainter painter(&scale);
    for (int x = 0; x < scale.width(); ++x)
        painter.fillRect(x, 0, 1, scale.height(), SolverOverlay::colorOf((x + 1.0) / scale.width()));
    painter.end();
    auto* legend = new QLabel;
    legend->setPixmap(scale);
    return legend;
}

} // namespace

DangerBar::DangerBar(Document& document, Preview& preview, SolverOverlay& overlay)
    : m_document(document),
      m_preview(preview),
      m_overlay(overlay),
      m_isOn(new QCheckBox(tr("Danger map for ticks"))),
      m_first(dangerTickBox("dangerFirst", tr("First tick of the danger map"), 0)),
      m_end(dangerTickBox("dangerEnd", tr("Last tick of the danger map"), 10 * ticksPerSecond)),
      m_peak(plainLabel({}, "dim")),
      m_status(plainLabel({}, "dim"))
{
    m_end->setMinimum(1);
    m_isOn->setObjectName("danger");
    m_isOn->setToolTip(tr("Tint each place by how often a player standing there would be hit"));
    m_peak->setWordWrap(false);
    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* row = rowIn(this, {m_isOn, m_first, new QLabel(tr("to")), m_end}, {.margins = {}});
    row->addSpacing(12);
    row->addWidget(dangerLegend());
    row->addWidget(m_peak);
    row->addSpacing(12);
    row->addWidget(m_status, 1);

    connect(m_isOn, &QCheckBox::toggled, this, &DangerBar::invalidate);
    connect(&document, &Document::aboutToChange, this, &DangerBar::invalidate);
    connect(&preview, &Preview::difficultyChanged, this, &DangerBar::invalidate);
    connect(m_first, &QSpinBox::valueChanged, this, [this](int first) {
        m_end->setValue(std::max(m_end->value(), first + 1));
        invalidate();
    });
    connect(m_end, &QSpinBox::valueChanged, this, [this](int end) {
        m_first->setValue(std::min(m_first->value(), end - 1));
        invalidate();
    });
}

void DangerBar::setRun(std::optional<Replay> run)
{
    if (run == m_run)
        return;
    m_run = std::move(run);
    invalidate();
}

void DangerBar::invalidate()
{
    m_job.abandon();
    if (m_overlay.showsDanger())
        m_overlay.setDanger({});
    m_peak->clear();
    m_status->setText(m_isOn->isChecked() ? tr("Working…") : QString());
    if (m_isOn->isChecked())
        m_pause.start();
    else
        m_pause.stop();
}

void DangerBar::start()
{
    if (m_document.hasDraft())
        return m_pause.start();
    // A route that ends before the range would leave the map blank, which would read as safe.
    const bool followsRun = m_run && m_run->ticks >= m_end->value();
    const QString status =
        followsRun ? tr("Fire is aimed along the route.") : tr("Fire is aimed at the player's start.");
    Replay standIn = Replay::standIn(m_preview.difficulty());
    standIn.options.pressesOn = true;
    standIn.options.from = m_run ? m_run->options.from : std::nullopt;
    const auto measure = [level = m_document.level(), walls = m_document.wallIndex(),
                          run = followsRun ? *m_run : standIn, first = m_first->value(),
                          end = m_end->value()](Progress& progress) {
        return mapDanger(Playback(level, walls, run), first, end, progress);
    };
    const auto show = [this, status](const DangerMap& map) {
        m_overlay.setDanger(map);
        m_peak->setText(tr("up to %L1% of the time").arg(std::ceil(100 * map.peak())));
        m_status->setText(status);
    };
    m_job.start(measure, show, showInLabel(*m_status));
}

} // namespace gloam
