#include "core/exchange/Export.h"

#include "app/cli/LoadedProject.h"
#include "core/codec/Spelling.h"
#include "core/io/QtText.h"

#include <QDir>

#include <algorithm>

namespace tiltyard::cli {
namespace {

std::string formatNames() {
    return codec::joinWithCommas(codec::keysOf(*ExportTarget::type().find("format")->type));
}

ExitCode runExport(const Arguments& args) {
    const auto format = fromKey<ExportFormat>(io::toStd(args.value("format")));
    if (!format) {
        return fail(
            usageError("There is no format \"%1\". There are: %2.", io::toStd(args.value("format")), formatNames()));
    }
    const auto loaded = loadWithModels(args.operands()[0], args);
    if (!loaded) {
        return fail(loaded.error());
    }
    exchange::Export result = exchange::makeExport(*format, loaded->project, loaded->models);
    if (reportErrors(*loaded, result.errors)) {
        return ExitCode::InvalidInput;
    }
    std::ranges::for_each(withLocations(*loaded, result.skipped), warn);
    const QDir out(args.value("out"));
    const auto cleanup =
        exchange::updateExport(*format, result, args.value("out"), loaded->path, inputFilesOf(*loaded));
    if (!cleanup) {
        return fail(cleanup.error());
    }
    for (const QString& name : cleanup->removed) {
        printStderr("removed: " + io::toStd(out.filePath(name)));
    }
    result.notes.insert(result.notes.end(), cleanup->notes.begin(), cleanup->notes.end());
    for (const Message& note : result.notes) {
        printStderr("note: " + toString(note));
    }
    for (const exchange::ExportFile& file : result.files) {
        print(io::toStd(out.filePath(io::toQt(file.name))) + '\n');
    }
    return ExitCode::Success;
}

} // namespace

Subcommand exportCommand() {
    return {"export",
            {"PROJECT"},
            "Writes the files for an engine, a spreadsheet or the runtime, and lists them.",
            {{"format", "One of: " + io::toQt(formatNames()) + '.', "FORMAT"},
             {"out", "The folder for the files. It is made if need be.", "FOLDER"},
             setOption()},
            {"format", "out"},
            runExport};
}

} // namespace tiltyard::cli
