#include "widgets/document/ItemEdits.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/Clipboard.h"

#include <QLocale>

#include <algorithm>

namespace tiltyard {
namespace {

template <class Timed>
void followInTime(const Slot& added, const std::optional<View>& previous, double gap) {
    if (Timed* timed = added.as<Timed>(); timed != nullptr && previous) {
        timed->at = previous->as<Timed>()->at + gap;
    }
}

void giveUsefulValues(const Project& project, const Path& list, const Slot& added,
                      const std::optional<View>& previous) {
    followInTime<ScriptStep>(added, previous, 1);
    followInTime<Blast>(added, previous, 1);
    followInTime<MoverKey>(added, previous, 2);
    if (auto* window = added.as<Window>()) {
        window->from = previous ? previous->as<Window>()->to + 0.25 : 0.25;
        window->to = window->from + 0.25;
    } else if (auto* trace = added.as<Trace>()) {
        const std::vector<std::string> bones = namesIn(project, list.parent() / "bones");
        trace->from = bones.empty() ? std::string() : bones.front();
        trace->to = bones.empty() ? std::string() : bones.back();
    } else if (auto* alias = added.as<ClipAlias>()) {
        alias->name = freeName(project, list, "idle");
    } else if (auto* expectation = added.as<Expectation>()) {
        expectation->min = 1;
    }
}

} // namespace

Path joined(Path outer, const Path& inner) {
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

Path recordAround(const Project& project, Path path) {
    for (; !path.empty(); path = path.parent()) {
        if (const auto value = View(project).find(path); value && value->kind() == Kind::Record) {
            break;
        }
    }
    return path;
}

Path addElement(Project& project, const Path& list) {
    const Slot elements = Slot(project).find(list)->present();
    const std::size_t index = elements.view().count();
    const Slot added = elements.append();
    if (added.kind() == Kind::Record && added.type().fields.front().refers == Refers::OwnName) {
        const std::string name = freeName(project, list, toStd(QLocale().toLower(translated(added.type().label))));
        added.member(added.type().fields.front()).string() = name;
    }
    giveUsefulValues(project, list, added, index > 0 ? std::optional(elements.view().at(index - 1)) : std::nullopt);
    return list / index;
}

void removeElements(Project& project, const std::vector<Path>& paths) {
    // Removing a named item can take unnamed ones with it, such as its rules, so those go first.
    std::vector<Path> elements = outermostElements(paths);
    std::ranges::reverse(elements);
    std::ranges::stable_partition(elements, [&](const Path& path) {
        const auto element = View(project).find(path);
        return element && element->name().empty();
    });
    for (const Path& element : elements) {
        removeItem(project, element);
    }
}

std::vector<Path> duplicateElements(Project& project, const std::vector<Path>& paths) {
    const Project original = project;
    std::vector<Copy> copies;
    for (const Path& element : outermostElements(paths)) {
        copies.push_back({element, element.parent()});
    }
    return addCopies(project, original, copies);
}

void swapElements(Project& project, const Path& list, std::size_t a, std::size_t b) {
    const Project original = project;
    Slot(project).find(list / a)->assign(*View(original).find(list / b));
    Slot(project).find(list / b)->assign(*View(original).find(list / a));
}

std::optional<View> memberOf(const Project& project, const Path& item, std::string_view key) {
    const auto record = View(project).find(item);
    const Field* field = record && record->kind() == Kind::Record ? record->type().find(key) : nullptr;
    return field != nullptr ? std::optional(record->member(*field)) : std::nullopt;
}

void setFlags(Project& project, const std::vector<Path>& items, std::string_view key, bool value) {
    for (const Path& item : items) {
        if (const auto flag = memberOf(project, item, key); flag && flag->flag() != value) {
            Slot(project).find(item / key)->flag() = value;
        }
    }
}

void setGroup(Project& project, const std::vector<Path>& items, const std::string& group) {
    for (const Path& item : items) {
        if (const auto name = memberOf(project, item, "group"); name && name->string() != group) {
            Slot(project).find(item / "group")->string() = group;
        }
    }
}

} // namespace tiltyard
