#pragma once

#include "core/events/Event.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"
#include "widgets/shell/CommandSet.h"
#include "widgets/shell/ViewportDriver.h"
#include "widgets/workspace/Editor.h"

namespace tiltyard {

class EventsPanel;
class JobBar;
class StatusLine;
class WindowLayout;

/// The `Editor` of the main window. It owns the document, the preview and the workspaces, and keeps the window's parts
/// in step with them.
class Desk : public Editor {
    Q_OBJECT

public:
    explicit Desk(QMainWindow& window);
    ~Desk() override;

    /// Makes the workspaces and shows the first.
    void openWorkspaces();
    const std::vector<std::unique_ptr<Workspace>>& workspaces() const { return workspaces_; }

    CommandSet& commands() { return commands_; }
    WindowLayout& layout() { return *layout_; }
    ViewportDriver& driver() { return driver_; }
    JobBar& jobs() { return *jobs_; }
    void showProblems();
    void showEvents();

    /// Fills the view with what is selected or, if nothing is, with everything.
    void frameSelection();

    Document& document() override { return document_; }
    Preview& preview() override { return preview_; }
    CameraControl& camera() override { return driver_.camera(); }
    Overlays& overlays() override { return overlays_; }
    SelectTool& selectTool() override { return driver_.selectTool(); }
    QWidget* window() override;
    QAction* addCommand(Command command) override { return commands_.add(std::move(command)); }
    QAction* action(const QString& id) const override { return commands_.find(id); }
    void refreshCommands() override;
    void setTool(Tool* tool) override;
    Tool* tool() const override { return driver_.tool(); }
    void captureInput(bool captured) override { driver_.capture(captured); }
    void redraw() override;
    void announce(const QString& sentence) override;
    void setReadout(const QString& text) override;
    void showError(const Error& error) override;
    void offer(const QString& sentence, const QString& button, const QString& command) override;
    void runJob(const QString& title, Job job) override;
    Workspace* workspace() const override { return workspace_; }
    void showWorkspace(const QString& id) override;
    void showPanel(QWidget* panel) override;
    void reveal(const Path& path) override;
    const Event* selectedEvent() const override { return selectedEvent_ ? &*selectedEvent_ : nullptr; }
    void selectEvent(const Event* event) override;

private:
    void followDocument();
    void placeCommand(const CommandSet::Entry& entry);
    void adopt(std::unique_ptr<Workspace> workspace);
    void enter(Workspace& workspace);
    void startAfresh();
    void frameActors();

    QMainWindow& window_;
    Document document_;
    Preview preview_;
    Overlays overlays_;
    CommandSet commands_;
    WindowLayout* layout_;
    StatusLine* status_;
    JobBar* jobs_;
    QWidget* problems_ = nullptr;
    EventsPanel* events_ = nullptr;
    ViewportDriver driver_;
    std::vector<std::unique_ptr<Workspace>> workspaces_;
    Workspace* workspace_ = nullptr;
    std::map<const Workspace*, Viewpoint> viewpoints_;
    std::optional<Event> selectedEvent_;
    bool closing_ = false;
};

} // namespace tiltyard
