// Starts and ends playtests, and carries what they leave behind to the document and the preview.
#pragma once

#include "core/level/object.h"
#include "editor/window/host.h"

namespace gloam {

class Preview;

class Playtester : public QObject {
    Q_OBJECT

public:
    Playtester(Host& host, Document& document, Preview& preview);
    ~Playtester() override;

    /// The start of the stage, or of the phase that is previewed.
    PlaytestStart fromStart() const;
    /// The playhead. A run that is shown goes on from there; a stand-in is put at `playerAt`, if that is set.
    PlaytestStart fromPlayhead(std::optional<Vec2> playerAt) const;

    /// Throws an Error if the level cannot be played.
    PlaytestView& start(const PlaytestStart& start, QWidget* parent);
    /// Does nothing if no playtest runs.
    void stop();

Q_SIGNALS:
    void stopped();
    /// Why a drawn wall could not be kept.
    void refused(const QString& reason);

private:
    Id layerForWalls() const;
    void keepWall(const Points& points);

    Host& m_host;
    Document& m_document;
    Preview& m_preview;
    PlaytestView* m_view = nullptr;
    int m_startTick = 0;
};

} // namespace gloam
