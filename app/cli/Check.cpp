#include "app/cli/LoadedProject.h"
#include "core/checks/CheckProject.h"
#include "core/codec/Json.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/io/TextFile.h"
#include "core/model/Names.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

const char* wordFor(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

codec::Json problemsJson(const LoadedProject& loaded, const std::vector<Problem>& problems) {
    const std::vector<int> lines = linesOf(loaded, problems);
    codec::Json::Array list;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const Problem& problem = problems[i];
        list.emplace_back(
            codec::Json::Object{{"severity", wordFor(problem.severity)},
                                {"check", problem.check},
                                {"line", problem.path.empty() ? codec::Json() : codec::Json(lines[i])},
                                {"path", problem.path.text()},
                                {"place", describePath(loaded.project, problem.path)},
                                {"message", toString(problem.message)},
                                {"fix", problem.fix ? codec::Json(toString(problem.fix->label)) : codec::Json()}});
    }
    return list;
}

/// Whether the file is JSON of our format and version, so that what stopped it being read is one of its values.
bool hasInvalidValue(const std::string& text) {
    const auto parsed = codec::parseJson(text);
    const codec::Json* format = parsed ? parsed->root.find("format") : nullptr;
    const codec::Json* version = parsed ? parsed->root.find("version") : nullptr;
    return format && version &&
           codec::readProject(codec::compactJson(codec::Json::Object{{"format", *format}, {"version", *version}}));
}

Problem problemOfFile(Severity severity, const Error& error, std::string_view check) {
    return {severity, Error{{}, error.location, error.cause}.message(), {}, {}, check};
}

ExitCode runCheck(const Arguments& args) {
    const QString path = args.operands()[0];
    auto loaded = loadProjectFile(path, args);
    std::vector<Problem> problems;
    if (loaded) {
        problems = checks::checkProject(loaded->project, io::loadModels(loaded->project, io::folderOf(path)));
    } else if (const auto decoded = io::readTextFile(path, args.value("encoding"));
               decoded && hasInvalidValue(decoded->text)) {
        problems.push_back(problemOfFile(Severity::Error, loaded.error(), "invalid-value"));
        loaded = LoadedProject{path, *decoded};
    } else {
        return fail(loaded.error());
    }
    if (loaded->decoded.warning) {
        problems.push_back(problemOfFile(Severity::Warning, *loaded->decoded.warning, "not-utf8"));
    }
    for (const Error& warning : loaded->warnings) {
        problems.push_back(problemOfFile(Severity::Warning, warning, "lost-on-save"));
    }
    const auto errors = static_cast<std::size_t>(std::ranges::count(problems, Severity::Error, &Problem::severity));
    if (args.has("json")) {
        print(codec::prettyJson(codec::Json::Object{{"file", io::toStd(loaded->path)},
                                                    {"errors", errors},
                                                    {"warnings", problems.size() - errors},
                                                    {"problems", problemsJson(*loaded, problems)}}));
    } else {
        const std::vector<Error> lines = withLocations(*loaded, problems);
        for (std::size_t i = 0; i < problems.size(); ++i) {
            print(wordFor(problems[i].severity) + (": " + toString(lines[i].message())) + " [" +
                  std::string(problems[i].check) + "]\n");
        }
        if (problems.empty()) {
            printStderr("No problems.");
        }
    }
    return errors > 0 ? ExitCode::ProblemsFound : ExitCode::Success;
}

} // namespace

Subcommand checkCommand() {
    return {"check", {"PROJECT"}, "Lists errors and warnings.", {{"json", "Prints them as JSON."}}, {}, runCheck};
}

} // namespace tiltyard::cli
