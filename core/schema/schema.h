// Descriptions of the fields of plain structs. Files, validation, the inspector and the JSON Schema all work from
// these. A struct takes part by having `static const Schema& schema()`; describe.h is how that is written.
#pragma once

#include "core/base/translate.h"
#include "core/schema/value.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

struct Schema;

/// A described struct of any type, to read.
struct ConstRecord {
    const Schema* schema = nullptr;
    const void* data = nullptr;

    template <class T> static ConstRecord of(const T& object) { return {&T::schema(), &object}; }
    /// Null if it is no T.
    template <class T> const T* as() const { return schema == &T::schema() ? static_cast<const T*>(data) : nullptr; }
};

/// A described struct of any type, to change.
struct Record {
    const Schema* schema = nullptr;
    void* data = nullptr;

    template <class T> static Record of(T& object) { return {&T::schema(), &object}; }
    operator ConstRecord() const { return {schema, data}; }
};

enum class FieldType {
    Bool,
    Integer,
    Number,
    Text,
    Color,
    Point,  // a place in the level, which moves with its object
    Size,   // a Vec2 that is no place; the range applies to both parts
    Points, // places too; the range's low end is the fewest allowed
    Region, // a Box in the level; empty when not set
    Choice, // an index into `choices`
    Flags,  // bit k stands for choices[k]
    Expression,
    Bindings,
    Strings,
    Picture,
    Audio,
    Properties,
    // The rest hold records, and are reached through Field::children.
    Record,
    OptionalRecord,
    List,
    Dictionary,
};

enum class Unit { None, Pixels, Degrees, Ticks, PixelsPerTick, Seconds };

/// What a Text or Integer field names, so that editors can offer a list and renaming can follow it.
enum class Reference { None, Pattern, Enemy, Key, Layer, Signal, Sprite, Sound };

/// What a field is to its object, so that transforms, handles and exports need not know its name.
enum class Role {
    None,
    Bookkeeping, // the program's own, and none of the designer's work
    Place,       // the Point that the object is at
    Outline,     // the Points that the object consists of
    Loop,        // Points that lead from its place and back to it
    Heading,     // the angle that it faces, which turns with it
    Scale,       // a Size of factors along its heading and across it. It comes before the Heading
    Spread,      // the whole angle of its reach, about its heading
    Radius,      // its own size, which scaling leaves alone
    Reach,       // how far it acts, which scales with it
    Scatter,     // how far from its place something may happen
    Pivot,       // the Point that it is carried by and turns about
    Spin,        // degrees a tick, which a mirror reverses
    Destination, // a Point that it sends the player to
    Flow,        // a Size that is a vector in the level, which turns with it
    Condition,   // an expression that is judged at the start of each tick
};

/// What is in force where a field is left empty.
struct Fallback {
    Value value;       // of the field's type, or std::monostate where no value could say it
    std::string words; // in that case: "No limit", "Never"; untranslated, see fieldText()

    /// That of an expression with the default `usual`: the default, or else 0.
    static Fallback toDefault(const Expression& usual) { return {usual.isSet() ? usual : Expression::of(0)}; }
    friend bool operator==(const Fallback&, const Fallback&) = default;
};

struct Choice {
    const char* keyword; // in files
    const char* label;   // untranslated; see fieldText()
};

/// Reaches the records that a field holds, whichever container they are in.
class Children {
public:
    virtual ~Children() = default;
    virtual const Schema& schema() const = 0;
    virtual std::ptrdiff_t count(ConstRecord owner) const = 0;
    /// In order. `key` is empty outside a dictionary.
    virtual void forEach(ConstRecord owner,
                         const std::function<void(const std::string& key, ConstRecord)>& visit) const = 0;
    virtual Record edit(Record owner, std::ptrdiff_t index) const = 0;
    /// Appends a default record. Where `key`, or the only place, is taken, it returns the record that is there.
    virtual Record add(Record owner, const std::string& key) const = 0;
    virtual void copy(ConstRecord fromOwner, Record toOwner) const = 0;
    /// Makes room in a list for `count` records, since a long one that grows by doubling is moved again and again.
    virtual void reserve(Record owner, std::ptrdiff_t count) const = 0;
    virtual void remove(Record owner, std::ptrdiff_t index) const = 0;
};

struct Field {
    std::string_view name;      // the key in files
    const char* label = "";     // untranslated; see fieldText()
    const char* help = nullptr; // likewise; a sentence, where the label is not enough
    FieldType type = FieldType::Bool;
    Unit unit = Unit::None;
    Reference reference = Reference::None;
    Role role = Role::None;
    double low = -Box::far;
    double high = Box::far;
    std::optional<double> usefulMinimum; // below it an expression is valid but does nothing, as a count of 0
    std::vector<Choice> choices;
    bool isRequired = false;    // a file must give it
    bool isAlwaysSaved = false; // other fields are left out while they have their default
    bool isOptional = false;    // it can hold std::monostate
    bool isHidden = false;      // the inspector has no row for it
    bool isCosmetic = false;    // it never changes play, so scores and replays outlast edits to it
    int firstVersion = 1;       // of the file format; to an earlier one the key is unknown

    std::function<Value(ConstRecord)> get;
    /// Much quicker than comparing what get() gives.
    std::function<bool(ConstRecord)> hasDefault;
    /// Stores a value of the field's type as it is; validate() judges it.
    std::function<void(Record, Value)> set;
    /// In place of `get` and `set`, for the types that hold records.
    std::shared_ptr<const Children> children;
    /// A rule for a value that is not the default, besides its range. Throws an Error.
    void (*check)(const Value&) = nullptr;
    /// Whether the field means anything for this record. One that does not is still read and saved.
    std::function<bool(ConstRecord)> applies = [](ConstRecord) { return true; };
    /// For an optional field or an expression, whatever `record` has in it. `root` is the outermost record round it.
    std::function<Fallback(ConstRecord record, ConstRecord root)> fallback = [](ConstRecord, ConstRecord) {
        return Fallback();
    };
};

struct Schema {
    std::string_view name;
    const char* label = ""; // untranslated; see fieldText()
    std::vector<Field> fields;
    /// A record that holds every default.
    const void* defaultData = nullptr;
    /// Rules that span fields, as in that version of the files. Throws an Error placed within the record.
    void (*check)(ConstRecord, int version) = nullptr;

    ConstRecord defaults() const { return {this, defaultData}; }
    /// Null if there is no such field.
    const Field* find(std::string_view fieldName) const;
    /// For a name that is written in the code, and so must be there.
    const Field& at(std::string_view fieldName) const;
};

/// What `record` has in its first field with `role`, if it has such a field.
template <class T> std::optional<T> valueOf(ConstRecord record, Role role)
{
    const std::vector<Field>& fields = record.schema->fields;
    const auto field = std::ranges::find(fields, role, &Field::role);
    return field == fields.end() ? std::nullopt : std::optional(std::get<T>(field->get(record)));
}

/// Translates a label or help text, which is written as TRANSLATABLE("Field", "...").
std::string fieldText(const char* text);
/// The translated suffix for numbers in `unit`.
std::string unitText(Unit unit);

} // namespace gloam
