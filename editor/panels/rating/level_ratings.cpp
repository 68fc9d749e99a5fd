#include "editor/panels/rating/level_ratings.h"

#include "editor/document/document.h"
#include "editor/preview/phase_label.h"
#include "editor/preview/preview.h"

namespace gloam {
namespace {

struct AppraisalStep {
    enum class Task { Play, FindSafeSpots, FindHardSeeds };

    Task task = Task::Play;
    int runs = 0; // that there are after it
};

constexpr std::array<AppraisalStep, 7> appraisalSteps{{{.runs = 3},
                                                       {.runs = 12},
                                                       {.runs = 36},
                                                       {AppraisalStep::Task::FindSafeSpots, 36},
                                                       {.runs = 63},
                                                       {.runs = Rater::usualRuns},
                                                       {AppraisalStep::Task::FindHardSeeds, Rater::usualRuns}}};
constexpr int appraisalStepCount = int(appraisalSteps.size());

void takeNextStep(Appraisal& appraisal, Rater& rater, const Level& level, const WallIndex& walls,
                  const Challenge& challenge, Progress& progress)
{
    const AppraisalStep step = appraisalSteps.at(appraisal.steps++);
    if (step.task == AppraisalStep::Task::FindSafeSpots) {
        appraisal.safeSpots = findSafeSpots(level, walls, challenge, progress);
        return;
    }
    const Rating& rating = appraisal.rating.emplace(rater.rate(step.runs, progress));
    if (step.task == AppraisalStep::Task::FindHardSeeds)
        appraisal.hardSeeds = rater.hardSeeds(progress);
    else
        appraisal.hitSpots = hitSpotsOf(rating, level.size);
}

} // namespace

Challenge challengeFor(std::optional<PhaseStart> phase, Difficulty difficulty)
{
    if (phase)
        phase->isAlone = true;
    return {.difficulty = difficulty, .from = phase};
}

LevelRatings::LevelRatings(Document& document, Preview& preview) : m_document(document), m_preview(preview)
{
    connect(&document, &Document::aboutToChange, this, &LevelRatings::interrupt);
    connect(&document, &Document::changed, this, &LevelRatings::follow);
    connect(&preview, &Preview::difficultyChanged, this, &LevelRatings::followPreview);
    connect(&preview, &Preview::focusedPhaseChanged, this, &LevelRatings::followPreview);
    listParts();
}

void LevelRatings::setActive(bool isActive)
{
    m_isActive = isActive;
    m_job.abandon();
    m_pause.stop();
    work();
}

double LevelRatings::fraction() const
{
    int runs = 0;
    for (const RatedPart& part : m_parts) {
        for (const Appraisal& appraisal : part.appraisals)
            runs += isCurrent(appraisal) ? appraisalSteps.at(appraisal.steps - 1).runs : 0;
    }
    return runs / double(m_parts.size() * std::ssize(difficulties) * Rater::usualRuns);
}

const RatedPart& LevelRatings::partFor(const std::optional<PhaseStart>& phase) const
{
    const RatedPart* found = std::ranges::find(m_parts, phase, &RatedPart::phase);
    return found == m_parts.end() ? m_parts.first() : *found;
}

const Appraisal& LevelRatings::appraisalOf(const std::optional<PhaseStart>& phase, Difficulty difficulty) const
{
    static const Appraisal blank;
    const RatedPart& part = partFor(phase);
    return part.phase == phase ? part.on(difficulty) : blank;
}

const Appraisal& LevelRatings::previewed() const
{
    return appraisalOf(m_preview.focusedPhase(), m_preview.difficulty());
}

/// The raters go too, since the edit would have to duplicate what they share with the level.
void LevelRatings::interrupt()
{
    m_job.abandon();
    m_raters.clear();
}

void LevelRatings::follow(const Change& change)
{
    const bool wasHashed = m_hash.has_value();
    m_hash.reset();
    forgetFailures();
    if (m_isActive)
        m_pause.start();
    if (change.isReset) {
        m_parts.clear();
        listParts();
    }
    if (wasHashed || change.isReset)
        emit changed();
}

/// Their cause, such as a bad expression for a colour, may be mended with no change to the hash.
void LevelRatings::forgetFailures()
{
    for (RatedPart& part : m_parts) {
        for (Appraisal& appraisal : part.appraisals) {
            if (!appraisal.failure.isEmpty())
                appraisal.steps = 0;
        }
    }
}

void LevelRatings::followPreview()
{
    if (m_pause.isActive() || m_document.isChanging())
        return;
    m_job.abandon();
    work();
}

void LevelRatings::listParts()
{
    const Level& level = m_document.level();
    List<PhaseStart> phases = phaseStartsIn(level);
    if (const std::optional<PhaseStart> focused = m_preview.focusedPhase(); focused && !phases.contains(*focused))
        phases.append(*focused);

    std::map<QString, int> usesOfLabel;
    for (const PhaseStart& phase : std::as_const(phases))
        ++usesOfLabel[phaseLabel(level, phase)];
    List<RatedPart> parts{{.name = tr("Whole level")}};
    for (const PhaseStart& phase : std::as_const(phases)) {
        const bool isAmbiguous = usesOfLabel[phaseLabel(level, phase)] > 1;
        const bool isNameless = phaseOf(level, phase).name.empty();
        parts.append({phase, isAmbiguous || isNameless ? fullPhaseLabel(level, phase) : phaseLabel(level, phase)});
    }
    if (!std::ranges::equal(parts, std::as_const(m_parts), {}, &RatedPart::phase, &RatedPart::phase))
        m_raters.clear();
    for (RatedPart& part : parts) {
        if (!m_parts.isEmpty() && partFor(part.phase).phase == part.phase)
            part.appraisals = partFor(part.phase).appraisals;
    }
    m_parts = parts;
}

void LevelRatings::work()
{
    if (m_isActive && m_document.hasDraft()) // a drag is not over until its draft is
        return m_pause.start();
    if (m_isActive) {
        listParts();
        if (!m_hash)
            hashLevel();
        else if (const std::optional<Slot> slot = mostUrgent())
            advance(*slot);
    }
    emit changed();
}

void LevelRatings::hashLevel()
{
    const auto take = [this](std::uint64_t hash) {
        m_hash = hash;
        work();
    };
    // A level with no hash is rated afresh, which then says what is wrong with it.
    m_job.start([level = m_document.level()](Progress&) { return hashOf(level); }, take,
                [this, take](const Error&) { take(m_parts.first().appraisals.front().levelHash + 1); });
}

std::optional<LevelRatings::Slot> LevelRatings::mostUrgent() const
{
    constexpr int headStart = 2; // steps
    const RatedPart& previewedPart = partFor(m_preview.focusedPhase());
    std::optional<Slot> urgent;
    std::tuple<int, bool, bool> best;
    for (const RatedPart& part : m_parts) {
        for (const Difficulty difficulty : difficulties) {
            const int steps = stepsDoneOf(part.on(difficulty));
            const bool isOtherPart = &part != &previewedPart;
            const bool isOtherDifficulty = difficulty != m_preview.difficulty();
            // What is previewed has a head start, though not on the first estimates of the others.
            const bool isAhead = !isOtherPart && !isOtherDifficulty;
            const std::tuple rank{isAhead && steps > 0 ? std::max(steps - headStart, 1) : steps, isOtherDifficulty,
                                  isOtherPart};
            if (steps < appraisalStepCount && (!urgent || rank < best)) {
                urgent = {&part - m_parts.begin(), difficulty};
                best = rank;
            }
        }
    }
    return urgent;
}

void LevelRatings::advance(Slot slot)
{
    struct Advanced {
        Appraisal appraisal;
        std::optional<Rater> rater;
    };

    const auto [row, difficulty] = slot;
    const RatedPart& part = parts()[row];
    const Appraisal blank{.levelHash = m_hash.value_or(0)};
    Advanced before{isCurrent(part.on(difficulty)) ? part.on(difficulty) : blank};
    if (const auto found = m_raters.find(slot); found != m_raters.end())
        before.rater = found->second;

    const auto compute = [before, level = m_document.level(), walls = m_document.wallIndex(),
                          challenge = challengeFor(part.phase, difficulty)](Progress& progress) {
        Advanced after = before;
        Rater& rater = after.rater ? *after.rater : after.rater.emplace(level, walls, challenge, progress);
        takeNextStep(after.appraisal, rater, level, walls, challenge, progress);
        return after;
    };
    const auto take = [this, slot](const Advanced& after) {
        m_parts[slot.first].appraisals.at(std::size_t(slot.second)) = after.appraisal;
        m_raters.erase(slot);
        if (after.rater && after.appraisal.steps < appraisalStepCount)
            m_raters.emplace(slot, *after.rater);
        work();
    };
    m_job.start(compute, take, [take, hash = blank.levelHash](const Error& error) {
        take({{.levelHash = hash, .steps = appraisalStepCount, .failure = toQt(error.message())}});
    });
}

} // namespace gloam
