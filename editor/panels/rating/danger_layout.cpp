#include "editor/panels/rating/danger_layout.h"

#include "editor/panels/timeline/timeline_bars.h"
#include "editor/preview/preview.h"

namespace gloam {
namespace {

int curveTicksOf(const Hardness& hardness)
{
    return int(hardness.curve.size()) * Stretch::ticksPerSample;
}

int curveTicksOf(const Appraisal& appraisal)
{
    return appraisal.rating ? curveTicksOf(appraisal.rating->whole) : 0;
}

/// How long a phase usually lasts within the whole level, if that was measured.
std::optional<int> sectionTicksOf(const Appraisal& whole, const std::string& name)
{
    if (!whole.rating)
        return {};
    const Section* section = std::ranges::find(whole.rating->sections, name, &Section::name);
    return section == whole.rating->sections.end() ? std::nullopt : std::optional(curveTicksOf(section->hardness));
}

List<PhaseSegment> segmentsInOrder(const Level& level, const Preview& preview)
{
    List<PhaseSegment> segments;
    for (const TimelineBar& bar : timelineBars(level, preview))
        segments += bar.segments;
    std::ranges::stable_sort(segments, {}, [](const PhaseSegment& segment) { return segment.ticks.first; });
    return segments;
}

} // namespace

List<DangerStretch> dangerStretchesOf(const LevelRatings& ratings, const Level& level, const Preview& preview)
{
    const Difficulty difficulty = preview.difficulty();
    if (const std::optional<PhaseStart> focused = preview.focusedPhase())
        return {{{0, curveTicksOf(ratings.previewed())}, focused}};

    const Appraisal& whole = ratings.parts().first().on(difficulty);
    List<DangerStretch> stretches;
    int tick = 0;
    int runTick = 0;
    for (const PhaseSegment& segment : segmentsInOrder(level, preview)) {
        const RatedPart& part = ratings.partFor(segment.phase);
        if (!part.phase || segment.ticks.first < tick) // it overlaps the one before
            continue;
        stretches.append({{tick, segment.ticks.first}, {}, runTick});
        const int aloneTicks = curveTicksOf(part.on(difficulty));
        const int barTicks = std::max(segment.ticks.last - segment.ticks.first, 1);
        stretches.append({segment.ticks, segment.phase, 0, std::max(1.0, double(aloneTicks) / barTicks)});
        runTick += segment.ticks.first - tick;
        runTick += sectionTicksOf(whole, phaseOf(level, segment.phase).name).value_or(aloneTicks);
        tick = segment.ticks.last;
    }
    if (const int rest = curveTicksOf(whole) - runTick; rest > 0)
        stretches.append({{tick, tick + rest}, {}, runTick});
    return stretches;
}

DangerCurve dangerCurveOf(const LevelRatings& ratings, const List<DangerStretch>& stretches, Difficulty difficulty)
{
    constexpr int stride = Stretch::ticksPerSample;
    DangerCurve curve;
    for (const DangerStretch& stretch : stretches) {
        const Appraisal& appraisal = ratings.appraisalOf(stretch.phase, difficulty);
        if (!appraisal.rating)
            continue;
        const std::vector<float>& samples = appraisal.rating->whole.curve;
        const auto first = std::size_t(stretch.firstRunTick / stride);
        const auto end =
            std::min(samples.size(), std::size_t(stretch.runTickAt(stretch.ticks.last) + stride / 2) / stride);
        if (first >= end)
            continue;
        DangerCurve::Piece& piece = curve.pieces.append({.isCurrent = ratings.isCurrent(appraisal)});
        const int last = stretch.ticks.first + int(double(end - first) * stride / stretch.pace);
        piece.ticks = {stretch.ticks.first, std::min(last, stretch.ticks.last)};
        for (std::size_t sample = first; sample < end; ++sample)
            piece.hitsPerSecond.append(double(samples[sample]) * ticksPerSecond / stride);
    }
    return curve;
}

} // namespace gloam
