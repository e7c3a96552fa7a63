#include "core/exchange/Import.h"

#include "app/cli/ImportModel.h"
#include "app/cli/LoadedProject.h"
#include "core/exchange/ProjectChanges.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

ExitCode runImport(const Arguments& args) {
    const auto loaded = loadProjectFile(args.operands()[0], args);
    if (!loaded) {
        return fail(loaded.error());
    }
    warnAboutEncoding(*loaded);
    const auto imported =
        importsModels(args)
            ? importModels(*loaded, args)
            : exchange::importFiles(loaded->project, args.operands().mid(1),
                                    {.encoding = args.value("encoding"), .geometry = args.has("geometry")});
    if (!imported) {
        return fail(imported.error());
    }
    if (imported->map) {
        for (const exchange::MapRemark& remark : imported->map->remarks) {
            printStderr(toString(remark.text));
        }
        if (imported->map->hasGeometry && !args.has("geometry")) {
            printStderr("Add --geometry to bring the brushes and player starts too.");
        }
    } else if (args.has("geometry")) {
        return fail(usageError("--geometry is for a T3D map, and none of the files is one."));
    }
    std::ranges::for_each(imported->warnings, warn);
    if (imported->breaksNames && !args.has("force")) {
        return fail(usageError("Nothing was imported, since the project would have the errors above. Import the "
                               "tables that belong together in one call, or add --force."));
    }
    if (imported->project == loaded->project) {
        printStderr(imported->foundNothing ? "There is nothing to import: no volume and no row was found."
                                           : "Nothing changes.");
        return ExitCode::Success;
    }
    std::ranges::for_each(loaded->warnings, warn);
    if (const Status saved = args.has("dry-run") ? Status() : saveOver(*loaded, imported->project); !saved) {
        return fail(saved.error());
    }
    for (const exchange::ProjectChange& change : exchange::changesBetween(loaded->project, imported->project)) {
        print(toString(exchange::describe(change)) + '\n');
    }
    return ExitCode::Success;
}

} // namespace

Subcommand importCommand() {
    return {"import",
            {"PROJECT", "FILE..."},
            "Merges CSV tables, T3D maps or models into the project, all or nothing, and lists the changes.",
            QList<QCommandLineOption>{
                {"dry-run", "Lists the changes, and leaves the project as it is."},
                {"geometry", "Also builds a T3D map's brushes into a solid, and brings its player starts."},
                {"force", "Imports even if a name would then refer to nothing."}} +
                modelImportOptions(),
            {},
            runImport};
}

} // namespace tiltyard::cli
