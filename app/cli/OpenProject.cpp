#include "app/cli/OpenProject.h"

#include "core/analysis/checks/general/GeneralChecks.h"
#include "core/codec/Json.h"
#include "core/codec/Spelling.h"
#include "core/io/Disk.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

Status applySetting(Settings& settings, const QString& assignment) {
    const std::string key = toStd(assignment.section('=', 0, 0).trimmed());
    const std::string value = toStd(assignment.section('=', 1).trimmed().toLower());
    const auto failure = [&](const Message& cause) { return wrongCall("--set %1: %2", toStd(assignment), cause); };
    const Field* field = Settings::type().find(key);
    if (!field || value.empty()) {
        return failure(
            wrongCall("Write KEY=VALUE, with one of these keys: %1.", listed(keysOf(Settings::type()))).cause);
    }
    const auto parsed = parseJson(value);
    const Slot slot = Slot(settings).member(*field);
    if (const Status read = readValue(parsed ? parsed->root : Json(value), value, slot); !read) {
        return failure(read.error().cause);
    }
    if (const auto number = jsonOf(slot.view()).number(); number && !field->range.contains(*number)) {
        return failure(outOfRange(*number, field->range));
    }
    return {};
}

std::size_t offsetOf(const Json& root, const Path& path) {
    const Json* at = &root;
    for (std::size_t step = 0; step < path.size(); ++step) {
        const Json* next = at->find(path.key(step));
        if (path.hasIndex(step)) {
            const std::size_t index = path.index(step);
            next = at->array() && index < at->array()->size()     ? &(*at->array())[index]
                   : at->object() && index < at->object()->size() ? &(*at->object())[index].value
                                                                  : nullptr;
        }
        if (!next) {
            break;
        }
        at = next;
    }
    return at->offset;
}

} // namespace

QCommandLineOption setOption() {
    return {"set", "Overrides a key of the project's settings, such as splashRule=classic. It may be repeated.",
            "KEY=VALUE"};
}

Result<OpenProject> readOnly(const QString& path) {
    auto text = readTextFile(path);
    auto read = text ? readProject(*text, toStd(path)) : text.error();
    if (!read) {
        return read.error();
    }
    return OpenProject{path, std::move(*text), std::move(read->project), std::move(read->warnings)};
}

Result<OpenProject> openWithModels(const QString& path, const Call& call) {
    auto open = readOnly(path);
    if (!open) {
        return open;
    }
    for (const QString& assignment : call.values("set")) {
        if (const Status applied = applySetting(open->project.settings, assignment); !applied) {
            return applied.error();
        }
    }
    warnOfUnknownKeys(*open);
    open->models = loadModels(open->project, folderOf(path));
    return open;
}

void warnOfUnknownKeys(const OpenProject& open) {
    std::ranges::for_each(located(open, unknownKeysIn(open.project, {})), warn);
}

std::vector<int> linesOf(const OpenProject& open, std::span<const Problem> problems) {
    if (problems.empty()) {
        return {};
    }
    const auto parsed = parseJson(open.text);
    std::vector<std::size_t> breaks;
    for (std::size_t at = open.text.find('\n'); at != std::string::npos; at = open.text.find('\n', at + 1)) {
        breaks.push_back(at);
    }
    std::vector<int> lines;
    for (const Problem& problem : problems) {
        const auto next = std::ranges::lower_bound(breaks, offsetOf(parsed->root, problem.path));
        lines.push_back(static_cast<int>(next - breaks.begin()) + 1);
    }
    return lines;
}

std::vector<Error> located(const OpenProject& open, std::span<const Problem> problems) {
    const std::vector<int> lines = linesOf(open, problems);
    std::vector<Error> errors;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const Path& path = problems[i].path;
        errors.push_back(
            {toStd(open.path),
             path.empty() ? Message() : say(Text{"", "line %1 (%2)"}, lines[i], placeOf(open.project, path)),
             problems[i].message});
    }
    return errors;
}

bool stoppedBy(const OpenProject& open, std::span<const Problem> errors) {
    std::ranges::for_each(located(open, errors), refuse);
    return !errors.empty();
}

Result<std::size_t> chosenScenario(const OpenProject& open, const QString& name) {
    const Items<Scenario>& scenarios = open.project.scenarios;
    if (scenarios.empty()) {
        return wrongCall("%1: The project has no scenario. Add one to \"scenarios\".", toStd(open.path));
    }
    if (const auto index = name.isNull() ? 0 : scenarios.indexOf(toStd(name))) {
        return *index;
    }
    std::vector<std::string_view> names;
    for (const Scenario& scenario : scenarios) {
        names.push_back(scenario.name);
    }
    return wrongCall("%1: No scenario is named \"%2\". There are: %3.", toStd(open.path), toStd(name), listed(names));
}

} // namespace tiltyard::cli
