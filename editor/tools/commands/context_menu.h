// The canvas's context menu.
#pragma once

#include "core/base/vec2.h"

#include <QList>

class QAction;

namespace gloam {

class ActionList;
class ToolHost;

/// Selects what is at `place`, unless that is selected already, and pops up the commands that apply, then `extras`.
void openContextMenu(ToolHost& host, Vec2 place, const ActionList& edits, const ActionList& arrangements,
                     const QList<QAction*>& extras);

} // namespace gloam
