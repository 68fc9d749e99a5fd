#include "editor/panels/objects/maze_dialog.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/schema/validate.h"
#include "editor/document/document.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace gloam {
namespace {

/// The objects that a maze may move, in place of adding its own.
List<Id> idsThatMazeMayMove(const Level& level)
{
    List<Id> ids;
    for (const Token& token : level.tokens)
        ids.append(token.id);
    for (const Light& light : level.lights)
        ids.append(light.id);
    return ids;
}

template <class T> bool movesWhatIsLocked(const Document& document, const List<T>& before, const List<T>& after)
{
    return !std::equal(before.begin(), before.end(), after.begin(),
                       [&](const T& old, const T& now) { return old.at == now.at || document.isEditable(old.id); });
}

} // namespace

MazeDialog::MazeDialog(Document& document, Toolbox& toolbox, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_toolbox(toolbox),
      m_form([this](const RecordEdit& edit) {
          MazeOptions changed = m_options;
          edit.apply(Record::of(changed));
          validate(ConstRecord::of(changed));
          m_options = changed;
          preview();
      }),
      m_status(plainLabel({}, "dim"))
{
    setWindowTitle(tr("Generate a maze"));
    m_form.setFilter([](const Field& field) { return field.type != FieldType::Properties; });
    m_status->setObjectName("status");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("&Add maze"), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("add");
    QPushButton* shuffle = buttons->addButton(tr("A&nother"), QDialogButtonBox::ResetRole);
    shuffle->setAutoDefault(false);
    shuffle->setObjectName("another");
    shuffle->setToolTip(tr("Try another seed"));
    connect(shuffle, &QPushButton::clicked, this, [this] {
        m_form.finishEditing();
        m_options.seed = (m_options.seed + 1) % std::numeric_limits<int>::max();
        preview();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::changed, this, [this] {
        if (m_isDrafting) {
            m_isDrafting = false;
            hide();
        }
    });

    columnIn(this, {&m_form, makePlaceButtons(), {m_status, 1}, buttons});
    m_add->setDefault(true); // once it is in the dialog, which would otherwise choose its own
}

QLayout* MazeDialog::makePlaceButtons()
{
    auto* arena = new QPushButton(tr("Fill the a&rena"));
    auto* region = new QPushButton(tr("&Drag a region…"));
    arena->setObjectName("arena");
    region->setObjectName("region");
    connect(arena, &QPushButton::clicked, this, [this] { fill({}); });
    connect(region, &QPushButton::clicked, this, &MazeDialog::askForRegion);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {arena, region}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    return row;
}

void MazeDialog::start()
{
    m_toolbox.finishGesture();
    fill({});
    if (const QWidget* parent = parentWidget(); parent && !testAttribute(Qt::WA_Moved)) {
        // Over the panels at the side, since in the middle it would hide its own preview.
        adjustSize();
        const QSize room = parent->size() - size();
        move(parent->mapToGlobal(QPoint(room.width(), room.height() / 3)));
    }
    show();
    activateWindow();
}

void MazeDialog::done(int result)
{
    m_form.finishEditing();
    if (m_isDrafting) {
        m_isDrafting = false;
        if (result == Accepted)
            m_document.commitDraft(tr("Generate maze"));
        else
            m_document.dropDraft();
    }
    QDialog::done(result);
}

/// A maze in a part of the level needs ways in and out, and one that fills it needs a player and an exit.
void MazeDialog::fill(const Box& region)
{
    m_region = region;
    m_options.ends = region.isEmpty() ? MazeEnds::Tokens : MazeEnds::Openings;
    preview();
}

void MazeDialog::askForRegion()
{
    reject();
    m_toolbox.askForRegion(tr("Drag out the region for the maze. Esc goes back."), [this](const Box& region) {
        if (region.isEmpty())
            preview();
        else
            fill(region);
        show();
        activateWindow();
    });
}

void MazeDialog::preview()
{
    m_isDrafting = false;
    m_form.display({ConstRecord::of(m_options)}, m_document.level());
    try {
        if (!m_document.isLayerEditable(m_document.currentLayer()))
            throw Error(fromQt(tr("the current layer is hidden or locked")));
        const Box region = m_region.isEmpty() ? m_document.level().arena().grown(-mazeMargin) : m_region;
        m_options.gridSize = m_toolbox.snappingGridSize();
        const Fragment maze = generateMaze(m_options, region);
        m_document.draft(idsThatMazeMayMove(m_document.level()), [&](Level& level) {
            const Level before = level;
            addMaze(level, maze, m_document.currentLayer());
            if (movesWhatIsLocked(m_document, before.tokens, level.tokens) ||
                movesWhatIsLocked(m_document, before.lights, level.lights))
                throw Error(fromQt(tr("it would move the player, the exit or the torch on a hidden or locked layer")));
        });
        m_isDrafting = true;
        m_status->setText(tr("Walls: %L1. The canvas shows the maze.").arg(maze.walls.size()));
    } catch (const Error& error) {
        m_document.dropDraft();
        m_status->setText(tr("No maze: %1.").arg(toQt(error.cause())));
    }
    m_add->setEnabled(m_isDrafting);
}

} // namespace gloam
