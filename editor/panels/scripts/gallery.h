// The presets, each moving in its thumbnail. Dragging one onto the canvas, or activating it, places it.
#pragma once

#include "core/level/fragment.h"
#include "core/render/renderer.h"
#include "editor/ui/countdown.h"

#include <QListWidget>
#include <QTimer>

#include <functional>

namespace gloam {

class Canvas;
class Toolbox;

struct GalleryEntry {
    std::string title;
    std::string description;
    Fragment fragment;
    /// Moves its thumbnail on by a frame, and draws that.
    std::function<const Image&(Renderer&, Size)> nextFrame;
};

/// Each places an emitter.
List<GalleryEntry> bulletEntries();
List<GalleryEntry> obstacleEntries();

class Gallery : public QListWidget {
    Q_OBJECT

public:
    /// `entries` is called when it first shows.
    Gallery(const Canvas& canvas, Toolbox& toolbox, List<GalleryEntry> (*entries)());

protected:
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fill();
    void wake();
    void animate();

    List<GalleryEntry> (*m_load)();
    List<GalleryEntry> m_entries;
    Renderer m_renderer;
    QTimer m_frames;
    Countdown m_rest{6000, [this] { m_frames.stop(); }}; // so that an idle editor does no work
};

/// A tab for the gallery of bullets, and one for that of obstacles. A level opens on the one that suits it.
QWidget* createPresetsPanel(const Canvas& canvas, Toolbox& toolbox);

} // namespace gloam
