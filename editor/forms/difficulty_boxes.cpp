#include "editor/forms/difficulty_boxes.h"

#include "core/pattern/expression.h"
#include "editor/forms/formula_limits.h"
#include "editor/forms/value_inputs.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"
#include "editor/ui/typed_number.h"

#include <QGridLayout>
#include <QToolButton>

namespace gloam {

DifficultyBoxes::DifficultyBoxes(ValueEdit& whole, const Field& field, const NameSource& names)
    : m_whole(whole), m_field(field), m_button(iconButton("difficulties", tr("A value for each difficulty"), [] {}))
{
    hide();
    m_button->setObjectName(whole.objectName() + ":difficulties");
    m_button->setCheckable(true);
    connect(m_button, &QToolButton::toggled, this, [this, names](bool isOpen) {
        if (m_boxes.isEmpty())
            addBoxes(names);
        setVisible(isOpen);
        showValues();
        if (isOpen)
            m_boxes.first()->setFocus(Qt::TabFocusReason);
    });
}

void DifficultyBoxes::addBoxes(const NameSource& names)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 0, 0, 4);
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(0);
    for (std::size_t index = 0; index < difficulties.size(); ++index) {
        const Choice& difficulty = difficultyChoices[index];
        auto* box = new ValueEdit;
        box->setObjectName(m_whole.objectName() + ':' + difficulty.keyword);
        box->setAccessibleName(m_whole.accessibleName() + ' ' + fieldLabel(difficulty));
        grid->addWidget(plainLabel(fieldLabel(difficulty), "dim"), 0, int(index));
        grid->addWidget(box, 1, int(index));
        grid->setColumnStretch(int(index), 1);
        setTabOrder(m_boxes.isEmpty() ? static_cast<QWidget*>(m_button) : m_boxes.last(), box);
        m_boxes.append(box);

        new NameCompleter(*box, names);
        connect(box, &ValueEdit::typed, this,
                [this, index](const QString& text) { enter(index, parseTypedExpression(text)); });
        connect(box, &ValueEdit::stepped, this, [this, index](int steps) {
            const auto shortfall = [this](const Expression& value) { return shortfallOfField(m_field, value); };
            const Expression& old = m_values[index];
            enter(index, nudgedWithinLimits(m_field, old, steps * dragStep(m_field, old), shortfall));
        });
    }
}

void DifficultyBoxes::display(const Expression& inForce)
{
    m_values = perDifficulty(inForce).value_or(std::array{inForce, inForce, inForce});
    showValues();
}

void DifficultyBoxes::showValues()
{
    for (std::size_t index = 0; ValueEdit * box : std::as_const(m_boxes))
        box->display(toQt(m_values[index++].text));
}

/// No difficulty can go without a value: one that has none takes this, and an emptied one takes its neighbour's.
void DifficultyBoxes::enter(std::size_t index, const Expression& value)
{
    auto values = m_values;
    values[index] = value.isSet() ? value : values[index == 0 ? 1 : index - 1];
    std::ranges::replace(values, Expression(), value);
    m_whole.enter(toQt(perDifficulty(values).text));
    if (!m_whole.isModified())
        m_boxes[std::ptrdiff_t(index)]->revert();
}

} // namespace gloam
