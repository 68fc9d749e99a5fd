#include "editor/panels/scripts/pattern_panel.h"

#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/files/pattern_file.h"
#include "core/level/references.h"
#include "editor/forms/field_row.h"
#include "editor/forms/formula_limits.h"
#include "editor/panels/scripts/library_bar.h"
#include "editor/panels/scripts/pattern_stage.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/ui/controls.h"
#include "editor/ui/scroll_pane.h"

#include <QFileDialog>
#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace gloam {

PatternPanel::PatternPanel(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_library(new LibraryBar(document, Reference::Pattern)),
      m_tree(new StepTree(Reference::Pattern,
                          [this](const QString& text, const auto& change) {
                              say({});
                              return attempt([&] { edit(text, change); }, sayError());
                          })),
      m_form([this](const RecordEdit& change) {
          if (!change.continues)
              m_document.endMerge();
          edit(change.text, [&](Pattern& pattern) { change.apply(recordAt(pattern, m_path)); }, "step");
      }),
      m_stage(new PatternStage(document, preview)),
      m_message(plainLabel({}, "error"))
{
    m_form.setShortfall([this](const Field& field, const Value& value) {
        const Patterns& patterns = m_document.level().patterns;
        Pattern changed = patterns.value(m_name);
        const Record record = recordAt(changed, m_path);
        fieldLike(field, record).set(record, value);
        return shortfallOfPattern(changed, patterns);
    });
    auto* splitter = new QSplitter;
    splitter->setObjectName("patternColumns");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeTreeColumn());
    splitter->addWidget(new ScrollPane(&m_form));
    splitter->widget(1)->setMinimumWidth(13 * fontMetrics().height());
    splitter->addWidget(m_stage);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addWidget(splitter);
    addFileCommands();
    resetColumns();

    connect(m_library, &LibraryBar::currentChanged, this, [this] {
        m_name = m_library->current();
        m_path.clear();
        showPattern();
        m_tree->setCurrentPath({});
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &PatternPanel::showStep);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.patterns)
            showPattern();
    });
    m_name = m_library->current();
    showPattern();
}

void PatternPanel::resetColumns()
{
    findChild<QSplitter*>()->setSizes({3000, 2800, 4200});
}

QWidget* PatternPanel::makeTreeColumn()
{
    m_message->setObjectName("message");

    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_library);
    column->addWidget(m_tree, 1);
    column->addWidget(m_message);
    column->addLayout(m_tree->makeButtons());
    return widget;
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
    ActionList& commands = m_library->commands();
    commands.addSeparator();
    commands.add({.text = tr("Load from a file…"), .iconName = "open"}, chooseAndLoad);
    commands.add({.text = tr("Save to a file…"), .iconName = "save"}, chooseAndSave,
                 [this] { return !m_name.empty(); });
}

void PatternPanel::load(const std::string& path)
{
    const auto add = [&] {
        Warnings warnings;
        const PatternFile file = openPattern(path, warnings);
        std::string name;
        m_document.editPart(tr("Load a pattern"), {},
                            [&](Level& level) { name = addPattern(level, file.main, file.patterns); });
        m_library->setCurrent(name);
        say(joined(warnings, "\n"));
    };
    attempt(add, sayError());
}

void PatternPanel::save(const std::string& path)
{
    say({});
    attempt([&] { savePattern(m_name, m_document.level().patterns, path); }, sayError());
}

void PatternPanel::edit(const QString& text, const std::function<void(Pattern&)>& change, const QString& mergeKey)
{
    if (m_document.level().patterns.contains(m_name))
        m_document.editPart(text, {}, [&](Level& level) { change(level.patterns[m_name]); }, mergeKey);
}

OnError PatternPanel::sayError()
{
    return [this](const Error& error) { say(error.file().empty() ? error.cause() : error.message()); };
}

void PatternPanel::say(const std::string& message)
{
    m_message->setText(toQt(message));
    m_message->setVisible(!message.empty());
}

void PatternPanel::showPattern()
{
    const bool exists = m_document.level().patterns.contains(m_name);
    m_tree->setEnabled(exists);
    m_form.setVisible(exists);
    m_tree->display(m_document.level().patterns.value(m_name));
    m_stage->setPattern(m_name);
    say({});
    showStep();
}

void PatternPanel::showStep()
{
    m_path = m_tree->currentPath();
    const Pattern pattern = m_document.level().patterns.value(m_name);
    m_form.display({recordAt(pattern, m_path)}, m_document.level());
}

} // namespace gloam
