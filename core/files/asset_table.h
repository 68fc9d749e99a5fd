// The "assets" of a file, which hold each of its pictures and sound files once. Fields give one by its name there.
#pragma once

#include "core/files/json.h"
#include "core/schema/schema.h"

namespace gloam {

class AssetTable {
public:
    static constexpr std::string_view key = "assets";
    static constexpr int firstVersion = 2;

    AssetTable() = default;
    /// Reads the table of a file's `root`, which need not have one. Throws an Error placed at a bad entry.
    explicit AssetTable(Json root);

    static bool holds(const Field& field) { return field.type == FieldType::Picture || field.type == FieldType::Audio; }

    /// What `use` names, or holds in place. Throws an Error if it is neither, or is not of the field's type.
    Value valueFor(const Field& field, Json use);
    /// Of the entries that valueFor() was never asked for, which saving therefore leaves out.
    Warnings warnings() const;

    /// Enters a Picture or an Audio if it is new.
    std::string nameOf(const Value& asset);
    /// Writes the assets that were entered, if any, as a member of the object that `json` has open.
    void write(JsonWriter& json) const;

private:
    Dictionary<Value> m_read;
    Dictionary<Value> m_unused;
    List<std::pair<std::string, Value>> m_entered;
    std::map<const char*, std::string> m_names; // by where its bytes lie, as equal files share them
};

} // namespace gloam
