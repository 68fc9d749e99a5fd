#include "editor/window/start_page.h"

#include "core/authoring/publish/shipped_games.h"
#include "core/authoring/qt/conversions.h"
#include "core/files/level_file.h"
#include "core/render/thumbnail.h"
#include "editor/document/document_file.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/scroll_pane.h"
#include "editor/ui/theme.h"
#include "editor/window/commands/commands.h"
#include "editor/window/recent_files.h"
#include "editor/window/template_list.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace gloam {
namespace {

constexpr QSize exampleSize{216, 135};

QLayout* makeStartTitle()
{
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/gloam.png").pixmap({48, 48}, logo->devicePixelRatio()));
    QLabel* name = plainLabel("Gloam");
    name->setStyleSheet("font-size: 30px; font-weight: 300");
    return rowOf({logo, {name, 1}}, {.spacing = 12});
}

} // namespace

StartPage::StartPage(Commands& commands) : m_recent(makeList("recent")), m_examples(makeList("examples"))
{
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_examples->setViewMode(QListView::IconMode);
    m_examples->setMovement(QListView::Static);
    m_examples->setResizeMode(QListView::Adjust);
    m_examples->setIconSize(exampleSize);
    m_examples->setGridSize(exampleSize + QSize(20, fontMetrics().height() + 28));
    setFocusProxy(m_examples);

    auto* templates = new TemplateList(exampleSize);
    connect(templates, &TemplateList::chosen, this, &StartPage::templateChosen);

    auto* examples = new QVBoxLayout;
    examples->addSpacing(16);
    examples->addWidget(plainLabel(tr("Start from a template"), "heading"));
    examples->addWidget(templates);
    examples->addWidget(plainLabel(tr("Examples"), "heading"));
    examples->addWidget(m_examples);
    auto* page = new QWidget;
    rowIn(page, {makeSidebar(commands), {examples, 1}}, {.margins = {40, 32, 16, 16}, .spacing = 40});
    examples->setSpacing(8);
    columnIn(this, {new ScrollPane(page, ScrollPane::Below::LeastHeight)}, {.margins = {}});
}

QWidget* StartPage::makeSidebar(Commands& commands)
{
    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(fontMetrics().height() * 18);
    QBoxLayout* layout = columnIn(
        sidebar, {makeStartTitle(), plainLabel(tr("Draw a maze, light it, fill it with bullets, and play."), "dim")},
        {.margins = {}});
    layout->addSpacing(16);
    for (QAction* action : commands.list({"file.new", "game.new", "file.open", "game.campaign", "play.game"})) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({32, 20}); // the width leaves a gap before the text
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->addWidget(button);
    }
    layout->addSpacing(16);
    layout->addWidget(plainLabel(tr("Recent files"), "heading"));
    layout->addWidget(m_recent, 1);
    return sidebar;
}

QListWidget* StartPage::makeList(const char* name)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setProperty("role", "links");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible() && item->flags() & Qt::ItemIsEnabled)
            emit chosen(item->data(Qt::UserRole).toString());
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);
    return list;
}

void StartPage::showEvent(QShowEvent*)
{
    m_recent->clear();
    for (const QString& path : recentFiles()) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName(), m_recent);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        item->setData(Qt::UserRole, path);
    }
    if (m_recent->count() == 0)
        (new QListWidgetItem(tr("None yet"), m_recent))->setFlags(Qt::NoItemFlags);
    if (!m_hasExamples) {
        m_hasExamples = true;
        loadExamples(shippedGames().mid(1) + shippedLevels());
    }
}

void StartPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit left();
    else
        event->ignore();
}

void StartPage::loadExamples(const Strings& paths)
{
    if (paths.isEmpty())
        return;
    const auto load = [path = paths.first(), size = exampleSize * devicePixelRatio()](Progress& progress) {
        if (shippedGames().contains(path)) {
            const GameCover cover = coverOfGame(path, fromQt(size), progress);
            return Example{toQt(path), tr("Game: %1").arg(toQt(cover.title)), toQt(cover.tagline), toQt(cover.picture)};
        }
        const LoadedLevel loaded = loadLevel(path);
        const Level& level = loaded.level;
        const Image picture = thumbnailOf(unfolded(level, loaded.walls, &progress), fromQt(size));
        return Example{toQt(path), toQt(shownText(level.name, path)), toQt(shownText(level.description, path)),
                       toQt(picture)};
    };
    const auto add = [this, paths](const Example& example) {
        addExample(example);
        loadExamples(paths.mid(1));
    };
    m_loading.start(load, add, [this, paths](const Error&) { loadExamples(paths.mid(1)); });
}

void StartPage::addExample(const Example& example)
{
    auto* item = new QListWidgetItem(thumbnailIcon(example.picture, *this), example.name, m_examples);
    item->setToolTip(plainToolTip(example.description));
    item->setStatusTip(example.description);
    item->setData(Qt::UserRole, example.path);
}

} // namespace gloam
