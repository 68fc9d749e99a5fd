#include "editor/panels/import/map_dialog.h"

#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QRadioButton>
#include <QTreeWidget>

#include <numeric>

namespace gloam {
namespace {

enum MapColumn { PartColumn, CountColumn, UseColumn };

/// The id of the button that goes back to the guess. The others have their MapUse.
constexpr int asGuessedId = int(MapUse::Object);

} // namespace

MapDialog::MapDialog(const std::string& path, const ImportOptions& options, QWidget* parent)
    : ImportDialog(path, options, parent), m_tree(new QTreeWidget), m_uses(new QButtonGroup(this))
{
    m_tree->setObjectName("parts");
    m_tree->setAccessibleName(tr("Layers and kinds of object"));
    m_tree->setHeaderLabels({tr("Layer or kind"), tr("Count"), tr("Becomes")});
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setUniformRowHeights(true);
    m_tree->setMinimumWidth(28 * fontMetrics().height());
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(PartColumn, QHeaderView::Stretch);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &MapDialog::showChoice);

    QWidget* uses = makeUseButtons();
    auto* torch = new QCheckBox(tr("Dark, with a &torch for the player"));
    torch->setObjectName("torch");
    torch->setChecked(options.map.hasTorch);
    connect(torch, &QCheckBox::toggled, this, [this](bool hasTorch) {
        this->options().map.hasTorch = hasTorch;
        refresh();
    });

    auto* controls = new QWidget;
    QLabel* legend =
        plainLabel(tr("Solids are hatched, and zones are dashed. Neither is drawn over art in play."), "dim");
    columnIn(controls, {{m_tree, 1}, uses, torch, legend}, {.margins = {}});
    setControls(controls);
    m_tree->setFocus();
    showChoice();
    refresh();
}

QWidget* MapDialog::makeUseButtons()
{
    const std::pair<int, QString> uses[]{{asGuessedId, tr("&Guess")},
                                         {int(MapUse::Solid), tr("&Solid")},
                                         {int(MapUse::Art), tr("&Art")},
                                         {int(MapUse::Zone), tr("&Zone")},
                                         {int(MapUse::LeftOut), tr("&Leave out")}};
    auto* buttons = new QWidget;
    QBoxLayout* row = rowIn(buttons, {}, {.margins = {}});
    for (const auto& [id, text] : uses) {
        auto* button = new QRadioButton(text);
        button->setObjectName(id == asGuessedId ? "guess" : toQt(keywordOf(MapUse(id))));
        m_uses->addButton(button, id);
        row->addWidget(button);
    }
    connect(m_uses, &QButtonGroup::idClicked, this,
            [this](int id) { choose(id == asGuessedId ? std::nullopt : std::optional(MapUse(id))); });
    return buttons;
}

void MapDialog::showResult(const OpenedLevel& opened)
{
    const bool hasSameRows = std::ranges::equal(m_parts, opened.parts, {}, &MapPart::name, &MapPart::name);
    if (!hasSameRows)
        m_tree->clear();
    m_parts = opened.parts;
    if (!hasSameRows)
        makeRows();
    for (QTreeWidgetItem* row : std::as_const(m_rows)) {
        const MapPart& part = partOf(*row);
        QFont font = m_tree->font();
        font.setBold(part.chosen.has_value());
        row->setText(CountColumn, QLocale().toString(qint64(std::reduce(part.guessed.begin(), part.guessed.end()))));
        const QString use = toQt(part.chosen ? labelOf(*part.chosen) : part.guessText());
        // The rows under a layer give the details, and the names need the room.
        row->setText(UseColumn, !part.chosen && part.isMixed() && row->childCount() > 0 ? tr("mixed") : use);
        row->setToolTip(UseColumn, use);
        row->setFont(UseColumn, font);
    }
    showChoice();
}

/// The top layer comes first, as in Tiled.
void MapDialog::makeRows()
{
    m_rows.clear();
    QList<QTreeWidgetItem*> layers;
    for (const MapPart& part : std::as_const(m_parts)) {
        auto* row = new QTreeWidgetItem({toQt(part.kind.empty() ? part.layer : part.kind)});
        row->setData(PartColumn, Qt::UserRole, m_rows.size());
        row->setToolTip(PartColumn, plainToolTip(toQt(part.name())));
        row->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(CountColumn, theme::dimText);
        m_rows.append(row);
        if (part.kind.empty())
            layers.prepend(row);
        else
            layers.first()->addChild(row);
    }
    m_tree->addTopLevelItems(layers);
    m_tree->expandAll();
    m_tree->setCurrentItem(m_tree->topLevelItem(0));
}

const MapPart& MapDialog::partOf(const QTreeWidgetItem& row) const
{
    return m_parts[row.data(PartColumn, Qt::UserRole).toInt()];
}

void MapDialog::choose(std::optional<MapUse> use)
{
    MapChoices& choices = options().map;
    for (const QTreeWidgetItem* row : m_tree->selectedItems()) {
        for (int child = 0; child < row->childCount(); ++child)
            choices.choose(partOf(*row->child(child)).name(), {});
    }
    for (const QTreeWidgetItem* row : m_tree->selectedItems()) {
        if (!use && !partOf(*row).kind.empty()) // the command line can choose for a kind in every layer
            choices.choose(partOf(*row).kind, {});
        choices.choose(partOf(*row).name(), use);
    }
    refresh();
}

void MapDialog::showChoice()
{
    QSet<int> ids;
    for (const QTreeWidgetItem* row : m_tree->selectedItems()) {
        const std::optional<MapUse> use = options().map.chosenFor(partOf(*row));
        ids.insert(use ? int(*use) : asGuessedId);
    }
    m_uses->setExclusive(false); // or one would have to stay checked
    for (QAbstractButton* button : m_uses->buttons()) {
        button->setEnabled(!ids.isEmpty());
        button->setChecked(ids == QSet{m_uses->id(button)});
    }
    m_uses->setExclusive(true);
}

} // namespace gloam
