// A pattern in a file of its own, with the patterns and assets that it uses. Each function throws Error on failure.
#pragma once

#include "core/files/record_file.h"
#include "core/level/level.h"

namespace gloam {

constexpr FileKind patternFileKind{"gloam-pattern"};

/// {"format": "gloam-pattern", "version": 2, "main": "flower", "patterns": {"flower": {...}}}
struct PatternFile {
    std::string main; // the key in `patterns` of the one that runs
    Patterns patterns;
    Sprites sprites;
    Sounds sounds;
    Properties properties;

    /// An emitter that runs it, with all that it uses.
    Fragment fragment() const;
    void check() const;
    static const Schema& schema();
    friend bool operator==(const PatternFile&, const PatternFile&) = default;
};

/// Reads Gloam's format only.
PatternFile patternFromJson(std::string_view bytes, Warnings& warnings);

/// Saves the pattern `name`, and all of `source` that it uses, directly or not.
void savePattern(const std::string& name, const Fragment& source, const std::string& path);

/// A small arena in which the player must outlast the pattern.
Level levelOfPattern(const PatternFile& file);

} // namespace gloam
