#include "widgets/flyers/FlyerTuning.h"

#include "core/flight/Handling.h"
#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/flyers/FlightDrawing.h"
#include "widgets/flyers/FlightForecast.h"
#include "widgets/flyers/FlyerPanel.h"
#include "widgets/flyers/ReachMapController.h"
#include "widgets/flyers/ReachView.h"
#include "widgets/flyers/RouteOverlay.h"
#include "widgets/scene/Occlusion.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QPointer>

#include <cmath>

namespace tiltyard::flyers {

class FlyerTuning::Impl {
public:
    explicit Impl(workspace::Editor& owner)
        : editor(owner), document(owner.document()), forecast(owner.preview()), reachMap(owner), blast(owner.preview()),
          routes(owner.preview(), [&owner] { owner.redraw(); }) {}

    /// The index of the followed flyer among the scenario's actors.
    std::optional<std::size_t> followedIndex() const {
        return document.scenario() ? document.scenario()->actors.indexOf(forecast.flyer()) : std::nullopt;
    }

    void syncToSelection();
    void addViewCommands();
    void addToolCommands();
    void addTypeCommands();
    void assignType(const QString& editName, const flight::FlyerPreset* preset);

    QAction* add(workspace::Command command) const {
        command.workspace = workspace::WorkspaceId::Level;
        return editor.addCommand(std::move(command));
    }

    workspace::Editor& editor;
    document::Document& document;
    FlightForecast forecast;
    ReachMapController reachMap;
    BlastTool blast;
    RouteOverlay routes;
    QPointer<FlyerPanel> panel;
    QList<QAction*> presetActions;
    bool entered = false;
    bool showsPath = true;
    bool showsThinks = true;
    bool showsSpace = false;
};

/// A flyer stays followed while something else is selected, so that its path updates as an obstacle is dragged.
void FlyerTuning::Impl::syncToSelection() {
    const Scenario* scenario = document.scenario();
    if (!entered || !scenario || (document.selection().empty() && !(panel && panel->isVisible()))) {
        forecast.setFlyer({});
        return;
    }
    const Path path = document.selection().empty() ? Path() : document.selection().back();
    if (path.startsWith(document.scenarioPath() / "actors") && path.hasIndex(3)) {
        if (const Actor& actor = scenario->actors[path.index(3)]; actor.kind == ActorKind::Flyer) {
            forecast.setFlyer(actor.name);
        }
    } else if (const auto type = document.selectedIn("flyers")) {
        const std::string& name = document.project().flyers[*type].name;
        for (const Actor& actor : scenario->actors) {
            if (actor.kind == ActorKind::Flyer && actor.flyer == name &&
                (!followedIndex() || scenario->actors[*followedIndex()].flyer != name)) {
                forecast.setFlyer(actor.name);
            }
        }
    }
    if (!followedIndex()) {
        forecast.setFlyer({});
    }
}

void FlyerTuning::Impl::addViewCommands() {
    const auto toggle = [this](bool& shown) {
        return [this, &shown] {
            shown = !shown;
            editor.redraw();
        };
    };
    add({.id = "flyers.path",
         .text = tr("Predicted Path"),
         .menu = workspace::Menu::Overlays,
         .icon = "path",
         .help = tr("Where the selected flyer will fly, coloured by its speed."),
         .startsGroup = true,
         .run = toggle(showsPath),
         .checked = [this] { return showsPath; }});
    add({.id = workspace::commands::flyersThinks,
         .text = tr("Flyer Thinks"),
         .menu = workspace::Menu::Overlays,
         .icon = "think",
         .help = tr("The selected flyer's velocity, thrust, braking and probe, and how it passes what blocks it."),
         .run = toggle(showsThinks),
         .checked = [this] { return showsThinks; }});
    add({.id = "flyers.space",
         .text = tr("Flyable Space"),
         .menu = workspace::Menu::Overlays,
         .help = tr("Where the selected flyer fits and can get to, sliced at its own height."),
         .run = toggle(showsSpace),
         .checked = [this] { return showsSpace; }});
    add({.id = workspace::commands::flyersPin,
         .text = tr("Pin Predicted Path"),
         .icon = "pin",
         .help = tr("Keeps the flyer's path visible, to compare with it after a change."),
         .startsGroup = true,
         .run = [this] { forecast.pinned().points.empty() ? forecast.pin() : forecast.unpin(); },
         .enabled = [this] { return !forecast.track().points.empty() || !forecast.pinned().points.empty(); },
         .checked = [this] { return !forecast.pinned().points.empty(); }});
    add({.id = workspace::commands::flyersBothRules,
         .text = tr("Show Both Flight Rules"),
         .icon = "fork",
         .help = tr("Also draws the path under the look-ahead rule or, if that is in use, the classic one."),
         .run = [this] { forecast.setBothRules(!forecast.showsBothRules()); },
         .checked = [this] { return forecast.showsBothRules(); }});
}

void FlyerTuning::Impl::addToolCommands() {
    const auto switchTo = [this](tools::Tool* tool) {
        return [this, tool] { editor.setTool(editor.tool() == tool ? nullptr : tool); };
    };
    const auto hasMap = [this] { return !reachMap.map().cells.empty(); };
    add({.id = workspace::commands::flyersBlast,
         .text = tr("Set Off Blast"),
         .icon = "blast",
         .help = tr("Click in the viewport to knock flyers off course. The project is not changed."),
         .run = switchTo(&blast),
         .checked = [this] { return editor.tool() == &blast; }});
    add({.id = workspace::commands::flyersMapReach,
         .text = tr("Map Flyer's Reach"),
         .icon = "reach",
         .help = tr("Flies the selected flyer to its goal from a grid of starts, to show which arrive."),
         .run = [this] { reachMap.compute(forecast.flyer()); },
         .enabled = [this] { return followedIndex().has_value(); }});
    add({.id = workspace::commands::flyersPickStart,
         .text = tr("Play From a Reach Map Point"),
         .icon = "select",
         .help = tr("Click a start in the viewport to watch the flight from there."),
         .run = switchTo(&reachMap.tool()),
         .enabled = hasMap,
         .checked = [this] { return editor.tool() == &reachMap.tool(); }});
    add({.id = workspace::commands::flyersStopWatching,
         .text = tr("Back to the Scenario"),
         .help = tr("Leaves the reach map's flight and shows the scenario again."),
         .run = [this] { reachMap.stopWatching(); },
         .enabled = [this] { return reachMap.watched().has_value(); }});
    add({.id = workspace::commands::flyersCloseReach,
         .text = tr("Close Reach Map"),
         .icon = "close",
         .help = tr("Hides the reach map and shows the plots again."),
         .run = [this] { reachMap.close(); },
         .enabled = hasMap});
}

void FlyerTuning::Impl::addTypeCommands() {
    const auto hasFlyer = [this] { return followedIndex().has_value(); };
    add({.id = workspace::commands::flyersEditType,
         .text = tr("Edit Flyer's Type"),
         .icon = "settings",
         .help = tr("Shows the size and handling of the selected flyer in the inspector."),
         .startsGroup = true,
         .run = [this] { assignType(tr("Add flyer type"), nullptr); },
         .enabled = hasFlyer});
    int number = 0;
    for (const flight::FlyerPreset& preset : flight::flyerPresets()) {
        const QString label = io::translated(say(preset.label));
        const QString help = io::translated(say(preset.help));
        presetActions << add({.id = QStringLiteral("flyers.applyPreset%1").arg(number),
                              .text = tr("Apply Flyer Preset: %1").arg(label),
                              .help = help,
                              .run = [this, &preset] { assignType(tr("Apply flyer preset"), &preset); },
                              .enabled = hasFlyer});
        add({.id = QStringLiteral("flyers.addType%1").arg(number),
             .text = tr("Flyer Type: %1").arg(label),
             .menu = workspace::Menu::Add,
             .icon = "flyer",
             .help = help,
             .addsTo = "flyers",
             .startsGroup = number == 0,
             .run = [this, &preset] {
                 document.editAndSelect(tr("Add flyer type"), [&](Project& project) {
                     const std::string name = uniqueName(project, Path("flyers"), preset.type.name);
                     project.flyers.add(preset.type).name = name;
                     return document::Selection{Path("flyers") / (project.flyers.size() - 1)};
                 });
             }});
        ++number;
    }
}

/// Selects the followed flyer's type, creating one if it has none, and applies `preset` unless that is null.
void FlyerTuning::Impl::assignType(const QString& editName, const flight::FlyerPreset* preset) {
    const std::size_t actor = *followedIndex();
    const std::size_t scenario = document.scenarioIndex();
    std::optional<std::size_t> type = document.project().flyers.indexOf(document.scenario()->actors[actor].flyer);
    document.edit(editName, [&](Project& project) {
        if (!type) {
            type = project.flyers.size();
            const std::string name = uniqueName(project, Path("flyers"), preset ? preset->type.name : forecast.flyer());
            project.flyers.add({.name = name});
            project.scenarios.edit(scenario).actors.edit(actor).flyer = name;
        }
        if (preset) {
            project.flyers.edit(*type) = flight::withPreset(project.flyers[*type], *preset);
        }
    });
    editor.reveal(Path("flyers") / *type);
}

FlyerTuning::FlyerTuning(workspace::Editor& editor, QObject* parent)
    : QObject(parent), impl_(std::make_unique<Impl>(editor)) {
    impl_->addViewCommands();
    impl_->addToolCommands();
    impl_->addTypeCommands();
    const auto follow = [this] { impl_->syncToSelection(); };
    const auto show = [&editor] {
        editor.refreshCommands();
        editor.redraw();
    };
    connect(&editor.document(), &document::Document::selectionChanged, this, follow);
    connect(&editor.document(), &document::Document::scenarioChanged, this, follow);
    connect(&editor.document(), &document::Document::committed, this, follow);
    connect(&editor.document(), &document::Document::replaced, &impl_->forecast, &FlightForecast::unpin);
    connect(&impl_->forecast, &FlightForecast::changed, this, show);
    connect(&impl_->reachMap, &ReachMapController::mapChanged, this, show);
    connect(&impl_->reachMap, &ReachMapController::watchStarted, &impl_->forecast, &FlightForecast::setFlyer);
}

FlyerTuning::~FlyerTuning() = default;

workspace::Panel FlyerTuning::makePanel() {
    auto* panel = new FlyerPanel(impl_->editor, impl_->forecast, impl_->presetActions);
    impl_->panel = panel;
    connect(panel, &FlyerPanel::flyerChosen, this, [this](const std::string& name) {
        document::Document& document = impl_->document;
        if (const auto index = document.scenario() ? document.scenario()->actors.indexOf(name) : std::nullopt) {
            impl_->reachMap.stopWatching();
            impl_->forecast.setFlyer(name);
            document.select(document.scenarioPath() / "actors" / *index);
        }
    });
    connect(&panel->reachView(), &ReachView::picked, &impl_->reachMap, &ReachMapController::watch);
    connect(&panel->reachView(), &ReachView::hoverChanged, &impl_->editor, &workspace::Editor::redraw);
    connect(&impl_->reachMap, &ReachMapController::mapChanged, panel, [this, panel] {
        const ReachMapController& reachMap = impl_->reachMap;
        panel->reachView().setMap(reachMap.map(), reachMap.stale());
        panel->showReach(!reachMap.map().cells.empty());
    });
    connect(&impl_->reachMap, &ReachMapController::computed, panel, [this, panel] {
        if (impl_->entered) {
            impl_->editor.showPanel(panel);
            impl_->editor.setTool(&impl_->reachMap.tool());
        }
    });
    return {tr("Flyers"), panel};
}

void FlyerTuning::enter() {
    impl_->entered = true;
    impl_->syncToSelection();
}

void FlyerTuning::leave() {
    impl_->entered = false;
    impl_->routes.stop();
    impl_->reachMap.stopWatching();
    impl_->syncToSelection();
}

void FlyerTuning::draw(render::RenderList& renderList) {
    const scene::Preview& preview = impl_->editor.preview();
    const FlightForecast& forecast = impl_->forecast;
    const double now = preview.time();
    const double until = now + forecast.seconds();
    const scene::SceneSnapshot snapshot = preview.snapshot();
    const scene::Overlays& overlays = impl_->editor.overlays();
    if (const sim::Body* flyer = preview.world().find(forecast.flyer());
        impl_->showsThinks && flyer && flyer->flight && flyer->alive()) {
        scene::drawOccluded(renderList, snapshot, overlays,
                            [&] { drawThink(renderList, *flyer, flyer->centreAt(now)); });
    }
    const bool plans = preview.worldDef().settings().flightRule == FlightRule::Planned;
    impl_->routes.draw(renderList, {plans, overlays.shows(scene::Overlay::Goals), impl_->showsSpace, forecast.flyer()});
    if (impl_->showsPath) {
        scene::drawOccluded(renderList, snapshot, overlays, [&] {
            drawComparedPath(renderList, forecast.pinned(), 0, sim::notYet, tr("pinned"), renderList.palette.series(2));
            drawComparedPath(renderList, forecast.otherTrack(), now, until,
                             io::translated(say(labelOf(forecast.otherTrack().rule))), renderList.palette.series(1));
            drawPredictedPath(renderList, forecast.track(), now, until);
        });
        if (!forecast.track().points.empty()) {
            renderList.captions.push_back(
                {render::Anchor::BottomLeft,
                 tr("Path of %1: dark at rest, light at %2 m/s")
                     .arg(io::toQt(forecast.flyer()), controls::numberText(forecast.track().speedLimit, 2))});
        }
    }
    ReachMapController& reachMap = impl_->reachMap;
    std::optional<std::size_t> highlighted =
        impl_->editor.tool() == &reachMap.tool() ? reachMap.tool().hovered() : std::nullopt;
    highlighted = highlighted || !impl_->panel ? highlighted : impl_->panel->reachView().hovered();
    drawReachMap(renderList, reachMap.map(), highlighted ? highlighted : reachMap.watched());
}

QString FlyerTuning::remarkOn(const Path& field) const {
    const Project& project = impl_->document.project();
    if (field.size() != 3 || field.key(0) != "flyers" || field.index(1) >= project.flyers.size()) {
        return {};
    }
    const FlyerType& type = project.flyers[field.index(1)];
    if (field.key(2) == "deceleration") {
        const double distance = flight::stoppingDistance(type, type.speedLimit);
        return std::isfinite(distance)
                   ? tr("Stops in %1 m from its speed limit.").arg(controls::numberText(distance, 1))
                   : tr("It never stops.");
    }
    if (field.key(2) == "turnRate") {
        const double radius = flight::turningRadius(type);
        return std::isfinite(radius)
                   ? tr("Turning radius %1 m at its speed limit.").arg(controls::numberText(radius, 1))
                   : tr("It never turns.");
    }
    return {};
}

} // namespace tiltyard::flyers
