#include "core/analysis/volumes/Probe.h"

#include "app/cli/OpenProject.h"
#include "core/codec/Json.h"
#include "core/io/QtText.h"

#include <cmath>

namespace tiltyard::cli {
namespace {

Exit runProbe(const Call& call) {
    std::vector<double> numbers;
    QStringList words = call.operands().mid(1);
    words += call.has("time") ? call.value("time") : "0";
    for (const QString& word : words) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back())) {
            return refuse(wrongCall("\"%1\" is not a number such as -2.5.", toStd(word.trimmed())));
        }
    }
    const auto open = openWithModels(call.operands()[0], call);
    if (!open) {
        return refuse(open.error());
    }
    std::vector<Problem> errors = errorsIn(open->project, open->models);
    std::erase_if(errors,
                  [](const Problem& error) { return error.path.key(0) != "volumes" && error.path.key(0) != "movers"; });
    if (stoppedBy(*open, errors)) {
        return Exit::Unusable;
    }
    const VolumeSet volumes(open->project, open->models);
    const VolumeProbe probe = probeVolumes(volumes, {numbers[0], numbers[1], numbers[2]}, numbers[3]);
    Json::Array containing;
    for (const PlacedVolume* volume : probe.containing) {
        containing.emplace_back(volume->name());
    }
    print(prettyJson(Json::Object{{"winner", probe.winner ? Json(probe.winner->name()) : Json()},
                                  {"containing", std::move(containing)},
                                  {"location", probe.location ? Json(probe.location->location) : Json()},
                                  {"why", render(probe.why)}}));
    return Exit::Fine;
}

} // namespace

Subcommand probeCommand() {
    return {"probe",
            {"PROJECT", "X", "Y", "Z"},
            "Prints the volumes at a point, their winner and the location as JSON.",
            {{"time", "Where the movers are. Left out, at 0.", "SECONDS"}},
            {},
            runProbe};
}

} // namespace tiltyard::cli
