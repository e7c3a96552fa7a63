#include "core/analysis/reports/Encounter.h"

#include "core/melee/Armament.h"
#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

double PairingMeasure::distanceAt(double share) const {
    return std::round((nearest + (farthest - nearest) * share) * 100) / 100;
}

std::optional<PairingMeasure> measureOf(Testbed& testbed, const Pairing& pairing) {
    const Project& arena = testbed.project();
    const Stage& stage = testbed.stageOf(scenarioOf(arena, pairing, {}));
    const Items<Actor>& actors = stage.scenario().actors;
    PairingMeasure measure;
    measure.nearest = measure.farthest = radiusOf(arena, actors[0]) + radiusOf(arena, actors[1]) + 0.1;
    for (std::size_t i = 0; i < 2; ++i) {
        if (pairing[i].attack.empty()) {
            continue;
        }
        const Repertoire* repertoire = stage.armament().repertoireOf(actors[i]);
        const AttackPlay* play = repertoire ? repertoire->attack(pairing[i].attack) : nullptr;
        if (!play) {
            return std::nullopt;
        }
        const Timing& timing = repertoire->timing(*play, pairing[i].stance);
        measure.windUp[i] = timing.windUp();
        measure.strikeEnd[i] = timing.windUp() + timing.active();
        for (const SwingPath& path : pathsOf(arena, repertoire->rig(), actors[i], pairing[i])) {
            measure.farthest = std::max(measure.farthest, path.reach + radiusOf(arena, actors[1 - i]));
        }
    }
    return measure;
}

Scenario scenarioOf(const Project& arena, const Pairing& pairing, const Encounter& encounter) {
    constexpr double aftermath = 0.9;
    constexpr double longest = 60;
    Scenario scenario{.name = "encounter", .duration = std::min(longest, encounter.decidedBy + aftermath)};
    scenario.actors.add(fighterIn(arena, pairing, 0, "attacker")).script = {{.at = encounter.attackAt, .attack = true}};
    Actor& defender = scenario.actors.add(fighterIn(arena, pairing, 1, "defender"));
    defender.position = {0, 0, encounter.distance};
    defender.yaw = wrapDegrees(180 + encounter.angle);
    defender.script = {pairing[1].attack.empty() ? ScriptStep{.at = encounter.answerAt, .block = true}
                                                 : ScriptStep{.at = encounter.answerAt, .attack = true}};
    return scenario;
}

Message captionOf(const Pairing& pairing, const Encounter& encounter) {
    const Figure lag{(encounter.answerAt - encounter.attackAt) * 1000, 0};
    if (pairing[1].attack.empty() && encounter.answerAt == 0) {
        return say(TY_TEXT("Report", "%1 against the guard %2, at %3 m and turned %4°"), pairing[0].attack,
                   pairing[1].guard, encounter.distance, encounter.angle);
    }
    const Message when = lag.value < 0 ? say(TY_TEXT("Report", "%1 ms earlier"), Figure{-lag.value, 0})
                                       : say(TY_TEXT("Report", "%1 ms later"), lag);
    return say(TY_TEXT("Report", "%1 against %2, begun %3, at %4 m and turned %5°"), pairing[0].attack,
               pairing[1].attack.empty() ? pairing[1].guard : pairing[1].attack, when, encounter.distance,
               encounter.angle);
}

} // namespace tiltyard
