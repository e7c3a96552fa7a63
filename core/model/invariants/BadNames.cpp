#include "core/model/Names.h"
#include "core/model/ValueRef.h"
#include "core/model/invariants/Invariants.h"

#include <algorithm>
#include <unordered_set>

namespace tiltyard::inline model {
namespace {

/// References to the name keep pointing at the first item that has it.
Fix uniqueNameFix(const Path& list, const Path& name, const std::string& wanted) {
    return {say(TY_TEXT("Checks", "Give it a unique name")), [=](Project& project) {
                const std::string fresh = uniqueName(project, list, wanted);
                ValueRef(project).find(name)->string() = fresh;
            }};
}

void checkNamesOf(const ConstValueRef& list, const Path& path, std::vector<Problem>& problems) {
    const Type& element = *list.type().element;
    const auto field = std::ranges::find(element.fields, ReferenceKind::OwnName, &Field::referenceKind);
    if (field == element.fields.end()) {
        return;
    }
    std::unordered_set<std::string_view> taken;
    for (std::size_t i = 0; i < list.count() && problems.size() < maxProblemsPerCheck; ++i) {
        const std::string& name = list.at(i).member(*field).string();
        if (name.empty() || !taken.insert(name).second) {
            const Path namePath = path / i / field->key;
            problems.push_back(
                {Severity::Error,
                 name.empty() ? say(TY_TEXT("Checks", "The name is empty."))
                              : say(TY_TEXT("Checks", "\"%1\" is a duplicate name. Rename one of the two."), name),
                 namePath, uniqueNameFix(path, namePath, name.empty() ? "unnamed" : name)});
        }
    }
}

} // namespace

std::vector<Problem> badNames(const Project& project) {
    std::vector<Problem> problems;
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() == Kind::List) {
            checkNamesOf(value, path, problems);
        }
        return value.as<MeshShape>() == nullptr;
    });
    return problems;
}

} // namespace tiltyard::inline model
