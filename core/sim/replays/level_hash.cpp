// Puts a level into a canonical form, which keeps only what changes play, and hashes that.
#include "core/sim/replays/level_hash.h"

#include "core/base/number_text.h"
#include "core/pattern/expression.h"
#include "core/sim/auto_beam.h"
#include "core/sim/replays/record_hasher.h"

namespace gloam {
namespace {

/// Numbers the patterns and enemy types in the order of their first use, which drops their names and the unused ones,
/// and puts each expression's canonical form in its place. The result is only good for hashing.
class CanonicalScripts {
public:
    void applyTo(Level& level)
    {
        for (Emitter& emitter : level.emitters)
            rewrite(Record::of(emitter));
        if (const auto player = std::ranges::find(level.tokens, TokenKind::Player, &Token::kind);
            player != level.tokens.end()) {
            for (std::string* pattern : {&player->shot, &player->bomb})
                *pattern = pattern->empty() ? *pattern : m_patterns.numberOf(*pattern);
        }
        for (Wave& wave : level.waves) {
            const Expression every = wave.every; // a run works it out even where it does not apply
            rewrite(Record::of(wave));
            wave.every = {canonicalFormOf(every)};
        }
        level.enemies = renumbered(level.enemies, m_enemies);
        level.patterns = renumbered(level.patterns, m_patterns);
    }

private:
    struct Numbering {
        Strings names;
        Dictionary<std::ptrdiff_t> numbers;

        std::string numberOf(const std::string& name)
        {
            if (!numbers.contains(name)) {
                numbers[name] = names.size();
                names.append(name);
            }
            return std::to_string(numbers[name]);
        }
    };

    template <class T> Dictionary<T> renumbered(const Dictionary<T>& byName, const Numbering& used)
    {
        Dictionary<T> byNumber;
        for (std::ptrdiff_t number = 0; number < used.names.size(); ++number) { // calls make the list grow
            if (const T* found = byName.find(used.names[number])) {
                T& numbered = byNumber[std::to_string(number)];
                numbered = *found;
                rewrite(Record::of(numbered));
            }
        }
        return byNumber;
    }

    static void dropIdleSteps(List<Step>& steps, bool areBranches)
    {
        // A muted set still brings in its names, and a muted branch still takes a stream of random numbers.
        const auto isIdle = [](const Step& step) { return step.muted && step.kind != StepKind::Set; };
        if (areBranches)
            std::ranges::replace_if(steps, isIdle, Step{.kind = StepKind::Group});
        else
            steps.removeIf(isIdle);
    }

    static void simplify(Step& step)
    {
        if (!drawsRandom(step.hue))
            step.hue = {};
        const bool isIdleChange = (step.kind == StepKind::Turn && !step.angle.isSet()) ||
                                  (step.kind == StepKind::Speed && !step.speed.isSet()) ||
                                  (step.kind == StepKind::Accelerate && !step.x.isSet() && !step.y.isSet());
        if (isIdleChange)
            step.ticks = {}; // nothing has ever parsed it
        if (!step.holdsSteps())
            step.steps.clear();
        if (step.kind != StepKind::If)
            step.otherwise.clear();
        dropIdleSteps(step.otherwise, false);
        if (step.radius && canonicalFormOf(*step.radius) == canonicalFormOf(Expression::of(Step::usualRadius)))
            step.radius = Expression::of(Step::usualRadius);
        step = withoutUsualLook(step);
        dropIdleSteps(step.steps, step.kind == StepKind::Parallel);
    }

    void rewrite(Record record)
    {
        if (record.schema == &Pattern::schema())
            dropIdleSteps(static_cast<Pattern*>(record.data)->steps, false);
        else if (record.schema == &Phase::schema())
            dropIdleSteps(static_cast<Phase*>(record.data)->steps, false);
        else if (record.schema == &Step::schema())
            simplify(*static_cast<Step*>(record.data));
        for (const Field& field : record.schema->fields) {
            if (field.children) {
                for (std::ptrdiff_t index = 0; index < field.children->count(record); ++index)
                    rewrite(field.children->edit(record, index));
            } else {
                const Value usual = field.get(record.schema->defaults());
                field.set(record, field.applies(record) ? canonical(field, field.get(record), usual) : usual);
            }
        }
    }

    Value canonical(const Field& field, Value value, const Value& usual)
    {
        if (field.reference == Reference::Pattern)
            return m_patterns.numberOf(std::get<std::string>(value));
        if (field.reference == Reference::Enemy)
            return m_enemies.numberOf(std::get<std::string>(value));
        if (auto* expression = std::get_if<Expression>(&value); expression && value != usual) {
            expression->text = canonicalFormOf(*expression);
            const auto* usualText = std::get_if<Expression>(&usual);
            return usualText && expression->text == canonicalFormOf(*usualText) ? usual : value;
        }
        if (auto* bindings = std::get_if<Bindings>(&value)) {
            for (auto& [name, expression] : *bindings)
                expression.text = canonicalFormOf(expression);
        }
        return value;
    }

    Numbering m_patterns;
    Numbering m_enemies;
};

/// Light changes play only where a sentry looks for a lit player, or the laser follows the torch.
void dropUnwatchedLight(Level& level)
{
    if (hasSentry(level, Sentry::Lit)) {
        level.lights.removeIf([](const Light& light) { return light.follow == Follow::Pointer; });
        return;
    }
    List<Light> aiming;
    const auto torch = std::ranges::find(std::as_const(level.lights), Follow::Player, &Light::follow);
    if (torch != std::cend(level.lights) && hasAutoBeam(level) && level.rules.laser == BeamAim::Torch)
        aiming.append({.direction = torch->direction, .follow = Follow::Player, .aim = torch->aim});
    level.lights = aiming;
    level.ambient = Level().ambient;
}

/// The walls, polygons and tokens. It is a sum, since their order does not matter.
std::uint64_t hashOfLayout(const Level& level, RecordHasher& hasher)
{
    // A key is known by the places where it lies, and not by its name.
    Dictionary<std::uint64_t> keys;
    for (const Token& token : level.tokens) {
        if (token.kind == TokenKind::Key)
            keys[token.key] += Hasher().add(token.at, token.radius).result();
    }
    const auto canonicalKey = [&](const std::string& key) {
        return key.empty() ? key : std::to_string(keys.value(key));
    };
    const bool isLookedThrough = hasGuard(level) || hasSentry(level, Sentry::Sight) || hasSentry(level, Sentry::Lit);
    const auto inPlay = [&](Blocks blocks) {
        return isLookedThrough ? blocks : Blocks(unsigned(blocks) & ~unsigned(Blocks::Light));
    };

    std::uint64_t sum = 0;
    const auto add = [&](ConstRecord record) { sum += Hasher().add(record.schema->name, hasher.of(record)).result(); };
    for (Wall wall : level.walls) {
        wall.blocks = inPlay(wall.blocks);
        if (!wall.solid)
            wall.width = Wall().width;
        if (wall.door)
            wall.door->key = canonicalKey(wall.door->key);
        if (wall.blocks != Blocks::Nothing || wall.door || wall.hurts)
            add(ConstRecord::of(wall));
    }
    for (Polygon polygon : level.polygons) {
        polygon.blocks = inPlay(polygon.blocks);
        if (polygon.blocks != Blocks::Nothing || polygon.hurts)
            add(ConstRecord::of(polygon));
    }
    const Token* player = findToken(level, TokenKind::Player);
    for (const Token& authored : level.tokens) {
        Token token = authored;
        token.key = token.kind == TokenKind::Key ? canonicalKey(token.key) : std::string();
        token.amount = amountOf(token);
        if (token.kind != TokenKind::Player || &authored == player)
            add(ConstRecord::of(token));
    }
    return sum;
}

} // namespace

std::uint64_t hashOf(const Level& level)
{
    Level canonical = level;
    canonical.rules.goal = goalOf(level);
    canonical.rules.view = viewOf(level);
    if (goalOf(level) != Goal::Survive)
        canonical.rules.duration = Rules().duration;
    if (!hasAutoBeam(level))
        canonical.rules.laser = BeamAim::Off;
    CanonicalScripts().applyTo(canonical);
    dropUnwatchedLight(canonical);

    RecordHasher records([](const Schema&, const Field& field) { return field.isCosmetic; });
    Hasher hasher;
    hasher.add(hashOfLayout(canonical, records));
    for (const Light& light : std::as_const(canonical.lights))
        hasher.add(light.flicker > 0 ? light.id : noId); // its id is the seed of its flicker
    canonical.walls.clear();
    canonical.polygons.clear();
    canonical.tokens.clear();
    return hasher.add(records.of(ConstRecord::of(canonical))).result();
}

LevelHashes hashesOf(const Level& level)
{
    const std::uint64_t current = hashOf(level);
    if (!level.ancestry || parseWhole(level.ancestry->playHash, 16) != current)
        return {current};
    return {current, parseWhole(level.ancestry->hash, 16)};
}

} // namespace gloam
