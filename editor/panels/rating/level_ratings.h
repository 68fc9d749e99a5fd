// Rates the document's level and each of its phases on each difficulty, in the background, and keeps the results.
#pragma once

#include "core/authoring/rating/rater.h"
#include "core/authoring/rating/safe_spots.h"
#include "core/base/background_job.h"
#include "editor/panels/rating/failing_runs.h"
#include "editor/ui/countdown.h"

#include <map>

namespace gloam {

class Document;
struct Change;

/// What is known of one part of a level on one difficulty.
struct Appraisal {
    std::uint64_t levelHash = 0; // of the level that it is about
    int steps = 0;               // of the work, that are done
    std::optional<Rating> rating;
    List<HitSpot> hitSpots;
    SafeSpots safeSpots;
    List<HardSeed> hardSeeds;
    QString failure; // why it cannot be rated

    int runs() const { return rating ? int(rating->trials.size()) : 0; }
};

/// The whole level, or a phase that is played alone.
struct RatedPart {
    std::optional<PhaseStart> phase;
    QString name;
    std::array<Appraisal, difficulties.size()> appraisals;

    const Appraisal& on(Difficulty difficulty) const { return appraisals.at(std::size_t(difficulty)); }
};

Challenge challengeFor(std::optional<PhaseStart> phase, Difficulty difficulty);

/// Each appraisal is refined in steps, and that of what is previewed keeps ahead of the others.
class LevelRatings : public QObject {
    Q_OBJECT

public:
    /// How long the edits must pause before work begins, in milliseconds.
    static constexpr int pause = 250;

    LevelRatings(Document& document, Preview& preview);

    /// It works only while it is active, which at first it is not.
    void setActive(bool isActive);
    bool isWorking() const { return m_job.isRunning() || m_pause.isActive(); }
    double fraction() const;
    /// Whether nothing is left to find out about the level as it is.
    bool isComplete() const { return !mostUrgent(); }

    /// The whole level comes first.
    const List<RatedPart>& parts() const { return m_parts; }
    /// The whole level if there is no such phase.
    const RatedPart& partFor(const std::optional<PhaseStart>& phase) const;
    /// A blank one for a phase that is not among the parts.
    const Appraisal& appraisalOf(const std::optional<PhaseStart>& phase, Difficulty difficulty) const;
    const Appraisal& previewed() const;
    /// Whether it is about the level as that plays now. If not, its runs cannot be shown.
    bool isCurrent(const Appraisal& appraisal) const { return appraisal.steps > 0 && appraisal.levelHash == m_hash; }

Q_SIGNALS:
    void changed();

private:
    /// An appraisal's place.
    using Slot = std::pair<std::ptrdiff_t, Difficulty>;

    void interrupt();
    void follow(const Change& change);
    void forgetFailures();
    void followPreview();
    void listParts();
    void work();
    void hashLevel();
    int stepsDoneOf(const Appraisal& appraisal) const { return isCurrent(appraisal) ? appraisal.steps : 0; }
    std::optional<Slot> mostUrgent() const;
    void advance(Slot slot);

    Document& m_document;
    Preview& m_preview;
    List<RatedPart> m_parts;
    std::optional<std::uint64_t> m_hash; // empty from an edit until it is worked out again
    std::map<Slot, Rater> m_raters;      // of those under way
    bool m_isActive = false;
    Countdown m_pause{pause, [this] { work(); }};
    BackgroundJob m_job;
};

} // namespace gloam
