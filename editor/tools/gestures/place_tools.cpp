#include "editor/tools/gestures/place_tools.h"

#include "core/base/angles.h"
#include "core/base/error.h"
#include "core/files/presets.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/markers.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/tools/gestures/options_row.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

double roundedLength(const Segment& span)
{
    return std::ceil(distance(span.a, span.b));
}

double roundedAngle(const Segment& span)
{
    return std::round(angleOf(span.b - span.a)) + 0.0;
}

/// `usual` suits a player of the usual size. That of a map with larger or smaller tiles has another.
double sizedForPlayer(double usual, const Level& level)
{
    const Token* player = findToken(level, TokenKind::Player);
    return player && player->radius > 0 ? std::ceil(usual * player->radius / Token().radius) : usual;
}

} // namespace

/// Walls are no place for a light or a token, so only the grid attracts.
Vec2 PlaceTool::locate(const Pointer& pointer)
{
    return snap(pointer, {.toWalls = false, .from = m_span ? std::optional(m_span->a) : std::nullopt});
}

void PlaceTool::press(const Pointer& pointer)
{
    if (!isBusy()) {
        m_before = m_bench.document.part({});
        m_before.tokens = m_bench.document.level().tokens;
    }
    SpanTool::press(pointer);
}

void PlaceTool::paint(Overlay& overlay) const
{
    if (m_span) {
        paintHighlight(overlay, fragment(*m_span), theme::accent);
        if (const QString text = measure(*m_span); m_span->a != m_span->b && !text.isEmpty()) {
            overlay.chain({m_span->a, m_span->b}, theme::accent, Qt::DashLine);
            overlay.label(m_span->b, text);
        }
    }
    SpanTool::paint(overlay);
}

void LightTool::addOptions(OptionsRow& row)
{
    row.addChoice(tr("Shines"), {tr("All round"), tr("In a cone")}, int(m_isCone),
                  [this](int index) { m_isCone = index == 1; });
}

Fragment LightTool::fragment(const Segment& span) const
{
    Light light{.at = span.a, .color = {0xff, 0xe4, 0xb8}, .intensity = 0.75};
    light.radius = span.a == span.b ? sizedForPlayer(light.radius, m_bench.document.level()) : roundedLength(span);
    if (m_isCone) {
        light.direction = roundedAngle(span);
        light.spread = 70;
    }
    return {.lights = {light}};
}

void TokenTool::addOptions(OptionsRow& row)
{
    const Field& kind = tokenKindField();
    QStringList kinds;
    for (const Choice& choice : kind.choices)
        kinds.append(fieldLabel(choice));
    row.addChoice(fieldLabel(kind), kinds, int(m_kind), [this, &row](int index) {
        m_kind = TokenKind(index);
        row.showLast(m_kind == TokenKind::Key);
    });
    row.addKeyChoice(m_bench.document.level(), m_key, false);
    row.showLast(m_kind == TokenKind::Key);
}

Fragment TokenTool::fragment(const Segment& span) const
{
    Token token{.kind = m_kind, .at = span.b, .key = m_kind == TokenKind::Key ? m_key : std::string()};
    token.radius = sizedForPlayer(token.radius, m_bench.document.level());
    return {.tokens = {token}};
}

List<Id> TokenTool::draft(const Segment& span) const
{
    const Token* player = findToken(m_before, TokenKind::Player);
    if (m_kind != TokenKind::Player || !player)
        return PlaceTool::draft(span);
    if (!m_bench.document.isEditable(player->id))
        throw Error(fromQt(tr("The player is on a hidden or locked layer.")));
    m_bench.document.draft({player->id}, [&](Level& part) { part.tokens.first().at = span.b; });
    return {player->id};
}

void EmitterTool::addOptions(OptionsRow& row)
{
    Strings names = m_bench.document.level().patterns.keys();
    Strings titles = names;
    for (const Preset& preset : presets()) {
        if (!names.contains(preset.name)) {
            names.append(preset.name);
            titles.append(preset.title);
        }
    }
    if (!names.contains(m_pattern))
        m_pattern = names.first();
    row.addChoice(tr("Pattern"), toQt(titles), int(names.indexOf(m_pattern)),
                  [this, names](int index) { m_pattern = names[index]; });
}

Fragment EmitterTool::fragment(const Segment& span) const
{
    Fragment fragment{.emitters = {Emitter{.at = span.a, .pattern = m_pattern, .direction = roundedAngle(span)}}};
    if (m_before.patterns.contains(m_pattern))
        return fragment;
    const List<Preset> all = presets();
    const auto named = std::ranges::find(all, m_pattern, &Preset::name);
    const Preset& preset = named == all.end() ? all.first() : *named;
    fragment.emitters.first().pattern = preset.name;
    fragment.patterns[preset.name] = preset.pattern;
    return fragment;
}

void WaveTool::addOptions(OptionsRow& row)
{
    const Strings names = m_bench.document.level().enemies.keys();
    if (!names.isEmpty()) {
        row.addChoice(tr("Enemy"), toQt(names), std::max(0, int(names.indexOf(m_enemy))),
                      [this, names](int index) { m_enemy = names[index]; });
    }
}

Fragment WaveTool::fragment(const Segment& span) const
{
    Fragment fragment;
    if (m_before.enemies.isEmpty()) {
        fragment.patterns["single"] = presetPattern("single");
        fragment.enemies[fromQt(tr("flyer"))] = starterEnemy("single");
    }
    const auto& enemies = m_before.enemies.isEmpty() ? fragment.enemies : m_before.enemies;
    fragment.waves = {Wave{.at = span.a,
                           .enemy = enemies.contains(m_enemy) ? m_enemy : enemies.begin()->first,
                           .path = {span.a == span.b ? span.a + Vec2{0, 160} : span.b}}};
    return fragment;
}

Fragment LauncherTool::fragment(const Segment& span) const
{
    return {.launchers = {Launcher{.at = span.a, .every = 90, .scatter = roundedLength(span)}}};
}

StampTool::StampTool(Workbench& bench, Fragment fragment)
    : Tool(bench), m_original(std::move(fragment)), m_fragment(bench.movedTo(m_original, bench.canvas.pointerPlace()))
{
}

void StampTool::press(const Pointer& pointer)
{
    m_isPlaced = true;
    m_bench.place(m_original, pointer.at, tr("Place"));
}

void StampTool::paint(Overlay& overlay) const
{
    paintHighlight(overlay, m_fragment, theme::accent);
}

} // namespace gloam
