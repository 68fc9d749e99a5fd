// The row in which a bullet's style is chosen by its picture.
#include "core/barrage/barrage.h"
#include "core/render/renderer.h"
#include "editor/forms/field_row.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QToolButton>

namespace gloam {
namespace {

/// One bullet, on its way up and to the right.
const Image& drawBullet(Renderer& renderer, BulletStyle style, Color color, Size size)
{
    const Step fire{.angle = {"-45"}, .speed = {"0.01"}, .style = style, .color = color, .radius = Expression::of(8)};
    Barrage barrage({{"sample", {.steps = {fire}}}}, {}, 1);
    barrage.start("sample", {}, {});
    barrage.step({});
    return renderer.draw(barrage, Camera::fitting(Box::around({}, 17), size));
}

class StyleRow final : public FieldRow {
    Q_DECLARE_TR_FUNCTIONS(StyleRow)

public:
    explicit StyleRow(const Setup& setup) : FieldRow(setup)
    {
        constexpr int columns = 5;
        auto* grid = new QGridLayout;
        grid->setSpacing(1);
        grid->setColumnStretch(columns, 1);
        addBelow(grid);
        for (const Choice& choice : field().choices) {
            const int index = int(m_pictures.size());
            QToolButton* button = m_pictures.append(iconButton("swatch", fieldLabel(choice), [this, index] {
                set(index);
                markChosen();
            }));
            button->setObjectName(path() + '.' + choice.keyword);
            button->setCheckable(true);
            button->setIconSize({pictureSize, pictureSize});
            button->setFixedSize(pictureSize + 8, pictureSize + 8);
            grid->addWidget(button, index / columns, index % columns);
        }
        m_clear->setObjectName(path() + ".clear");
        addControl(m_name);
        controls()->addWidget(m_clear);
    }

    void display(const FieldColumn& column) override
    {
        readFallback(column);
        const std::optional<Value> shared = column.shared();
        const Value inForce = shared == Value() ? fallback() : shared.value_or(Value());
        const int* index = std::get_if<int>(&inForce);
        m_chosen = index ? *index : -1;
        m_name->setText(index ? fieldLabel(field().choices.at(std::size_t(*index))) : placeholder(shared));
        m_name->setEnabled(shared != Value());
        m_clear->setEnabled(shared != Value());
        markChosen();
        if (const Step* step = column.records.front().as<Step>())
            drawPictures(step->color.value_or(Step::usualColor));
    }

private:
    static constexpr int pictureSize = 30;

    void markChosen()
    {
        for (int index = 0; index < m_pictures.size(); ++index)
            m_pictures[index]->setChecked(index == m_chosen);
    }

    void drawPictures(Color color)
    {
        if (m_drawnIn == color)
            return;
        m_drawnIn = color;
        Renderer renderer;
        const Size size = fromQt(QSize(pictureSize, pictureSize) * devicePixelRatio());
        for (int index = 0; index < m_pictures.size(); ++index)
            m_pictures[index]->setIcon(
                thumbnailIcon(toQt(drawBullet(renderer, BulletStyle(index), color, size)), *this));
    }

    List<QToolButton*> m_pictures;
    QLabel* m_name = plainLabel({});
    QToolButton* m_clear = iconButton("close", tr("Clear the style"), [this] { set(Value()); });
    int m_chosen = -1;
    std::optional<Color> m_drawnIn;
};

} // namespace

FieldRow* makeStyleRow(const FieldRow::Setup& setup)
{
    return new StyleRow(setup);
}

} // namespace gloam
