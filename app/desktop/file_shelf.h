// The levels on this computer, for the game's level select.
#pragma once

#include "app/game/host/host.h"
#include "app/game/level_library.h"

namespace gloam {

class FileShelf : public host::Shelf {
public:
    /// `choose` asks the user for a file.
    explicit FileShelf(std::function<void()> choose);

    Strings extras() const override { return m_extras; }
    Strings recentLevels() const override;
    void chooseLevel() override { m_choose(); }
    Level open(const std::string& path) const override;
    bool holdsGame(const std::string& path) const override;
    std::int64_t modifiedTime(const std::string& path) const override;
    std::string shownPath(const std::string& path) const override;

private:
    std::function<void()> m_choose;
    Strings m_extras;
};

} // namespace gloam
