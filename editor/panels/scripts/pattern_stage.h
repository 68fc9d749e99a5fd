// Previews one pattern at the editor's playhead: alone or among the level's walls, on one difficulty or on all three.
#pragma once

#include "core/base/vec2.h"
#include "editor/ui/countdown.h"

#include <QWidget>

#include <array>
#include <optional>

class QLabel;
class QToolButton;

namespace gloam {

class Document;
class Preview;
class StageView;
struct StageScene;

class PatternStage : public QWidget {
    Q_OBJECT

public:
    PatternStage(Document& document, Preview& preview, QWidget* parent = nullptr);

    void setPattern(const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    StageScene sceneAlone() const;
    StageScene sceneInLevel() const;
    void release();
    void restart();
    void seekPlayhead();
    void showFailure();

    Document& m_document;
    Preview& m_preview;
    std::string m_pattern;
    std::array<StageView*, 3> m_views{};
    QToolButton* m_inLevel = nullptr;
    QToolButton* m_paths = nullptr;
    QToolButton* m_allDifficulties = nullptr;
    QLabel* m_failure;
    std::array<std::optional<Vec2>, 2> m_standIn;  // alone, and in the level
    Countdown m_restart{0, [this] { restart(); }}; // gathers the changes of one event
};

} // namespace gloam
