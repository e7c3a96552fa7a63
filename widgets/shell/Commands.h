#pragma once

class QAction;

// The commands that are the same in every workspace, one file a menu.
namespace tiltyard {

class Desk;
class ProjectFiles;
class Workspace;

void addFileCommands(Desk& desk, ProjectFiles& files);
void addEditCommands(Desk& desk);
void addToolCommands(Desk& desk);
void addViewCommands(Desk& desk);
void addPlayCommands(Desk& desk);
void addHelpCommands(Desk& desk);

/// Quit and Preferences, which end their menus and so come after the workspaces' commands.
void addClosingCommands(Desk& desk);

/// `number` counts from 1, and is the digit of its shortcut.
QAction* addWorkspaceCommand(Desk& desk, const Workspace& workspace, int number);

/// Gives each list that the present workspace outlines, and has no command for, one that adds a plain item.
void addPlainAddCommands(Desk& desk, const Workspace& workspace);

} // namespace tiltyard
