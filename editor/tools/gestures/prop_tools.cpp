#include "editor/tools/gestures/prop_tools.h"

#include "core/authoring/edit/props.h"
#include "core/authoring/edit/transform.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/sprite_pictures.h"
#include "editor/document/document.h"
#include "editor/tools/gestures/options_row.h"
#include "editor/tools/workbench/asset_files.h"
#include "editor/ui/attempt.h"
#include "editor/ui/field_label.h"

#include <QComboBox>

namespace gloam {

void PropPlacingTool::addDepthChoice(OptionsRow& row)
{
    const Field& depth = Prop::schema().at("depth");
    QStringList depths;
    for (const Choice& choice : depth.choices)
        depths.append(fieldLabel(choice));
    row.addChoice(fieldLabel(depth), depths, int(m_depth), [this](int index) { m_depth = Depth(index); });
}

Prop PropPlacingTool::propFor(const Segment& span) const
{
    const Level& level = m_bench.document.level();
    Prop prop = subject();
    prop.at = span.a;
    prop.depth = m_depth;
    prop.order = orderOnTop(level, m_depth);
    if (span.a != span.b) {
        const Vec2 size = ownBoxOf(prop, level.sprites).size();
        const Vec2 reach = span.b - span.a;
        const double factor = 2 * std::max(std::abs(reach.x) / size.x, std::abs(reach.y) / size.y);
        prop.scale = roundedTo({factor, factor}, 1e3);
    }
    return prop;
}

Fragment PropPlacingTool::fragment(const Segment& span) const
{
    return {.props = {propFor(span)}, .sprites = m_bench.document.level().sprites};
}

QString PropPlacingTool::measure(const Segment& span) const
{
    return sizeText(extentOf(fragment(span)).size());
}

QString PropTool::hint() const
{
    return m_bench.document.level().sprites.isEmpty()
               ? tr("Import a picture above the canvas, or drop one on it.")
               : tr("Click to place a prop, or drag to size it too. Choose its sprite above the canvas.");
}

void PropTool::addOptions(OptionsRow& row)
{
    const Sprites& sprites = m_bench.document.level().sprites;
    if (const Strings names = sprites.keys(); !names.isEmpty()) {
        QComboBox* box = row.addChoice(fieldLabel(Sprite::schema()), toQt(names), int(names.indexOf(subject().sprite)),
                                       [this, names](int index) { m_sprite = names[index]; });
        for (int index = 0; const auto& [name, sprite] : sprites)
            box->setItemIcon(index++, iconOf(sprite));
    }
    row.addButton(tr("Import…"), [this] { importSprite(); });
    addDepthChoice(row);
}

Prop PropTool::subject() const
{
    const Level& level = m_bench.document.level();
    if (level.sprites.isEmpty())
        throw Error(fromQt(hint()));
    return propShowing(level, level.sprites.contains(m_sprite) ? m_sprite : level.sprites.begin()->first).props.first();
}

void PropTool::importSprite()
{
    QWidget& window = *m_bench.canvas.window();
    const QString path = askForAssetFile(window, Reference::Sprite);
    if (path.isEmpty())
        return;
    const auto add = [&] {
        if (const std::optional<ImportedFile> file = importFile(window, path, Reference::Sprite))
            m_bench.document.editPart(file->undoText(), {}, [&](Level& level) { m_sprite = file->addTo(level).name; });
    };
    attempt(add, showInDialog(window, tr("The file could not be added."), fromQt(path)));
}

void TextTool::addOptions(OptionsRow& row)
{
    row.addText(tr("Text"), m_text, [this](const QString& text) { m_text = text; });
    addDepthChoice(row);
}

Prop TextTool::subject() const
{
    return {.text = fromQt(m_text.trimmed().isEmpty() ? tr("Text") : m_text), .glows = true};
}

} // namespace gloam
