// The pattern editor: a level's patterns, the script of one, and a preview.
#pragma once

#include "editor/panels/scripts/script_panel.h"

namespace gloam {

class PatternPanel : public ScriptPanel {
    Q_OBJECT

public:
    PatternPanel(Document& document, Preview& preview, QWidget* parent = nullptr);

    /// Adds the patterns of a pattern file or of BulletML to the level, and shows them. Failures show in the panel.
    void load(const std::string& path);
    /// Writes the pattern that is shown, with those that it calls.
    void save(const std::string& path);

protected:
    ScriptId scriptId() const override { return {.name = m_name}; }
    std::optional<Pattern> script() const override;
    void store(Level& level, const Pattern& script) const override;
    Record ownerIn(Level& level) const override;
    QString ownerText() const override;

private:
    void addFileCommands();
    void turnToPattern();

    std::string m_name; // of the pattern that is shown
};

} // namespace gloam
