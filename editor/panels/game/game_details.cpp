#include "editor/panels/game/game_details.h"

#include "editor/document/game_document.h"
#include "editor/forms/value_inputs.h"
#include "editor/panels/game/level_order.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"
#include "editor/ui/layouts.h"

#include <QFileInfo>
#include <QPlainTextEdit>

namespace gloam {

GameDetails::GameDetails(GameDocument& game)
    : m_game(game),
      m_form(
          [this](const RecordEdit& edit) { m_game.edit([&](GameFile& edited) { edit.apply(Record::of(edited)); }); }),
      m_scene(new ChoiceBox),
      m_ending(new QPlainTextEdit)
{
    const Field& ending = GameFile::schema().at("ending");
    const Field& scene = GameFile::schema().at("title_scene");
    // The ending may have several lines, so it has a box of its own.
    m_form.setFilter(
        [&ending](const Field& field) { return &field != &ending && field.type != FieldType::Properties; });
    m_scene->setObjectName("titleScene");
    m_scene->setAccessibleName(fieldLabel(scene));
    m_scene->setToolTip(tr("The level that plays behind the menus"));
    m_ending->setObjectName("ending");
    m_ending->setAccessibleName(fieldLabel(ending));
    m_ending->setPlaceholderText(toQt(fieldText(ending.help)));
    m_ending->setTabChangesFocus(true);
    m_ending->setMinimumHeight(3 * fontMetrics().height());
    refresh(); // which makes the form's rows, so that Tab reaches them first
    columnIn(
        this,
        {&m_form, plainLabel(fieldLabel(scene), "dim"), m_scene, plainLabel(fieldLabel(ending), "dim"), {m_ending, 1}},
        {.margins = {2, 2, 2, 2}, .spacing = 4});

    connect(m_scene, &QComboBox::activated, this, &GameDetails::chooseScene);
    connect(m_ending, &QPlainTextEdit::textChanged, this, [this] {
        m_game.edit([this](GameFile& edited) { edited.ending = fromQt(m_ending->toPlainText()); }, "ending");
    });
}

void GameDetails::refresh()
{
    m_form.display({ConstRecord::of(m_game.game())}, {});
    listScenes();
    if (const QString ending = toQt(m_game.game().ending); m_ending->toPlainText() != ending) {
        const QSignalBlocker blocker(m_ending);
        m_ending->setPlainText(ending);
    }
}

void GameDetails::listScenes()
{
    m_scene->clear();
    m_scene->addItem(tr("The first level"), QString());
    for (const std::string& path : m_game.game().files()) {
        QString name = nameInGame(m_game, path);
        if (!m_game.needsFile(path) && !QFileInfo::exists(toQt(path)))
            name = tr("%1 (missing)").arg(name);
        m_scene->addItem(name, toQt(path));
    }
    m_scene->addItem(tr("Another level…"));
    m_scene->setCurrentIndex(int(m_game.game().files().indexOf(m_game.game().titleScene)) + 1);
}

void GameDetails::chooseScene(int index)
{
    if (index + 1 == m_scene->count())
        emit sceneFileRequested();
    else
        m_game.edit([&](GameFile& game) { game.titleScene = fromQt(m_scene->itemData(index).toString()); });
    listScenes();
}

} // namespace gloam
