// What stands behind a GloamFile. It never changes once it is made, so any number of threads may use it.
#pragma once

#include "core/api/gloam.h"
#include "core/base/error.h"
#include "core/geometry/lazy.h"
#include "core/geometry/wall_index.h"
#include "core/level/level.h"

struct GloamFile {
    /// Tells the kind of file by its content. Throws an Error.
    explicit GloamFile(std::string_view bytes);
    /// One level of a pack.
    explicit GloamFile(const gloam::Level& level);

    const GloamContents& contents() const { return m_contents; }
    bool isInPack() const { return m_isInPack; }
    /// Of a pattern file, it is levelOfPattern(). Throws an Error for a pack.
    const gloam::Level& level() const;
    /// Made when the level is first played, and shared by all its worlds.
    const gloam::WallIndex& walls() const;

private:
    void holdLevel(const gloam::Level& level);
    void describe();

    std::optional<gloam::Level> m_level;
    gloam::Lazy<gloam::WallIndex> m_walls;
    std::vector<std::unique_ptr<GloamFile>> m_levels;
    bool m_isInPack = false;

    // The contents point into these.
    std::string m_name;
    std::string m_mainPattern;
    std::string m_warnings;
    std::vector<const char*> m_patternNames;
    std::vector<const GloamFile*> m_levelHandles;
    GloamContents m_contents{};
};
