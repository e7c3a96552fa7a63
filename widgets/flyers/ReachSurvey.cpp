#include "widgets/flyers/ReachSurvey.h"

#include "core/analysis/Problem.h"
#include "core/io/QtText.h"
#include "core/sim/Stage.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

namespace tiltyard {

ReachSurvey::ReachSurvey(Editor& editor, QObject* parent)
    : QObject(parent), editor_(editor), tool_(map_, [this](std::size_t cell) { watch(cell); }) {
    connect(&editor.document(), &Document::committed, this, &ReachSurvey::checkStale);
    connect(&editor.document(), &Document::replaced, this, &ReachSurvey::close);
    connect(&editor.document(), &Document::scenarioChanged, this, &ReachSurvey::close);
}

void ReachSurvey::make(const std::string& flyer) {
    const Document& document = editor_.document();
    if (!document.scenario() || !isSound(document.project())) {
        editor_.announce(tr("Mend the errors under Problems first."));
        return;
    }
    editor_.runJob(tr("Mapping the reach of %1").arg(toQt(flyer)),
                   [this, flyer, project = document.project(), models = document.models(),
                    scenario = *document.scenario()](Progress& progress) {
                       const auto result = mapReach(Stage(project, models, scenario), flyer, 21, [&](double share) {
                           progress.share = share;
                           return !progress.cancelled;
                       });
                       return [this, result, project, name = scenario.name] {
                           if (!result) {
                               editor_.showError(result.error());
                           } else if (const Scenario* shown = editor_.document().scenario();
                                      shown && shown->name == name) {
                               stopWatching();
                               map_ = *result;
                               mapped_ = project;
                               stale_ = project != editor_.document().project();
                               emit mapChanged();
                               emit made();
                           }
                       };
                   });
}

void ReachSurvey::checkStale() {
    if (!map_.cells.empty() && stale_ != (mapped_ != editor_.document().project())) {
        stale_ = !stale_;
        emit mapChanged();
    }
}

void ReachSurvey::close() {
    stopWatching();
    if (editor_.tool() == &tool_) {
        editor_.setTool(nullptr);
    }
    if (!map_.cells.empty()) {
        map_ = {};
        emit mapChanged();
    }
}

void ReachSurvey::watch(std::size_t cell) {
    watched_ = cell;
    editor_.preview().rehearse([index = editor_.document().scenarioIndex(), name = map_.flyer,
                                start = map_.cells[cell].start,
                                seconds = map_.cells[cell].result.end == TrialEnd::Arrives
                                              ? map_.cells[cell].result.t + 3
                                              : map_.seconds](const Project& project) {
        const Actor* flyer = index < project.scenarios.size() ? project.scenarios[index].actors.find(name) : nullptr;
        const auto goal = flyer ? firstGoalOf(*flyer) : std::nullopt;
        return Rehearsal{project, goal ? trialScenario(project, project.scenarios[index], *flyer, start, *goal, seconds)
                                       : Scenario{}};
    });
    editor_.preview().play();
    emit watching(map_.flyer);
    editor_.refreshCommands();
}

void ReachSurvey::stopWatching() {
    if (std::exchange(watched_, std::nullopt)) {
        editor_.preview().showDocument();
        editor_.refreshCommands();
    }
}

} // namespace tiltyard
