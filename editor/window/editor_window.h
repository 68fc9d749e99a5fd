// The editor's main window. It only puts the parts together; each part has a file of its own.
#pragma once

#include <QMainWindow>

#include <functional>
#include <memory>

namespace gloam {

class Canvas;
class Document;
class Host;
class Preview;
struct PlaytestStart;

/// Each command is a QAction with an object name, such as "file.save"; its child Commands lists them all.
/// Docks, recent files and shortcuts are kept in the default QSettings, under "editor/".
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with a new level. Call applyTheme() first.
    explicit EditorWindow(Host& host, QWidget* parent = nullptr);
    ~EditorWindow() override;

    /// What `gloam [LEVEL]` does once the window shows. It opens `path`; with none, it opens an example on the first
    /// start and the start page after that. It also offers any work that a crash left behind.
    void start(const QString& path = {});
    /// Opens any supported file, a level in a tab of its own. Tells the user and returns false if that fails.
    bool open(const QString& path);

    /// Writes unsaved work to the recovery files, and remembers the layout. It asks nothing, and the window stays.
    void keepWork();
    /// The current level's own file. Empty if it has none.
    QString levelPath() const;

    // The current tab's.
    Document& document();
    Preview& preview();
    Canvas& canvas();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void connectParts();
    void addPlayCommands();
    void addWindowCommands();
    void openSettings();
    /// `chooseStart` is asked once any edit under way is finished.
    void playtest(const std::function<PlaytestStart()>& chooseStart);
    void playFromHere();
    /// The tabs, the start page or a playtest.
    void showPage(QWidget& page);
    void showTitle();
    void showManual();
    void storeLayout() const;

    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace gloam
