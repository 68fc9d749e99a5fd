// Link and Unlink, which wire up the selection without the mouse.
#pragma once

namespace gloam {

class ActionList;
class ToolHost;

void addWireCommands(ActionList& list, ToolHost& host);

} // namespace gloam
