// The Rating dock: how hard the level and its phases are, and what stands out. It works while it is in view.
#pragma once

#include "editor/panels/rating/rating_findings.h"
#include "editor/panels/rating/view_watch.h"
#include "editor/ui/action_list.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QListWidget;
class QProgressBar;
class QTabWidget;

namespace gloam {

class Canvas;
class RatingOverlay;
class RatingTable;
class SkillTable;
class TimelineView;

/// The figures that are chosen in it are those of what the preview shows. It must go before the canvas does.
class RatingPanel : public QWidget {
    Q_OBJECT

public:
    RatingPanel(Canvas& canvas, Preview& preview, TimelineView& timeline);
    ~RatingPanel() override;

    const LevelRatings& ratings() const { return m_ratings; }

private:
    void layOut();
    void refresh();
    void showFindings();
    void showMarks();
    void showCurve();
    void showInPreview(const std::optional<PhaseStart>& phase, Difficulty difficulty);
    /// Plays the run that `choose` picks among those of that part, if they are current.
    void play(const std::optional<PhaseStart>& phase,
              const std::function<std::optional<Mishap>(const Rating&)>& choose);
    void playAround(int tick);
    void goTo(const RatingFinding& finding);
    void tune();

    Document& m_document;
    Preview& m_preview;
    QPointer<TimelineView> m_timeline;
    LevelRatings m_ratings;
    RatingOverlay* m_overlay;
    QComboBox* m_figure;
    QProgressBar* m_progress;
    RatingTable* m_table;
    QTabWidget* m_details;
    SkillTable* m_skills;
    QListWidget* m_findingList;
    List<RatingFinding> m_findings;
    ActionList m_commands{*this};
    ViewWatch m_view{*this, [this] { m_ratings.setActive(m_view.isInView()); }};
};

} // namespace gloam
