#include "core/exchange/Schema.h"

#include "app/cli/Call.h"

namespace tiltyard::cli {

Subcommand schemaCommand() {
    return {"schema", {}, "Prints the JSON Schema of the project file.", {}, {}, [](const Call&) {
                print(prettyJson(projectSchema()));
                return Exit::Fine;
            }};
}

} // namespace tiltyard::cli
