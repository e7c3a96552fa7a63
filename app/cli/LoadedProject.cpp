#include "app/cli/LoadedProject.h"

#include "core/codec/Json.h"
#include "core/codec/Spelling.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/validation/Validation.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

Status applySetting(Settings& settings, const QString& assignment) {
    const std::string key = io::toStd(assignment.section('=', 0, 0).trimmed());
    const std::string value = io::toStd(assignment.section('=', 1).trimmed().toLower());
    const auto failure = [&](const Message& cause) { return usageError("--set %1: %2", io::toStd(assignment), cause); };
    const Field* field = Settings::type().find(key);
    if (!field || value.empty()) {
        return failure(usageError("Write KEY=VALUE, with one of these keys: %1.",
                                  codec::joinWithCommas(codec::keysOf(Settings::type())))
                           .cause);
    }
    const auto parsed = codec::parseJson(value);
    const ValueRef target = ValueRef(settings).member(*field);
    if (const Status read = codec::readValue(parsed ? parsed->root : codec::Json(value), value, target); !read) {
        return failure(read.error().cause);
    }
    if (const auto number = codec::jsonOf(target.asConst()).number(); number && !field->range.contains(*number)) {
        return failure(outOfRange(*number, field->range));
    }
    return {};
}

std::size_t offsetOf(const codec::Json& root, const Path& path) {
    const codec::Json* at = &root;
    for (std::size_t step = 0; step < path.size(); ++step) {
        const codec::Json* next = at->find(path.key(step));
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

QCommandLineOption encodingOption() {
    return {"encoding", "The encoding of any text file that is not UTF-8, such as windows-1251 or Shift_JIS.", "NAME"};
}

Result<LoadedProject> loadProjectFile(const QString& path, const Arguments& args) {
    auto decoded = io::readTextFile(path, args.value("encoding"));
    if (!decoded) {
        return decoded.error();
    }
    auto read = codec::readProject(decoded->text, io::toStd(path));
    if (!read) {
        return decoded->explain(read.error());
    }
    return LoadedProject{path, std::move(*decoded), std::move(read->project), std::move(read->warnings)};
}

Result<LoadedProject> loadWithModels(const QString& path, const Arguments& args) {
    auto loaded = loadProjectFile(path, args);
    if (!loaded) {
        return loaded;
    }
    for (const QString& assignment : args.values("set")) {
        if (const Status applied = applySetting(loaded->project.settings, assignment); !applied) {
            return applied.error();
        }
    }
    warnAboutEncoding(*loaded);
    warnAboutUnknownKeys(*loaded);
    loaded->models = io::loadModels(loaded->project, io::folderOf(path));
    return loaded;
}

void warnAboutUnknownKeys(const LoadedProject& loaded) {
    std::ranges::for_each(withLocations(loaded, validation::findUnknownKeys(loaded.project, {})), warn);
}

void warnAboutEncoding(const LoadedProject& loaded) {
    if (loaded.decoded.warning) {
        warn(*loaded.decoded.warning);
    }
}

Status saveOver(const LoadedProject& loaded, const Project& project) {
    if (loaded.decoded.mayBeGarbled) {
        return usageError("%1: The file is unchanged, since saving it could make garbled names permanent. Correct the "
                          "line, or name its encoding, such as --encoding windows-1252.",
                          io::toStd(loaded.path));
    }
    return io::saveProject(project, loaded.path);
}

QStringList inputFilesOf(const LoadedProject& loaded) {
    return io::inputFilesOf(loaded.project, loaded.path);
}

std::vector<int> linesOf(const LoadedProject& loaded, std::span<const Problem> problems) {
    if (problems.empty()) {
        return {};
    }
    const auto parsed = codec::parseJson(loaded.decoded.text);
    std::vector<std::size_t> breaks;
    for (std::size_t at = loaded.decoded.text.find('\n'); at != std::string::npos;
         at = loaded.decoded.text.find('\n', at + 1)) {
        breaks.push_back(at);
    }
    std::vector<int> lines;
    for (const Problem& problem : problems) {
        const auto next = std::ranges::lower_bound(breaks, offsetOf(parsed->root, problem.path));
        lines.push_back(static_cast<int>(next - breaks.begin()) + 1);
    }
    return lines;
}

std::vector<Error> withLocations(const LoadedProject& loaded, std::span<const Problem> problems) {
    const std::vector<int> lines = linesOf(loaded, problems);
    std::vector<Error> errors;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const Path& path = problems[i].path;
        errors.push_back(
            {io::toStd(loaded.path),
             path.empty() ? Message() : say(Text{"", "line %1 (%2)"}, lines[i], describePath(loaded.project, path)),
             problems[i].message});
    }
    return errors;
}

bool reportErrors(const LoadedProject& loaded, std::span<const Problem> errors) {
    std::ranges::for_each(withLocations(loaded, errors), fail);
    return !errors.empty();
}

Result<std::size_t> chosenScenario(const LoadedProject& loaded, const QString& name) {
    const Items<Scenario>& scenarios = loaded.project.scenarios;
    if (scenarios.empty()) {
        return usageError("%1: The project has no scenario. Add one to \"scenarios\".", io::toStd(loaded.path));
    }
    if (const auto index = name.isNull() ? 0 : scenarios.indexOf(io::toStd(name))) {
        return *index;
    }
    std::vector<std::string_view> names;
    for (const Scenario& scenario : scenarios) {
        names.push_back(scenario.name);
    }
    return usageError("%1: No scenario is named \"%2\". There are: %3.", io::toStd(loaded.path), io::toStd(name),
                      codec::joinWithCommas(names));
}

} // namespace tiltyard::cli
