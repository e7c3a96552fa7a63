#include "core/model/MoveGraph.h"

namespace tiltyard::inline model {
namespace {

void addWithLinks(const Project& project, const std::string& first, std::set<std::string>& reached) {
    for (std::vector<const std::string*> open{&first}; !open.empty();) {
        const Attack* attack = project.attacks.find(*open.back());
        open.pop_back();
        if (attack && reached.insert(attack->name).second) {
            for (const Link& link : attack->links) {
                open.push_back(&link.attack);
            }
        }
    }
}

} // namespace

std::set<std::string> reachableAttacks(const Project& project, const AttackTable& table) {
    std::set<std::string> reached;
    for (const AttackRule& rule : table.attacks) {
        addWithLinks(project, rule.attack, reached);
    }
    for (const Meter& meter : project.meters) {
        addWithLinks(project, meter.onEmpty, reached);
    }
    for (const HitReaction& reaction : project.reactions) {
        addWithLinks(project, reaction.attack, reached);
    }
    return reached;
}

std::vector<std::string> buttonsOf(const Project& project) {
    std::set<std::string> named;
    for (const AttackTable& table : project.tables) {
        for (const AttackRule& rule : table.attacks) {
            named.insert(rule.button);
        }
    }
    for (const Attack& attack : project.attacks) {
        for (const Link& link : attack.links) {
            named.insert(link.button);
        }
    }
    named.erase(attackButton);
    named.erase("");
    std::vector<std::string> buttons{attackButton};
    buttons.insert(buttons.end(), named.begin(), named.end());
    return buttons;
}

} // namespace tiltyard::inline model
