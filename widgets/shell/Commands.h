#pragma once

class QAction;

// The commands that are the same in every workspace, one file a menu.
namespace tiltyard::workspace {
class Workspace;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

class EditorImpl;
class ProjectFiles;

void addFileCommands(EditorImpl& editor, ProjectFiles& files);
void addEditCommands(EditorImpl& editor);
void addToolCommands(EditorImpl& editor);
void addViewCommands(EditorImpl& editor);
void addPlayCommands(EditorImpl& editor);
void addHelpCommands(EditorImpl& editor);

/// The View menu's commands for the window's layout, and then, once the workspaces have made them, one for each panel.
void addLayoutCommands(EditorImpl& editor);
void addPanelCommands(EditorImpl& editor);

/// The viewport's context menu, and the menus and buttons of its captions.
void addViewportMenus(EditorImpl& editor);

/// Quit and Preferences, which end their menus and so come after the workspaces' commands.
void addTrailingCommands(EditorImpl& editor);

/// `number` counts from 1, and is the digit of its shortcut.
QAction* addWorkspaceCommand(EditorImpl& editor, const workspace::Workspace& workspace, int number);

/// Gives each list that the current workspace outlines, and has no command for, one that adds a default item.
void addDefaultAddCommands(EditorImpl& editor, const workspace::Workspace& workspace);

} // namespace tiltyard::shell
