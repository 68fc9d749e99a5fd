// The "assets" of a file, which hold each of its pictures once. Fields give a picture by its name there.
#pragma once

#include "core/base/dictionary.h"
#include "core/base/picture.h"
#include "core/files/json.h"

namespace gloam {

class AssetTable {
public:
    static constexpr std::string_view key = "assets";
    static constexpr int firstVersion = 2;

    AssetTable() = default;
    /// Reads the table of a file's `root`, which need not have one. Throws an Error placed at a bad entry.
    explicit AssetTable(Json root);

    /// What `use` names, or holds in place. Throws an Error if it is neither.
    Picture pictureFor(Json use);
    /// Of the entries that pictureFor() was never asked for, which saving therefore leaves out.
    Warnings warnings() const;

    /// Enters the picture if it is new.
    std::string nameOf(const Picture& picture);
    /// Writes the pictures that were entered, if any, as a member of the object that `json` has open.
    void write(JsonWriter& json) const;

private:
    Dictionary<Picture> m_read;
    Dictionary<Picture> m_unused;
    List<Picture> m_entered;
    std::map<Picture, std::string> m_names;
};

} // namespace gloam
