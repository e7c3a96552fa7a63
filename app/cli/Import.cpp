#include "core/exchange/Import.h"

#include "app/cli/OpenProject.h"
#include "core/exchange/ProjectChanges.h"
#include "core/io/ProjectFile.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

Exit runImport(const Call& call) {
    const auto open = readOnly(call.operands()[0]);
    const auto imported = open ? importFiles(open->project, call.operands().mid(1)) : open.error();
    if (!imported) {
        return refuse(imported.error());
    }
    std::ranges::for_each(imported->warnings, warn);
    if (imported->breaksNames && !call.has("force")) {
        return refuse(wrongCall("Nothing was imported, since the project would have the errors above. Import the "
                                "tables that belong together in one call, or add --force."));
    }
    if (imported->project == open->project) {
        tell("Nothing changes.");
        return Exit::Fine;
    }
    std::ranges::for_each(open->warnings, warn);
    if (const Status saved = call.has("dry-run") ? Status() : saveProject(imported->project, open->path); !saved) {
        return refuse(saved.error());
    }
    for (const ProjectChange& change : changesBetween(open->project, imported->project)) {
        print(render(describe(change)) + '\n');
    }
    return Exit::Fine;
}

} // namespace

Subcommand importCommand() {
    return {"import",
            {"PROJECT", "FILE..."},
            "Merges CSV tables or T3D volumes into the project, all or nothing, and lists the changes.",
            {{"dry-run", "Lists the changes, and leaves the project as it is."},
             {"force", "Imports even if a name would then refer to nothing."}},
            {},
            runImport};
}

} // namespace tiltyard::cli
