#include "widgets/shell/EditorImpl.h"

#include "core/io/QtText.h"
#include "core/validation/Validation.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/level/ScriptPoints.h"
#include "widgets/render/Camera.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/DockHost.h"
#include "widgets/shell/Framing.h"
#include "widgets/shell/JobBar.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/PanelDock.h"
#include "widgets/shell/PanelScrollArea.h"
#include "widgets/shell/StatusLine.h"
#include "widgets/shell/ViewGrid.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/shell/Workspaces.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/EventsPanel.h"
#include "widgets/workspace/Outliner.h"
#include "widgets/workspace/ProblemsPanel.h"
#include "widgets/workspace/Workspace.h"

#include <QDialog>
#include <QMainWindow>
#include <QToolBar>

#include <algorithm>

namespace tiltyard::shell {
namespace {

/// How closely a workspace lists `path`: the length of the longest of its lists that the path is in.
std::size_t outlineMatchLength(const workspace::Workspace& workspace, const Path& path) {
    std::size_t length = 0;
    for (const Path& listed : workspace.outline()) {
        length = path.startsWith(listed) ? std::max(length, listed.size()) : length;
    }
    return length;
}

/// The innermost named item that `path` is in, or else its top-level record.
Path enclosingItem(const Project& project, const Path& path) {
    for (Path item = path; item.size() > 1; item = item.parent()) {
        const std::optional<ConstValueRef> value = ConstValueRef(project).find(item);
        if (value && !value->name().empty() && value->type().layout == Layout::Plain) {
            return item;
        }
    }
    return document::enclosingRecord(project, path.first(std::min<std::size_t>(path.size(), 2)));
}

/// Where the actors start, the heads of those that stand, the ground under props, and where their scripts send them.
std::vector<Vec3> positionsIn(const Scenario& scenario) {
    std::vector<Vec3> positions;
    for (const Actor& actor : scenario.actors) {
        positions.push_back(actor.position);
        if (actor.kind == ActorKind::Fighter || actor.kind == ActorKind::Dummy) {
            positions.push_back(actor.position + worldUp * 2.0);
        } else if (actor.kind == ActorKind::Prop && actor.position.y > 0) {
            positions.push_back(horizontal(actor.position) - worldUp * 0.5);
        }
        for (const level::ScriptPoint& point : level::scriptPointsOf(actor, {})) {
            positions.push_back(point.position);
        }
    }
    return positions;
}

/// `margin` is a fraction of the viewport, kept free on each side.
bool showsAllOf(const render::Camera& camera, const Scenario& scenario, double margin = 0) {
    return std::ranges::all_of(positionsIn(scenario), [&](const Vec3& position) {
        const Vec2 fraction = camera.pixelOf(position).value_or(Vec2(-1)) / camera.size;
        return std::min(fraction.x, fraction.y) >= margin && std::max(fraction.x, fraction.y) <= 1 - margin;
    });
}

/// How many of the scenario's actors the event is about.
std::ptrdiff_t actorsNamedBy(const Event& event, const Scenario* scenario) {
    const std::optional<NearestPass>& miss = event.reason.nearestPass;
    const auto isNamed = [&](const Actor& actor) {
        return actor.name == event.actor || actor.name == targetOf(event) || (miss && actor.name == miss->target);
    };
    return scenario != nullptr ? std::ranges::count_if(scenario->actors, isNamed) : 0;
}

} // namespace

EditorImpl::EditorImpl(QMainWindow& window)
    : window_(window), preview_(document_), commands_(window), layout_(new WindowLayout(document_)),
      status_(new StatusLine), jobs_(new JobBar), driver_(*this, document_, layout_->views()) {
    window.setCentralWidget(layout_);
    window.setStatusBar(status_);
    status_->insertPermanentWidget(1, jobs_);
    jobs_->hide();
    problems_ = new workspace::ProblemsPanel(*this);
    events_ = new workspace::EventsPanel(*this);

    workspace::Outliner& outliner = layout_->outliner();
    outliner.addActionsFor = [this](const Path& list) { return commands_.addActionsFor(list.key(list.size() - 1)); };
    connect(&outliner, &workspace::Outliner::refused, this, &EditorImpl::showStatus);
    connect(&outliner, &workspace::Outliner::activated, this, &EditorImpl::frameSelection);
    connect(status_, &StatusLine::problemsClicked, this, &EditorImpl::showProblems);
    connect(&commands_, &CommandSet::added, this, &EditorImpl::placeCommand);
    connect(&commands_, &CommandSet::ran, this, &EditorImpl::redraw);
    connect(&commands_, &CommandSet::ran, &driver_, &ViewportDriver::inputHandled);
    connect(&driver_, &ViewportDriver::inputHandled, this, [this] { status_->setHint(tool()->hint()); });
    connect(&driver_, &ViewportDriver::captureChanged, layout_, &WindowLayout::setPlayMode);
    connect(layout_, &WindowLayout::viewportReachedByKey, &driver_, &ViewportDriver::showFocus);
    connect(&preview_, &scene::Preview::stateChanged, this, &EditorImpl::refreshCommands);
    connect(&preview_, &scene::Preview::seekProgressChanged, this,
            [this] { jobs_->setSeekProgress(preview_.seekProgress()); });
    connect(jobs_, &JobBar::seekCancelled, &preview_, &scene::Preview::cancelSeek);
    for (const auto signal : {&scene::Preview::changed, &scene::Preview::levelViewChanged}) {
        connect(&preview_, signal, this, [this] {
            selectTool().invalidateHandles();
            redraw();
        });
    }
    connectDocument();
}

EditorImpl::~EditorImpl() {
    // Widgets refer to workspaces, and workspaces to the editor, so they are destroyed in that order, with signals
    // blocked.
    setTool(nullptr);
    document_.cancelTransaction();
    preview_.pause();
    closing_ = true;
    for (QObject* sender : std::initializer_list<QObject*>{this, &document_, &preview_, &driver_}) {
        sender->blockSignals(true);
    }
    for (viewport::Viewport* view : layout_->views().views()) {
        view->blockSignals(true);
        view->setPainter({});
        view->wantsKeys = {};
    }
    delete jobs_;
    qDeleteAll(window_.findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    layout_->docks().deleteDocks();
    workspace_ = nullptr;
    workspaces_.clear();
    delete layout_;
}

void EditorImpl::openWorkspaces() {
    for (const WorkspaceFactory make : workspaceFactories()) {
        if (std::unique_ptr<workspace::Workspace> workspace = make(*this)) {
            addWorkspace(std::move(workspace));
        }
    }
    addPanel({tr("Problems"), problems_}, std::nullopt);
    addPanel({tr("Events"), events_}, std::nullopt);
    addPanelCommands(*this);
    if (!workspaces_.empty()) {
        enter(*workspaces_.front());
    }
}

void EditorImpl::showProblems() {
    showPanel(problems_);
}

void EditorImpl::showEvents() {
    showPanel(events_);
}

void EditorImpl::frameSelection() {
    if (const Bounds bounds = boundsToFrame(*this); !bounds.empty()) {
        camera().frame(bounds.low, bounds.high);
        redraw();
    }
}

QWidget* EditorImpl::window() {
    return &window_;
}

void EditorImpl::refreshCommands() {
    if (!closing_) {
        commands_.refresh();
        status_->setHint(tool()->hint());
    }
}

void EditorImpl::setTool(tools::Tool* tool) {
    if (driver_.setTool(tool)) {
        emit toolChanged();
        refreshCommands();
        redraw();
    }
}

void EditorImpl::redraw() {
    driver_.redraw();
}

void EditorImpl::showStatus(const QString& sentence) {
    status_->showStatus(sentence);
}

void EditorImpl::setReadout(const QString& text) {
    status_->setReadout(text);
}

void EditorImpl::showError(const Error& error) {
    layout_->notices().post(QStringLiteral("error"), {Notice::Level::Error, io::translated(error)});
}

void EditorImpl::offerCommand(const QString& sentence, const QString& button, workspace::CommandId command) {
    refreshCommands();
    QAction* offered = action(command);
    Notices& notices = layout_->notices();
    notices.post(command, {Notice::Level::Plain, sentence, {{command, button, [offered] { offered->trigger(); }}}});
    connect(
        offered, &QAction::enabledChanged, &notices, [&notices, command] { notices.dismiss(command); },
        Qt::SingleShotConnection);
}

void EditorImpl::runJob(const QString& title, workspace::Job job) {
    if (!closing_) {
        jobs_->run(title, std::move(job));
    }
}

void EditorImpl::showWorkspace(workspace::WorkspaceId id) {
    const auto found = std::ranges::find(workspaces_, id, &workspace::Workspace::id);
    if (found != workspaces_.end() && found->get() != workspace_) {
        layout_->notices().dismiss("welcome");
        viewpoints_[workspace_] = driver_.cameras().viewpoints();
        enter(**found);
    }
}

void EditorImpl::showPanel(QWidget* panel) {
    layout_->docks().showPanel(*panel);
}

void EditorImpl::reveal(const Path& path) {
    if (path.key(0) == "scenarios" && path.hasIndex(1)) {
        document_.setScenario(path.index(1));
    }
    const workspace::Workspace* best = workspace_;
    for (const std::unique_ptr<workspace::Workspace>& other : workspaces_) {
        best = outlineMatchLength(*other, path) > outlineMatchLength(*best, path) ? other.get() : best;
    }
    if (best != nullptr) {
        showWorkspace(best->id());
    }
    const Path item = enclosingItem(document_.project(), path);
    document_.select(item);
    showPanel(&layout_->inspector());
    if (item != path) {
        layout_->inspector().focusField(path);
    }
}

void EditorImpl::selectEvent(const Event* event) {
    const std::optional<Event> chosen = event != nullptr ? std::optional(*event) : std::nullopt;
    if (std::exchange(selectedEvent_, chosen) != chosen) {
        selectedEventActors_ = chosen ? actorsNamedBy(*chosen, document_.scenario()) : 0;
        emit selectedEventChanged();
        refreshCommands();
        redraw();
    }
}

void EditorImpl::connectDocument() {
    for (const auto signal :
         {&document::Document::changed, &document::Document::selectionChanged, &document::Document::modelsChanged}) {
        connect(&document_, signal, this, &EditorImpl::redraw);
    }
    for (const auto signal :
         {&document::Document::committed, &document::Document::selectionChanged, &document::Document::scenarioChanged,
          &document::Document::modelsChanged, &document::Document::fileStateChanged}) {
        connect(&document_, signal, this, [this] {
            refreshCommands();
            jobs_->setLoadingModels(document_.loadingModels());
        });
    }
    connect(&document_, &document::Document::scenarioChanged, this, [this] {
        selectEvent(nullptr);
        const Scenario* scenario = document_.scenario();
        if (scenario != nullptr && workspace_ != nullptr &&
            outlineMatchLength(*workspace_, document_.scenarioPath() / "actors") > 0 &&
            !showsAllOf(camera().camera(), *scenario)) {
            frameActors();
        }
        selectTool().invalidateHandles();
    });
    connect(&document_, &document::Document::committed, this, [this] {
        if (selectedEvent_ && actorsNamedBy(*selectedEvent_, document_.scenario()) < selectedEventActors_) {
            selectEvent(nullptr);
        }
    });
    connect(&document_, &document::Document::problemsChanged, this, [this] {
        const auto count = static_cast<int>(document_.problems().size());
        jobs_->setLoadingModels(document_.loadingModels());
        layout_->docks()
            .dockOf(*problems_)
            .setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    for (const auto signal : {&document::Document::problemsChanged, &document::Document::checkingChanged}) {
        connect(&document_, signal, this, [this] {
            status_->showProblems(document_.problems(), document_.checking(), document_.checksCancelled());
        });
    }
    connect(&document_, &document::Document::replaced, this, &EditorImpl::onProjectReplaced);
}

void EditorImpl::placeCommand(const CommandSet::Entry& entry) {
    QToolBar& bar = layout_->toolBar();
    if (entry.command.onToolBar) {
        if (entry.command.startsGroup) {
            QAction* separator = bar.addSeparator();
            separator->setVisible(entry.action->isVisible());
            connect(entry.action, &QAction::visibleChanged, separator,
                    [separator, action = entry.action] { separator->setVisible(action->isVisible()); });
        }
        bar.addAction(entry.action);
    }
    if (entry.command.id.startsWith(u"event.")) {
        events_->addEventAction(entry.action);
    }
}

void EditorImpl::addPanel(const workspace::Panel& panel, std::optional<workspace::WorkspaceId> workspace) {
    auto* dock = new PanelDock(panel.widget->objectName(), panel.title, new PanelScrollArea(panel.widget), workspace);
    dock->setStaysInPlay(panel.staysInPlay);
    layout_->docks().addBottomDock(dock);
}

void EditorImpl::addWorkspace(std::unique_ptr<workspace::Workspace> workspace) {
    const workspace::Workspace* it = workspaces_.emplace_back(std::move(workspace)).get();
    for (const workspace::Panel& panel : workspaces_.back()->makePanels()) {
        addPanel(panel, it->id());
    }
    connect(it, &workspace::Workspace::handlesChanged, this, [this] {
        selectTool().invalidateHandles();
        redraw();
    });
    layout_->workspaceBar().addAction(addWorkspaceCommand(*this, *it, static_cast<int>(workspaces_.size())));
}

void EditorImpl::enter(workspace::Workspace& workspace) {
    setTool(nullptr);
    tool()->cancel();
    document_.cancelTransaction();
    selectEvent(nullptr);
    const bool wasGenerated = preview_.hasPreviewScenario();
    scenarioPaused_ = wasGenerated ? scenarioPaused_ : !preview_.playing();
    if (workspace_ != nullptr) {
        workspace_->leave();
    }
    setReadout({});
    preview_.showDocument();
    if (wasGenerated && scenarioPaused_) {
        preview_.pause();
    }
    workspace_ = &workspace;
    document::Selection listed = document_.selection();
    std::erase_if(listed, [&](const Path& item) { return outlineMatchLength(workspace, item) == 0; });
    document_.select(std::move(listed));
    commands_.setWorkspace(workspace);
    layout_->fitToolStrip();
    layout_->docks().showWorkspace(workspace.id(), workspace.panelHeight());
    layout_->views().showWorkspace(workspace.id());
    if (viewpoints_.contains(workspace_)) {
        driver_.cameras().setViewpoints(viewpoints_[workspace_]);
    } else {
        driver_.cameras().setViewpoints({});
        frameActors();
    }
    workspace.enter();
    driver_.cameras().aimNewViews(layout_->views().shownCount());
    addDefaultAddCommands(*this, workspace);
    layout_->outliner().setLists([&workspace] { return workspace.outline(); });
    layout_->inspector().setExtras([&workspace](const Path& item) { return workspace.makeInspectorExtra(item); },
                                   [&workspace](const Path& field) { return workspace.remarkOn(field); });
    selectTool().invalidateHandles();
    refreshCommands();
    redraw();
    emit workspaceChanged();
}

void EditorImpl::onProjectReplaced() {
    jobs_->cancelAll();
    viewpoints_.clear();
    // Deferred until every listener has seen the new project.
    const auto reenter = [this] {
        if (workspace_ != nullptr) {
            enter(*workspace_);
        }
    };
    connect(&document_, &document::Document::committed, this, reenter, Qt::SingleShotConnection);
}

void EditorImpl::frameActors() {
    camera().setViewpoint({});
    const Scenario* scenario = document_.scenario();
    if (scenario == nullptr || scenario->actors.empty()) {
        return;
    }
    // The ground plane is in the picture, unless the level lies under it or far above it.
    constexpr double maxHeightOverGround = 8;
    const Vec3& first = scenario->actors[0].position;
    Vec3 low = first.y > 0 && first.y < maxHeightOverGround ? horizontal(first) : first;
    Vec3 high = low;
    for (const Vec3& position : positionsIn(*scenario)) {
        low = glm::min(low, position - Vec3(1.5, 0, 1.5));
        high = glm::max(high, position + Vec3(1.5, 0.2, 1.5));
    }
    camera().frame(low, high);
    // The corners of that box are mostly empty, so the camera can come nearer.
    constexpr double minDistance = 6;
    tools::Viewpoint viewpoint = camera().viewpoint();
    viewpoint.distance = std::max(viewpoint.distance, minDistance);
    camera().setViewpoint(viewpoint);
    while (viewpoint.distance > minDistance && showsAllOf(camera().camera(), *scenario, 0.15)) {
        viewpoint.distance *= 0.97;
        camera().setViewpoint(viewpoint);
    }
}

} // namespace tiltyard::shell
