// The kinds of value that a described field can hold.
#pragma once

#include "core/base/picture.h"
#include "core/base/vec2.h"

#include <QColor>
#include <QMap>
#include <QString>

#include <variant>

namespace gloam {

/// A number or a formula, as the designer typed it. Empty text means "not given".
struct Expression {
    QString text;

    /// The shortest text that reads back as exactly `number`.
    static Expression of(double number);
    bool isSet() const { return !text.isEmpty(); }
    friend bool operator==(const Expression&, const Expression&) = default;
};

/// Expressions by name, such as a pattern's parameters.
using Bindings = QMap<QString, Expression>;

/// The designer's own data, as compact JSON text. Empty text means none.
struct Properties {
    QString json;

    friend bool operator==(const Properties&, const Properties&) = default;
};

/// std::monostate is an optional field that is not set. Choices and sets of flags travel as int.
using Value = std::variant<std::monostate, bool, int, double, QString, QColor, Vec2, Points, Box, Expression, Bindings,
                           Picture, Properties>;

} // namespace gloam
