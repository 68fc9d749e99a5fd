// Which command goes in which menu.
#pragma once

class QMenuBar;

namespace gloam {

class Commands;
class ExchangeCommands;
class FileCommands;
class LevelTabs;

/// The menus follow the current tab.
void fillMenuBar(QMenuBar& bar, Commands& commands, const LevelTabs& tabs, FileCommands& files,
                 const ExchangeCommands& exchange);

} // namespace gloam
