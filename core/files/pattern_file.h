// A pattern in a file of its own, with the patterns that it calls. Each function throws Error on failure.
#pragma once

#include "core/files/record_file.h"
#include "core/level/level.h"

namespace gloam {

constexpr FileKind patternFileKind{"gloam-pattern"};

/// {"format": "gloam-pattern", "version": 2, "main": "flower", "patterns": {"flower": {...}}}
struct PatternFile {
    std::string main; // the key in `patterns` of the one that runs
    Patterns patterns;
    Properties properties;

    void check() const;
    static const Schema& schema();
    friend bool operator==(const PatternFile&, const PatternFile&) = default;
};

/// Reads Gloam's format only.
PatternFile patternFromJson(std::string_view bytes, Warnings& warnings);

/// Saves the pattern `name`, and those of `patterns` that it calls, directly or not.
void savePattern(const std::string& name, const Patterns& patterns, const std::string& path);

/// A small arena in which the player must outlast the pattern.
Level levelOfPattern(const PatternFile& file);

} // namespace gloam
