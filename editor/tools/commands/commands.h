// The commands of the Edit, Arrange and View menus. Each function fills one list.
#pragma once

namespace gloam {

class ActionList;
class ToolHost;

void addEditCommands(ActionList& list, ToolHost& host);
void addArrangeCommands(ActionList& list, ToolHost& host);
void addViewCommands(ActionList& list, ToolHost& host);

} // namespace gloam
