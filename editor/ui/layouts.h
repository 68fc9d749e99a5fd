// Rows and columns of widgets.
#pragma once

#include <QBoxLayout>

namespace gloam {

/// A widget or an inner layout, with its share of the room that is left over.
struct LayoutCell {
    LayoutCell() = default;
    LayoutCell(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    LayoutCell(QLayout* content, int share = 0) : layout(content), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

/// Empty room that pushes its neighbours apart.
constexpr LayoutCell filler;

/// -1 leaves a gap to the style.
struct LayoutGaps {
    QMargins margins{-1, -1, -1, -1};
    int spacing = -1;
};

/// These become the layout of `owner`.
QBoxLayout* columnIn(QWidget* owner, std::initializer_list<LayoutCell> cells, const LayoutGaps& gaps = {});
QBoxLayout* rowIn(QWidget* owner, std::initializer_list<LayoutCell> cells, const LayoutGaps& gaps = {});
/// A row to put inside another layout.
QBoxLayout* rowOf(std::initializer_list<LayoutCell> cells, const LayoutGaps& gaps = {});

} // namespace gloam
