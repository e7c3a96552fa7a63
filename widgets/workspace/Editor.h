#pragma once

#include "core/geometry/Math.h"
#include "core/model/Path.h"
#include "widgets/workspace/Command.h"
#include "widgets/workspace/Job.h"

#include <QObject>

class QAction;
class QWidget;

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::inline events {
struct Event;
} // namespace tiltyard::inline events

namespace tiltyard::scene {
class Preview;
struct Overlays;
} // namespace tiltyard::scene

namespace tiltyard::inline text {
struct Error;
} // namespace tiltyard::inline text

namespace tiltyard::tools {
class CameraControl;
class SelectTool;
class Tool;
} // namespace tiltyard::tools

namespace tiltyard::workspace {

class Workspace;

/// What the window offers its workspaces. It outlives them.
class Editor : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual document::Document& document() = 0;
    virtual scene::Preview& preview() = 0;

    /// That of the main view. What it frames, the other views of a split viewport frame too. Each workspace keeps its
    /// own views, which the editor brings back before `Workspace::enter`.
    virtual tools::CameraControl& camera() = 0;

    /// Where a new item goes: the point on which the context menu was opened, or else the middle of the active view.
    virtual Vec3 placementPoint() const = 0;

    virtual scene::Overlays& overlays() = 0;
    virtual tools::SelectTool& selectTool() = 0;

    /// The parent for dialogs.
    virtual QWidget* window() = 0;

    /// The editor owns the action. Put it on buttons and in context menus too.
    virtual QAction* addCommand(Command command) = 0;
    virtual QAction* action(CommandId id) const = 0;

    /// Asks every command again whether it is enabled and checked.
    virtual void refreshCommands() = 0;

    /// Gives the viewport's input to a tool that the caller owns. Null, Esc, or leaving the workspace goes back to
    /// the select tool. The camera gets what the tool does not use.
    virtual void setTool(tools::Tool* tool) = 0;
    virtual tools::Tool* tool() const = 0;

    /// While captured, the pointer is hidden and held, shortcuts and the camera's own controls are off, and the tool
    /// gets every key and movement. Esc, or losing the keyboard, ends it and goes back to the select tool.
    virtual void captureInput(bool captured) = 0;

    /// Asks for a new frame. Edits, selection, input and the preview do so by themselves.
    virtual void redraw() = 0;

    /// Shows a sentence in the status bar for a few seconds.
    virtual void showStatus(const QString& sentence) = 0;

    /// The permanent text at the right of the status bar, such as the winner under the cursor.
    virtual void setReadout(const QString& text) = 0;

    /// Shows the error in a bar above the viewport until it is dismissed. It does not block.
    virtual void showError(const Error& error) = 0;

    /// Shows a sentence in a bar above the viewport with a button for a command, for as long as that is enabled.
    virtual void offerCommand(const QString& sentence, const QString& button, CommandId command) = 0;

    /// Runs long work with a progress bar and Cancel. `title` is such as "Importing Knight.glb".
    virtual void runJob(const QString& title, Job job) = 0;

    virtual Workspace* workspace() const = 0;
    virtual void showWorkspace(WorkspaceId id) = 0;

    /// Brings one of the current workspace's panels to the front.
    virtual void showPanel(QWidget* panel) = 0;

    /// Selects the item that `path` is in, in a workspace that lists it, and points the inspector at the field.
    virtual void reveal(const Path& path) = 0;

    /// The event whose reason is shown in the Events panel and drawn in the viewport. Null if there is none.
    virtual const Event* selectedEvent() const = 0;
    virtual void selectEvent(const Event* event) = 0;

signals:
    void toolChanged();
    void selectedEventChanged();

    /// The project has been written to its file.
    void saved();
};

} // namespace tiltyard::workspace
