// Previews one pattern or phase on a clock of its own: alone or among the walls, on one difficulty or on all three.
#pragma once

#include "editor/panels/scripts/stage_scene.h"
#include "editor/preview/playhead.h"
#include "editor/ui/lazy_refresh.h"

#include <QWidget>

#include <array>
#include <optional>

class QLabel;
class QToolButton;

namespace gloam {

class Document;
class Preview;
class StageView;

class PatternStage : public QWidget {
    Q_OBJECT

public:
    PatternStage(Document& document, Preview& preview, QWidget* parent = nullptr);

    void setSubject(const StageSubject& subject);
    Playhead& playhead() { return m_playhead; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeClock();
    QToolButton* makeSwitch(const QString& iconName, const QString& text);
    void release();
    void restart();
    void seekPlayhead();
    void takeArrival();

    Document& m_document;
    Preview& m_preview;
    StageSubject m_subject;
    Playhead m_playhead;
    std::array<StageView*, 3> m_views{};
    QToolButton* m_inLevel = nullptr;
    QToolButton* m_paths = nullptr;
    QToolButton* m_allDifficulties = nullptr;
    QLabel* m_failure;
    std::optional<Vec2> m_standIn; // once it has been moved
    LazyRefresh m_restart{*this, [this] { restart(); }};
};

} // namespace gloam
