#include "core/reports/Encounter.h"

#include "core/melee/CombatAssets.h"
#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"
#include "core/previews/Sparring.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::reports {

double PairingMetrics::distanceAt(double fraction) const {
    return std::round((minDistance + (maxDistance - minDistance) * fraction) * 100) / 100;
}

std::optional<PairingMetrics> measurePairing(JobContext& context, const Pairing& pairing) {
    const Project& arena = context.project();
    const sim::WorldDef& def = context.makeDef(scenarioOf(arena, pairing, {}));
    const Items<Actor>& actors = def.scenario().actors;
    PairingMetrics metrics;
    metrics.minDistance = metrics.maxDistance = radiusOf(arena, actors[0]) + radiusOf(arena, actors[1]) + 0.1;
    for (std::size_t i = 0; i < 2; ++i) {
        if (pairing[i].attack.empty()) {
            continue;
        }
        const melee::MoveSet* moveSet = def.combatAssets().moveSetOf(actors[i]);
        const melee::ResolvedAttack* resolvedAttack = moveSet ? moveSet->attack(pairing[i].attack) : nullptr;
        if (!resolvedAttack) {
            return std::nullopt;
        }
        const melee::AttackTiming& timing = moveSet->timing(*resolvedAttack, pairing[i].stance);
        metrics.windUp[i] = timing.windUp();
        const double missEnd = timing.windUp() + timing.active();
        const auto windows = static_cast<double>(timing.windows().size());
        metrics.strikeEnd[i] = missEnd + resolvedAttack->attack->hitStop * windows;
        if (i == 0) {
            metrics.missEnd = missEnd;
        } else if (windows == 0 && previews::isDefence(*resolvedAttack->attack)) {
            const auto [opens, closes] = defenceSecondsOf(timing);
            metrics.responseLag = (metrics.windUp[0] + metrics.missEnd - opens - closes) / 2;
        }
        for (const melee::SwingPath& path : swingPathsOf(arena, *moveSet, actors[i], pairing[i])) {
            metrics.maxDistance = std::max(metrics.maxDistance, path.reach + radiusOf(arena, actors[1 - i]));
        }
    }
    return metrics;
}

Scenario scenarioOf(const Project& arena, const Pairing& pairing, const Encounter& encounter) {
    constexpr double tailSeconds = 0.9;
    constexpr double maxSeconds = 60;
    Scenario scenario{.name = "encounter", .duration = std::min(maxSeconds, encounter.lastWindowEnd + tailSeconds)};
    scenario.actors.add(makeFighter(arena, pairing, 0, "attacker")).script = {
        {.at = encounter.attackAt, .attack = true}};
    Actor& defender = scenario.actors.add(makeFighter(arena, pairing, 1, "defender"));
    defender.position = {0, 0, encounter.distance};
    defender.yaw = wrapDegrees(180 + encounter.angle);
    defender.script = {pairing[1].attack.empty() ? ScriptStep{.at = encounter.respondAt, .block = true}
                                                 : ScriptStep{.at = encounter.respondAt, .attack = true}};
    return scenario;
}

PossibleOutcomes possibleOutcomesIn(const Project& project) {
    const auto anyHas = [&](WindowKind kind) {
        return std::ranges::any_of(project.attacks,
                                   [&](const Attack& attack) { return previews::hasWindow(attack, kind); });
    };
    return {anyHas(WindowKind::Parry), anyHas(WindowKind::Invulnerable),
            std::ranges::any_of(project.attacks, &Attack::breaksGuard) ||
                std::ranges::any_of(project.guards, [](const Guard& guard) { return !guard.costs.empty(); })};
}

Message captionOf(const Pairing& pairing, const Encounter& encounter) {
    const Number lag{(encounter.respondAt - encounter.attackAt) * 1000, 0};
    if (pairing[1].attack.empty() && encounter.respondAt == 0) {
        return say(TY_TEXT("Report", "%1 against the guard %2, at %3 m and turned %4°"), pairing[0].attack,
                   pairing[1].guard, encounter.distance, encounter.angle);
    }
    const Message when = lag.value < 0 ? say(TY_TEXT("Report", "%1 ms earlier"), Number{-lag.value, 0})
                                       : say(TY_TEXT("Report", "%1 ms later"), lag);
    return say(TY_TEXT("Report", "%1 against %2, begun %3, at %4 m and turned %5°"), pairing[0].attack,
               pairing[1].attack.empty() ? pairing[1].guard : pairing[1].attack, when, encounter.distance,
               encounter.angle);
}

} // namespace tiltyard::reports
