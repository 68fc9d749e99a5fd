// The editing view: the canvas, with its tool bars and docks round it.
#pragma once

#include "editor/ui/action_list.h"

#include <QMainWindow>

#include <map>
#include <optional>

namespace gloam {

class Canvas;
class Commands;
class Document;
class Preview;
class Toolbox;

/// Each tab has one. An arrangement is the docks, their splitters, the grid and the snapping, by their names in the
/// settings; it passes from tab to tab, and from one start to the next.
/// A dock called "outline" has the command "panel.outline".
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    Workspace(Document& document, Preview& preview, const Commands& commands, QWidget& parent);
    ~Workspace() override;

    Document& document() const { return m_document; }
    Preview& preview() const { return m_preview; }
    Canvas& canvas() const { return *m_canvas; }
    Toolbox& toolbox() const { return *m_toolbox; }
    /// Those of the tools, the panels and its own.
    QList<QAction*> commands() const;
    /// One for each dock.
    const QList<QAction*>& panelActions() const { return m_panelActions; }

    /// Commits whatever is half typed or half drawn.
    void finishEditing();
    /// While false, as it is hidden, its commands and dialogs do not work, and its floating docks are off the screen.
    void setEditing(bool isEditing);
    void showPanel(const QString& name);
    /// Brings forward those that a level like this one is built with.
    void showPanelsForNewLevel();
    /// Takes the one panel that all tabs share into its dock, until another workspace does.
    void holdGamePanel(QWidget& panel);

    /// Its tab becomes current. The window's Commands have adopted commands() by now.
    void enter(const QVariantMap& arrangement);
    /// Another tab becomes current. Returns the arrangement.
    QVariantMap leave();
    static QVariantMap storedArrangement();
    void storeArrangement() const;

protected:
    /// An Esc that no panel wants gives the keyboard back to the canvas.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Docks of one place are tabs of each other, in the order of adding.
    enum class Place { Left, UpperRight, LowerRight, Bottom };

    QDockWidget& raisePanel(const QString& name);
    bool hasPhases() const;
    void makeRoomForStage();
    void addPanels();
    void addAssetsPanel();
    void addProblemsPanel();
    void addPanel(const QString& name, const QString& title, Place place, QWidget* panel);
    void addPanelCommands();
    void addToolBars();
    QVariantMap arrangement() const;
    void restoreSnapping(const QVariantMap& arrangement);
    void restoreLayout(const QVariantMap& arrangement);
    void resetLayout();
    void compactLayout();
    void makeRoomFor(QDockWidget* dock);
    void fitBottomTo(QDockWidget* dock);
    void showTitleBars();

    Document& m_document;
    Preview& m_preview;
    const Commands& m_windowCommands;
    ActionList m_commands{*this};
    Canvas* m_canvas;
    Toolbox* m_toolbox;
    QWidget* m_gameHolder = new QWidget;
    std::map<Place, QList<QDockWidget*>> m_docks;
    QList<QAction*> m_panelActions;
    QList<QAction*> m_actionsInPanels;
    QAction* m_arrange = nullptr;
    bool m_wasEntered = false;
    bool m_isBottomTall = false;
    std::optional<int> m_otherBottomHeight;
};

} // namespace gloam
