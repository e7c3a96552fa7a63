#pragma once

#include "app/cli/Command.h"
#include "core/animation/ModelSet.h"
#include "core/codec/ProjectJson.h"
#include "core/validation/Validation.h"

namespace tiltyard::cli {

/// A project file as a command sees it.
struct LoadedProject {
    QString path;
    std::string text;
    Project project;
    std::vector<Error> warnings;
    ModelSet models;
};

QCommandLineOption setOption();

/// Reads only the project file, without its models, and prints no warnings.
Result<LoadedProject> loadProjectFile(const QString& path);

/// Warns about unknown keys, applies `--set`, and loads the models.
Result<LoadedProject> loadWithModels(const QString& path, const Arguments& args);

void warnAboutUnknownKeys(const LoadedProject& loaded);

/// Each problem with the file, the line and the item that it is about.
std::vector<Error> withLocations(const LoadedProject& loaded, std::span<const Problem> problems);

/// The line of each problem, or of the nearest enclosing value that is in the file.
std::vector<int> linesOf(const LoadedProject& loaded, std::span<const Problem> problems);

/// Prints each error, and returns whether there were any.
bool reportErrors(const LoadedProject& loaded, std::span<const Problem> errors);

/// The scenario of that name, or with none the first.
Result<std::size_t> chosenScenario(const LoadedProject& loaded, const QString& name);

} // namespace tiltyard::cli
