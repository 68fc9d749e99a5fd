// The row in which a sprite or a sound is chosen, or imported.
#include "core/authoring/qt/conversions.h"
#include "core/level/references.h"
#include "editor/canvas/sprite_pictures.h"
#include "editor/forms/field_row.h"
#include "editor/forms/record_form.h"
#include "editor/forms/value_inputs.h"
#include "editor/tools/workbench/asset_files.h"
#include "editor/tools/workbench/workbench.h"
#include "editor/ui/attempt.h"
#include "editor/ui/theme.h"

#include <QCoreApplication>

namespace gloam {
namespace {

class AssetRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(AssetRow)

public:
    explicit AssetRow(const Setup& setup) : FieldRow(setup)
    {
        addControl(m_box);
        m_box->setPlaceholderText(placeholder({}));
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            m_box->setCurrentIndex(m_shownIndex);
            if (index == m_names.size())
                importAsset();
            else if (choose(m_names.value(index), changeText(field())))
                m_box->setCurrentIndex(m_shownIndex = index);
        });
    }

    void display(const FieldColumn& column) override
    {
        const std::optional<Value> shared = column.shared();
        const auto name = valueAs<std::string>(shared);
        const Strings defined = withAssets(column.level, field().reference, [](const auto& all) { return all.keys(); });
        const Strings names = withoutRepeats(Strings{""} + defined + Strings{name});
        const bool isStale = names != m_names || m_assets.sprites != column.level.sprites || defined != m_defined;
        m_names = names;
        m_defined = defined;
        m_tokens = column.level.tokens;
        m_assets.sprites = column.level.sprites;
        m_assets.sounds = column.level.sounds;
        if (isStale)
            fill(column.records.front().as<EventSounds>() ? tr("Built in") : tr("None"));
        m_shownIndex = shared ? int(names.indexOf(name)) : -1;
        m_box->setCurrentIndex(m_shownIndex);
    }

private:
    void fill(const QString& noneText)
    {
        m_box->clear();
        m_box->addItem(noneText);
        for (const std::string& name : m_names.mid(1)) {
            if (!m_defined.contains(name))
                m_box->addItem(icon("warning", theme::warning), tr("%1 (missing)").arg(toQt(name)));
            else if (field().reference == Reference::Sprite)
                m_box->addItem(iconOf(m_assets.sprites.value(name)), toQt(name));
            else
                m_box->addItem(icon("sound"), toQt(name));
        }
        m_box->addItem(icon("add"), tr("Import…"));
    }

    bool choose(const std::string& name, const QString& undoText, const ImportedFile* imported = nullptr)
    {
        const auto prepare = [&](Level& level) {
            if (imported)
                imported->addTo(level);
            if (&field() == &Step::schema().at("sprite"))
                guessFacing(level, name);
        };
        return submit({.text = undoText,
                       .apply = [&](Record record) { setAsDesigner(fieldLike(field(), record), record, name); },
                       .addAssets = prepare});
    }

    /// A long bullet would fly sideways. A sprite that is worn already is left as its wearers have it.
    void guessFacing(Level& level, const std::string& name) const
    {
        const Sprite* sprite = std::as_const(level.sprites).find(name);
        if (!sprite || sprite->facing || std::ranges::find(m_tokens, name, &Token::sprite) != m_tokens.end())
            return;
        const Size cell = sprite->cellSize();
        const bool isLong = 2 * std::max(cell.width, cell.height) >= 3 * std::min(cell.width, cell.height);
        if (isLong && !namesUsed(ConstRecord::of(level), Reference::Sprite).contains(name))
            level.sprites[name].facing = cell.width > cell.height ? 0 : 270;
    }

    void importAsset()
    {
        const QString path = askForAssetFile(*window(), field().reference);
        if (path.isEmpty())
            return;
        const auto add = [&] {
            const std::optional<ImportedFile> imported = importFile(*window(), path, field().reference);
            if (!imported)
                return;
            Level trial = m_assets;
            choose(imported->addTo(trial).name, imported->undoText(), &*imported);
        };
        attempt(add, showInDialog(*window(), tr("The file could not be added.")));
    }

    ChoiceBox* m_box = new ChoiceBox;
    Level m_assets;       // with nothing else, to learn the name that an import will get
    List<Token> m_tokens; // the level's, which an edit of a script is not shown
    Strings m_defined;
    Strings m_names; // of the box's entries, apart from the last
    int m_shownIndex = -1;
};

} // namespace

FieldRow* makeAssetRow(const FieldRow::Setup& setup)
{
    return new AssetRow(setup);
}

} // namespace gloam
