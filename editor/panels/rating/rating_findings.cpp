#include "editor/panels/rating/rating_findings.h"

#include "editor/panels/rating/rating_text.h"
#include "editor/ui/field_label.h"

#include <QLocale>

namespace gloam {
namespace {

bool hasDanger(const Appraisal& appraisal)
{
    return appraisal.rating && appraisal.rating->whole.rating.value > 0;
}

/// Gathers the findings of one part.
class PartFindings {
    Q_DECLARE_TR_FUNCTIONS(gloam::RatingFindings)

public:
    using Kind = RatingFinding::Kind;

    PartFindings(const LevelRatings& ratings, const RatedPart& part) : m_ratings(ratings), m_part(part)
    {
        addWhere(Kind::SafeStart, tr("On %1, a player who never moves from the start is never hit."), hasSafeStart);
        addWhere(Kind::SafeSpots, tr("On %1, there are safe spots, where standing still is never hit."),
                 [](const Appraisal& appraisal) { return !appraisal.safeSpots.places.isEmpty(); });
        for (const Difficulty difficulty : difficulties) {
            const Appraisal& appraisal = part.on(difficulty);
            if (appraisal.rating)
                addFromRuns(difficulty, appraisal, *appraisal.rating);
            else if (!appraisal.failure.isEmpty())
                addFailure(appraisal.failure);
        }
        addInversion(Difficulty::Easy, Difficulty::Normal);
        addInversion(Difficulty::Normal, Difficulty::Lunatic);
    }

    const List<RatingFinding>& all() const { return m_findings; }

private:
    static QString nameOf(Difficulty difficulty) { return fieldLabel(choiceOf(difficulty)); }

    void add(Kind kind, const QString& sentence, const List<Difficulty>& shownOn, std::uint64_t seed = 0)
    {
        const bool isCurrent =
            std::ranges::all_of(shownOn, [this](Difficulty each) { return m_ratings.isCurrent(m_part.on(each)); });
        const QString text = m_ratings.parts().size() > 1 ? tr("%1: %2").arg(m_part.name, sentence) : sentence;
        m_findings.append({kind, text, m_part.phase, shownOn, seed, isCurrent});
    }

    /// One for all the difficulties on which it holds, whose names go into `sentence`.
    void addWhere(Kind kind, const QString& sentence, const std::function<bool(const Appraisal&)>& holds,
                  const QString& cause = {})
    {
        List<Difficulty> shownOn;
        QStringList names;
        for (const Difficulty difficulty : difficulties) {
            if (holds(m_part.on(difficulty))) {
                shownOn.append(difficulty);
                names.append(nameOf(difficulty));
            }
        }
        if (!shownOn.isEmpty())
            add(kind, (sentence.arg(QLocale().createSeparatedList(names)) + ' ' + cause).trimmed(), shownOn);
    }

    void addFailure(const QString& failure)
    {
        const auto holds = [&](const Appraisal& appraisal) { return appraisal.failure == failure; };
        addWhere(Kind::Failure, tr("It cannot be rated on %1."), holds, failure);
        if (const RatingFinding added = m_findings.last(); std::ranges::count(m_findings, added) > 1)
            m_findings.takeLast();
    }

    void addFromRuns(Difficulty difficulty, const Appraisal& appraisal, const Rating& rating)
    {
        if (const int stuck = rating.stuckCount(); stuck > 0)
            add(Kind::Stuck, RatingText::stuckWarning(difficulty, stuck, appraisal.runs()), {difficulty});
        for (const HardSeed& hard : appraisal.hardSeeds) {
            add(Kind::HardSeed,
                tr("On %1, seed %2 is much harder than the rest: %3 against %4.")
                    .arg(nameOf(difficulty), QString::number(hard.seed), RatingText::value(hard.rating),
                         RatingText::value(rating.whole.rating)),
                {difficulty}, hard.seed);
        }
    }

    void addInversion(Difficulty lower, Difficulty higher)
    {
        constexpr int fewestRuns = 30; // with fewer, one of a level's many comparisons would often mislead
        const Appraisal& below = m_part.on(lower);
        const Appraisal& above = m_part.on(higher);
        if (!below.rating || !above.rating || below.levelHash != above.levelHash ||
            std::min(below.runs(), above.runs()) < fewestRuns)
            return;
        if (above.rating->stuckCount() > 0) // its rating may be too low for that alone, as another finding says
            return;
        const Estimate& easier = above.rating->whole.rating;
        const Estimate& harder = below.rating->whole.rating;
        if (isClearlyBelow(easier, harder) && RatingText::value(easier) != RatingText::value(harder)) {
            add(Kind::Inversion,
                tr("%1 is easier than %2: %3 against %4.")
                    .arg(nameOf(higher), nameOf(lower), RatingText::value(easier), RatingText::value(harder)),
                {higher});
        }
    }

    const LevelRatings& m_ratings;
    const RatedPart& m_part;
    List<RatingFinding> m_findings;
};

} // namespace

List<RatingFinding> findingsOf(const LevelRatings& ratings)
{
    List<RatingFinding> findings;
    for (const RatedPart& part : ratings.parts())
        findings += PartFindings(ratings, part).all();
    std::ranges::stable_sort(findings, {}, &RatingFinding::kind);
    return findings;
}

QString noFindingsText(const LevelRatings& ratings, const Level& level)
{
    if (!ratings.isComplete())
        return PartFindings::tr("Nothing so far.");
    if (std::ranges::none_of(ratings.parts(),
                             [](const RatedPart& part) { return std::ranges::any_of(part.appraisals, hasDanger); }))
        return PartFindings::tr("No run met any danger.");
    if (goalOf(level) == Goal::Exit)
        return PartFindings::tr("No seed that is much harder than the rest, and no difficulty out of order. Safe spots "
                                "are not sought on the way to an exit.");
    return PartFindings::tr(
        "No safe spots, no seed that is much harder than the rest, and no difficulty out of order.");
}

bool hasSafeStart(const Appraisal& appraisal)
{
    return appraisal.safeSpots.isStartSafe && hasDanger(appraisal);
}

} // namespace gloam
