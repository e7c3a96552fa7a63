#include "core/exchange/Schema.h"

#include "app/cli/Command.h"

namespace tiltyard::cli {

Subcommand schemaCommand() {
    return {"schema", {}, "Prints the JSON Schema of the project file.", {}, {}, [](const Arguments&) {
                print(codec::prettyJson(exchange::projectSchema()));
                return ExitCode::Success;
            }};
}

} // namespace tiltyard::cli
