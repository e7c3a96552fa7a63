#include "core/authoring/level/Groups.h"

#include "core/model/ValueRef.h"

#include <charconv>
#include <map>
#include <set>

namespace tiltyard::authoring {
namespace {

std::string groupOfItem(const ConstValueRef& item) {
    const Field* field = item.kind() == Kind::Record ? item.type().find("group") : nullptr;
    return field != nullptr ? item.member(*field).string() : std::string();
}

/// "room" goes on to "room 2", and "group 7" to "group 8".
std::string nextGroupName(const std::string& group, const std::set<std::string>& taken) {
    const std::size_t space = group.rfind(' ');
    const char* end = group.data() + group.size();
    unsigned short last = 0;
    const bool numbered =
        space != std::string::npos && std::from_chars(group.data() + space + 1, end, last).ptr == end && last > 0;
    for (std::size_t number = numbered ? last + 1U : 2;; ++number) {
        std::string name = group.substr(0, numbered ? space : group.size()).append(" ").append(std::to_string(number));
        if (!taken.contains(name)) {
            return name;
        }
    }
}

} // namespace

void regroupCopies(Project& project, std::span<const CopiedItem> copies) {
    std::map<std::string, std::vector<Path>> copiesByGroup;
    std::set<Path> copyPaths;
    std::set<std::pair<Path, std::string>> originals;
    std::set<Path> lists;
    for (const CopiedItem& item : copies) {
        if (const std::string group = groupOfItem(*ConstValueRef(project).find(item.copy)); !group.empty()) {
            copiesByGroup[group].push_back(item.copy);
            copyPaths.insert(item.copy);
            originals.emplace(item.copy.parent(), item.originalName);
            lists.insert(item.copy.parent());
        }
    }
    if (copiesByGroup.empty()) {
        return;
    }
    for (const Field& field : Project::type().fields) {
        if (field.type->kind == Kind::List) {
            lists.insert(Path(field.key));
        }
    }
    std::map<std::string, bool> copiedWhole;
    for (const Path& path : lists) {
        const ConstValueRef list = *ConstValueRef(project).find(path);
        for (std::size_t i = 0; i < list.count(); ++i) {
            if (const std::string group = groupOfItem(list.at(i)); !group.empty() && !copyPaths.contains(path / i)) {
                bool& whole = copiedWhole.try_emplace(group, true).first->second;
                whole = whole && originals.contains({path, std::string(list.at(i).name())});
            }
        }
    }
    std::set<std::string> taken;
    for (const auto& [group, whole] : copiedWhole) {
        taken.insert(group);
    }
    for (const auto& [group, members] : copiesByGroup) {
        taken.insert(group);
    }
    for (const auto& [group, members] : copiesByGroup) {
        if (copiedWhole[group]) {
            const std::string name = *taken.insert(nextGroupName(group, taken)).first;
            for (const Path& member : members) {
                ValueRef(project).find(member / "group")->string() = name;
            }
        }
    }
}

} // namespace tiltyard::authoring
