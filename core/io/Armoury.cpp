#include "core/io/Armoury.h"

#include "core/codec/ProjectJson.h"

#include <QFile>

#include <algorithm>

namespace tiltyard::io {
namespace {

/// Adds `item` under the first of `name`, `name 2` and so on that is free, unless it is already there under one.
template <class Item>
std::string addOrReuse(Items<Item>& items, Item item) {
    const std::string wanted = item.name;
    for (int number = 2; const Item* taken = items.find(item.name); ++number) {
        if (*taken == item) {
            return item.name;
        }
        item.name = wanted + ' ' + std::to_string(number);
    }
    return items.add(std::move(item)).name;
}

/// Rules for stances that the project lacks are left out. If that is all of them, those for `medium` serve every
/// stance.
template <class Rule>
void fitToStances(std::vector<Rule>& rules, const Items<Stance>& stances) {
    const bool lacksAll = std::ranges::none_of(rules, [&](const Rule& rule) { return stances.find(rule.stance); });
    for (Rule& rule : rules) {
        if (lacksAll && rule.stance == "medium") {
            rule.stance.clear();
        }
    }
    std::erase_if(rules, [&](const Rule& rule) { return !rule.stance.empty() && !stances.find(rule.stance); });
}

std::string addOrReuseTable(Project& project, AttackTable table) {
    fitToStances(table.attacks, project.stances);
    fitToStances(table.guards, project.stances);
    for (AttackRule& rule : table.attacks) {
        rule.attack = addOrReuse(project.attacks, *armoury().attacks.find(rule.attack));
    }
    for (GuardRule& rule : table.guards) {
        rule.guard = addOrReuse(project.guards, *armoury().guards.find(rule.guard));
    }
    return addOrReuse(project.tables, std::move(table));
}

Project embeddedProject(const QString& path) {
    QFile file(path);
    const Result<codec::ParsedProject> read =
        codec::readProject(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
    return read ? read->project : Project{};
}

} // namespace

const Project& armoury() {
    static const Project project = embeddedProject(QStringLiteral(":/armoury/armoury.tiltyard"));
    return project;
}

const Items<KeyedClip>& armouryKeys() {
    static const Project project = embeddedProject(QStringLiteral(":/armoury/keys.tiltyard"));
    return project.keyedClips;
}

std::string addArmouryWeapon(Project& project, std::string_view weapon) {
    const Weapon* found = armoury().weapons.find(weapon);
    if (!found) {
        return {};
    }
    Weapon added = *found;
    added.table = addOrReuseTable(project, *armoury().tables.find(added.table));
    return addOrReuse(project.weapons, std::move(added));
}

std::string addArmouryCharacter(Project& project) {
    return addOrReuse(project.characters, armoury().characters[0]);
}

} // namespace tiltyard::io
