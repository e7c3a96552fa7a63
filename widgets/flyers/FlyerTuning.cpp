#include "widgets/flyers/FlyerTuning.h"

#include "core/flight/Handling.h"
#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/sim/World.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/flyers/FlightDrawing.h"
#include "widgets/flyers/FlightForecast.h"
#include "widgets/flyers/FlyerPanel.h"
#include "widgets/flyers/ReachSurvey.h"
#include "widgets/flyers/ReachView.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <QPointer>

#include <cmath>

namespace tiltyard {

class FlyerTuning::Parts {
public:
    explicit Parts(Editor& owner)
        : editor(owner), document(owner.document()), forecast(owner.preview()), survey(owner), blast(owner.preview()) {}

    /// The index of the followed flyer among the scenario's actors.
    std::optional<std::size_t> followed() const {
        return document.scenario() ? document.scenario()->actors.indexOf(forecast.flyer()) : std::nullopt;
    }

    void followSelection();
    void addViewCommands();
    void addToolCommands();
    void addTypeCommands();
    void giveType(const QString& editName, const FlyerPreset* preset);

    void add(Command command) const {
        command.workspace = "level";
        editor.addCommand(std::move(command));
    }

    Editor& editor;
    Document& document;
    FlightForecast forecast;
    ReachSurvey survey;
    BlastTool blast;
    QPointer<FlyerPanel> panel;
    bool entered = false;
    bool showsPath = true;
    bool showsThinks = true;
};

/// A flyer stays followed while something else is selected, so that its path answers to a dragged obstacle.
void FlyerTuning::Parts::followSelection() {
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
                (!followed() || scenario->actors[*followed()].flyer != name)) {
                forecast.setFlyer(actor.name);
            }
        }
    }
    if (!followed()) {
        forecast.setFlyer({});
    }
}

void FlyerTuning::Parts::addViewCommands() {
    const auto toggle = [this](bool& shown) {
        return [this, &shown] {
            shown = !shown;
            editor.redraw();
        };
    };
    add({.id = "flyers.path",
         .text = tr("Predicted Path"),
         .menu = Menu::Overlays,
         .icon = "path",
         .help = tr("Where the selected flyer will fly, coloured by its speed."),
         .startsGroup = true,
         .run = toggle(showsPath),
         .checked = [this] { return showsPath; }});
    add({.id = "flyers.thinks",
         .text = tr("Flyer Thinks"),
         .menu = Menu::Overlays,
         .icon = "think",
         .help = tr("The selected flyer's velocity, thrust, braking and probe, and how it passes what blocks it."),
         .run = toggle(showsThinks),
         .checked = [this] { return showsThinks; }});
    add({.id = "flyers.pin",
         .text = tr("Pin Predicted Path"),
         .icon = "pin",
         .help = tr("Keeps the flyer's path on show, to compare it with the next try."),
         .startsGroup = true,
         .run = [this] { forecast.pinned().points.empty() ? forecast.pin() : forecast.unpin(); },
         .enabled = [this] { return !forecast.track().points.empty() || !forecast.pinned().points.empty(); },
         .checked = [this] { return !forecast.pinned().points.empty(); }});
    add({.id = "flyers.bothRules",
         .text = tr("Show Both Flight Rules"),
         .icon = "fork",
         .help = tr("Also draws the path that the other flight rule would give."),
         .run = [this] { forecast.setBothRules(!forecast.showsBothRules()); },
         .checked = [this] { return forecast.showsBothRules(); }});
}

void FlyerTuning::Parts::addToolCommands() {
    const auto switchTo = [this](Tool* tool) {
        return [this, tool] { editor.setTool(editor.tool() == tool ? nullptr : tool); };
    };
    const auto mapped = [this] { return !survey.map().cells.empty(); };
    add({.id = "flyers.blast",
         .text = tr("Set Off Blast"),
         .icon = "blast",
         .help = tr("Click in the viewport to knock flyers off course. The project is not changed."),
         .run = switchTo(&blast),
         .checked = [this] { return editor.tool() == &blast; }});
    add({.id = "flyers.mapReach",
         .text = tr("Map Flyer's Reach"),
         .icon = "reach",
         .help = tr("Flies the selected flyer to its goal from a grid of starts, to show which arrive."),
         .run = [this] { survey.make(forecast.flyer()); },
         .enabled = [this] { return followed().has_value(); }});
    add({.id = "flyers.pickStart",
         .text = tr("Watch a Start of the Reach Map"),
         .icon = "select",
         .help = tr("Click a start in the viewport to watch the flight from there."),
         .run = switchTo(&survey.tool()),
         .enabled = mapped,
         .checked = [this] { return editor.tool() == &survey.tool(); }});
    add({.id = "flyers.stopWatching",
         .text = tr("Back to the Scenario"),
         .help = tr("Stops watching a start of the reach map."),
         .run = [this] { survey.stopWatching(); },
         .enabled = [this] { return survey.watched().has_value(); }});
    add({.id = "flyers.closeReach",
         .text = tr("Close Reach Map"),
         .icon = "close",
         .help = tr("Hides the reach map and shows the plots again."),
         .run = [this] { survey.close(); },
         .enabled = mapped});
}

void FlyerTuning::Parts::addTypeCommands() {
    const auto hasFlyer = [this] { return followed().has_value(); };
    add({.id = "flyers.editType",
         .text = tr("Edit Flyer's Type"),
         .icon = "settings",
         .help = tr("Shows the size and handling of the selected flyer in the inspector."),
         .startsGroup = true,
         .run = [this] { giveType(tr("Add flyer type"), nullptr); },
         .enabled = hasFlyer});
    int number = 0;
    for (const FlyerPreset& preset : flyerPresets()) {
        const QString label = translated(say(preset.label));
        const QString help = translated(say(preset.help));
        add({.id = QStringLiteral("flyers.applyPreset%1").arg(number),
             .text = tr("Apply Flyer Preset: %1").arg(label),
             .help = help,
             .run = [this, &preset] { giveType(tr("Apply flyer preset"), &preset); },
             .enabled = hasFlyer});
        add({.id = QStringLiteral("flyers.addType%1").arg(number),
             .text = tr("Flyer Type: %1").arg(label),
             .menu = Menu::Add,
             .icon = "flyer",
             .help = help,
             .addsTo = "flyers",
             .startsGroup = number == 0,
             .run = [this, &preset] {
                 document.editAndSelect(tr("Add flyer type"), [&](Project& project) {
                     const std::string name = freeName(project, Path("flyers"), preset.type.name);
                     project.flyers.add(preset.type).name = name;
                     return Selection{Path("flyers") / (project.flyers.size() - 1)};
                 });
             }});
        ++number;
    }
}

/// Selects the followed flyer's type, which it is given if it has none, with a preset's values if there is one.
void FlyerTuning::Parts::giveType(const QString& editName, const FlyerPreset* preset) {
    const std::size_t actor = *followed();
    const std::size_t scenario = document.scenarioIndex();
    std::optional<std::size_t> type = document.project().flyers.indexOf(document.scenario()->actors[actor].flyer);
    document.edit(editName, [&](Project& project) {
        if (!type) {
            type = project.flyers.size();
            const std::string name = freeName(project, Path("flyers"), preset ? preset->type.name : forecast.flyer());
            project.flyers.add({.name = name});
            project.scenarios.edit(scenario).actors.edit(actor).flyer = name;
        }
        if (preset) {
            project.flyers.edit(*type) = withPreset(project.flyers[*type], *preset);
        }
    });
    editor.reveal(Path("flyers") / *type);
}

FlyerTuning::FlyerTuning(Editor& editor, QObject* parent) : QObject(parent), parts_(std::make_unique<Parts>(editor)) {
    parts_->addViewCommands();
    parts_->addToolCommands();
    parts_->addTypeCommands();
    const auto follow = [this] { parts_->followSelection(); };
    const auto show = [&editor] {
        editor.refreshCommands();
        editor.redraw();
    };
    connect(&editor.document(), &Document::selectionChanged, this, follow);
    connect(&editor.document(), &Document::scenarioChanged, this, follow);
    connect(&editor.document(), &Document::committed, this, follow);
    connect(&editor.document(), &Document::replaced, &parts_->forecast, &FlightForecast::unpin);
    connect(&parts_->forecast, &FlightForecast::changed, this, show);
    connect(&parts_->survey, &ReachSurvey::mapChanged, this, show);
    connect(&parts_->survey, &ReachSurvey::watching, &parts_->forecast, &FlightForecast::setFlyer);
}

FlyerTuning::~FlyerTuning() = default;

Panel FlyerTuning::makePanel() {
    auto* panel = new FlyerPanel(parts_->editor, parts_->forecast);
    parts_->panel = panel;
    connect(panel, &FlyerPanel::flyerChosen, this, [this](const std::string& name) {
        Document& document = parts_->document;
        if (const auto index = document.scenario() ? document.scenario()->actors.indexOf(name) : std::nullopt) {
            parts_->survey.stopWatching();
            parts_->forecast.setFlyer(name);
            document.select(document.scenarioPath() / "actors" / *index);
        }
    });
    connect(&panel->reachView(), &ReachView::picked, &parts_->survey, &ReachSurvey::watch);
    connect(&panel->reachView(), &ReachView::hoverChanged, &parts_->editor, &Editor::redraw);
    connect(&parts_->survey, &ReachSurvey::mapChanged, panel, [this, panel] {
        const ReachSurvey& survey = parts_->survey;
        panel->reachView().setMap(survey.map(), survey.stale());
        panel->showReach(!survey.map().cells.empty());
    });
    connect(&parts_->survey, &ReachSurvey::made, panel, [this, panel] {
        if (parts_->entered) {
            parts_->editor.showPanel(panel);
            parts_->editor.setTool(&parts_->survey.tool());
        }
    });
    return {tr("Flyers"), panel};
}

void FlyerTuning::enter() {
    parts_->entered = true;
    parts_->followSelection();
}

void FlyerTuning::leave() {
    parts_->entered = false;
    parts_->survey.stopWatching();
    parts_->followSelection();
}

void FlyerTuning::draw(Picture& picture) {
    const Preview& preview = parts_->editor.preview();
    const FlightForecast& forecast = parts_->forecast;
    const double now = preview.time();
    const double until = now + forecast.seconds();
    if (const Body* flyer = preview.world().find(forecast.flyer()); parts_->showsThinks && flyer && flyer->alive()) {
        drawThink(picture, *flyer, flyer->centreAt(now));
    }
    if (parts_->showsPath) {
        drawComparedPath(picture, forecast.pinned(), 0, notYet, tr("pinned"), picture.inks.series(2));
        drawComparedPath(picture, forecast.otherTrack(), now, until,
                         translated(say(labelOf(forecast.otherTrack().rule))), picture.inks.series(1));
        drawPredictedPath(picture, forecast.track(), now, until);
        if (!forecast.track().points.empty()) {
            picture.captions.push_back(
                {Anchor::BottomLeft, tr("Path of %1: dark at rest, light at %2 m/s")
                                         .arg(toQt(forecast.flyer()), numberText(forecast.track().speedLimit, 2))});
        }
    }
    ReachSurvey& survey = parts_->survey;
    std::optional<std::size_t> marked =
        parts_->editor.tool() == &survey.tool() ? survey.tool().hovered() : std::nullopt;
    marked = marked || !parts_->panel ? marked : parts_->panel->reachView().hovered();
    drawReachMap(picture, survey.map(), marked ? marked : survey.watched());
}

QString FlyerTuning::remarkOn(const Path& field) const {
    const Project& project = parts_->document.project();
    if (field.size() != 3 || field.key(0) != "flyers" || field.index(1) >= project.flyers.size()) {
        return {};
    }
    const FlyerType& type = project.flyers[field.index(1)];
    if (field.key(2) == "deceleration") {
        const double distance = stoppingDistance(type, type.speedLimit);
        return std::isfinite(distance) ? tr("Stops in %1 m from its speed limit.").arg(numberText(distance, 1))
                                       : tr("It never stops.");
    }
    if (field.key(2) == "turnRate") {
        const double radius = turningRadius(type);
        return std::isfinite(radius) ? tr("Turning radius %1 m at its speed limit.").arg(numberText(radius, 1))
                                     : tr("It never turns.");
    }
    return {};
}

} // namespace tiltyard
