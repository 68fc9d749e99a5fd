#include "editor/panels/scripts/gallery.h"

#include "core/authoring/qt/conversions.h"
#include "core/barrage/barrage.h"
#include "core/files/presets.h"
#include "core/level/indexing.h"
#include "core/sim/world.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/level_mime.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/controls.h"
#include "editor/ui/theme.h"

#include <QEvent>
#include <QTabBar>
#include <QTabWidget>

namespace gloam {
namespace {

constexpr int ticksPerFrame = 2;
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
    if (barrage.tick() == 0 || barrage.tick() >= lastTick) {
        barrage = Barrage({{preset.name, preset.pattern}}, Tuning::of(Difficulty::Normal), 1);
        barrage.start(preset.name, {}, {0, 0});
    }
    const Vec2 player{0, 140};
    const Surroundings surroundings{
        .arena = thumbnailArena, .view = thumbnailArena, .playerBefore = player, .player = player};
    for (const int target = std::max(barrage.tick() + ticksPerFrame, firstTick); barrage.tick() < target;)
        barrage.step(surroundings);
    // The pauses between beams would show nothing, and a thumbnail may come to rest in one.
    while (barrage.bullets().size() == 0 && barrage.tick() < lastTick)
        barrage.step(surroundings);
}

/// Likewise for an obstacle, whose player walks across it again and again.
void advanceThumbnail(World& world, const Level& level)
{
    constexpr int lastTick = 240;
    if (world.clock() == 0 || world.clock() >= lastTick)
        world = World(level, indexWalls(level));
    for (int tick = 0; tick < ticksPerFrame; ++tick)
        world.step({Control::Right});
}

/// Whether it has walls, and nothing but guards to fire.
bool isBuiltOfObstacles(const Level& level)
{
    const auto isOfGuards = [&](const Wave& wave) { return level.enemies.value(wave.enemy).sight.has_value(); };
    return !level.walls.isEmpty() && level.emitters.isEmpty() && std::ranges::all_of(level.waves, isOfGuards);
}

} // namespace

List<GalleryEntry> bulletEntries()
{
    List<GalleryEntry> entries;
    for (const Preset& preset : presets()) {
        const auto nextFrame = [preset, barrage = Barrage()](Renderer& renderer, Size size) mutable -> const Image& {
            advanceThumbnail(barrage, preset);
            return renderer.draw(barrage, Camera::fitting(thumbnailArena, size));
        };
        entries.append({preset.title, preset.description, emitterOf(preset), nextFrame});
    }
    return entries;
}

List<GalleryEntry> obstacleEntries()
{
    List<GalleryEntry> entries;
    for (const LevelPreset& preset : obstaclePresets()) {
        const auto nextFrame = [level = preset.level, world = World()](Renderer& renderer,
                                                                       Size size) mutable -> const Image& {
            advanceThumbnail(world, level);
            return renderer.draw(world, Camera::fitting(level.arena(), size), {.reducedFlashing = true});
        };
        entries.append({preset.title, preset.description, obstacleIn(preset.level), nextFrame});
    }
    return entries;
}

QWidget* createPresetsPanel(const Canvas& canvas, Toolbox& toolbox)
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    const auto add = [&](const QString& title, List<GalleryEntry> (*entries)()) {
        auto* gallery = new Gallery(canvas, toolbox, entries);
        gallery->setAccessibleName(title);
        tabs->addTab(gallery, title);
    };
    add(Gallery::tr("Bullets"), bulletEntries);
    add(Gallery::tr("Obstacles"), obstacleEntries);

    const Document& document = canvas.document();
    const auto suitLevel = [tabs, &document] { tabs->setCurrentIndex(isBuiltOfObstacles(document.level()) ? 1 : 0); };
    QObject::connect(&document, &Document::changed, tabs, [suitLevel](const Change& change) {
        if (change.isReset)
            suitLevel();
    });
    suitLevel();
    return tabs;
}

Gallery::Gallery(const Canvas& canvas, Toolbox& toolbox, List<GalleryEntry> (*entries)()) : m_load(entries)
{
    setStatusTip(tr("Drag a preset onto the canvas, or press Enter, to place it."));
    setViewMode(IconMode);
    setResizeMode(Adjust);
    setMovement(Static);
    setDragEnabled(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    m_frames.setInterval(33);
    connect(&m_frames, &QTimer::timeout, this, &Gallery::animate);
    connect(&canvas.document(), &Document::changed, this, [this](const Change& change) {
        if (!change.isReset && count() > 0 && !item(0)->icon().isNull())
            m_frames.stop(); // whoever edits is looking at the canvas, which needs the time
    });
    connect(this, &QListWidget::currentRowChanged, this, &Gallery::wake);
    connect(this, &QListWidget::itemActivated, this, [this, &canvas, &toolbox](const QListWidgetItem* item) {
        const gloam::Box arena = canvas.document().level().arena();
        const gloam::Box seen = canvas.visibleBox().intersected(arena);
        toolbox.place(m_entries[row(item)].fragment, (seen.isEmpty() ? arena : seen).centre());
    });
}

void Gallery::fill()
{
    m_entries = m_load();
    for (const GalleryEntry& entry : std::as_const(m_entries)) {
        auto* item = new QListWidgetItem(toQt(entry.title), this);
        item->setToolTip(plainToolTip(toQt(entry.title + '\n' + entry.description)));
        item->setSizeHint(gridSize());
    }
}

void Gallery::wake()
{
    m_rest.start();
    if (!m_frames.isActive())
        m_frames.start();
}

void Gallery::animate()
{
    const Size size = fromQt(iconSize() * devicePixelRatio());
    for (int index = 0; index < count(); ++index) {
        const bool isInSight = !visibleRegion().isEmpty() && visualItemRect(item(index)).intersects(viewport()->rect());
        if (!isInSight && !item(index)->icon().isNull())
            continue;
        item(index)->setIcon(thumbnailIcon(toQt(m_entries[index].nextFrame(m_renderer, size)), *this));
    }
}

QStringList Gallery::mimeTypes() const
{
    return {levelMimeType};
}

QMimeData* Gallery::mimeData(const QList<QListWidgetItem*>& items) const
{
    return toMimeData({m_entries[row(items.first())].fragment});
}

void Gallery::showEvent(QShowEvent* event)
{
    if (m_entries.isEmpty())
        fill();
    wake();
    QListWidget::showEvent(event);
}

void Gallery::resizeEvent(QResizeEvent* event)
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

bool Gallery::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Wheel)
        wake();
    return QListWidget::viewportEvent(event);
}

} // namespace gloam
