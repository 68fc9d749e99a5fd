#include "editor/ui/layouts.h"

namespace gloam {

namespace {

QBoxLayout* filledWith(QBoxLayout* box, std::initializer_list<LayoutCell> cells, const LayoutGaps& gaps)
{
    box->setContentsMargins(gaps.margins);
    box->setSpacing(gaps.spacing);
    for (const LayoutCell& cell : cells) {
        if (cell.widget)
            box->addWidget(cell.widget, cell.stretch);
        else if (cell.layout)
            box->addLayout(cell.layout, cell.stretch);
        else
            box->addStretch();
    }
    return box;
}

} // namespace

QBoxLayout* columnIn(QWidget* owner, std::initializer_list<LayoutCell> cells, const LayoutGaps& gaps)
{
    return filledWith(new QVBoxLayout(owner), cells, gaps);
}

QBoxLayout* rowIn(QWidget* owner, std::initializer_list<LayoutCell> cells, const LayoutGaps& gaps)
{
    return filledWith(new QHBoxLayout(owner), cells, gaps);
}

QBoxLayout* rowOf(std::initializer_list<LayoutCell> cells, const LayoutGaps& gaps)
{
    return rowIn(nullptr, cells, gaps);
}

} // namespace gloam
