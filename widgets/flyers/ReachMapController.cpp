#include "widgets/flyers/ReachMapController.h"

#include "core/io/QtText.h"
#include "core/sim/WorldDef.h"
#include "core/validation/Validation.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

namespace tiltyard::flyers {

ReachMapController::ReachMapController(workspace::Editor& editor, QObject* parent)
    : QObject(parent), editor_(editor), tool_(map_, [this](std::size_t cell) { watch(cell); }) {
    connect(&editor.document(), &document::Document::committed, this, &ReachMapController::updateStale);
    connect(&editor.document(), &document::Document::replaced, this, &ReachMapController::close);
    connect(&editor.document(), &document::Document::scenarioChanged, this, &ReachMapController::close);
}

void ReachMapController::compute(const std::string& flyer) {
    const document::Document& document = editor_.document();
    if (!document.scenario() || !isValid(document.project())) {
        editor_.showStatus(tr("Fix the errors in Problems first."));
        return;
    }
    editor_.runJob(tr("Mapping the reach of %1").arg(io::toQt(flyer)),
                   [this, flyer, project = document.project(), models = document.models(),
                    scenario = *document.scenario()](workspace::Progress& progress) {
                       const auto result = previews::computeReachMap(sim::WorldDef(project, models, scenario), flyer,
                                                                     21, [&](double fraction) {
                                                                         progress.fraction = fraction;
                                                                         return !progress.cancelled;
                                                                     });
                       return [this, result, project, name = scenario.name] {
                           if (!result) {
                               editor_.showError(result.error());
                           } else if (const Scenario* shown = editor_.document().scenario();
                                      shown && shown->name == name) {
                               stopWatching();
                               map_ = *result;
                               mappedProject_ = project;
                               stale_ = project != editor_.document().project();
                               emit mapChanged();
                               emit computed();
                           }
                       };
                   });
}

void ReachMapController::updateStale() {
    if (!map_.cells.empty() && stale_ != (mappedProject_ != editor_.document().project())) {
        stale_ = !stale_;
        emit mapChanged();
    }
}

void ReachMapController::close() {
    stopWatching();
    if (editor_.tool() == &tool_) {
        editor_.setTool(nullptr);
    }
    if (!map_.cells.empty()) {
        map_ = {};
        emit mapChanged();
    }
}

void ReachMapController::watch(std::size_t cell) {
    watched_ = cell;
    editor_.preview().showPreviewScenario([index = editor_.document().scenarioIndex(), name = map_.flyer,
                                           start = map_.cells[cell].start,
                                           seconds = map_.cells[cell].result.outcome == previews::TrialOutcome::Arrived
                                                         ? map_.cells[cell].result.t + 3
                                                         : map_.seconds](const Project& project) {
        const Actor* flyer = index < project.scenarios.size() ? project.scenarios[index].actors.find(name) : nullptr;
        const auto goal = flyer ? previews::firstGoalOf(*flyer) : std::nullopt;
        return scene::PreviewScenario{
            project, goal ? previews::trialScenario(project, project.scenarios[index], *flyer, start, *goal, seconds)
                          : Scenario{}};
    });
    editor_.preview().play();
    emit watchStarted(map_.flyer);
    editor_.refreshCommands();
}

void ReachMapController::stopWatching() {
    if (std::exchange(watched_, std::nullopt)) {
        editor_.preview().showDocument();
        editor_.refreshCommands();
    }
}

} // namespace tiltyard::flyers
