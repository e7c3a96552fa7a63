#pragma once

#include "app/cli/LoadedProject.h"
#include "core/exchange/Import.h"

// The part of `import` that does what the editor's model import dialog does.
namespace tiltyard::cli {

QList<QCommandLineOption> modelImportOptions();

/// Whether the call names a model file, or has an option that only a model takes.
bool importsModels(const Arguments& args);

/// Adds each file after the first operand to the project.
Result<exchange::Imported> importModels(const LoadedProject& loaded, const Arguments& args);

} // namespace tiltyard::cli
