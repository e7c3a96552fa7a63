#include "app/cli/LoadedProject.h"
#include "core/codec/Limits.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

ExitCode runFormat(const Arguments& args) {
    const auto loaded = loadProjectFile(args.operands()[0], args);
    const auto bytes = loaded ? io::readFile(loaded->path, codec::limits::textBytes) : loaded.error();
    if (!bytes) {
        return fail(bytes.error());
    }
    warnAboutEncoding(*loaded);
    std::ranges::for_each(loaded->warnings, warn);
    warnAboutUnknownKeys(*loaded);
    if (bytes->toStdString() == codec::writeProject(loaded->project)) {
        return ExitCode::Success;
    }
    if (args.has("check")) {
        printStderr(io::toStd(loaded->path) + ": The file is not canonical. `tiltyard-cli format` rewrites it.");
        return ExitCode::ProblemsFound;
    }
    const Status saved = saveOver(*loaded, loaded->project);
    return saved ? ExitCode::Success : fail(saved.error());
}

} // namespace

Subcommand formatCommand() {
    return {"format",
            {"PROJECT"},
            "Rewrites the file as the editor would save it.",
            {{"check", "Changes nothing, and exits with 1 if the file would change."}},
            {},
            runFormat};
}

} // namespace tiltyard::cli
