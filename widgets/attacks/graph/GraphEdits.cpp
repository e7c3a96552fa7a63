#include "widgets/attacks/graph/GraphEdits.h"

#include "core/melee/AttackTiming.h"
#include "core/melee/SwingPath.h"
#include "core/model/Cells.h"
#include "core/model/MoveGraph.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tiltyard::attacks {
namespace {

/// The clip of a move that the character cannot play is taken to end a little after its last window.
melee::AttackTiming timingForLinks(const Rig& rig, const Attack& attack) {
    double guessedLength = 1;
    for (const HitWindow& window : attack.windows.value_or(std::vector<HitWindow>{})) {
        guessedLength = std::max(guessedLength, window.to + 0.3);
    }
    const Clip* clip = melee::clipOf(rig, attack);
    return {attack, clip ? clip->duration : guessedLength, 1};
}

std::string defaultLinkButton(const Project& project, const Attack& from, const Link& link) {
    std::vector<std::string> candidates;
    for (const AttackTable& table : project.tables) {
        for (const AttackRule& rule : table.attacks) {
            if (rule.attack == link.attack) {
                candidates.push_back(rule.button);
            }
        }
    }
    std::ranges::copy(buttonsOf(project), std::back_inserter(candidates));
    const auto free = std::ranges::find_if(candidates, [&](const std::string& button) {
        return std::ranges::none_of(from.links, [&](const Link& other) {
            return other.button == button && !other.movement && (!other.after || other.after == link.after);
        });
    });
    return free == candidates.end() ? candidates.front() : *free;
}

} // namespace

Path addDefaultLink(Project& project, const Rig& rig, std::size_t from, const std::string& to) {
    const Attack& source = project.attacks[from];
    const melee::AttackTiming timing = timingForLinks(rig, source);
    const Attack* next = project.attacks.find(to);
    Link link{.attack = to};

    double opens = timing.windUp() + timing.active();
    if (const std::vector<melee::TimedWindow>& parries = timing.windowsOf(WindowKind::Parry);
        !parries.empty() && timing.windows().empty() && next && !timingForLinks(rig, *next).windows().empty()) {
        link.after = LinkCondition::Parry;
        opens = parries.front().opens;
    } else if (opens > 0.95 * timing.duration()) {
        // There is no recovery to cut short.
        opens = 0.7 * timing.duration();
    }
    const auto clipTime = [&](double elapsed) { return std::round(timing.clipTimeAt(elapsed) * 1000) / 1000; };
    link.from = std::min(clipTime(opens), clipTime(timing.duration()));
    link.to = std::max(clipTime(opens), clipTime(timing.duration()));
    link.button = defaultLinkButton(project, source, link);

    std::vector<Link>& links = project.attacks.edit(from).links;
    links.push_back(std::move(link));
    return Path("attacks") / from / "links" / (links.size() - 1);
}

Path setButtonMove(Project& project, std::size_t table, const std::string& button, const std::string& attack) {
    std::vector<AttackRule>& rules = project.tables.edit(table).attacks;
    auto rule =
        std::ranges::find_if(rules, [&](const AttackRule& it) { return it.button == button && specificity(it) == 0; });
    if (rule == rules.end()) {
        rule = rules.insert(rules.end(), {.button = button});
    }
    rule->attack = attack;
    return Path("tables") / table / "attacks" / static_cast<std::size_t>(rule - rules.begin());
}

} // namespace tiltyard::attacks
