#include "core/schema/validate.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"

namespace gloam {
namespace {

class Validator {
    GLOAM_TRANSLATION_CONTEXT(Validator)

public:
    static void judge(const Field& field, const Value& value)
    {
        if (const auto* whole = std::get_if<int>(&value))
            judgeWhole(field, *whole);
        else if (const auto* number = std::get_if<double>(&value))
            requireWithin(*number, field.low, field.high);
        else if (const auto* pair = std::get_if<Vec2>(&value))
            judgePair(field, *pair);
        else if (const auto* points = std::get_if<Points>(&value))
            judgePoints(field, *points);
        else if (const auto* box = std::get_if<Box>(&value); box && *box != Box{})
            judgePoints(field, {box->min, box->max});
        else if (std::holds_alternative<std::monostate>(value) && !field.isOptional)
            throw Error(tr("must have a value"));
        if (field.check)
            field.check(value);
    }

    /// `depth` counts the objects and arrays that would be open in a file.
    static void judge(ConstRecord record, int depth, int version)
    {
        requireDepth(depth);
        for (const Field& field : record.schema->fields) {
            if (field.children) {
                judgeChildren(record, field, depth, version);
                continue;
            }
            if (!field.isRequired && field.hasDefault(record))
                continue;
            try {
                const Value value = field.get(record);
                judge(field, value);
                if (const auto* properties = std::get_if<Properties>(&value))
                    requireDepth(depth + depthOf(*properties));
            } catch (const Error& error) {
                throw error.within(childPath(field, 0, {}));
            }
        }
        if (record.schema->check)
            record.schema->check(record, version);
    }

private:
    static void requireDepth(int depth)
    {
        if (depth > limits::nesting)
            throw Error(tr("nested deeper than the limit of %1").arg(limits::nesting));
    }

    static int depthOf(const Properties& properties)
    {
        int depth = 0;
        int deepest = 0;
        bool isInString = false;
        for (std::ptrdiff_t at = 0; at < std::ssize(properties.json()); ++at) {
            const char letter = properties.json()[at];
            at += letter == '\\';
            isInString ^= letter == '"';
            if (!isInString)
                depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
            deepest = std::max(deepest, depth);
        }
        return deepest;
    }

    static void requireWithin(double number, double low, double high)
    {
        if (!std::isfinite(number))
            throw Error(tr("must be a finite number"));
        if (number < low || number > high)
            throw Error(tr("must be from %1 to %2, not %3").arg(shown(low), shown(high), shown(number)));
    }

    static std::string shown(double number) { return roundedText(number, 15); }

    static void judgeWhole(const Field& field, int value)
    {
        const int choices = int(field.choices.size());
        if (field.type == FieldType::Choice)
            requireWithin(value, 0, choices - 1);
        else if (field.type == FieldType::Flags)
            requireWithin(value, 0, (1 << choices) - 1);
        else
            requireWithin(value, field.low, field.high);
    }

    static void judgePair(const Field& field, Vec2 pair)
    {
        const bool isSize = field.type == FieldType::Size;
        for (const double part : {pair.x, pair.y})
            requireWithin(part, isSize ? field.low : -limits::coordinate, isSize ? field.high : limits::coordinate);
    }

    static void judgePoints(const Field& field, const Points& points)
    {
        if (double(points.size()) < field.low)
            throw Error(tr("needs at least %1 points, and has %2").arg(field.low, points.size()));
        for (const Vec2 point : points)
            judgePair(field, point);
    }

    static void judgeChildren(ConstRecord owner, const Field& field, int depth, int version)
    {
        const bool isMany = field.type == FieldType::List || field.type == FieldType::Dictionary;
        std::ptrdiff_t index = 0;
        field.children->forEach(owner, [&](const std::string& key, ConstRecord child) {
            try {
                judge(child, depth + (isMany ? 2 : 1), version);
            } catch (const Error& error) {
                throw error.within(childPath(field, index, key));
            }
            ++index;
        });
    }
};

/// It says yes to any kind that holds a list, since a step holds steps.
bool mayHoldPictures(const Schema& kind)
{
    return std::ranges::any_of(kind.fields, [](const Field& field) {
        if (field.type == FieldType::Record || field.type == FieldType::OptionalRecord)
            return mayHoldPictures(field.children->schema());
        return field.children || field.type == FieldType::Picture;
    });
}

void collectPictures(ConstRecord record, std::set<Picture>& pictures)
{
    for (const Field& field : record.schema->fields) {
        if (field.children && mayHoldPictures(field.children->schema()))
            field.children->forEach(record,
                                    [&](const std::string&, ConstRecord child) { collectPictures(child, pictures); });
        else if (field.type == FieldType::Picture)
            pictures.insert(std::get<Picture>(field.get(record)));
    }
}

} // namespace

void validate(const Field& field, const Value& value)
{
    Validator::judge(field, value);
}

void validate(ConstRecord record, int version)
{
    Validator::judge(record, 1, version);
    validatePictures(record);
}

void validatePictures(ConstRecord record)
{
    if (Picture::totalPixelCount() <= limits::allImagePixels)
        return;
    std::int64_t pixels = 0;
    for (const Picture& picture : picturesIn(record))
        pixels += picture.size().area();
    constexpr std::int64_t million = 1'000'000;
    if (pixels > limits::allImagePixels)
        throw Error(translate("Validator", "the images have %1 megapixels together; the limit is %2")
                        .arg((pixels + million - 1) / million, limits::allImagePixels / million));
}

std::set<Picture> picturesIn(ConstRecord record)
{
    std::set<Picture> pictures;
    collectPictures(record, pictures);
    pictures.erase(Picture());
    return pictures;
}

std::string childPath(const Field& field, std::ptrdiff_t index, const std::string& key)
{
    std::string path(field.name);
    if (field.type == FieldType::List)
        path += '[' + std::to_string(index) + ']';
    else if (field.type == FieldType::Dictionary)
        path += '.' + key;
    return path;
}

} // namespace gloam
