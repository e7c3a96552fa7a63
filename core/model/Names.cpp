#include "core/model/Names.h"

#include "core/model/Slot.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_set>

namespace tiltyard {
namespace {

/// Where the items of one kind of reference are listed: at the top, or inside each item of the list `within`.
struct Home {
    Refers refers;
    std::string_view list;
    std::string_view within;
};

constexpr std::array homes{
    Home{Refers::Mover, "movers"},
    Home{Refers::Solid, "solids"},
    Home{Refers::Volume, "volumes"},
    Home{Refers::Character, "characters"},
    Home{Refers::Weapon, "weapons"},
    Home{Refers::Stance, "stances"},
    Home{Refers::Attack, "attacks"},
    Home{Refers::Guard, "guards"},
    Home{Refers::Table, "tables"},
    Home{Refers::FlyerType, "flyers"},
    Home{Refers::Actor, "actors", "scenarios"},
    Home{Refers::Bone, "bones", "weapons"},
};

bool mayRefer(const Field& field, Refers refers) {
    const Type* type = field.type;
    while (type->element != nullptr) {
        type = type->element;
    }
    return field.refers == refers ||
           std::ranges::any_of(type->fields, [refers](const Field& inner) { return mayRefer(inner, refers); });
}

/// Whether the record means nothing, or something else, once a name in it is emptied.
bool dependsOnItsNames(const View& record) {
    return record.as<Trace>() || record.as<AttackRule>() || record.as<GuardRule>() || record.as<Expectation>();
}

void eraseElement(Project& project, const Path& element) {
    if (const auto list = Slot(project).find(element.parent())) {
        list->present().erase(element.index(element.size() - 1));
    }
}

} // namespace

std::optional<Path> listFor(Refers refers, const Path& from) {
    const auto* home = std::ranges::find(homes, refers, &Home::refers);
    if (home == homes.end()) {
        return std::nullopt;
    }
    if (home->within.empty()) {
        return Path(home->list);
    }
    const bool inside = from.key(0) == home->within && from.hasIndex(1);
    return inside ? std::optional(from.first(2) / home->list) : std::nullopt;
}

std::vector<std::string> namesIn(const Project& project, const Path& list) {
    std::vector<std::string> names;
    if (const auto items = View(project).find(list); items && items->kind() == Kind::List) {
        names.reserve(items->count());
        for (std::size_t i = 0; i < items->count(); ++i) {
            names.emplace_back(items->at(i).name());
        }
    }
    return names;
}

std::string freeName(const Project& project, const Path& list, std::string_view wanted) {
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
    const auto target = View(project).find(item);
    const auto* home =
        std::ranges::find_if(homes, [&](const Home& each) { return listFor(each.refers, item) == item.parent(); });
    if (!target || target->name().empty() || home == homes.end()) {
        return {};
    }
    std::vector<Path> references;
    const Path scope = home->within.empty() ? Path() : item.first(2);
    const auto collect = [&](const View& value, const Path& path) {
        if (value.kind() == Kind::String && value.field()->refers == home->refers && value.string() == target->name()) {
            references.push_back(path);
        }
        return value.field() == nullptr || mayRefer(*value.field(), home->refers);
    };
    walk(*View(project).find(scope), collect, scope);
    return references;
}

void rename(Project& project, const Path& item, const std::string& name) {
    std::vector<Path> places = referencesTo(project, item);
    places.push_back(item / "name");
    for (const Path& place : places) {
        if (const auto slot = Slot(project).find(place)) {
            slot->present().string() = name;
        }
    }
}

void removeItem(Project& project, const Path& item) {
    if (!item.hasIndex(item.size() - 1) || !View(project).find(item)) {
        return;
    }
    const std::vector<Path> references = referencesTo(project, item);
    Path erased;
    // From the end, so that erasing leaves the remaining paths true.
    for (std::size_t i = references.size(); i-- > 0;) {
        const Path holder = references[i].parent();
        if (holder == erased) {
            continue;
        }
        const View record = *View(project).find(holder);
        if (dependsOnItsNames(record)) {
            eraseElement(project, holder);
            erased = holder;
        } else {
            // The optional around a one-of, such as a goal, is left out as a whole.
            Slot(project).find(record.kind() == Kind::Record ? references[i] : holder)->clear();
        }
    }
    eraseElement(project, item);
}

std::string placeOf(const Project& project, const Path& path) {
    std::string place;
    for (std::size_t step = 0; step < path.size(); ++step) {
        if (!path.hasIndex(step)) {
            place.append(step == 0 ? "" : ", ").append(path.key(step));
        } else if (const auto item = View(project).find(path.first(step + 1)); item && !item->name().empty()) {
            place.append(" \"").append(item->name()).append("\"");
        } else {
            place.append(" #").append(std::to_string(path.index(step) + 1));
        }
    }
    return place;
}

} // namespace tiltyard
