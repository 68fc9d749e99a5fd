#include "editor/panels/scripts/pattern_panel.h"

#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/files/pattern_file.h"
#include "core/level/references.h"
#include "editor/panels/scripts/library_bar.h"
#include "editor/panels/scripts/pattern_stage.h"
#include "editor/ui/controls.h"

#include <QFileDialog>

namespace gloam {

PatternPanel::PatternPanel(Document& document, Preview& preview, QWidget* parent)
    : ScriptPanel(document, preview, Reference::Pattern, parent)
{
    layOut("patternColumns");
    addFileCommands();
    connect(&library(), &LibraryBar::currentChanged, this, &PatternPanel::turnToPattern);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.patterns || change.assets)
            showScript();
    });
    turnToPattern();
}

void PatternPanel::addFileCommands()
{
    const auto chooseAndLoad = [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Load a pattern"), {}, tr("Patterns and BulletML (*.json *.xml)"));
        if (!path.isEmpty())
            load(fromQt(path));
    };
    const auto chooseAndSave = [this] {
        const std::string path =
            askWhereToSave(*this, tr("Save the pattern"), toQt(m_name + ".json"), tr("Patterns (*.json)"), "json");
        if (!path.empty())
            save(path);
    };
    ActionList& commands = library().commands();
    commands.addSeparator();
    commands.add({.text = tr("Load from a file…"), .iconName = "open"}, chooseAndLoad);
    commands.add({.text = tr("Save to a file…"), .iconName = "save"}, chooseAndSave,
                 [this] { return !m_name.empty(); });
}

void PatternPanel::load(const std::string& path)
{
    const auto add = [&] {
        Warnings warnings;
        Fragment loaded = openPattern(path, warnings).fragment();
        document().editPart(tr("Load a pattern"), {}, [&](Level& level) { adoptDefinitions(level, loaded); });
        library().setCurrent(loaded.emitters.first().pattern);
        say(joined(warnings, "\n"));
    };
    run(add);
}

void PatternPanel::save(const std::string& path)
{
    run([&] { savePattern(m_name, document().level(), path); });
}

std::optional<Pattern> PatternPanel::script() const
{
    const Pattern* pattern = document().level().patterns.find(m_name);
    return pattern ? std::optional(*pattern) : std::nullopt;
}

void PatternPanel::store(Level& level, const Pattern& script) const
{
    level.patterns[m_name] = script;
}

Record PatternPanel::ownerIn(Level& level) const
{
    return Record::of(level.patterns[m_name]);
}

QString PatternPanel::ownerText() const
{
    const QString names = toQt(joined(document().level().patterns.value(m_name).params.keys(), ", "));
    return names.isEmpty() ? tr("Parameters") : tr("Parameters: %1").arg(names);
}

void PatternPanel::turnToPattern()
{
    finishEditing();
    m_name = library().current();
    stage().setSubject({Reference::Pattern, m_name});
    turnToScript();
}

} // namespace gloam
