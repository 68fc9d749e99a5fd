// Three boxes under an expression's field, which give it a value for each difficulty.
#pragma once

#include "core/schema/difficulty.h"
#include "editor/forms/name_completer.h"

#include <QCoreApplication>
#include <QWidget>

class QToolButton;

namespace gloam {

/// What is typed in them is entered in the field itself, as [2, 3, 5]. They are hidden until button() opens them.
class DifficultyBoxes : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DifficultyBoxes)

public:
    /// `whole` must have its object name already.
    DifficultyBoxes(ValueEdit& whole, const Field& field, const NameSource& names);

    /// The caller puts it beside the field.
    QToolButton* button() const { return m_button; }
    /// `inForce` is unset if no expression can say what is.
    void display(const Expression& inForce);

private:
    void addBoxes(const NameSource& names);
    void showValues();
    void enter(std::size_t index, const Expression& value);

    ValueEdit& m_whole;
    const Field& m_field;
    QToolButton* m_button;
    List<ValueEdit*> m_boxes; // none until they are first opened
    std::array<Expression, difficulties.size()> m_values;
};

} // namespace gloam
