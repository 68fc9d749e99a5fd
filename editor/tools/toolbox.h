// The canvas's tools and the editing commands, as named actions for the window's bars and menus.
#pragma once

#include "core/level/level.h"

#include <QObject>

#include <functional>
#include <memory>

class QAction;
class QWidget;

namespace gloam {

class Canvas;

/// Each action has a stable objectName ("tool.wall", "edit.copy", "view.fit"), a text, a status tip and its default
/// shortcuts. The lists are in menu order and hold separators. The shortcuts work in the whole window, unless the
/// widget with the focus has its own use for the key, as a text field has for Ctrl+V. Those that cut, delete or
/// arrange the selection work only in the canvas, and in the widgets that they are added to.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Canvas& canvas, QObject* parent = nullptr);
    ~Toolbox() override;

    /// One is checked at a time.
    QList<QAction*> toolActions() const;
    /// Undo and redo (which know about a drag or chain in progress), the clipboard, delete and selecting.
    QList<QAction*> editActions() const;
    /// Rotate, flip, restack, align, distribute, repeat, split, join, unite, subtract and intersect.
    QList<QAction*> arrangeActions() const;
    /// Zoom, grid, snapping, lit or unlit, and the probe light.
    QList<QAction*> viewActions() const;
    /// Null if there is none of that name.
    QAction* action(const QString& name) const;

    /// Makes a slim row with the current tool's options and the grid's size, to go above the canvas.
    QWidget* createOptionsBar(QWidget* parent);
    /// Adds one of the window's actions, such as "Play from here", to the end of the canvas's context menu.
    void addContextAction(QAction* action);

    /// While false, as in a playtest, every action is disabled. Whatever a tool was in the middle of is ended.
    void setEnabled(bool isEnabled);

    /// Ends whatever a tool is in the middle of, as Enter would. Saving does this first.
    void finishGesture();

    /// What the current tool does, and its keys, for the status bar.
    QString hint() const;
    /// The grid's spacing, or 0 while points do not snap to it.
    int snappingGridSize() const;

    /// Adds the objects of `fragment` around `place`, on the current layer, as one undo step, and selects them.
    /// A fragment that has only patterns gets an emitter, for the one that its `name` names or else the first.
    void place(const Fragment& fragment, Vec2 place);
    /// Lets `fragment` follow the pointer until a click places it.
    void startPlacing(const Fragment& fragment);
    /// Lets the user drag out a region, with `prompt` as the hint, and then returns to the tool in use.
    /// `done` gets an empty Box if they cancel.
    void askForRegion(const QString& prompt, std::function<void(Box)> done);

Q_SIGNALS:
    void hintChanged(const QString& hint);
    /// Why something could not be done, as plain text for the status bar.
    void refused(const QString& reason);

private:
    struct Parts;

    void addTools();
    void update();

    std::unique_ptr<Parts> m_parts;
};

} // namespace gloam
