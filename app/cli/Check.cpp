#include "app/cli/OpenProject.h"
#include "core/codec/Json.h"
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
                                       {"line", lines[i]},
                                       {"path", problem.path.text()},
                                       {"place", placeOf(open.project, problem.path)},
                                       {"message", render(problem.message)},
                                       {"fix", problem.fix ? Json(render(problem.fix->label)) : Json()}});
    }
    return list;
}

Exit runCheck(const Call& call) {
    const auto open = readOnly(call.operands()[0]);
    if (!open) {
        return refuse(open.error());
    }
    std::vector<Problem> problems = checkProject(open->project, loadModels(open->project, folderOf(open->path)));
    for (const Error& warning : open->warnings) {
        problems.push_back(
            {Severity::Warning, Error{{}, warning.place, warning.cause}.message(), {}, {}, "lost-on-save"});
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
