#include "core/model/Names.h"
#include "core/model/Slot.h"
#include "core/model/soundness/Soundness.h"

#include <algorithm>
#include <unordered_set>

namespace tiltyard {
namespace {

/// What refers to the name goes on meaning the first item that has it.
Fix giveFreeName(const Path& list, const Path& name, const std::string& wanted) {
    return {say(TY_TEXT("Checks", "Give it a name of its own")), [=](Project& project) {
                const std::string fresh = freeName(project, list, wanted);
                Slot(project).find(name)->string() = fresh;
            }};
}

void checkNamesOf(const View& list, const Path& path, std::vector<Problem>& problems) {
    const Type& element = *list.type().element;
    const auto field = std::ranges::find(element.fields, Refers::OwnName, &Field::refers);
    if (field == element.fields.end()) {
        return;
    }
    std::unordered_set<std::string_view> taken;
    for (std::size_t i = 0; i < list.count() && problems.size() < mostProblemsOfOneKind; ++i) {
        const std::string& name = list.at(i).member(*field).string();
        if (name.empty() || !taken.insert(name).second) {
            const Path place = path / i / field->key;
            problems.push_back(
                {Severity::Error,
                 name.empty() ? say(TY_TEXT("Checks", "The name is empty."))
                              : say(TY_TEXT("Checks", "\"%1\" is a duplicate name. Rename one of the two."), name),
                 place, giveFreeName(path, place, name.empty() ? "unnamed" : name)});
        }
    }
}

} // namespace

std::vector<Problem> badNames(const Project& project) {
    std::vector<Problem> problems;
    walk(View(project), [&](const View& value, const Path& path) {
        if (value.kind() == Kind::List) {
            checkNamesOf(value, path, problems);
        }
        return value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard
