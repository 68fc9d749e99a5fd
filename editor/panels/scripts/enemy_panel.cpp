#include "editor/panels/scripts/enemy_panel.h"

#include "editor/panels/scripts/library_bar.h"
#include "editor/ui/controls.h"
#include "editor/ui/scroll_pane.h"

#include <QLabel>
#include <QVBoxLayout>

namespace gloam {

EnemyPanel::EnemyPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_library(new LibraryBar(document, Reference::Enemy)),
      m_form([this](const RecordEdit& edit) {
          if (!edit.continues)
              m_document.endMerge();
          if (const std::string name = m_library->current(); !name.empty())
              m_document.editPart(
                  edit.text, {}, [&](Level& level) { edit.apply(Record::of(level.enemies[name])); }, "enemy");
      }),
      m_hint(plainLabel(tr("An enemy type says what an enemy does. A wave, placed on the canvas, says where and when."),
                        "dim"))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 0);
    column->addWidget(m_library);
    column->addWidget(m_hint);
    column->addWidget(new ScrollPane(&m_form), 1);

    connect(m_library, &LibraryBar::currentChanged, this, &EnemyPanel::refresh);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.enemies || change.patterns)
            refresh();
    });
    refresh();
}

void EnemyPanel::refresh()
{
    const Level& level = m_document.level();
    const EnemyType* type = level.enemies.find(m_library->current());
    m_hint->setVisible(level.waves.isEmpty());
    m_form.display(type ? std::vector{ConstRecord::of(*type)} : std::vector<ConstRecord>(), level);
}

} // namespace gloam
