#include "widgets/shell/Desk.h"

#include "core/analysis/Problem.h"
#include "core/io/QtText.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/level/ScriptPoints.h"
#include "widgets/picture/Camera.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/JobBar.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/StatusLine.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/shell/Workspaces.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/EventsPanel.h"
#include "widgets/workspace/Outliner.h"
#include "widgets/workspace/ProblemsPanel.h"
#include "widgets/workspace/Workspace.h"

#include <QDialog>
#include <QMainWindow>
#include <QTabWidget>
#include <QToolBar>

#include <algorithm>

namespace tiltyard {
namespace {

/// How closely a workspace lists `path`: the length of the longest of its lists that the path is in.
std::size_t closenessTo(const Workspace& workspace, const Path& path) {
    std::size_t closeness = 0;
    for (const Path& listed : workspace.outline()) {
        closeness = path.startsWith(listed) ? std::max(closeness, listed.size()) : closeness;
    }
    return closeness;
}

/// The innermost named item that `path` is in, or else its top-level record.
Path itemAround(const Project& project, const Path& path) {
    for (Path item = path; item.size() > 1; item = item.parent()) {
        const std::optional<View> value = View(project).find(item);
        if (value && !value->name().empty() && value->type().layout == Layout::Plain) {
            return item;
        }
    }
    return recordAround(project, path.first(std::min<std::size_t>(path.size(), 2)));
}

/// Where the actors start, and where their scripts send them.
std::vector<Vec3> placesIn(const Scenario& scenario) {
    std::vector<Vec3> places;
    for (const Actor& actor : scenario.actors) {
        places.push_back(actor.position);
        for (const ScriptPoint& point : scriptPointsOf(actor, {})) {
            places.push_back(point.position);
        }
    }
    return places;
}

/// `margin` is a share of the picture, kept free on each side.
bool showsAllOf(const Camera& camera, const Scenario& scenario, double margin = 0) {
    return std::ranges::all_of(placesIn(scenario), [&](const Vec3& place) {
        const Vec2 share = camera.pixelOf(place).value_or(Vec2(-1)) / camera.size;
        return std::min(share.x, share.y) >= margin && std::max(share.x, share.y) <= 1 - margin;
    });
}

} // namespace

Desk::Desk(QMainWindow& window)
    : window_(window), preview_(document_), commands_(window), layout_(new WindowLayout(document_)),
      status_(new StatusLine), jobs_(new JobBar), driver_(*this, document_, layout_->viewport()) {
    window.setCentralWidget(layout_);
    window.setStatusBar(status_);
    status_->insertPermanentWidget(1, jobs_);
    jobs_->hide();
    problems_ = new ProblemsPanel(*this);
    events_ = new EventsPanel(*this);

    Outliner& outliner = layout_->outliner();
    outliner.addersFor = [this](const Path& list) { return commands_.addersFor(list.key(list.size() - 1)); };
    connect(&outliner, &Outliner::refused, this, &Desk::announce);
    connect(&outliner, &Outliner::activated, this, &Desk::frameSelection);
    connect(status_, &StatusLine::problemsClicked, this, &Desk::showProblems);
    connect(&commands_, &CommandSet::added, this, &Desk::placeCommand);
    connect(&commands_, &CommandSet::ran, this, &Desk::redraw);
    connect(&commands_, &CommandSet::ran, &driver_, &ViewportDriver::handled);
    connect(&driver_, &ViewportDriver::handled, this, [this] { status_->setHint(tool()->hint()); });
    connect(&driver_, &ViewportDriver::tabbed, layout_, &WindowLayout::focusNextControl);
    connect(layout_, &WindowLayout::viewportReachedByKey, &driver_, &ViewportDriver::showFocus);
    connect(&preview_, &Preview::stateChanged, this, &Desk::refreshCommands);
    connect(&preview_, &Preview::changed, this, [this] {
        selectTool().refresh();
        redraw();
    });
    followDocument();
}

Desk::~Desk() {
    // Widgets refer to workspaces, and workspaces to the editor, so they go in that order and tell nobody.
    setTool(nullptr);
    document_.cancelTransaction();
    preview_.pause();
    closing_ = true;
    for (QObject* sender :
         std::initializer_list<QObject*>{this, &document_, &preview_, &driver_, &layout_->viewport()}) {
        sender->blockSignals(true);
    }
    layout_->viewport().setPainter([](Picture&) {});
    layout_->viewport().wantsKeys = [] { return false; };
    delete jobs_;
    qDeleteAll(window_.findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete &layout_->inspector();
    delete &layout_->panels();
    workspace_ = nullptr;
    workspaces_.clear();
    delete layout_;
}

void Desk::openWorkspaces() {
    for (const WorkspaceFactory make : workspaceFactories()) {
        if (std::unique_ptr<Workspace> workspace = make(*this)) {
            adopt(std::move(workspace));
        }
    }
    layout_->addPanel({}, tr("Problems"), problems_);
    layout_->addPanel({}, tr("Events"), events_);
    if (!workspaces_.empty()) {
        enter(*workspaces_.front());
    }
}

void Desk::showProblems() {
    showPanel(problems_);
}

void Desk::showEvents() {
    showPanel(events_);
}

void Desk::frameSelection() {
    if (const auto extent = selectTool().extent()) {
        camera().frame(extent->first, extent->second);
        redraw();
    }
}

QWidget* Desk::window() {
    return &window_;
}

void Desk::refreshCommands() {
    if (!closing_) {
        commands_.refresh();
        status_->setHint(tool()->hint());
    }
}

void Desk::setTool(Tool* tool) {
    if (driver_.setTool(tool)) {
        emit toolChanged();
        refreshCommands();
        redraw();
    }
}

void Desk::redraw() {
    layout_->viewport().redraw();
}

void Desk::announce(const QString& sentence) {
    status_->announce(sentence);
}

void Desk::setReadout(const QString& text) {
    status_->setReadout(text);
}

void Desk::showError(const Error& error) {
    layout_->notices().post(QStringLiteral("error"), {Notice::Tone::Error, translated(error)});
}

void Desk::offer(const QString& sentence, const QString& button, const QString& command) {
    refreshCommands();
    QAction* offered = action(command);
    Notices& notices = layout_->notices();
    notices.post(command, {Notice::Tone::Plain, sentence, {{command, button, [offered] { offered->trigger(); }}}});
    connect(
        offered, &QAction::enabledChanged, &notices, [&notices, command] { notices.withdraw(command); },
        Qt::SingleShotConnection);
}

void Desk::runJob(const QString& title, Job job) {
    if (!closing_) {
        jobs_->run(title, std::move(job));
    }
}

void Desk::showWorkspace(const QString& id) {
    const auto found = std::ranges::find(workspaces_, id, &Workspace::id);
    if (found != workspaces_.end() && found->get() != workspace_) {
        viewpoints_[workspace_] = camera().viewpoint();
        enter(**found);
    }
}

void Desk::showPanel(QWidget* panel) {
    layout_->showPanel(panel);
}

void Desk::reveal(const Path& path) {
    if (path.key(0) == "scenarios" && path.hasIndex(1)) {
        document_.setScenario(path.index(1));
    }
    const Workspace* best = workspace_;
    for (const std::unique_ptr<Workspace>& other : workspaces_) {
        best = closenessTo(*other, path) > closenessTo(*best, path) ? other.get() : best;
    }
    if (best != nullptr) {
        showWorkspace(best->id());
    }
    const Path item = itemAround(document_.project(), path);
    document_.select(item);
    layout_->setShown(WindowLayout::Side::Right, true);
    if (item != path) {
        layout_->inspector().pointAt(path);
    }
}

void Desk::selectEvent(const Event* event) {
    const std::optional<Event> chosen = event != nullptr ? std::optional(*event) : std::nullopt;
    if (std::exchange(selectedEvent_, chosen) != chosen) {
        emit selectedEventChanged();
        refreshCommands();
        redraw();
    }
}

void Desk::followDocument() {
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::modelsChanged}) {
        connect(&document_, signal, this, &Desk::redraw);
    }
    for (const auto signal : {&Document::committed, &Document::selectionChanged, &Document::scenarioChanged,
                              &Document::modelsChanged, &Document::fileStateChanged}) {
        connect(&document_, signal, this, [this] {
            refreshCommands();
            jobs_->setLoadingModels(document_.loadingModels());
        });
    }
    connect(&document_, &Document::scenarioChanged, this, [this] {
        selectEvent(nullptr);
        const Scenario* scenario = document_.scenario();
        if (scenario != nullptr && workspace_ != nullptr &&
            closenessTo(*workspace_, document_.scenarioPath() / "actors") > 0 &&
            !showsAllOf(camera().camera(), *scenario)) {
            frameActors();
        }
        selectTool().refresh();
    });
    connect(&document_, &Document::problemsChanged, this, [this] {
        const auto count = static_cast<int>(document_.problems().size());
        status_->showProblems(document_.problems());
        jobs_->setLoadingModels(document_.loadingModels());
        layout_->panels().setTabText(layout_->panels().indexOf(problems_),
                                     count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(&document_, &Document::replaced, this, &Desk::startAfresh);
}

void Desk::placeCommand(const CommandSet::Entry& entry) {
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

void Desk::adopt(std::unique_ptr<Workspace> workspace) {
    const Workspace* it = workspaces_.emplace_back(std::move(workspace)).get();
    for (const Panel& panel : workspaces_.back()->makePanels()) {
        layout_->addPanel(it->id(), panel.title, panel.widget);
    }
    connect(it, &Workspace::handlesChanged, this, [this] {
        selectTool().refresh();
        redraw();
    });
    layout_->workspaceBar().addAction(addWorkspaceCommand(*this, *it, static_cast<int>(workspaces_.size())));
}

void Desk::enter(Workspace& workspace) {
    setTool(nullptr);
    tool()->cancel();
    document_.cancelTransaction();
    selectEvent(nullptr);
    if (workspace_ != nullptr) {
        workspace_->leave();
    }
    setReadout({});
    preview_.showDocument();
    workspace_ = &workspace;
    if (viewpoints_.contains(workspace_)) {
        camera().setViewpoint(viewpoints_[workspace_]);
    } else {
        frameActors();
    }
    commands_.setWorkspace(workspace.id());
    workspace.enter();
    addPlainAddCommands(*this, workspace);
    layout_->showWorkspace(workspace.id());
    layout_->outliner().setLists([&workspace] { return workspace.outline(); });
    layout_->inspector().setExtras([&workspace](const Path& item) { return workspace.makeInspectorExtra(item); },
                                   [&workspace](const Path& field) { return workspace.remarkOn(field); });
    selectTool().refresh();
    refreshCommands();
    redraw();
}

void Desk::startAfresh() {
    jobs_->cancelAll();
    viewpoints_.clear();
    // After everyone has heard of the new project.
    const auto reenter = [this] {
        if (workspace_ != nullptr) {
            enter(*workspace_);
        }
    };
    connect(&document_, &Document::committed, this, reenter, Qt::SingleShotConnection);
}

void Desk::frameActors() {
    camera().setViewpoint({});
    const Scenario* scenario = document_.scenario();
    if (scenario == nullptr || scenario->actors.empty()) {
        return;
    }
    Vec3 least = horizontal(scenario->actors[0].position);
    Vec3 most = least;
    for (const Vec3& place : placesIn(*scenario)) {
        least = glm::min(least, place - Vec3(1.5, 0, 1.5));
        most = glm::max(most, place + Vec3(1.5, 2, 1.5));
    }
    camera().frame(least, most);
    // Actors spread over the ground, which seen from above fills far less of the view than the ball round them.
    Viewpoint closer = camera().viewpoint();
    closer.distance = std::max(closer.distance * 0.72, 6.0);
    camera().setViewpoint(closer);
    // A long course would still be tiny from there.
    constexpr double farOff = 30;
    while (closer.distance > farOff && showsAllOf(camera().camera(), *scenario, 0.15)) {
        closer.distance *= 0.97;
        camera().setViewpoint(closer);
    }
}

} // namespace tiltyard
