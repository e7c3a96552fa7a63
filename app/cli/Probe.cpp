#include "app/cli/LoadedProject.h"
#include "core/authoring/volumes/VolumeProbe.h"
#include "core/codec/Json.h"
#include "core/io/QtText.h"

#include <cmath>

namespace tiltyard::cli {
namespace {

ExitCode runProbe(const Arguments& args) {
    std::vector<double> numbers;
    QStringList words = args.operands().mid(1);
    words += args.has("time") ? args.value("time") : "0";
    for (const QString& word : words) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back())) {
            return fail(usageError("\"%1\" is not a number such as -2.5.", io::toStd(word.trimmed())));
        }
    }
    const auto loaded = loadWithModels(args.operands()[0], args);
    if (!loaded) {
        return fail(loaded.error());
    }
    std::vector<Problem> errors = validation::errorsIn(loaded->project, loaded->models);
    std::erase_if(errors,
                  [](const Problem& error) { return error.path.key(0) != "volumes" && error.path.key(0) != "movers"; });
    if (reportErrors(*loaded, errors)) {
        return ExitCode::InvalidInput;
    }
    const volumes::VolumeSet volumes(loaded->project, loaded->models);
    const authoring::VolumeProbe probe =
        authoring::probeVolumes(volumes, {numbers[0], numbers[1], numbers[2]}, numbers[3]);
    codec::Json::Array containing;
    for (const volumes::PlacedVolume* volume : probe.containing) {
        containing.emplace_back(volume->name());
    }
    print(codec::prettyJson(
        codec::Json::Object{{"winner", probe.winner ? codec::Json(probe.winner->name()) : codec::Json()},
                            {"containing", std::move(containing)},
                            {"location", probe.location ? codec::Json(probe.location->location) : codec::Json()},
                            {"why", toString(probe.explanation)}}));
    return ExitCode::Success;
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
