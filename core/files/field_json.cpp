#include "core/files/field_json.h"

#include "core/base/assertion.h"
#include "core/base/color.h"
#include "core/base/number_text.h"
#include "core/base/translate.h"
#include "core/files/base64.h"
#include "core/pattern/expression.h"

namespace gloam {
namespace {

class ValueReader {
    GLOAM_TRANSLATION_CONTEXT(ValueReader)

public:
    static Vec2 pair(Json json)
    {
        if (!json.is(JsonType::Array) || json.elements().size() != 2)
            throw json.error(tr("must be two numbers, such as [10, 20]"));
        Json::Children parts = json.elements();
        return {(*parts).number(), (*++parts).number()};
    }

    static Points points(Json json)
    {
        Points points;
        points.reserve(json.elements().size());
        for (const Json point : json.elements())
            points.append(pair(point));
        return points;
    }

    static Strings strings(Json json)
    {
        Strings texts;
        for (const Json element : json.elements())
            texts.append(element.text());
        return texts;
    }

    static Box region(Json json)
    {
        const Points corners = points(json);
        if (corners.size() != 2)
            throw json.error(tr("must be two opposite corners, such as [[0, 0], [100, 50]]"));
        return Box::of(corners);
    }

    static Color color(Json json)
    {
        if (const std::optional<Color> color = parseColor(json.utf8()))
            return *color;
        throw json.error(
            tr("must be a colour such as \"#ffd9a0\", not \"%1\"").arg(shortened(trimmed(json.utf8()), 40)));
    }

    static int flags(const Field& field, Json json)
    {
        int bits = 0;
        for (const Json word : json.elements())
            bits |= 1 << readChoice(field.choices, word.utf8(), word);
        return bits;
    }

    static Expression expression(Json json)
    {
        if (!json.is(JsonType::Array))
            return plainExpression(json);
        Json::Children values = json.elements();
        if (values.size() != 3)
            throw json.error(tr("must be one value, or one for each difficulty, such as [2, 3, 5]"));
        return perDifficulty({plainExpression(*values), plainExpression(*++values), plainExpression(*++values)});
    }

    static Expression plainExpression(Json json)
    {
        if (json.is(JsonType::Number))
            return Expression::of(json.number());
        if (!json.is(JsonType::String))
            throw json.error(tr("must be a number, or an expression in quotation marks"));
        return {json.text()};
    }

    static Bindings bindings(Json json)
    {
        Bindings bindings;
        for (const Json member : json.members()) {
            if (bindings.contains(member.key().text()))
                throw member.error(tr("is given twice"));
            bindings[member.key().text()] = expression(member);
        }
        return bindings;
    }
};

/// What `fileOf` makes of the bytes that `json` has as a data URL, or in base64 alone.
template <class FileOf> auto readEmbedded(Json json, FileOf fileOf)
{
    std::string_view base64 = json.utf8();
    if (base64.starts_with("data:"))
        base64.remove_prefix(base64.find(',') + 1);
    try {
        return fileOf(fromBase64(base64));
    } catch (const Error& error) {
        throw json.error(error.cause());
    }
}

struct ValueWriter {
    const Field& field;
    JsonWriter& json;

    void operator()(const auto& plain) const { json.value(plain); }
    void operator()(std::monostate) const { json.raw("null"); }
    void operator()(const Color& color) const { json.value(color.name()); }
    void operator()(const Box& box) const { json.value(Points{box.min, box.max}); }
    void operator()(const Picture& picture) const { json.value(dataUrlOf(picture)); }
    void operator()(const Audio& audio) const { json.value(dataUrlOf(audio)); }
    void operator()(const Properties& properties) const { json.raw(properties.json()); }

    void operator()(int whole) const
    {
        if (field.type == FieldType::Choice)
            json.value(field.choices.at(std::size_t(whole)).keyword);
        else if (field.type == FieldType::Flags)
            writeFlags(whole);
        else
            json.value(whole);
    }

    /// Only text that would come back letter for letter can lose its quotation marks.
    void operator()(const Expression& expression) const
    {
        const auto values = perDifficulty(expression);
        if (!values || perDifficulty(*values) != expression)
            return writePlain(expression);
        json.beginArray();
        for (const Expression& value : *values)
            writePlain(value);
        json.end();
    }

    void writePlain(const Expression& expression) const
    {
        const std::optional<double> number = parseNumber(expression.text);
        if (number && Expression::of(*number) == expression)
            json.value(*number);
        else
            json.value(expression.text);
    }

    void operator()(const Bindings& bindings) const
    {
        json.beginObject();
        for (const auto& [name, expression] : bindings) {
            json.key(name);
            (*this)(expression);
        }
        json.end();
    }

    void operator()(const Strings& texts) const
    {
        json.beginArray(JsonWriter::Layout::Lines);
        for (const std::string& text : texts)
            json.value(text);
        json.end();
    }

    void writeFlags(int bits) const
    {
        json.beginArray();
        for (std::size_t bit = 0; bit < field.choices.size(); ++bit) {
            if (bits >> bit & 1)
                json.value(field.choices[bit].keyword);
        }
        json.end();
    }
};

} // namespace

Value readValue(const Field& field, Json json)
{
    if (field.isOptional && json.is(JsonType::Null))
        return {};
    switch (field.type) {
    case FieldType::Bool:
        return json.truth();
    case FieldType::Integer:
        return json.integer();
    case FieldType::Number:
        return json.number();
    case FieldType::Text:
        return json.text();
    case FieldType::Color:
        return ValueReader::color(json);
    case FieldType::Point:
    case FieldType::Size:
        return ValueReader::pair(json);
    case FieldType::Points:
        return ValueReader::points(json);
    case FieldType::Region:
        return ValueReader::region(json);
    case FieldType::Choice:
        return readChoice(field.choices, json.utf8(), json);
    case FieldType::Flags:
        return ValueReader::flags(field, json);
    case FieldType::Expression:
        return ValueReader::expression(json);
    case FieldType::Bindings:
        return ValueReader::bindings(json);
    case FieldType::Strings:
        return ValueReader::strings(json);
    case FieldType::Picture:
        return readPicture(json);
    case FieldType::Audio:
        return readEmbedded(json, [](std::string bytes) { return Audio(std::move(bytes)); });
    case FieldType::Properties:
        return Properties{json.compact()};
    case FieldType::Record:
    case FieldType::OptionalRecord:
    case FieldType::List:
    case FieldType::Dictionary:
        break;
    }
    failAssertion("a field that holds records has no value", __FILE__, __LINE__);
}

void writeValue(const Field& field, const Value& value, JsonWriter& json)
{
    std::visit(ValueWriter{field, json}, value);
}

int readChoice(std::span<const Choice> choices, std::string_view word, Json source)
{
    word = trimmed(word);
    const auto found =
        std::ranges::find_if(choices, [&](const Choice& choice) { return isSameKeyword(choice.keyword, word); });
    if (found != choices.end())
        return int(found - choices.begin());
    throw source.error(translate("ValueReader", "\"%1\" is not one of: %2")
                           .arg(shortened(word, 40), joined(keywordsOf(choices), ", ")));
}

Strings keywordsOf(std::span<const Choice> choices)
{
    Strings keywords;
    for (const Choice& choice : choices)
        keywords.append(choice.keyword);
    return keywords;
}

Picture readPicture(Json json)
{
    return readEmbedded(json, [](std::string bytes) { return Picture(std::move(bytes)); });
}

Value readAsset(Json json)
{
    return readEmbedded(json, [json](std::string bytes) {
        const bool isAudio = Audio::recognises(bytes) || json.utf8().starts_with("data:audio/");
        return isAudio ? Value(Audio(std::move(bytes))) : Value(Picture(std::move(bytes)));
    });
}

std::string dataUrlOf(const Audio& audio)
{
    return "data:audio/" + audio.format() + ";base64," + toBase64(audio.bytes());
}

std::string dataUrlOf(const Picture& picture)
{
    return "data:image/" + picture.format() + ";base64," + toBase64(picture.bytes());
}

} // namespace gloam
