#pragma once

#include "app/cli/Command.h"
#include "core/animation/ModelSet.h"
#include "core/codec/ProjectJson.h"
#include "core/io/TextFile.h"
#include "core/validation/Validation.h"

namespace tiltyard::cli {

/// A project file as a command sees it.
struct LoadedProject {
    QString path;
    io::DecodedText decoded;
    Project project;
    std::vector<Error> warnings;
    ModelSet models;
};

QCommandLineOption setOption();

/// Every command that reads a project has it.
QCommandLineOption encodingOption();

/// Reads only the project file, without its models, and prints no warnings.
Result<LoadedProject> loadProjectFile(const QString& path, const Arguments& args);

/// Warns about the encoding and unknown keys, applies `--set`, and loads the models.
Result<LoadedProject> loadWithModels(const QString& path, const Arguments& args);

void warnAboutEncoding(const LoadedProject& loaded);
void warnAboutUnknownKeys(const LoadedProject& loaded);

/// Writes `project` over the loaded file, unless the encoding that the file was read in is only assumed.
Status saveOver(const LoadedProject& loaded, const Project& project);

/// The project's file, models and sounds, which no output may replace.
QStringList inputFilesOf(const LoadedProject& loaded);

/// Each problem with the file, the line and the item that it is about.
std::vector<Error> withLocations(const LoadedProject& loaded, std::span<const Problem> problems);

/// The line of each problem, or of the nearest enclosing value that is in the file.
std::vector<int> linesOf(const LoadedProject& loaded, std::span<const Problem> problems);

/// Prints each error, and returns whether there were any.
bool reportErrors(const LoadedProject& loaded, std::span<const Problem> errors);

/// The scenario of that name, or with none the first.
Result<std::size_t> chosenScenario(const LoadedProject& loaded, const QString& name);

} // namespace tiltyard::cli
