#include "app/cli/OpenProject.h"
#include "core/codec/Json.h"
#include "core/io/Disk.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

const char* wordFor(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

Json problemsJson(const OpenProject& open, const std::vector<Problem>& problems) {
    const std::vector<int> lines = linesOf(open, problems);
    Json::Array list;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const Problem& problem = problems[i];
        list.emplace_back(Json::Object{{"severity", wordFor(problem.severity)},
                                       {"check", problem.check},
                                       {"line", problem.path.empty() ? Json() : Json(lines[i])},
                                       {"path", problem.path.text()},
                                       {"place", placeOf(open.project, problem.path)},
                                       {"message", render(problem.message)},
                                       {"fix", problem.fix ? Json(render(problem.fix->label)) : Json()}});
    }
    return list;
}

/// Whether the file is JSON of our format and version, so that what stopped it being read is one of its values.
bool hasInvalidValue(const std::string& text) {
    const auto parsed = parseJson(text);
    const Json* format = parsed ? parsed->root.find("format") : nullptr;
    const Json* version = parsed ? parsed->root.find("version") : nullptr;
    return format && version && readProject(compactJson(Json::Object{{"format", *format}, {"version", *version}}));
}

Problem problemOfFile(Severity severity, const Error& error, std::string_view check) {
    return {severity, Error{{}, error.place, error.cause}.message(), {}, {}, check};
}

Exit runCheck(const Call& call) {
    const QString path = call.operands()[0];
    auto open = readOnly(path);
    std::vector<Problem> problems;
    if (open) {
        problems = checkProject(open->project, loadModels(open->project, folderOf(path)));
    } else if (const auto text = readTextFile(path); text && hasInvalidValue(*text)) {
        problems.push_back(problemOfFile(Severity::Error, open.error(), "invalid-value"));
        open = OpenProject{path, *text};
    } else {
        return refuse(open.error());
    }
    for (const Error& warning : open->warnings) {
        problems.push_back(problemOfFile(Severity::Warning, warning, "lost-on-save"));
    }
    const auto errors = static_cast<std::size_t>(std::ranges::count(problems, Severity::Error, &Problem::severity));
    if (call.has("json")) {
        print(prettyJson(Json::Object{{"file", toStd(open->path)},
                                      {"errors", errors},
                                      {"warnings", problems.size() - errors},
                                      {"problems", problemsJson(*open, problems)}}));
    } else {
        const std::vector<Error> lines = located(*open, problems);
        for (std::size_t i = 0; i < problems.size(); ++i) {
            print(wordFor(problems[i].severity) + (": " + render(lines[i].message())) + " [" +
                  std::string(problems[i].check) + "]\n");
        }
        if (problems.empty()) {
            tell("No problems.");
        }
    }
    return errors > 0 ? Exit::Found : Exit::Fine;
}

} // namespace

Subcommand checkCommand() {
    return {"check", {"PROJECT"}, "Lists errors and warnings.", {{"json", "Prints them as JSON."}}, {}, runCheck};
}

} // namespace tiltyard::cli
