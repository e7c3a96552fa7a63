#include "core/model/Names.h"

#include "core/model/ValueRef.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_set>

namespace tiltyard::inline model {
namespace {

/// Where the items of one kind of reference are listed: at the top, or inside each item of the list `within`.
struct ItemListInfo {
    ReferenceKind referenceKind;
    std::string_view list;
    std::string_view parentList;
};

constexpr std::array itemLists{
    ItemListInfo{ReferenceKind::Mover, "movers"},          ItemListInfo{ReferenceKind::Solid, "solids"},
    ItemListInfo{ReferenceKind::Volume, "volumes"},        ItemListInfo{ReferenceKind::Character, "characters"},
    ItemListInfo{ReferenceKind::Weapon, "weapons"},        ItemListInfo{ReferenceKind::Stance, "stances"},
    ItemListInfo{ReferenceKind::Attack, "attacks"},        ItemListInfo{ReferenceKind::Guard, "guards"},
    ItemListInfo{ReferenceKind::AttackTable, "tables"},    ItemListInfo{ReferenceKind::Meter, "meters"},
    ItemListInfo{ReferenceKind::FlyerType, "flyers"},      ItemListInfo{ReferenceKind::Actor, "actors", "scenarios"},
    ItemListInfo{ReferenceKind::Bone, "bones", "weapons"}, ItemListInfo{ReferenceKind::Clip, "keyedClips"},
};

bool mayRefer(const Field& field, ReferenceKind referenceKind) {
    const Type* type = field.type;
    while (type->element != nullptr) {
        type = type->element;
    }
    return field.referenceKind == referenceKind ||
           std::ranges::any_of(type->fields,
                               [referenceKind](const Field& inner) { return mayRefer(inner, referenceKind); });
}

/// Whether the record means nothing, or something else, once a name in it is emptied.
bool dependsOnItsNames(const ConstValueRef& record) {
    return record.as<Trace>() || record.as<AttackRule>() || record.as<GuardRule>() || record.as<Expectation>() ||
           record.as<Link>() || record.as<MeterAmount>();
}

void eraseElement(Project& project, const Path& element) {
    if (const auto list = ValueRef(project).find(element.parent())) {
        list->getOrCreate().erase(element.index(element.size() - 1));
    }
}

} // namespace

std::optional<Path> referencedList(ReferenceKind referenceKind, const Path& from) {
    return referenceKind == ReferenceKind::Clip ? std::nullopt : listThatMayHold(referenceKind, from);
}

std::optional<Path> listThatMayHold(ReferenceKind referenceKind, const Path& from) {
    const auto* info = std::ranges::find(itemLists, referenceKind, &ItemListInfo::referenceKind);
    if (info == itemLists.end()) {
        return std::nullopt;
    }
    if (info->parentList.empty()) {
        return Path(info->list);
    }
    const bool inside = from.key(0) == info->parentList && from.hasIndex(1);
    return inside ? std::optional(from.first(2) / info->list) : std::nullopt;
}

std::vector<std::string> namesIn(const Project& project, const Path& list) {
    std::vector<std::string> names;
    if (const auto items = ConstValueRef(project).find(list); items && items->kind() == Kind::List) {
        names.reserve(items->count());
        for (std::size_t i = 0; i < items->count(); ++i) {
            names.emplace_back(items->at(i).name());
        }
    }
    return names;
}

std::string uniqueName(const Project& project, const Path& list, std::string_view wanted) {
    const std::vector<std::string> names = namesIn(project, list);
    if (std::ranges::find(names, wanted) == names.end()) {
        return std::string(wanted);
    }
    // "wall 7" goes on to "wall 8", not to "wall 7 2".
    std::string_view stem = wanted;
    unsigned short last = 1;
    if (const auto space = wanted.rfind(' '); space != std::string_view::npos) {
        unsigned short parsed = 0;
        const auto [end, error] = std::from_chars(wanted.data() + space + 1, wanted.data() + wanted.size(), parsed);
        if (error == std::errc() && end == wanted.data() + wanted.size()) {
            stem = wanted.substr(0, space);
            last = parsed;
        }
    }
    const std::unordered_set<std::string_view> taken(names.begin(), names.end());
    for (std::size_t number = last + 1U;; ++number) {
        std::string name = std::string(stem).append(" ").append(std::to_string(number));
        if (!taken.contains(name)) {
            return name;
        }
    }
}

std::vector<Path> referencesTo(const Project& project, const Path& item) {
    const auto target = ConstValueRef(project).find(item);
    const auto* info = std::ranges::find_if(itemLists, [&](const ItemListInfo& each) {
        return listThatMayHold(each.referenceKind, item) == item.parent();
    });
    if (!target || target->name().empty() || info == itemLists.end()) {
        return {};
    }
    std::vector<Path> references;
    const Path scope = info->parentList.empty() ? Path() : item.first(2);
    const auto collect = [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() == Kind::String && value.field()->referenceKind == info->referenceKind &&
            value.string() == target->name()) {
            references.push_back(path);
        }
        return value.field() == nullptr || mayRefer(*value.field(), info->referenceKind);
    };
    walk(*ConstValueRef(project).find(scope), collect, scope);
    return references;
}

void rename(Project& project, const Path& item, const std::string& name) {
    std::vector<Path> locations = referencesTo(project, item);
    locations.push_back(item / "name");
    for (const Path& location : locations) {
        if (const auto value = ValueRef(project).find(location)) {
            value->getOrCreate().string() = name;
        }
    }
}

void removeItem(Project& project, const Path& item) {
    if (!item.hasIndex(item.size() - 1) || !ConstValueRef(project).find(item)) {
        return;
    }
    const std::vector<Path> references = referencesTo(project, item);
    Path erased;
    // From the end, so that erasing leaves the remaining paths valid.
    for (std::size_t i = references.size(); i-- > 0;) {
        const Path owner = references[i].parent();
        if (owner == erased) {
            continue;
        }
        const ConstValueRef record = *ConstValueRef(project).find(owner);
        if (dependsOnItsNames(record)) {
            eraseElement(project, owner);
            erased = owner;
        } else {
            // The optional around a one-of, such as a goal, is left out as a whole.
            ValueRef(project).find(record.kind() == Kind::Record ? references[i] : owner)->clear();
        }
    }
    eraseElement(project, item);
}

std::string describePath(const Project& project, const Path& path) {
    std::string location;
    for (std::size_t step = 0; step < path.size(); ++step) {
        if (!path.hasIndex(step)) {
            location.append(step == 0 ? "" : ", ").append(path.key(step));
        } else if (const auto item = ConstValueRef(project).find(path.first(step + 1)); item && !item->name().empty()) {
            location.append(" \"").append(item->name()).append("\"");
        } else {
            location.append(" #").append(std::to_string(path.index(step) + 1));
        }
    }
    return location;
}

} // namespace tiltyard::inline model
