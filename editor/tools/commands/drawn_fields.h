// The paths and regions of the selected object, which are drawn on the canvas rather than typed.
#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace gloam {

class ToolHost;

struct DrawnField {
    QString label;
    /// Borrows the tool for it.
    std::function<void()> draw;
    /// Empty if the field is not set.
    std::function<void()> clear;
};

/// None unless exactly one editable object is selected.
std::vector<DrawnField> drawnFields(ToolHost& host);

} // namespace gloam
