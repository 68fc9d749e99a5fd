#include "editor/panels/assets/assets_panel.h"

#include "core/authoring/edit/props.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/level/references.h"
#include "editor/document/document.h"
#include "editor/panels/assets/asset_list.h"
#include "editor/panels/assets/sound_view.h"
#include "editor/panels/assets/sprite_view.h"
#include "editor/panels/assets/use_list.h"
#include "editor/tools/toolbox.h"
#include "editor/tools/workbench/asset_files.h"
#include "editor/ui/action_list.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/scroll_pane.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyle>
#include <QToolButton>

#include <set>

namespace gloam {
namespace {

QStringList assetFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && isAssetFile(url.toLocalFile()))
            paths.append(url.toLocalFile());
    }
    return paths;
}

QString dataSizeText(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, bytes % (1 << 20) == 0 ? 0 : 1);
}

/// `asset` must be there.
template <class AnyRecord, class AnyLevel> AnyRecord recordOfAsset(AnyLevel& level, const AssetId& asset)
{
    return withAssets(level, asset.kind, [&](auto& assets) {
        if constexpr (std::is_const_v<AnyLevel>)
            return AnyRecord::of(*assets.find(asset.name));
        else
            return AnyRecord::of(assets[asset.name]);
    });
}

} // namespace

AssetsPanel::AssetsPanel(Document& document, Toolbox& toolbox)
    : m_document(document),
      m_toolbox(toolbox),
      m_sources(document),
      m_list(new AssetList(document)),
      m_commands(new ActionList(*m_list, ActionList::Scope::Widget)),
      m_total(plainLabel({}, "dim")),
      m_note(plainLabel({})),
      m_previews(new QStackedWidget),
      m_spriteView(new SpriteView([this](const RecordEdit& edit) { run([&] { commit(edit); }); })),
      m_soundView(new SoundView([this](const RecordEdit& edit) { run([&] { commit(edit); }); },
                                [this](const Error& error) { say(toQt(error.message()), "error"); })),
      m_facts(plainLabel({}, "dim")),
      m_form([this](const RecordEdit& edit) { commit(edit); }),
      m_usesHeading(plainLabel({}, "heading")),
      m_useList(new UseList(document)),
      m_columns(new QSplitter),
      m_refresh(*this, [this] { refresh(); })
{
    setAcceptDrops(true);
    setFocusProxy(m_list);
    addCommands();
    layOut();

    connect(&document, &Document::changed, &m_refresh, &LazyRefresh::request);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.assets && m_note->property("role") != "error") // what it tells of may have been undone
            say({});
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this] { turnTo(m_list->current()); });
    connect(m_list, &QListWidget::itemActivated, this, &AssetsPanel::activate);
    connect(m_list, &AssetList::renamed, this, &AssetsPanel::rename);
    connect(m_useList, &UseList::chosen, this, [this](const AssetUse& use) {
        if (use.ownerKind == Reference::None)
            m_document.select({use.object});
        if (use.object != noId && !m_document.isShown(use.object))
            return say(tr("It is on a hidden layer."));
        if (use.object != noId)
            m_toolbox.action("view.selection")->trigger();
        emit useChosen(use);
    });
    connect(&m_sources, &AssetSources::reloaded, this, [this](const QStringList& fileNames) {
        const QString text = fileNames.size() == 1 ? tr("“%1” was reloaded.").arg(fileNames.first())
                                                   : tr("These files were reloaded: %1").arg(fileNames.join(", "));
        say(text);
        emit reported(text);
    });
    connect(&m_sources, &AssetSources::failed, this, [this](const QString& reason) {
        say(reason, "error");
        emit reported(reason);
    });
}

void AssetsPanel::addCommands()
{
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& command, ActionList::Test isPossible) {
        const auto perform = [this, command] {
            m_form.finishEditing();
            m_refresh.flush();
            run(command);
        };
        m_commands->add(spec, perform, std::move(isPossible));
    };
    const auto hasAny = [this] { return hasCurrent(); };
    const auto hasSprite = [this] { return hasCurrent() && m_current.kind == Reference::Sprite; };
    const auto file = [this] { return fileOf(m_document.level(), m_current); };

    add({.text = tr("Import…"), .shortcuts = {Qt::Key_Insert}, .iconName = "add"},
        [this] { importFiles(askForAssetFiles(*window())); }, {});
    add(
        {.text = tr("Rename"), .shortcuts = {Qt::Key_F2}, .iconName = "rename"},
        [this] { m_list->editItem(m_list->currentItem()); }, hasAny);
    add(
        {.text = tr("Duplicate"), .shortcuts = {Qt::CTRL | Qt::Key_D}, .iconName = "duplicate"},
        [this] { duplicate(); }, hasAny);
    add({.text = tr("Replace with a file…"), .iconName = "open"}, [this] { replace(); }, hasAny);
    add(
        {.text = tr("Remove"), .shortcuts = {Qt::Key_Delete}, .iconName = "delete"},
        [this] { remove(tr("Remove %1").arg(toQt(m_current.name)), {m_current}); }, hasAny);
    m_commands->addSeparator();
    add({.text = tr("Place as a prop"), .iconName = "prop"}, [this] { activate(); }, hasSprite);
    add(
        {.text = tr("Use as the backdrop"), .iconName = "image"},
        [=, this] {
            m_document.editPart(tr("Set backdrop"), {},
                                [&](Level& level) { level.backdrop = std::get<Picture>(file()); });
        },
        hasSprite);
    add(
        {.text = tr("Stop watching its file")},
        [=, this] {
            m_sources.forgetSourceOf(file());
            showCurrent();
        },
        [=, this] { return hasCurrent() && !m_sources.sourceOf(file()).isEmpty(); });
    add(
        {.text = tr("Remove all unused")}, [this] { remove(tr("Remove all unused"), unusedAssets()); },
        [this] { return !unusedAssets().isEmpty(); });
}

void AssetsPanel::layOut()
{
    constexpr LayoutGaps tight{.margins = {}, .spacing = 2};
    const auto addColumn = [&](std::initializer_list<LayoutCell> cells) {
        auto* column = new QWidget;
        columnIn(column, cells, tight);
        m_columns->addWidget(column);
    };
    auto* menu = new QMenu(this);
    menu->addActions(m_list->actions());
    QToolButton* more = iconButton("more", tr("More commands"), [] {});
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    QBoxLayout* buttons = buttonRowFor(*m_list);
    buttons->insertWidget(buttons->count() - 1, more);
    buttons->addWidget(m_total);

    m_total->setObjectName("total");
    m_total->setWordWrap(false);
    m_total->setToolTip(plainToolTip(tr("The size of all the level’s sprites and sounds, and the limit on that")));
    m_note->setObjectName("note");
    m_note->hide();
    m_facts->setObjectName("facts");
    m_facts->setWordWrap(false);
    m_facts->setMargin(4);
    m_facts->setAlignment(Qt::AlignCenter);
    m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_previews->addWidget(m_spriteView);
    m_previews->addWidget(m_soundView);
    m_form.setContentsMargins(4, 0, 4, 0);
    auto* formPane = new ScrollPane(&m_form);
    formPane->setMinimumWidth(14 * fontMetrics().height());

    addColumn({{m_list, 1}, m_note, buttons});
    addColumn({{m_previews, 1}, m_facts});
    addColumn({formPane});
    addColumn({m_usesHeading, {m_useList, 1}});
    m_columns->setObjectName("assetColumns");
    m_columns->setChildrenCollapsible(false);
    m_columns->setSizes({3200, 2300, 2600, 1900});
    columnIn(this, {m_columns}, {.margins = {6, 4, 6, 4}});
}

void AssetsPanel::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!assetFilesIn(*event->mimeData()).isEmpty());
}

void AssetsPanel::dropEvent(QDropEvent* event)
{
    QStringList paths; // the others too, so that each is refused by name
    for (const QUrl& url : event->mimeData()->urls())
        paths.append(url.toDisplayString(QUrl::PreferLocalFile));
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that no dialog holds up the program that the files came from.
    QMetaObject::invokeMethod(this, [this, paths] { importFiles(paths); }, Qt::QueuedConnection);
}

void AssetsPanel::importFiles(const QStringList& paths)
{
    addFiles(paths, {});
}

void AssetsPanel::placeFiles(const QStringList& paths, Vec2 place)
{
    addFiles(paths, place);
}

void AssetsPanel::addFiles(const QStringList& paths, std::optional<Vec2> place)
{
    QStringList refusals;
    const auto refuse = [&](const Error& error) { refusals.append(toQt(error.message())); };
    List<ImportedFile> files;
    for (const QString& path : paths) {
        bool isCancelled = false;
        const auto read = [&] {
            const std::optional<ImportedFile> file = importFile(*window(), path, Reference::None);
            isCancelled = !file;
            if (file)
                files.append(*file);
        };
        if (attempt(read, refuse) && isCancelled)
            return;
    }

    Level grown = m_document.part({});
    grown.props = m_document.level().props; // for the new ones to lie on
    Fragment props;
    AssetId last;
    for (const ImportedFile& file : std::as_const(files)) {
        if (!attempt([&] { last = file.addTo(grown); }, refuse) || !place || last.kind != Reference::Sprite)
            continue;
        Fragment next = propShowing(grown, last.name);
        if (const Box row = extentOf(props); !row.isEmpty())
            transformObjects(next, translation({row.max.x - extentOf(next).min.x, 0}));
        props.props += next.props;
        props.sprites = grown.sprites;
    }
    if (last.kind != Reference::None) {
        if (place && !props.props.isEmpty()) {
            props.sounds = grown.sounds;
            m_toolbox.place(props, *place);
        } else {
            const QString text = files.size() == 1 ? files.first().undoText() : tr("Import files");
            const auto add = [&](Level& level) {
                level.sprites = grown.sprites;
                level.sounds = grown.sounds;
            };
            attempt([&] { m_document.editPart(text, {}, add); }, refuse);
            emit wantsToBeSeen();
        }
        m_sources.follow();
        turnTo(last);
    }
    if (!refusals.isEmpty())
        showInDialog(*window(), tr("The file could not be added."))(Error(fromQt(refusals.join('\n'))));
}

bool AssetsPanel::hasCurrent() const
{
    return m_current.kind != Reference::None && withAssets(m_document.level(), m_current.kind, [&](const auto& all) {
               return all.contains(m_current.name);
           });
}

List<AssetId> AssetsPanel::unusedAssets() const
{
    std::set<std::pair<Reference, std::string_view>> used;
    for (const AssetUse& use : m_uses)
        used.emplace(use.kind, use.name);
    List<AssetId> assets = assetsOf(m_document.level());
    assets.removeIf([&](const AssetId& asset) { return used.contains({asset.kind, asset.name}); });
    return assets;
}

void AssetsPanel::refresh()
{
    const Level& level = m_document.level();
    m_uses = assetUsesIn(level);
    m_list->display(m_current, unusedAssets());
    m_current = m_list->current();
    m_total->setText(tr("%1 of %2").arg(dataSizeText(assetBytesOf(level)), dataSizeText(limits::assetBytes)));
    showCurrent();
}

void AssetsPanel::showCurrent()
{
    m_commands->update();
    for (int column = 1; column < m_columns->count(); ++column)
        m_columns->widget(column)->setVisible(hasCurrent());
    const Level& level = m_document.level();
    if (!hasCurrent())
        return m_form.display({}, level);
    m_form.display({recordOfAsset<ConstRecord>(level, m_current)}, level);

    const AssetFile file = fileOf(level, m_current);
    QStringList facts{dataSizeText(std::ssize(bytesOf(file)))};
    if (const Picture* picture = std::get_if<Picture>(&file)) {
        m_spriteView->display(level.sprites.value(m_current.name));
        m_previews->setCurrentWidget(m_spriteView);
        facts.prepend(QString("%1 × %2").arg(picture->size().width).arg(picture->size().height));
    } else {
        m_soundView->display(level.sounds.value(m_current.name));
        m_previews->setCurrentWidget(m_soundView);
    }
    const QString source = m_sources.sourceOf(file);
    if (!source.isEmpty())
        facts.append(QFileInfo(source).fileName());
    m_facts->setText(facts.join(" · "));
    m_facts->setToolTip(source.isEmpty()
                            ? QString()
                            : plainToolTip(tr("It reloads when %1 changes.").arg(QDir::toNativeSeparators(source))));

    List<AssetUse> uses = m_uses;
    uses.removeIf([&](const AssetUse& use) { return AssetId{use.kind, use.name} != m_current; });
    m_usesHeading->setText(uses.isEmpty() ? tr("Not used") : tr("Used by (%L1)").arg(uses.size()));
    m_useList->display(uses);
}

void AssetsPanel::turnTo(AssetId asset)
{
    m_form.finishEditing();
    m_document.endMerge();
    say({});
    m_current = std::move(asset);
    m_refresh.request();
    m_refresh.flush();
}

void AssetsPanel::say(const QString& text, const char* role)
{
    m_note->setText(text);
    m_note->setProperty("role", role);
    m_note->style()->polish(m_note);
    m_note->setVisible(!text.isEmpty());
}

void AssetsPanel::run(const std::function<void()>& work)
{
    say({});
    attempt(work,
            [this](const Error& error) { say(toQt(error.file().empty() ? error.cause() : error.message()), "error"); });
}

void AssetsPanel::commit(const RecordEdit& edit)
{
    if (!hasCurrent() || m_document.isChanging())
        return;
    if (!edit.continues)
        m_document.endMerge();
    m_document.editPart(
        edit.text, {}, [&](Level& level) { edit.apply(recordOfAsset<Record>(level, m_current)); }, "asset field");
    showCurrent();
}

void AssetsPanel::rename(const AssetId& asset, const std::string& name)
{
    run([&] {
        m_document.edit(tr("Rename %1").arg(toQt(asset.name)),
                        [&](Level& level) { gloam::rename(level, asset.kind, asset.name, name); });
        if (m_current == asset)
            m_current.name = name;
    });
    m_refresh.request();
}

void AssetsPanel::duplicate()
{
    const AssetId copy{m_current.kind, freeName(m_current.name, namesDefined(m_document.level(), m_current.kind))};
    m_document.editPart(tr("Duplicate %1").arg(toQt(m_current.name)), {}, [&](Level& level) {
        withAssets(level, copy.kind, [&](auto& assets) { assets[copy.name] = assets.value(m_current.name); });
    });
    turnTo(copy);
}

void AssetsPanel::replace()
{
    const QString path = askForAssetFile(*window(), m_current.kind);
    const std::optional<ImportedFile> imported =
        path.isEmpty() ? std::nullopt : importFile(*window(), path, m_current.kind);
    if (!imported)
        return;
    try {
        m_document.editPart(tr("Replace %1").arg(toQt(m_current.name)), {},
                            [&](Level& level) { replaceFile(level, m_current, imported->file); });
    } catch (const Error& error) {
        throw error.inFile(fromQt(path));
    }
    setSourceOfContent(contentHashOf(imported->file), QFileInfo(path).absoluteFilePath()); // even if it is a copy
    m_sources.follow();
    turnTo(m_current);
}

void AssetsPanel::remove(const QString& text, const List<AssetId>& assets)
{
    const auto useCount = std::ranges::count_if(
        std::as_const(m_uses), [&](const AssetUse& use) { return assets.contains(AssetId{use.kind, use.name}); });
    m_document.edit(text, [&](Level& level) {
        for (const AssetId& asset : assets)
            removeAsset(level, asset.kind, asset.name);
    });
    m_refresh.flush();
    if (useCount > 0)
        say(tr("Its uses went with it: %L1. Undo brings them back.").arg(useCount));
}

/// A sprite follows the pointer until a click places it, and a sound is heard.
void AssetsPanel::activate()
{
    if (hasCurrent() && m_current.kind == Reference::Sprite)
        m_toolbox.startPlacing(propShowing(m_document.level(), m_current.name));
    else if (hasCurrent())
        m_soundView->toggleListening();
}

} // namespace gloam
