#include "core/authoring/attacks/SuggestLink.h"

#include "core/melee/AttackTiming.h"
#include "core/model/MoveGraph.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tiltyard::authoring {
namespace {

melee::AttackTiming timingForLinks(const Attack& attack, const Clip* clip) {
    double guessedLength = 1;
    for (const HitWindow& window : attack.windows.value_or(std::vector<HitWindow>{})) {
        guessedLength = std::max(guessedLength, window.to + 0.3);
    }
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

Link suggestLink(const Project& project, const Attack& attack, const std::string& next, const Clip* clip) {
    const melee::AttackTiming timing = timingForLinks(attack, clip);
    const Attack* target = project.attacks.find(next);
    Link link{.attack = next};

    double opens = timing.windUp() + timing.active();
    if (const std::vector<melee::TimedWindow>& parries = timing.windowsOf(WindowKind::Parry);
        !parries.empty() && timing.windows().empty() && target && !timingForLinks(*target, nullptr).windows().empty()) {
        link.after = LinkCondition::Parry;
        opens = parries.front().opens;
    } else if (opens > 0.95 * timing.duration()) {
        // There is no recovery to cut short.
        opens = 0.7 * timing.duration();
    }
    const auto clipTime = [&](double elapsed) { return std::round(timing.clipTimeAt(elapsed) * 1000) / 1000; };
    link.from = std::min(clipTime(opens), clipTime(timing.duration()));
    link.to = std::max(clipTime(opens), clipTime(timing.duration()));
    link.button = defaultLinkButton(project, attack, link);
    return link;
}

std::string suggestLinkTarget(const Project& project, const Attack& attack) {
    const std::size_t own = project.attacks.indexOf(attack.name).value_or(0);
    for (std::size_t step = 1; step < project.attacks.size(); ++step) {
        const std::string& next = project.attacks[(own + step) % project.attacks.size()].name;
        if (std::ranges::count(attack.links, next, &Link::attack) == 0) {
            return next;
        }
    }
    return attack.name;
}

} // namespace tiltyard::authoring
