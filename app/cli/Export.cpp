#include "core/exchange/Export.h"

#include "app/cli/OpenProject.h"
#include "core/codec/Spelling.h"
#include "core/io/QtText.h"

#include <QDir>

namespace tiltyard::cli {
namespace {

std::string formatNames() {
    return listed(keysOf(*ExportTarget::type().find("format")->type));
}

Exit runExport(const Call& call) {
    const auto format = fromKey<ExportFormat>(toStd(call.value("format")));
    if (!format) {
        return refuse(
            wrongCall("There is no format \"%1\". There are: %2.", toStd(call.value("format")), formatNames()));
    }
    const auto open = openWithModels(call.operands()[0], call);
    if (!open) {
        return refuse(open.error());
    }
    const Export made = makeExport(*format, open->project, open->models);
    if (stoppedBy(*open, made.errors)) {
        return Exit::Unusable;
    }
    if (const Status written = writeExport(made.files, call.value("out")); !written) {
        return refuse(written.error());
    }
    for (const Message& note : made.notes) {
        tell("note: " + render(note));
    }
    for (const ExportFile& file : made.files) {
        print(toStd(QDir(call.value("out")).filePath(toQt(file.name))) + '\n');
    }
    return Exit::Fine;
}

} // namespace

Subcommand exportCommand() {
    return {"export",
            {"PROJECT"},
            "Writes the files for an engine, a spreadsheet or the runtime, and lists them.",
            {{"format", "One of: " + toQt(formatNames()) + '.', "FORMAT"},
             {"out", "The folder for the files. It is made if need be.", "FOLDER"},
             setOption()},
            {"format", "out"},
            runExport};
}

} // namespace tiltyard::cli
