// The presets, each firing in its thumbnail. Dragging one onto the canvas, or activating it, makes an emitter.
#pragma once

#include "core/barrage/barrage.h"
#include "core/files/presets.h"
#include "core/render/renderer.h"
#include "editor/ui/countdown.h"

#include <QListWidget>
#include <QTimer>

namespace gloam {

class Canvas;
class Toolbox;

class PatternGallery : public QListWidget {
    Q_OBJECT

public:
    PatternGallery(const Canvas& canvas, Toolbox& toolbox, QWidget* parent = nullptr);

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

    List<Preset> m_presets;
    std::vector<Barrage> m_barrages; // one for each preset; at tick 0 until it first shows
    Renderer m_renderer;
    QTimer m_frames;
    Countdown m_rest{6000, [this] { m_frames.stop(); }}; // so that an idle editor does no work
};

} // namespace gloam
