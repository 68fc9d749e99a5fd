#include "editor/panels/scripts/pattern_gallery.h"

#include "core/authoring/qt/conversions.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/level_mime.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/theme.h"

#include <QEvent>

namespace gloam {
namespace {

constexpr Box thumbnailArena = Box::around({0, 30}, 170);

Fragment emitterOf(const Preset& preset)
{
    return {.emitters = {{.pattern = preset.name}}, .patterns = {{preset.name, preset.pattern}}};
}

/// Moves `barrage` on by a frame. It starts, and every so often starts again, some way into the preset.
void advanceThumbnail(Barrage& barrage, const Preset& preset)
{
    constexpr int firstTick = 130;
    constexpr int lastTick = 1800;
    constexpr int ticksPerFrame = 2;
    if (barrage.tick() == 0 || barrage.tick() >= lastTick) {
        barrage = Barrage({{preset.name, preset.pattern}}, Tuning::of(Difficulty::Normal), 1);
        barrage.start(preset.name, {}, {0, 0});
    }
    const Vec2 player{0, 140};
    const Surroundings surroundings{
        .arena = thumbnailArena, .view = thumbnailArena, .playerBefore = player, .player = player};
    for (const int target = std::max(barrage.tick() + ticksPerFrame, firstTick); barrage.tick() < target;)
        barrage.step(surroundings);
}

} // namespace

PatternGallery::PatternGallery(const Canvas& canvas, Toolbox& toolbox, QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Pattern gallery"));
    setStatusTip(tr("Drag a pattern onto the canvas, or press Enter, to place an emitter that fires it."));
    setViewMode(IconMode);
    setResizeMode(Adjust);
    setMovement(Static);
    setDragEnabled(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    m_frames.setInterval(33);
    connect(&m_frames, &QTimer::timeout, this, &PatternGallery::animate);
    connect(&canvas.document(), &Document::changed, this, [this](const Change& change) {
        if (!change.isReset && !m_barrages.empty() && m_barrages.front().tick() > 0)
            m_frames.stop(); // whoever edits is looking at the canvas, which needs the time
    });
    connect(this, &QListWidget::currentRowChanged, this, &PatternGallery::wake);
    connect(this, &QListWidget::itemActivated, this, [this, &canvas, &toolbox](const QListWidgetItem* item) {
        const gloam::Box arena = canvas.document().level().arena();
        const gloam::Box seen = canvas.visibleBox().intersected(arena);
        toolbox.place(emitterOf(m_presets[row(item)]), (seen.isEmpty() ? arena : seen).centre());
    });
}

void PatternGallery::fill()
{
    m_presets = presets();
    m_barrages.resize(m_presets.size());
    for (const Preset& preset : std::as_const(m_presets)) {
        auto* item = new QListWidgetItem(toQt(preset.title), this);
        item->setToolTip(plainToolTip(toQt(preset.title + '\n' + preset.description)));
        item->setSizeHint(gridSize());
    }
}

void PatternGallery::wake()
{
    m_rest.start();
    if (!m_frames.isActive())
        m_frames.start();
}

void PatternGallery::animate()
{
    const Camera camera = Camera::fitting(thumbnailArena, fromQt(iconSize() * devicePixelRatio()));
    for (int index = 0; index < count(); ++index) {
        const bool isInSight = !visibleRegion().isEmpty() && visualItemRect(item(index)).intersects(viewport()->rect());
        if (!isInSight && m_barrages[index].tick() > 0)
            continue;
        advanceThumbnail(m_barrages[index], m_presets[index]);
        QPixmap picture = QPixmap::fromImage(toQt(m_renderer.draw(m_barrages[index], camera)).copy());
        picture.setDevicePixelRatio(devicePixelRatio());
        QIcon thumbnail(picture);
        thumbnail.addPixmap(picture, QIcon::Selected);
        item(index)->setIcon(thumbnail);
    }
}

QStringList PatternGallery::mimeTypes() const
{
    return {levelMimeType};
}

QMimeData* PatternGallery::mimeData(const QList<QListWidgetItem*>& items) const
{
    return toMimeData({emitterOf(m_presets[row(items.first())])});
}

void PatternGallery::showEvent(QShowEvent* event)
{
    if (m_presets.isEmpty())
        fill();
    wake();
    QListWidget::showEvent(event);
}

void PatternGallery::resizeEvent(QResizeEvent* event)
{
    constexpr int narrowestCell = 76;
    const int room = viewport()->width() - 2;
    const int cell = std::max(room / std::max(room / narrowestCell, 1), 32);
    setIconSize({cell - 8, cell - 8});
    setGridSize({cell, cell + fontMetrics().height()});
    for (int index = 0; index < count(); ++index)
        item(index)->setSizeHint(gridSize());
    wake();
    QListWidget::resizeEvent(event);
}

bool PatternGallery::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Wheel)
        wake();
    return QListWidget::viewportEvent(event);
}

} // namespace gloam
