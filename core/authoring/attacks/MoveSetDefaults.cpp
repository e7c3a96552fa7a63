#include "core/authoring/attacks/MoveSetDefaults.h"

#include "core/model/Names.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

std::string reactionMoveFor(const Project& project, HitStrength strength) {
    const std::string_view key = keyOf(strength);
    const auto found = std::ranges::find_if(
        project.attacks, [key](const Attack& attack) { return attack.name == key || attack.clip == key; });
    return found == project.attacks.end() ? std::string() : found->name;
}

} // namespace

Meter suggestMeter(const Project& project, AmountKind purpose) {
    if (purpose != AmountKind::Drain && !project.meters.find("stamina")) {
        return {.name = "stamina", .regen = 30, .regenDelay = 0.8};
    }
    if (!project.meters.find("poise")) {
        return {.name = "poise",
                .max = 50,
                .regen = 25,
                .regenDelay = 2,
                .onEmpty = reactionMoveFor(project, HitStrength::Stagger)};
    }
    return {.regen = 10};
}

HitReaction suggestReaction(const Project& project) {
    for (const HitStrength strength : {HitStrength::Stagger, HitStrength::KnockDown, HitStrength::Flinch}) {
        if (std::ranges::count(project.reactions, strength, &HitReaction::strength) == 0) {
            return {.strength = strength, .attack = reactionMoveFor(project, strength)};
        }
    }
    return {.direction = HitDirection::Back};
}

MeterAmount addableAmount(Project& project, const std::vector<MeterAmount>& listed, AmountKind kind) {
    const auto isCost = [&project](const Meter& meter) {
        return meter.name == "stamina" || std::ranges::any_of(project.attacks, [&](const Attack& attack) {
                   return std::ranges::count(attack.costs, meter.name, &MeterAmount::meter) > 0;
               });
    };
    // Drains prefer a meter that moves do not cost, and would rather add poise than take one that they do.
    const bool avoidsCosts = kind == AmountKind::Drain && !project.meters.find("poise");
    const Meter* chosen = nullptr;
    for (const Meter& meter : project.meters) {
        const bool isFree =
            std::ranges::count(listed, meter.name, &MeterAmount::meter) == 0 && !(avoidsCosts && isCost(meter));
        if (isFree && (!chosen || (isCost(meter) != isCost(*chosen) && isCost(meter) == (kind != AmountKind::Drain)))) {
            chosen = &meter;
        }
    }
    if (!chosen) {
        Meter meter = suggestMeter(project, kind);
        meter.name = uniqueName(project, Path("meters"), meter.name.empty() ? "meter" : meter.name);
        chosen = &project.meters.add(std::move(meter));
    }
    if (kind == AmountKind::GuardCost) {
        return {chosen->name, 1};
    }
    return {chosen->name, chosen->max * (kind == AmountKind::Drain ? 2 : 1) / 5};
}

std::vector<HitWindow> withWeaponStrikes(const Attack& attack, std::vector<HitWindow> strikes) {
    std::size_t replaced = 0;
    const std::size_t count = strikes.size();
    for (const HitWindow& window : attack.windows.value_or(std::vector<HitWindow>())) {
        if (!isWeaponStrike(window)) {
            strikes.push_back(window);
        } else if (replaced < count) {
            strikes[replaced++].damageScale = window.damageScale;
        }
    }
    std::ranges::stable_sort(strikes, {}, &HitWindow::from);
    return strikes;
}

} // namespace tiltyard::authoring
