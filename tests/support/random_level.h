// Levels with a random value in any field, made from the field descriptions, so that new fields are covered too.
#pragma once

#include "core/base/random.h"
#include "core/level/objects.h"

namespace gloam::test {

class RandomLevel {
public:
    static Level of(int seed)
    {
        Level level;
        RandomLevel maker(seed);
        maker.fill(Record::of(level), 0);
        level.ancestry.reset(); // only a true one is kept
        for (auto& [name, type] : level.enemies) {
            for (Phase& phase : type.phases)
                phase.once = phase.loop = {}; // reading makes steps of these
        }
        Id id = noId;
        for (Layer& layer : level.layers)
            layer.id = id += 1 + maker.m_random.below(3);
        forEachObject(level, [&](Object& object) {
            object.id = id += 1 + maker.m_random.below(3);
            object.layer = level.layers.value(maker.m_random.below(4)).id;
        });
        return level;
    }

private:
    explicit RandomLevel(int seed) : m_random(std::uint64_t(seed)) {}

    void fill(Record record, int depth, bool isEnemy = false)
    {
        for (const Field& field : record.schema->fields) {
            if (field.children) {
                for (int count = depth < 3 ? m_random.below(4) : 0; count > 0; --count)
                    fill(field.children->add(record, "name " + text()), depth + 1, record.schema == &Phase::schema());
            } else if (field.name != "id" && (field.isRequired || m_random.below(2) == 0)) {
                field.set(record, value(field));
            }
        }
        if (record.schema == &Sprite::schema())
            fitCells(*static_cast<Sprite*>(record.data));
        if (record.schema == &TileGrid::schema())
            static_cast<TileGrid*>(record.data)->down = perpendicular(ConstRecord(record).as<TileGrid>()->across);
        while (record.schema == &Step::schema() && !isEnemy && isOnlyForEnemies(ConstRecord(record).as<Step>()->kind))
            record.schema->find("do")->set(record, value(*record.schema->find("do")));
    }

    /// To the picture of two pixels that value() gives.
    void fitCells(Sprite& sprite)
    {
        if (!sprite.cell)
            return;
        sprite.cell = {1, 1};
        sprite.margin = sprite.gap = 0;
        sprite.frames = pick({"", "1", "1-0, 1"});
    }

    std::string pick(const Strings& words) { return words[m_random.below(int(words.size()))]; }
    std::string text() { return pick({"red", "", "12", "true", "<b>&\"\\", "Salão 迷宫 🎆", "two\nlines\t\x01"}); }

    double number(double low, double high)
    {
        const double any = m_random.between(std::max(low, -900.0), std::min(high, 900.0));
        return m_random.below(2) == 0 ? any : std::min(std::ceil(any), high);
    }

    Vec2 pair(double low = -100, double high = 900) { return {number(low, high), number(low, high)}; }
    Expression expression() { return {pick({"3", "0.25", "-1e-07", "100000", "2.50", "1 + difficulty"})}; }

    Value value(const Field& field)
    {
        switch (field.type) {
        case FieldType::Bool:
            return m_random.below(2) == 0;
        case FieldType::Integer:
            return int(std::ceil(number(field.low, field.high)));
        case FieldType::Number:
            return number(field.low, field.high);
        case FieldType::Text:
            if (field.reference == Reference::Signal)
                return pick({"", "gate", "门"});
            return field.name == "counter" ? std::string("k") : text();
        case FieldType::Color:
            return Color::of(Pixel(m_random.bits()));
        case FieldType::Point:
            return pair();
        case FieldType::Size:
            return pair(field.low, field.high);
        case FieldType::Points:
            return Points{pair(), pair(), pair()};
        case FieldType::Region:
            return Box::between(pair(), pair());
        case FieldType::Choice:
            return m_random.below(int(field.choices.size()));
        case FieldType::Flags:
            return m_random.below(1 << field.choices.size());
        case FieldType::Expression:
            return expression();
        case FieldType::Bindings:
            return Bindings{{"petals", expression()}};
        case FieldType::Picture:
            return Picture("P1 2 1 0 1\n");
        case FieldType::Audio:
            return Audio(pick({"OggS", "ID3"}));
        default:
            return Properties{pick({"{}", "[1,null]", "\"note\"", "{\"b\":1.50,\"a\":\"x\"}", "{\"color\":true}",
                                    "{\"deep\":{\"n\":123456789012345678901234567890}}"})};
        }
    }

    Random m_random;
};

} // namespace gloam::test
