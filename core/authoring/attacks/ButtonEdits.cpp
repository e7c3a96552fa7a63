#include "core/authoring/attacks/ButtonEdits.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

/// Items that `change` leaves alone stay shared with earlier copies of the project.
template <class Item, class Change>
void changeEachItem(Items<Item>& items, const Change& change) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        Item changed = items[i];
        change(changed);
        if (changed != items[i]) {
            items.edit(i) = std::move(changed);
        }
    }
}

/// An empty `to` drops the rules and links, and the steps that did nothing else.
void replaceButton(Project& project, const std::string& from, const std::string& to) {
    const auto replaceIn = [&](auto& list) {
        std::erase_if(list, [&](const auto& each) { return to.empty() && each.button == from; });
        for (auto& each : list) {
            each.button = each.button == from ? to : each.button;
        }
    };
    changeEachItem(project.tables, [&](AttackTable& table) { replaceIn(table.attacks); });
    changeEachItem(project.attacks, [&](Attack& attack) { replaceIn(attack.links); });
    changeEachItem(project.scenarios, [&](Scenario& scenario) {
        changeEachItem(scenario.actors, [&](Actor& actor) {
            std::vector<ScriptStep> kept;
            for (const ScriptStep& original : actor.script) {
                ScriptStep step = original;
                for (std::string* button : {&step.press, &step.hold, &step.release}) {
                    *button = *button == from ? to : *button;
                }
                if (step == original || step != ScriptStep{.at = step.at}) {
                    kept.push_back(std::move(step));
                }
            }
            actor.script = std::move(kept);
        });
    });
}

} // namespace

void addButton(AttackTable& table, const std::string& button) {
    if (button != attackButton && std::ranges::count(table.attacks, button, &AttackRule::button) == 0) {
        table.attacks.push_back({.button = button});
    }
}

void renameButton(Project& project, const std::string& from, const std::string& to) {
    replaceButton(project, from, to);
}

void removeButton(Project& project, const std::string& button) {
    replaceButton(project, button, {});
}

} // namespace tiltyard::authoring
