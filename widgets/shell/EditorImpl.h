#pragma once

#include "core/events/Event.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"
#include "widgets/shell/CommandSet.h"
#include "widgets/shell/ViewportDriver.h"
#include "widgets/workspace/Editor.h"

namespace tiltyard::workspace {
class EventsPanel;
struct Panel;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

class JobBar;
class StatusLine;
class WindowLayout;

/// The `Editor` of the main window. It owns the document, the preview and the workspaces, and keeps the window's parts
/// in step with them.
class EditorImpl : public workspace::Editor {
    Q_OBJECT

public:
    explicit EditorImpl(QMainWindow& window);
    ~EditorImpl() override;

    /// Makes the workspaces and shows the first.
    void openWorkspaces();
    const std::vector<std::unique_ptr<workspace::Workspace>>& workspaces() const { return workspaces_; }

    CommandSet& commands() { return commands_; }
    WindowLayout& layout() { return *layout_; }
    ViewportDriver& driver() { return driver_; }
    JobBar& jobs() { return *jobs_; }
    void showProblems();
    void showEvents();

    /// Fills the view with what is selected or, if nothing is, with everything.
    void frameSelection();

    document::Document& document() override { return document_; }
    scene::Preview& preview() override { return preview_; }
    tools::CameraControl& camera() override { return driver_.cameras()[0]; }
    Vec3 placementPoint() const override { return driver_.placementPoint(); }
    scene::Overlays& overlays() override { return overlays_; }
    tools::SelectTool& selectTool() override { return driver_.selectTool(); }
    QWidget* window() override;
    QAction* addCommand(workspace::Command command) override { return commands_.add(std::move(command)); }
    QAction* action(workspace::CommandId id) const override { return commands_.find(id); }
    void refreshCommands() override;
    void setTool(tools::Tool* tool) override;
    tools::Tool* tool() const override { return driver_.tool(); }
    void captureInput(bool captured) override { driver_.capture(captured); }
    void redraw() override;
    void showStatus(const QString& sentence) override;
    void setReadout(const QString& text) override;
    void showError(const Error& error) override;
    void offerCommand(const QString& sentence, const QString& button, workspace::CommandId command) override;
    void runJob(const QString& title, workspace::Job job) override;
    workspace::Workspace* workspace() const override { return workspace_; }
    void showWorkspace(workspace::WorkspaceId id) override;
    void showPanel(QWidget* panel) override;
    void reveal(const Path& path) override;
    const Event* selectedEvent() const override { return selectedEvent_ ? &*selectedEvent_ : nullptr; }
    void selectEvent(const Event* event) override;

signals:
    void workspaceChanged();

private:
    void connectDocument();
    void placeCommand(const CommandSet::Entry& entry);
    void addPanel(const workspace::Panel& panel, std::optional<workspace::WorkspaceId> workspace);
    void addWorkspace(std::unique_ptr<workspace::Workspace> workspace);
    void enter(workspace::Workspace& workspace);
    void onProjectReplaced();
    void frameActors();

    QMainWindow& window_;
    document::Document document_;
    scene::Preview preview_;
    scene::Overlays overlays_;
    CommandSet commands_;
    WindowLayout* layout_;
    StatusLine* status_;
    JobBar* jobs_;
    QWidget* problems_ = nullptr;
    workspace::EventsPanel* events_ = nullptr;
    ViewportDriver driver_;
    std::vector<std::unique_ptr<workspace::Workspace>> workspaces_;
    workspace::Workspace* workspace_ = nullptr;
    std::map<const workspace::Workspace*, ViewCameras::Viewpoints> viewpoints_;
    std::optional<Event> selectedEvent_;
    std::ptrdiff_t selectedEventActors_ = 0; ///< When one of them is deleted, the event is no longer selected.
    bool scenarioPaused_ = false;            ///< When the project's own scenario was last shown.
    bool closing_ = false;
};

} // namespace tiltyard::shell
