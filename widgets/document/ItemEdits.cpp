#include "widgets/document/ItemEdits.h"

#include "core/authoring/attacks/MoveSetDefaults.h"
#include "core/authoring/attacks/SuggestLink.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/Clipboard.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace tiltyard::document {
namespace {

template <class Timed>
void scheduleAfter(const ValueRef& added, const std::optional<ConstValueRef>& previous, double interval) {
    if (Timed* timed = added.as<Timed>(); timed != nullptr && previous) {
        timed->at = previous->as<Timed>()->at + interval;
    }
}

void setInitialAmount(Project& project, const Path& list, MeterAmount& added) {
    using authoring::AmountKind;
    const std::size_t move = list.index(1);
    if (list.key(0) == "guards") {
        added = authoring::addableAmount(project, project.guards[move].costs, AmountKind::GuardCost);
    } else if (list.key(2) == "drains") {
        added = authoring::addableAmount(project, project.attacks[move].drains, AmountKind::Drain);
    } else {
        added = authoring::addableAmount(project, project.attacks[move].costs, AmountKind::AttackCost);
    }
}

void setInitialValues(Project& project, const Path& list, const ValueRef& added,
                      const std::optional<ConstValueRef>& previous) {
    scheduleAfter<ScriptStep>(added, previous, 1);
    scheduleAfter<Blast>(added, previous, 1);
    scheduleAfter<MoverKey>(added, previous, 2);
    scheduleAfter<KeyPose>(added, previous, 0.2);
    if (auto* window = added.as<HitWindow>()) {
        const HitWindow* last = previous ? previous->as<HitWindow>() : nullptr;
        window->from = last != nullptr ? std::max(last->from, last->to) + 0.25 : 0.25;
        window->to = window->from + 0.25;
    } else if (auto* link = added.as<Link>()) {
        const Attack& attack = project.attacks[list.index(1)];
        *link = authoring::suggestLink(project, attack, authoring::suggestLinkTarget(project, attack));
    } else if (auto* amount = added.as<MeterAmount>()) {
        setInitialAmount(project, list, *amount);
    } else if (auto* meter = added.as<Meter>()) {
        const std::string generic = std::exchange(meter->name, {});
        *meter = authoring::suggestMeter(project);
        meter->name = meter->name.empty() ? generic : meter->name;
    } else if (added.as<HitReaction>() != nullptr) {
        Project before = project;
        before.reactions.erase(before.reactions.size() - 1);
        HitReaction suggested = authoring::suggestReaction(before);
        suggested.name =
            uniqueName(before, list, io::toStd(QLocale().toLower(io::translated(labelOf(suggested.strength)))));
        project.reactions.edit(before.reactions.size()) = std::move(suggested);
    } else if (auto* trace = added.as<Trace>()) {
        const std::vector<std::string> bones = namesIn(project, list.parent() / "bones");
        trace->from = bones.empty() ? std::string() : bones.front();
        trace->to = bones.empty() ? std::string() : bones.back();
    } else if (auto* alias = added.as<ClipAlias>()) {
        alias->name = uniqueName(project, list, "idle");
    } else if (auto* expectation = added.as<Expectation>()) {
        expectation->min = 1;
    }
}

} // namespace

Path joinPaths(Path outer, const Path& inner) {
    for (std::size_t step = 0; step < inner.size(); ++step) {
        outer = inner.hasIndex(step) ? outer / inner.index(step) : outer / inner.key(step);
    }
    return outer;
}

bool isElement(const Path& path) {
    return !path.empty() && path.hasIndex(path.size() - 1);
}

std::vector<Path> outermostElements(std::vector<Path> paths) {
    std::sort(paths.begin(), paths.end());
    std::vector<Path> outermost;
    for (Path& path : paths) {
        if (isElement(path) && (outermost.empty() || !path.startsWith(outermost.back()))) {
            outermost.push_back(std::move(path));
        }
    }
    return outermost;
}

Path enclosingRecord(const Project& project, Path path) {
    for (; !path.empty(); path = path.parent()) {
        if (const auto value = ConstValueRef(project).find(path); value && value->kind() == Kind::Record) {
            break;
        }
    }
    return path;
}

Path addElement(Project& project, const Path& list) {
    const ValueRef elements = ValueRef(project).find(list)->getOrCreate();
    const std::size_t index = elements.asConst().count();
    const ValueRef added = elements.append();
    if (added.kind() == Kind::Record && added.type().fields.front().referenceKind == ReferenceKind::OwnName) {
        const std::string name =
            uniqueName(project, list, io::toStd(QLocale().toLower(io::translated(added.type().label))));
        added.member(added.type().fields.front()).string() = name;
    }
    setInitialValues(project, list, added, index > 0 ? std::optional(elements.asConst().at(index - 1)) : std::nullopt);
    return list / index;
}

void removeElements(Project& project, const std::vector<Path>& paths) {
    // Removing a named item can take unnamed ones with it, such as its rules, so those go first.
    std::vector<Path> elements = outermostElements(paths);
    std::ranges::reverse(elements);
    std::ranges::stable_partition(elements, [&](const Path& path) {
        const auto element = ConstValueRef(project).find(path);
        return element && element->name().empty();
    });
    for (const Path& element : elements) {
        removeItem(project, element);
    }
}

std::vector<Path> duplicateElements(Project& project, const std::vector<Path>& paths) {
    const Project original = project;
    std::vector<ElementCopy> copies;
    for (const Path& element : outermostElements(paths)) {
        copies.push_back({element, element.parent()});
    }
    return addCopies(project, original, copies);
}

void swapElements(Project& project, const Path& list, std::size_t a, std::size_t b) {
    const Project original = project;
    ValueRef(project).find(list / a)->assign(*ConstValueRef(original).find(list / b));
    ValueRef(project).find(list / b)->assign(*ConstValueRef(original).find(list / a));
}

std::optional<ConstValueRef> memberOf(const Project& project, const Path& item, std::string_view key) {
    const auto record = ConstValueRef(project).find(item);
    const Field* field = record && record->kind() == Kind::Record ? record->type().find(key) : nullptr;
    return field != nullptr ? std::optional(record->member(*field)) : std::nullopt;
}

void setFlags(Project& project, const std::vector<Path>& items, std::string_view key, bool value) {
    for (const Path& item : items) {
        if (const auto flag = memberOf(project, item, key); flag && flag->flag() != value) {
            ValueRef(project).find(item / key)->flag() = value;
        }
    }
}

void setGroup(Project& project, const std::vector<Path>& items, const std::string& group) {
    for (const Path& item : items) {
        if (const auto name = memberOf(project, item, "group"); name && name->string() != group) {
            ValueRef(project).find(item / "group")->string() = group;
        }
    }
}

} // namespace tiltyard::document
