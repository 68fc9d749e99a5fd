// Offers the names that an expression can use, while it is typed.
#pragma once

#include "core/base/text.h"

#include <QCompleter>
#include <QStringListModel>

#include <functional>

namespace gloam {

class ValueEdit;
struct Level;

/// Asked on each key. A function's name ends in its opening bracket.
using NameSource = std::function<Strings()>;

/// The built-in names, the functions and the level's signals.
Strings namesOutsideSteps(const Level& level);
/// The same, with those that only a step can see.
Strings namesInSteps(const Level& level);

/// The part of a name that has been typed so far, if `text` is what comes before the cursor.
QString wordAtEndOf(const QString& text);

/// Tab takes the first name on offer. Enter takes one only if the arrow keys have chosen it.
class NameCompleter : public QCompleter {
public:
    /// It belongs to `edit`.
    NameCompleter(ValueEdit& edit, NameSource names);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString wordBeforeCursor() const;
    void offer();
    void take(const QString& name);

    ValueEdit& m_edit;
    NameSource m_names;
    QStringListModel m_offers;
};

} // namespace gloam
