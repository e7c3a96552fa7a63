#pragma once

#include "app/cli/Call.h"
#include "core/analysis/Problem.h"
#include "core/animation/ModelSet.h"
#include "core/codec/ProjectJson.h"

namespace tiltyard::cli {

/// A project file as a command sees it.
struct OpenProject {
    QString path;
    std::string text;
    Project project;
    std::vector<Error> warnings;
    ModelSet models;
};

QCommandLineOption setOption();

/// Reads the file alone, and says nothing of its warnings.
Result<OpenProject> readOnly(const QString& path);

/// Warns of unknown keys, applies the call's `--set`, and loads the models.
Result<OpenProject> openWithModels(const QString& path, const Call& call);

void warnOfUnknownKeys(const OpenProject& open);

/// Each problem with the file, the line and the item that it is about.
std::vector<Error> located(const OpenProject& open, std::span<const Problem> problems);

/// The line of each problem, or of the nearest thing round it that the file spells out.
std::vector<int> linesOf(const OpenProject& open, std::span<const Problem> problems);

/// Tells of each error, and returns whether there were any.
bool stoppedBy(const OpenProject& open, std::span<const Problem> errors);

/// The scenario of that name, or with none the first.
Result<std::size_t> chosenScenario(const OpenProject& open, const QString& name);

} // namespace tiltyard::cli
