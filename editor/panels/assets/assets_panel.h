// The Assets dock: a level's sprites and sounds, a preview and the fields of one, and where it is used.
#pragma once

#include "core/authoring/checks/asset_uses.h"
#include "editor/forms/record_form.h"
#include "editor/panels/assets/asset_sources.h"
#include "editor/ui/lazy_refresh.h"

class QLabel;
class QSplitter;
class QStackedWidget;

namespace gloam {

class ActionList;
class AssetList;
class Document;
class SoundView;
class SpriteView;
class Toolbox;
class UseList;

class AssetsPanel : public QWidget {
    Q_OBJECT

public:
    AssetsPanel(Document& document, Toolbox& toolbox);

    /// Adds pictures and sounds as one undo step. A dialog names those that are refused.
    void importFiles(const QStringList& paths);
    /// For files that were dropped on the canvas: each picture also becomes a prop, from `place` on.
    void placeFiles(const QStringList& paths, Vec2 place);
    const AssetSources& sources() const { return m_sources; }

Q_SIGNALS:
    /// If it is an object's, that has been selected and brought into view.
    void useChosen(const gloam::AssetUse& use);
    /// It has something to show that the user just asked for.
    void wantsToBeSeen();
    /// For the status bar, as the panel may be out of sight.
    void reported(const QString& news);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCommands();
    void layOut();
    void addFiles(const QStringList& paths, std::optional<Vec2> place);

    void refresh();
    void showCurrent();
    /// By value, as finishing an edit may change the list that it lies in.
    void turnTo(AssetId asset);
    void say(const QString& text, const char* role = "dim");
    bool hasCurrent() const;
    List<AssetId> unusedAssets() const;

    void run(const std::function<void()>& work);
    void commit(const RecordEdit& edit);
    void rename(const AssetId& asset, const std::string& name);
    void duplicate();
    void replace();
    void remove(const QString& text, const List<AssetId>& assets);
    void activate();

    Document& m_document;
    Toolbox& m_toolbox;
    AssetSources m_sources;
    AssetId m_current;     // the one that the form shows
    List<AssetUse> m_uses; // of all assets

    AssetList* m_list;
    ActionList* m_commands;
    QLabel* m_total;
    QLabel* m_note;
    QStackedWidget* m_previews;
    SpriteView* m_spriteView;
    SoundView* m_soundView;
    QLabel* m_facts;
    RecordForm m_form;
    QLabel* m_usesHeading;
    UseList* m_useList;
    QSplitter* m_columns;
    LazyRefresh m_refresh;
};

} // namespace gloam
