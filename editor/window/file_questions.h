// What the user is asked before work is dropped or overwritten. `name` is that of a level's or a game's file.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace gloam {

/// Whether the changes were saved, by `save`, or are not wanted.
bool settleChanges(QWidget& window, const QString& name, const std::function<bool()>& save);

/// For a file that another program has changed since it was opened.
bool mayOverwriteNewer(QWidget& window, const QString& name);

} // namespace gloam
