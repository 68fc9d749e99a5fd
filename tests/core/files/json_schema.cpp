#include "tests/core/files/json_schema.h"

#include "core/files/asset_table.h"
#include "core/files/record_writer.h"

namespace gloam {
namespace {

class JsonSchemaWriter {
public:
    std::string document(FileKind kind, const Schema& root)
    {
        m_json.beginObject(lines).member("$schema", "http://json-schema.org/draft-07/schema#");
        writeRecord(root, kind);
        m_json.key("definitions").beginObject(lines);
        for (std::size_t written = 0; written < m_records.size();) { // the list grows meanwhile
            const Schema& record = *m_records[written++];
            m_json.key(record.name).beginObject(lines);
            writeRecord(record, {});
            m_json.end();
        }
        m_json.key("point").raw(R"({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2})");
        m_json.key("expression")
            .raw(R"({"type": ["number", "string", "array"], "items": {"type": ["number", "string"]}, )"
                 R"("minItems": 3, "maxItems": 3})");
        return m_json.end().end().document();
    }

private:
    static constexpr JsonWriter::Layout lines = JsonWriter::Layout::Lines;

    /// `kind` is given for the record that is a whole file.
    void writeRecord(const Schema& schema, std::optional<FileKind> kind)
    {
        m_json.member("title", schema.label).member("type", "object").member("additionalProperties", false);
        m_json.key("required").beginArray();
        if (kind)
            m_json.value("format").value("version");
        for (const Field& field : schema.fields) {
            if (field.isRequired)
                m_json.value(field.name);
        }
        m_json.end().key("properties").beginObject(lines);
        if (kind) {
            m_json.key("$schema").beginObject().member("type", "string").end();
            m_json.key("format").beginObject().member("const", kind->format).end();
            m_json.key("version")
                .beginObject()
                .member("type", "integer")
                .member("minimum", 1)
                .member("maximum", kind->version)
                .end();
            m_json.key(AssetTable::key).raw(R"({"type": "object", "additionalProperties": {"type": "string"}})");
        }
        for (const Field& field : schema.fields)
            writeProperty(field, schema);
        m_json.end();
    }

    void writeProperty(const Field& field, const Schema& owner)
    {
        m_json.key(field.name).beginObject().member("title", field.label);
        if (field.help)
            m_json.member("description", field.help);
        if (field.children)
            writeContainerType(field);
        else
            writeValueType(field);
        if (hasPlainDefault(field, owner))
            writeField(field, owner.defaults(), m_json.key("default"));
        m_json.end();
    }

    static bool hasPlainDefault(const Field& field, const Schema& owner)
    {
        if (field.children || field.isRequired || field.isOptional)
            return false;
        const Value value = field.get(owner.defaults());
        const auto* expression = std::get_if<Expression>(&value);
        return std::holds_alternative<bool>(value) || std::holds_alternative<int>(value) ||
               std::holds_alternative<double>(value) || std::holds_alternative<Color>(value) ||
               (expression && expression->isSet());
    }

    void writeContainerType(const Field& field)
    {
        const Schema& child = field.children->schema();
        if (std::ranges::find(m_records, &child) == m_records.end())
            m_records.push_back(&child);
        if (field.type == FieldType::List)
            writeReference(child.name, m_json.member("type", "array").key("items"));
        else if (field.type == FieldType::Dictionary)
            writeReference(child.name, m_json.member("type", "object").key("additionalProperties"));
        else
            writeAlias(child.name);
    }

    void writeValueType(const Field& field)
    {
        switch (field.type) {
        case FieldType::Bool:
            m_json.member("type", "boolean");
            break;
        case FieldType::Integer:
        case FieldType::Number:
            writeNumber(field);
            break;
        case FieldType::Text:
        case FieldType::Picture:
        case FieldType::Audio:
            m_json.member("type", "string");
            break;
        case FieldType::Strings:
            m_json.member("type", "array").key("items").beginObject().member("type", "string").end();
            break;
        case FieldType::Color:
            m_json.member("type", "string").member("pattern", "^(#([0-9A-Fa-f]{3}){1,2}|[A-Za-z]+)$");
            break;
        case FieldType::Point:
            writeAlias("point");
            break;
        case FieldType::Size:
            writeAlias("point");
            m_json.key("items").beginObject();
            writeNumber(field);
            m_json.end();
            break;
        case FieldType::Points:
            writeReference("point",
                           m_json.member("type", "array").member("minItems", std::max(0.0, field.low)).key("items"));
            break;
        case FieldType::Region:
            writeReference("point",
                           m_json.member("type", "array").member("minItems", 2).member("maxItems", 2).key("items"));
            break;
        case FieldType::Choice:
            writeKeywords(field);
            break;
        case FieldType::Flags:
            m_json.member("type", "array").key("items").beginObject();
            writeKeywords(field);
            m_json.end();
            break;
        case FieldType::Expression:
            writeAlias("expression");
            break;
        case FieldType::Bindings:
            writeReference("expression", m_json.member("type", "object").key("additionalProperties"));
            break;
        default: // custom properties can be anything
            break;
        }
    }

    void writeNumber(const Field& field)
    {
        m_json.member("type", field.type == FieldType::Integer ? "integer" : "number");
        if (std::isfinite(field.low))
            m_json.member("minimum", field.low);
        if (std::isfinite(field.high))
            m_json.member("maximum", field.high);
    }

    void writeKeywords(const Field& field)
    {
        m_json.key("enum").beginArray();
        for (const Choice& choice : field.choices)
            m_json.value(choice.keyword);
        m_json.end();
    }

    static void writeReference(std::string_view name, JsonWriter& json)
    {
        json.beginObject().member("$ref", "#/definitions/" + std::string(name)).end();
    }

    /// Draft 7 ignores whatever stands beside a reference, such as a title, so it goes into a list of one.
    void writeAlias(std::string_view name)
    {
        writeReference(name, m_json.key("allOf").beginArray());
        m_json.end();
    }

    JsonWriter m_json;
    std::vector<const Schema*> m_records; // those that have been referred to
};

} // namespace

std::string jsonSchemaOf(FileKind kind, const Schema& root)
{
    return JsonSchemaWriter().document(kind, root);
}

} // namespace gloam
