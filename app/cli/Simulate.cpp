#include "core/sim/Simulate.h"

#include "app/cli/OpenProject.h"
#include "core/codec/EventJson.h"
#include "core/events/LogOrder.h"

namespace tiltyard::cli {
namespace {

Exit runSimulate(const Call& call) {
    const auto open = openWithModels(call.operands()[0], call);
    const auto index = open ? chosenScenario(*open, call.value("scenario")) : open.error();
    if (!index) {
        return refuse(index.error());
    }
    std::vector<Problem> errors = errorsIn(open->project, open->models);
    std::erase_if(errors, [&](const Problem& error) {
        return error.path.key(0) == "scenarios" && error.path.hasIndex(1) && error.path.index(1) != *index;
    });
    if (stoppedBy(*open, errors)) {
        return Exit::Unusable;
    }
    const bool why = call.has("why");
    const Stage stage(open->project, open->models, open->project.scenarios[*index]);
    LogOrder order;
    const auto printTick = [&](const World& world, std::span<const Event> events) {
        print(writeEvents(order.pass(events, world.time, finished(stage, world)),
                          why ? Reasons::Include : Reasons::Omit));
        return true;
    };
    run(stage, printTick, {.reasons = why, .states = call.has("states")});
    return Exit::Fine;
}

} // namespace

Subcommand simulateCommand() {
    return {"simulate",
            {"PROJECT"},
            "Prints a scenario's event log, one JSON object a line.",
            {{"scenario", "The scenario to run. Left out, the first.", "NAME"},
             setOption(),
             {"states", "Adds a state event for each actor after each tick."},
             {"why", "Adds each event's reason, as a sentence."}},
            {},
            runSimulate};
}

} // namespace tiltyard::cli
