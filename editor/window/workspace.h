// The editing view: the canvas, with its tool bars and docks round it.
#pragma once

#include <QMainWindow>

#include <map>
#include <optional>

namespace gloam {

class Canvas;
class Commands;
class Document;
class Preview;
class Toolbox;

/// It is a page inside the window, so it keeps its layout while the start page or a playtest shows in its place.
/// A dock called "outline" has the command "panel.outline".
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    Workspace(Document& document, Preview& preview, Commands& commands);
    ~Workspace() override;

    Document& document() const { return m_document; }
    Preview& preview() const { return m_preview; }
    Canvas& canvas() const { return *m_canvas; }
    Toolbox& toolbox() const { return *m_toolbox; }
    /// One for each dock.
    const QList<QAction*>& panelActions() const { return m_panelActions; }

    /// Commits whatever is half typed or half drawn.
    void finishEditing();

    /// Call it once all commands exist.
    void finishLayout();
    /// The docks, their splitters, the grid and the snapping, for the next start.
    void storeLayout() const;

protected:
    /// An Esc that no panel wants gives the keyboard back to the canvas.
    void keyPressEvent(QKeyEvent* event) override;
    /// The panels' commands are in the window's menus too, so they have to be told when this is disabled.
    void changeEvent(QEvent* event) override;

private:
    /// Docks of one place are tabs of each other, in the order of adding.
    enum class Place { Left, UpperRight, LowerRight, Bottom };

    QDockWidget& raisePanel(const QString& name);
    void makeRoomForStage();
    void addPanels();
    void addProblemsPanel();
    void addPanel(const QString& name, const QString& title, Place place, QWidget* panel);
    void addPanelCommands();
    void addToolBars();
    void restoreSnapping();
    void restoreLayout();
    void showPanel(const QString& name);
    void resetLayout();
    void compactLayout();
    void fitBottomTo(QDockWidget* dock);
    void showTitleBars();

    Document& m_document;
    Preview& m_preview;
    Commands& m_commands;
    Canvas* m_canvas;
    Toolbox* m_toolbox;
    std::map<Place, QList<QDockWidget*>> m_docks;
    QList<QAction*> m_panelActions;
    QList<QAction*> m_actionsInPanels;
    QAction* m_arrange = nullptr;
    bool m_isBottomTall = false;
    std::optional<int> m_otherBottomHeight;
};

} // namespace gloam
