#include "core/authoring/edit/asset_edits.h"
#include "core/authoring/edit/copying.h"
#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/props.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/error.h"
#include "core/level/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/level_mime.h"
#include "editor/tools/commands/commands.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/tools/workbench/picking.h"
#include "editor/ui/action_list.h"
#include "editor/ui/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QUndoStack>

namespace gloam {
namespace {

/// Small enough for each action to hold a copy.
class EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    EditCommands(ActionList& list, ToolHost& host)
        : m_list(list), m_host(host), m_bench(host.bench()), m_document(host.bench().document)
    {
    }

    void addHistory() const
    {
        QUndoStack& stack = m_document.undoStack();
        QAction* undo = m_list.add(
            {"edit.undo", tr("&Undo"), tr("Take back the last change"), {Qt::CTRL | Qt::Key_Z}, "undo"},
            [*this] { m_host.perform([&] { stepBack(); }); },
            [*this, &stack] { return stack.canUndo() || m_host.tool().isBusy(); });
        QAction* redo = add({"edit.redo",
                             tr("&Redo"),
                             tr("Make the change again"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                             "redo"},
                            &EditCommands::redo, [&stack] { return stack.canRedo(); });
        QObject::connect(&stack, &QUndoStack::indexChanged, &m_list, [=, &stack] {
            undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(plainMenuText(stack.undoText())) : tr("&Undo"));
            redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(plainMenuText(stack.redoText())) : tr("&Redo"));
        });
    }

    void addClipboard() const
    {
        const auto hasSelection = [*this] { return !m_document.selection().isEmpty(); };
        add({"edit.cut", tr("Cu&t"), tr("Move the selection to the clipboard"),
             QKeySequence::keyBindings(QKeySequence::Cut), "cut"},
            &EditCommands::cut, hasSelection);
        add({"edit.copy", tr("&Copy"), tr("Copy the selection, with the patterns that it uses"),
             QKeySequence::keyBindings(QKeySequence::Copy), "copy"},
            &EditCommands::copy, hasSelection);
        add({"edit.paste", tr("&Paste"), tr("Paste at the pointer"), QKeySequence::keyBindings(QKeySequence::Paste),
             "paste"},
            &EditCommands::paste);
        add({"edit.paste-in-place",
             tr("Paste &in place"),
             tr("Paste where the objects were copied from"),
             {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
            &EditCommands::pasteInPlace);
        add({"edit.duplicate",
             tr("D&uplicate"),
             tr("Add a copy of the selection beside it"),
             {Qt::CTRL | Qt::Key_D},
             "duplicate"},
            &EditCommands::duplicate, hasSelection);
        add({"edit.delete",
             tr("&Delete"),
             tr("Delete the selection, or the vertex that was clicked"),
             {Qt::Key_Delete, Qt::Key_Backspace},
             "delete"},
            &EditCommands::remove, [*this, hasSelection] { return hasSelection() || m_host.tool().isBusy(); });
        m_list.addSeparator();
        add({"edit.select-all", tr("Select &all"), tr("Select everything that is not hidden or locked"),
             QKeySequence::keyBindings(QKeySequence::SelectAll)},
            &EditCommands::selectAll);
        add({"edit.select-none", tr("Select &none"), tr("Clear the selection"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
            &EditCommands::selectNone, hasSelection);
        add({"edit.select-connected",
             tr("Select c&onnected"),
             tr("Add all the walls that touch the selected ones"),
             {Qt::CTRL | Qt::Key_E}},
            &EditCommands::selectConnected, hasSelection);
    }

private:
    QAction* add(const ActionSpec& spec, void (EditCommands::*command)() const, ActionList::Test isPossible = {}) const
    {
        return m_list.add(spec, [*this, command] { m_host.run([&] { (this->*command)(); }); }, std::move(isPossible));
    }

    void stepBack() const
    {
        if (m_host.tool().isBusy())
            m_host.tool().stepBack();
        else
            m_document.undoStack().undo();
    }

    void redo() const { m_document.undoStack().redo(); }

    void putOnClipboard(const Fragment& objects) const
    {
        QGuiApplication::clipboard()->setMimeData(toMimeData(storedAsLevel(copyOf(objects), m_document.level().size)));
    }

    void copy() const { putOnClipboard(m_document.selectedPart()); }

    void cut() const
    {
        const List<Id> ids = m_bench.editableSelection();
        putOnClipboard(m_document.part(ids));
        m_document.editPart(tr("Cut"), ids, removeObjects);
    }

    Fragment clipboardFragment() const
    {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (const auto image = data ? data->imageData().value<QImage>() : QImage(); !image.isNull()) {
            Level level = m_document.level();
            return propShowing(level, addAsset(level, fromQt(tr("pasted")), encodePicture(image)).name);
        }
        if (!data || !(data->hasFormat(levelMimeType) || data->text().contains('{')))
            throw Error(fromQt(tr("The clipboard holds no objects.")));
        return fromMimeData(*data);
    }

    void paste() const
    {
        const Box visible = m_bench.canvas.visibleBox();
        const Vec2 pointer = m_bench.canvas.pointerPlace();
        m_bench.place(clipboardFragment(), visible.contains(pointer) ? pointer : visible.centre(), tr("Paste"));
    }

    void pasteInPlace() const { m_bench.commit(tr("Paste"), m_bench.draftFragment(clipboardFragment())); }

    void duplicate() const
    {
        Fragment copy = copyOf(m_document.selectedPart());
        transformObjects(copy, translation(Vec2{1, 1} * m_bench.canvas.look().gridSize));
        m_bench.commit(tr("Duplicate"), m_bench.draftFragment(copy));
    }

    void remove() const
    {
        if (!m_document.selection().isEmpty() && !m_host.selectTool().deleteCurrentHandle())
            m_document.editPart(tr("Delete"), m_bench.editableSelection(), removeObjects);
    }

    void selectAll() const { m_document.select(onlyEditable(m_document, idsOf(m_document.level()))); }

    void selectNone() const { m_document.select({}); }

    void selectConnected() const
    {
        const auto isEditable = [&](Id id) { return m_document.isEditable(id); };
        m_document.select(connectedShapes(m_bench.jointWalls(), m_document.selection(), isEditable));
    }

    ActionList& m_list;
    ToolHost& m_host;
    Workbench& m_bench;
    Document& m_document;
};

} // namespace

void addEditCommands(ActionList& list, ToolHost& host)
{
    const EditCommands commands(list, host);
    commands.addHistory();
    list.addSeparator();
    commands.addClipboard();
}

} // namespace gloam
