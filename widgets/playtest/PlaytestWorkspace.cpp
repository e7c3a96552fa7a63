#include "widgets/playtest/PlaytestWorkspace.h"

#include "core/authoring/playtest/PlaytestSetup.h"
#include "core/io/QtText.h"
#include "core/melee/actions/ActiveAttack.h"
#include "core/sim/Recording.h"
#include "widgets/attacks/graph/MoveGraphPanel.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/playtest/Navigation.h"
#include "widgets/playtest/RecordingSaver.h"
#include "widgets/playtest/ScenarioCommands.h"
#include "widgets/playtest/play/Hud.h"
#include "widgets/playtest/play/KeysDialog.h"
#include "widgets/playtest/play/PlayTool.h"
#include "widgets/playtest/results/ChangesPanel.h"
#include "widgets/playtest/results/TestsPanel.h"
#include "widgets/playtest/timeline/TimelinePanel.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QCoreApplication>
#include <QPointer>

#include <utility>

namespace tiltyard::playtest {
namespace {

class PlaytestWorkspace : public workspace::Workspace {
    Q_DECLARE_TR_FUNCTIONS(PlaytestWorkspace)

public:
    explicit PlaytestWorkspace(workspace::Editor& editor) : editor_(editor), tool_(editor), recordings_(editor) {
        addPlayCommands();
        addRewindCommands();
        ScenarioCommands::addActorCommands(editor);
        recordings_.addCommands();
        ScenarioCommands::addEventCommands(editor);
        addResultCommands();
        connect(&editor, &workspace::Editor::selectedEventChanged, this, [this] { editor_.refreshCommands(); });
        connect(&editor.preview(), &scene::Preview::restarted, this, [this] {
            if (editor_.workspace() == this) {
                editor_.refreshCommands();
            }
        });
        connect(&editor.preview(), &scene::Preview::changed, this, &PlaytestWorkspace::ensureBaseline);
        connect(&editor.preview(), &scene::Preview::changed, this, &PlaytestWorkspace::followFighter);
        connect(&editor, &workspace::Editor::toolChanged, this, &PlaytestWorkspace::followFighter);
        connect(&editor, &workspace::Editor::toolChanged, this, &PlaytestWorkspace::returnFromPlay,
                Qt::QueuedConnection);
        connect(&editor.document(), &document::Document::replaced, this, [this] { follows_ = false; });
    }

    workspace::WorkspaceId id() const override { return workspace::WorkspaceId::Playtest; }
    QString title() const override { return tr("Playtest"); }

    std::vector<Path> outline() const override {
        std::vector<Path> lists{Path("scenarios")};
        if (const document::Document& document = editor_.document(); document.scenario()) {
            for (const char* list : {"actors", "blasts", "expect"}) {
                lists.push_back(document.scenarioPath() / list);
            }
        }
        lists.insert(lists.end(), {Path("settings"), Path("locomotion")});
        return lists;
    }

    std::vector<workspace::Panel> makePanels() override {
        changes_ = new ChangesPanel(editor_);
        tests_ = new TestsPanel(editor_);
        auto* graph =
            new attacks::MoveGraphPanel(editor_.document(), editor_.preview(), [this] { return graphSubject(); });
        graph->setObjectName("playtestMoveGraph");
        return {{tr("Timeline"), new TimelinePanel(editor_)},
                {tr("Changes"), changes_},
                {tr("Tests"), tests_},
                {.title = tr("Move Graph"), .widget = graph, .staysInPlay = true}};
    }

    int panelHeight() const override { return 205; }

    void enter() override { ensureBaseline(); }
    void leave() override { followedAt_.reset(); }

    void draw(render::RenderList& renderList) override {
        const scene::Overlays& overlays = editor_.overlays();
        if (tool_.active()) {
            renderList.camera.fieldOfView = tool_.cameraSettings().fieldOfView;
            renderList.grid = renderList.grid && editor_.preview().worldDef().project().solids.empty();
        }
        scene::drawPreview(renderList, editor_.preview(),
                           tool_.active() ? overlays.without({scene::Overlay::Note, scene::Overlay::VolumeLabels,
                                                              scene::Overlay::MoverPaths, scene::Overlay::Goals})
                                          : overlays,
                           editor_.document());
        if (tool_.active()) {
            std::erase_if(renderList.labels, [name = io::toQt(tool_.fighter())](const render::Label& label) {
                return label.subject && label.text == name;
            });
        } else {
            level::drawLevelMarkers(renderList, editor_.document(), editor_.preview().snapshot(), overlays);
        }
        if (!editor_.selectedEvent()) {
            Hud::drawStatus(renderList, editor_.preview().snapshot(), chosenFighter());
        }
    }

    void addHandles(std::vector<tools::Handle>& handles) override {
        handles = level::levelHandles(editor_.document(), editor_.preview().snapshot(), editor_.overlays());
    }

    QString unsavedWorkQuestion() const override {
        const int count = recordings_.unsavedCount();
        return count == 0 ? QString() : tr("Save %n playtest recording(s) as scenario(s)?", nullptr, count);
    }

    void addUnsavedWorkToProject() override { recordings_.saveAll(); }

private:
    /// Moves the camera as far as the fighter has moved, and leaves the angle and any pan to the designer.
    void followFighter() {
        const bool follows =
            follows_ && !tool_.active() && editor_.workspace() == this && !editor_.document().inTransaction();
        const sim::Body* body = follows ? editor_.preview().world().find(followed_) : nullptr;
        const std::optional<Vec3> before = std::exchange(followedAt_, std::nullopt);
        if (body) {
            followedAt_ = body->path.at(editor_.preview().time()).position;
            tools::Viewpoint view = editor_.camera().viewpoint();
            view.target += *followedAt_ - before.value_or(*followedAt_);
            editor_.camera().setViewpoint(view);
        }
    }

    void toggleFollowing() {
        follows_ = !follows_;
        followed_ = chosenFighter();
        if (const sim::Body* body = editor_.preview().world().find(followed_); body && follows_) {
            tools::Viewpoint view = editor_.camera().viewpoint();
            view.target = body->centreAt(editor_.preview().time());
            editor_.camera().setViewpoint(view);
        }
        followFighter();
        editor_.redraw();
    }

    /// Until something is played, a replay compares with the scenario as this workspace first showed it.
    void ensureBaseline() {
        if (changes_ && !changes_->hasBaseline() && editor_.workspace() == this &&
            !editor_.preview().worldDef().actorDefs().empty()) {
            changes_->setBaseline();
        }
    }

    /// The one under control, else the player start, unless another fighter that has no behaviour is selected.
    std::string chosenFighter() const {
        if (tool_.active()) {
            return tool_.fighter();
        }
        const document::Document& document = editor_.document();
        for (const Path& path : document.selection()) {
            if (path.size() >= 4 && path.startsWith(document.scenarioPath() / "actors")) {
                const Actor& actor = document.scenario()->actors[path.index(3)];
                if (actor.kind == ActorKind::Fighter && actor.behaviour == Behaviour::Script) {
                    return actor.name;
                }
            }
        }
        const sim::Recording& recording = editor_.preview().recording();
        if (recording.hasInputs() && recording.world().find(recording.inputs().back().actor)) {
            return recording.inputs().back().actor;
        }
        const Actor* player = authoring::playerOf(recording.latestWorldDef()->scenario());
        return player ? player->name : std::string();
    }

    /// The chosen fighter, with the table of the weapon that is in its hand now.
    attacks::GraphSubject graphSubject() const {
        const sim::Body* body = editor_.preview().world().find(chosenFighter());
        if (!body || !body->fighter) {
            return {};
        }
        const melee::ActionState& action = body->fighter->action;
        const AttackTable* table =
            melee::attackTableOf(editor_.preview().worldDef().combatAssets(), body->actor(), action);
        return {table ? table->name : "", {body->actor().character, action.weapon, body->actor().offhand}, body->name};
    }

    /// Play that began in another workspace ends there.
    void returnFromPlay() {
        if (!tool_.active()) {
            if (const auto origin = std::exchange(playedFrom_, std::nullopt); origin && editor_.workspace() == this) {
                editor_.showWorkspace(*origin);
            }
        }
    }

    void takeControl(bool fromStart) {
        playedFrom_ = editor_.workspace()->id();
        editor_.showWorkspace(id());
        scene::Preview& preview = editor_.preview();
        preview.cancelSeek();
        if (fromStart) {
            preview.restart();
        }
        std::string fighter = chosenFighter();
        const sim::Body* body = preview.world().find(fighter);
        if (body && body->appearedAt == sim::notYet) {
            preview.requestSeek(body->actor().appearAt + sim::tickTolerance * 2,
                                [this, fighter] { startPlay(fighter); });
            return;
        }
        if (body && !body->alive()) {
            preview.restart();
        } else if (!body) {
            preview.restart();
            fighter = preview.addTemporaryActor(authoring::newPlayer(preview.worldDef().project()));
        } else if (preview.recording().edited() && !preview.recording().hasInputs()) {
            // A recording that starts from a run with no edits in it can be saved and replayed exactly.
            replayToNow(preview, [this, fighter] { startPlay(fighter); });
            return;
        }
        startPlay(fighter);
    }

    void startPlay(const std::string& fighter) {
        if (editor_.workspace() != this) {
            return;
        }
        recordings_.stashIfRewound();
        changes_->setBaseline();
        follows_ = true;
        followed_ = fighter;
        tool_.takeControl(fighter);
    }

    void addPlayCommands() {
        editor_.addCommand({.id = workspace::commands::playtestTakeControl,
                            .text = tr("Take Control"),
                            .menu = workspace::Menu::Playtest,
                            .icon = "playtest",
                            .shortcut = Qt::Key_F5,
                            .help = tr("Plays the selected fighter, or the player start, from the moment shown."),
                            .startsGroup = true,
                            .run = [this] { takeControl(false); },
                            .enabled = [this] { return !editor_.preview().halted(); }});
        editor_.addCommand({.id = "playtest.playFromStart",
                            .text = tr("Take Control From the Start"),
                            .menu = workspace::Menu::Playtest,
                            .shortcut = Qt::SHIFT | Qt::Key_F5,
                            .help = tr("Starts a new recording. The previous one can still be saved."),
                            .run = [this] { takeControl(true); },
                            .enabled = [this] { return !editor_.preview().halted(); }});
        editor_.addCommand({.id = workspace::commands::playtestFollow,
                            .text = tr("Follow the Fighter"),
                            .menu = workspace::Menu::Playtest,
                            .icon = "camera",
                            .help = tr("Keeps the camera with the fighter while you play back or scrub."),
                            .workspace = id(),
                            .run = [this] { toggleFollowing(); },
                            .checked = [this] { return follows_; }});
        editor_.addCommand({.id = workspace::commands::playtestKeys,
                            .text = tr("Controls and Camera…"),
                            .menu = workspace::Menu::Playtest,
                            .icon = "keyboard",
                            .help = tr("Sets the keys, the gamepad and the camera for playing."),
                            .run = [this] {
                                auto* dialog =
                                    new KeysDialog(tool_.bindings(), tool_.cameraSettings(), editor_.window());
                                dialog->setAttribute(Qt::WA_DeleteOnClose);
                                connect(dialog, &QDialog::accepted, this, [this, dialog] {
                                    tool_.setBindings(dialog->bindings());
                                    tool_.setCameraSettings(dialog->cameraSettings());
                                });
                                dialog->open();
                            }});
    }

    void jumpToEvent(int direction) {
        scene::Preview& preview = editor_.preview();
        const double shown = preview.destination();
        const double recorded = preview.recording().lastTime();
        const double searchEnd = std::min(preview.duration(), shown + 60);
        if (const Event* event = adjacentEvent(preview.events(), editor_.selectedEvent(), shown, direction)) {
            goToEvent(editor_, *event);
        } else if (direction > 0 && recorded < searchEnd - sim::tickTolerance) {
            const double further = std::max(recorded, shown) + std::max(1.0, recorded - shown);
            preview.requestSeek(
                shown, [this] { jumpToEvent(1); }, std::min(searchEnd, further));
        } else {
            editor_.showStatus(direction > 0 ? tr("There is no later event.") : tr("There is no earlier event."));
        }
    }

    void addRewindCommands() {
        scene::Preview* preview = &editor_.preview();
        editor_.addCommand({.id = workspace::commands::playtestPreviousEvent,
                            .text = tr("Previous Event"),
                            .menu = workspace::Menu::Playtest,
                            .icon = "chevron-left",
                            .shortcut = Qt::Key_J,
                            .help = tr("Goes to the event before this moment, skipping footsteps."),
                            .startsGroup = true,
                            .run = [this] { jumpToEvent(-1); }});
        editor_.addCommand({.id = workspace::commands::playtestNextEvent,
                            .text = tr("Next Event"),
                            .menu = workspace::Menu::Playtest,
                            .icon = "chevron-right",
                            .shortcut = Qt::Key_K,
                            .help = tr("Goes to the event after this moment, skipping footsteps."),
                            .run = [this] { jumpToEvent(1); }});
        editor_.addCommand({.id = workspace::commands::playtestLoopFrom,
                            .text = tr("Loop From Here"),
                            .menu = workspace::Menu::Playtest,
                            .shortcut = Qt::Key_I,
                            .help = tr("Starts the looped range at the moment shown."),
                            .workspace = id(),
                            .run = [preview] {
                                const double to = preview->loopRange().value_or(scene::TimeRange{}).to;
                                preview->setLoopRange(
                                    scene::TimeRange{preview->time(), to > preview->time() ? to : preview->duration()});
                            }});
        editor_.addCommand(
            {.id = workspace::commands::playtestLoopTo,
             .text = tr("Loop To Here"),
             .menu = workspace::Menu::Playtest,
             .shortcut = Qt::Key_O,
             .help = tr("Ends the looped range at the moment shown."),
             .workspace = id(),
             .run = [preview] {
                 const double from = preview->loopRange().value_or(scene::TimeRange{}).from;
                 preview->setLoopRange(scene::TimeRange{from < preview->time() ? from : 0, preview->time()});
             }});
        editor_.addCommand({.id = workspace::commands::playtestClearLoop,
                            .text = tr("Clear the Looped Range"),
                            .menu = workspace::Menu::Playtest,
                            .help = tr("Plays all of the scenario again."),
                            .run = [preview] { preview->setLoopRange(std::nullopt); },
                            .enabled = [preview] { return preview->loopRange().has_value(); }});
    }

    void addResultCommands() {
        editor_.addCommand(
            {.id = workspace::commands::playtestReplay,
             .text = tr("Replay Against Edits"),
             .menu = workspace::Menu::Playtest,
             .icon = "compare",
             .shortcut = Qt::Key_F6,
             .help = tr("Runs the same inputs from the start with the current values, and lists what changed."),
             .startsGroup = true,
             .run =
                 [this] {
                     editor_.showWorkspace(id());
                     changes_->replay();
                 },
             .enabled = [this] { return !editor_.preview().halted(); }});
        editor_.addCommand({.id = workspace::commands::playtestSetBaseline,
                            .text = tr("Make This the Baseline"),
                            .menu = workspace::Menu::Playtest,
                            .help = tr("Later replays compare with the current values."),
                            .workspace = id(),
                            .run = [this] { changes_->setBaseline(); }});
        editor_.addCommand({.id = workspace::commands::playtestRunAll,
                            .text = tr("Run All Scenarios"),
                            .menu = workspace::Menu::Playtest,
                            .icon = "check",
                            .shortcut = Qt::Key_F7,
                            .help = tr("Runs every scenario against what it expects."),
                            .run =
                                [this] {
                                    editor_.showWorkspace(id());
                                    tests_->runAll();
                                },
                            .enabled = [this] { return !editor_.document().project().scenarios.empty(); }});
    }

    workspace::Editor& editor_;
    PlayTool tool_;
    RecordingSaver recordings_;
    bool follows_ = false;
    std::optional<workspace::WorkspaceId> playedFrom_;
    std::string followed_;
    std::optional<Vec3> followedAt_;
    QPointer<ChangesPanel> changes_;
    QPointer<TestsPanel> tests_;
};

} // namespace

std::unique_ptr<workspace::Workspace> makePlaytestWorkspace(workspace::Editor& editor) {
    return std::make_unique<PlaytestWorkspace>(editor);
}

} // namespace tiltyard::playtest
