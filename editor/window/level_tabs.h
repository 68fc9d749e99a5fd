// The levels that are open, one to a tab.
#pragma once

#include "core/files/presets.h"
#include "editor/document/autosave.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/window/notices.h"
#include "editor/window/playtester.h"
#include "editor/window/workspace.h"

#include <QStackedWidget>
#include <QTabBar>

namespace gloam {

/// A level with a canvas, tools and panels of its own, so that nothing meant for it can reach another.
struct LevelTab : QWidget {
    /// It is built inside `parent`, since Qt styles each widget anew whenever one above it is given a parent.
    LevelTab(Host& host, Commands& commands, QWidget& parent);

    /// Drops its level for the one that it began with, which is far quicker than building another tab.
    void clear();

    // Each may refer to those above it, and so is destroyed before them.
    Document document{starterLevel()};
    Preview preview{document};
    DocumentFile file{document};
    Autosave autosave{document, file};
    Playtester playtester;
    Notices notices;
    Workspace workspace;
};

/// There is always a current tab, once start() has been called. The bar shows while there are several.
class LevelTabs : public QWidget {
    Q_OBJECT

public:
    /// Adds "tab.next" and "tab.previous".
    LevelTabs(Host& host, Commands& commands);
    ~LevelTabs() override;

    /// Call it once the window's commands exist.
    void start() { m_placeholder = &add(); }

    LevelTab& current() const { return *m_current; }
    /// From left to right.
    const QList<LevelTab*>& all() const { return m_tabs; }
    /// The one whose level came from `path`, or null.
    LevelTab* find(const std::string& path) const;

    /// Commits what is half done in the tab that is left. The panels keep their places.
    void setCurrent(LevelTab& tab);
    /// Whether there is only the tab that nobody asked for or touched.
    bool isBlank() const;
    /// Makes a tab current whose level can be replaced: that one, or else a new one.
    LevelTab& takeBlank();
    /// It asks nothing. The last tab stays, and is blank again.
    void remove(LevelTab& tab);

Q_SIGNALS:
    /// Before it becomes current.
    void added(gloam::LevelTab& tab);
    void currentChanged();
    /// A tab has come or gone, or has another origin or modified mark.
    void stateChanged();
    void closeRequested(gloam::LevelTab& tab);
    /// The last tab was removed.
    void emptied();

protected:
    bool eventFilter(QObject* bar, QEvent* event) override;

private:
    LevelTab& add();
    void step(int by);
    void showState();

    Host& m_host;
    Commands& m_commands;
    QTabBar m_bar;
    QStackedWidget m_pages;
    QList<LevelTab*> m_tabs;
    LevelTab* m_current = nullptr;
    LevelTab* m_placeholder = nullptr;
};

} // namespace gloam
