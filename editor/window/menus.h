// Which command goes in which menu.
#pragma once

class QMenuBar;

namespace gloam {

class Commands;
class ExchangeCommands;
class FileCommands;
class Workspace;

void fillMenuBar(QMenuBar& bar, Commands& commands, const Workspace& workspace, FileCommands& files,
                 const ExchangeCommands& exchange);

} // namespace gloam
