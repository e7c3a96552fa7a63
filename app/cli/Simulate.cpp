#include "core/sim/Simulate.h"

#include "app/cli/LoadedProject.h"
#include "core/codec/EventJson.h"
#include "core/events/EventSorter.h"

namespace tiltyard::cli {
namespace {

ExitCode runSimulate(const Arguments& args) {
    const auto loaded = loadWithModels(args.operands()[0], args);
    const auto index = loaded ? chosenScenario(*loaded, args.value("scenario")) : loaded.error();
    if (!index) {
        return fail(index.error());
    }
    std::vector<Problem> errors = validation::errorsIn(loaded->project, loaded->models);
    std::erase_if(errors, [&](const Problem& error) {
        return error.path.key(0) == "scenarios" && error.path.hasIndex(1) && error.path.index(1) != *index;
    });
    if (reportErrors(*loaded, errors)) {
        return ExitCode::InvalidInput;
    }
    const bool why = args.has("why");
    const sim::WorldDef def(loaded->project, loaded->models, loaded->project.scenarios[*index]);
    EventSorter order;
    const auto printTick = [&](const sim::World& world, std::span<const Event> events) {
        print(codec::writeEvents(order.addTick(events, world.time, sim::finished(def, world)),
                                 why ? codec::Reasons::Include : codec::Reasons::Omit));
        return true;
    };
    sim::run(def, printTick, {.reasons = why, .states = args.has("states")});
    return ExitCode::Success;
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
