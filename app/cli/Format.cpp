#include "app/cli/OpenProject.h"
#include "core/codec/Limits.h"
#include "core/io/Disk.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

Exit runFormat(const Call& call) {
    const auto open = readOnly(call.operands()[0]);
    const auto bytes = open ? readFile(open->path, limits::textBytes) : open.error();
    if (!bytes) {
        return refuse(bytes.error());
    }
    std::ranges::for_each(open->warnings, warn);
    warnOfUnknownKeys(*open);
    if (bytes->toStdString() == writeProject(open->project)) {
        return Exit::Fine;
    }
    if (call.has("check")) {
        tell(toStd(open->path) + ": The file is not canonical. `tiltyard-cli format` rewrites it.");
        return Exit::Found;
    }
    const Status saved = saveProject(open->project, open->path);
    return saved ? Exit::Fine : refuse(saved.error());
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
