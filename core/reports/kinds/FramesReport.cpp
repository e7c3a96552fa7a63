#include "core/melee/CombatAssets.h"
#include "core/melee/SwingPath.h"
#include "core/melee/contacts/Defence.h"
#include "core/model/Defaults.h"
#include "core/previews/Sparring.h"
#include "core/reports/FighterSetup.h"
#include "core/reports/ReportPlan.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace tiltyard::reports {

namespace {

constexpr double dummyRadius = 0.3;
constexpr double dummyHeight = 1.8;
constexpr double frameSwingStart = 0.3;

/// Where the dummy stands.
struct DummyPlacement {
    Vec3 position{0};
    double height = dummyHeight;
};

struct FrameData {
    bool playable = false;
    double windUp = 0;
    double active = 0;
    double recovery = 0;
    double cycle = 0; ///< From one swing's start to the next one's.
    std::optional<double> onHit;
    double onBlock = 0;
    double damage = 0;
    double hitStop = 0; ///< Of all its hits.
    double knockback = 0;
    double reach = 0;
    Footprint footprint;
    DummyPlacement struckAt;
    DummyPlacement atReach;
    bool strikes = true; ///< False for a roll, a parry or the like, which has only its timing.

    double area() const {
        return static_cast<double>(footprint.cells.size()) * footprint.cellSize * footprint.cellSize;
    }
    double duration() const { return windUp + active + recovery; }
};

Scenario swingAtDummy(const Project& arena, const FighterSetup& setup, const DummyPlacement& placement,
                      double swingLength) {
    Scenario scenario{.name = "swing", .duration = frameSwingStart + std::min(swingLength, 60.0) + 0.4};
    scenario.actors.add(makeFighter(arena, {&setup, 1}, 0, "attacker")).script = {
        {.at = frameSwingStart, .attack = true}};
    scenario.actors.add({.name = "dummy",
                         .kind = ActorKind::Dummy,
                         .position = placement.position,
                         .radius = dummyRadius,
                         .height = placement.height,
                         .health = 1e6});
    return scenario;
}

/// The ground cells that a trace passes over, below a dummy's height, between two striking samples.
Footprint footprintOf(const std::vector<melee::SwingPath>& paths) {
    constexpr double step = 0.1;
    const auto pieces = [](double length) {
        return static_cast<int>(std::clamp(std::ceil(length * 3 / step), 1.0, 200.0));
    };
    std::set<std::pair<double, double>> cells;
    const auto cover = [&](const Segment& early, const Segment& late) {
        const int timeSteps = pieces(std::max(glm::distance(early.from, late.from), glm::distance(early.to, late.to)));
        const int points = pieces(late.length());
        for (int timeStep = 0; timeStep <= timeSteps; ++timeStep) {
            for (int point = 0; point <= points; ++point) {
                const double along = static_cast<double>(point) / points;
                const Vec3 at = Segment{early.at(along), late.at(along)}.at(static_cast<double>(timeStep) / timeSteps);
                if (at.y >= 0 && at.y <= dummyHeight) {
                    cells.emplace(std::round(at.x / step), std::round(at.z / step));
                }
            }
        }
    };
    for (const melee::SwingPath& path : paths) {
        for (std::size_t i = 0; i < path.samples.size(); ++i) {
            const melee::SwingSample& sample = path.samples[i];
            const melee::SwingSample& before = i > 0 && path.samples[i - 1].striking ? path.samples[i - 1] : sample;
            for (std::size_t trace = 0; sample.striking && trace < sample.traces.size(); ++trace) {
                cover(before.traces[trace], sample.traces[trace]);
            }
        }
    }
    Footprint footprint{step};
    for (const auto& [x, z] : cells) {
        footprint.cells.emplace_back(x * step, z * step);
    }
    return footprint;
}

/// A dummy that the farthest point of the strike only just meets.
DummyPlacement placementAtReach(const std::vector<melee::SwingPath>& paths) {
    Vec3 farthest{0};
    for (const melee::SwingPath& path : paths) {
        for (const melee::SwingSample& sample : path.samples) {
            for (const Vec3& bone : sample.bones) {
                const bool farther = lengthSquared(horizontal(bone)) > lengthSquared(horizontal(farthest)) + 1e-9;
                farthest = sample.striking && farther ? bone : farthest;
            }
        }
    }
    const Vec3 foot = horizontal(farthest);
    return {foot + normalisedOr(foot, facing(0)) * (dummyRadius - 0.02),
            std::max(dummyHeight, farthest.y + dummyRadius)};
}

/// Its active time is that in which it parries or is invulnerable.
FrameData framesOfDefence(const melee::AttackTiming& timing) {
    const auto [opens, closes] = defenceSecondsOf(timing);
    const DummyPlacement aside{{1.5, 0, 1.5}};
    return {.playable = true,
            .windUp = opens,
            .active = closes - opens,
            .recovery = timing.duration() - closes,
            .struckAt = aside,
            .atReach = aside,
            .strikes = false};
}

/// For how long a hit from the front keeps a fighter from acting.
double hitSecondsOf(const Project& arena, const Rig& rig, const Attack& attack) {
    const HitReaction* reaction = melee::hitReactionFor(arena, attack.strength, 0);
    const double rate = arena.stances.empty() ? 1 : arena.stances[0].rate;
    return std::max(attack.hitStun, reaction ? previews::forcedMoveSeconds(arena, rig, reaction->attack, rate) : 0);
}

FrameData measureFrames(JobContext& context, const FighterSetup& setup, bool strikes) {
    const Project& arena = context.project();
    const sim::WorldDef& def = context.makeDef(swingAtDummy(arena, setup, {}, 0));
    const Actor fighter = def.scenario().actors[0];
    const melee::MoveSet* moveSet = def.combatAssets().moveSetOf(fighter);
    const melee::ResolvedAttack* resolvedAttack = moveSet ? moveSet->attack(setup.attack) : nullptr;
    if (!resolvedAttack) {
        return {};
    }
    const Attack attack = *resolvedAttack->attack;
    const melee::AttackTiming& timing = moveSet->timing(*resolvedAttack, setup.stance);
    if (!strikes) {
        return framesOfDefence(timing);
    }
    const double hitSeconds = hitSecondsOf(arena, moveSet->rig(), attack);
    const std::vector<melee::SwingPath> paths = swingPathsOf(arena, *moveSet, fighter, setup);
    FrameData data{true, timing.windUp(), timing.active(), timing.recovery(), timing.cancelTime()};
    data.onBlock = attack.blockStun - attack.recoil;
    data.knockback = attack.knockback;
    data.footprint = footprintOf(paths);
    data.struckAt = data.atReach = placementAtReach(paths);
    for (const melee::SwingPath& path : paths) {
        data.reach = std::max(data.reach, path.reach);
    }

    // Straight ahead at three distances, and wherever it reaches farthest. The first that takes most damage counts.
    std::vector<DummyPlacement> placements;
    for (const double fraction : {0.8, 1.0, 0.6}) {
        placements.push_back({{0, 0, std::max(data.reach * fraction, radiusOf(arena, fighter) + dummyRadius + 0.02)}});
    }
    placements.push_back(data.atReach);
    for (const DummyPlacement& placement : placements) {
        double damage = 0;
        double stopped = 0;
        std::optional<double> lastHit; // Less hit-stop, which holds both alike.
        const double length = data.duration() + attack.hitStop * static_cast<double>(timing.windows().size());
        for (const Event& event :
             sim::simulate(context.makeDef(swingAtDummy(arena, setup, placement, length)), {.reasons = false})) {
            if (const auto* hit = event.as<HitEvent>()) {
                damage += hit->damage;
                lastHit = event.t - frameSwingStart - stopped;
                stopped += attack.hitStop;
            } else if (event.kind() == EventKind::SwingEnd) {
                break;
            }
        }
        if (lastHit && (!data.onHit || damage > data.damage + 1e-9)) {
            data.damage = damage;
            data.hitStop = stopped;
            data.onHit = *lastHit + hitSeconds - std::max(data.cycle, *lastHit);
            data.struckAt = placement;
        }
    }
    return data;
}

ReplayFactory replayOfSwing(const FighterSetup& setup, const DummyPlacement& placement, double swingLength) {
    return [=](const Project& project, const ModelSet&) {
        const Project arena = makeArena(project, {&setup, 1});
        return Replay{arena, swingAtDummy(arena, setup, placement, swingLength),
                      say(TY_TEXT("Report", "%1 with %2 in %3, at a dummy %4 m away"), setup.attack,
                          setup.loadout.weapon, setup.stance, glm::length(placement.position))};
    };
}

ReportRow rowOfFrames(const FighterSetup& setup, const FrameData& data) {
    const ReplayFactory swing = replayOfSwing(setup, data.struckAt, data.duration());
    const ReplayFactory reach = replayOfSwing(setup, data.atReach, data.duration());
    const auto optionalCell = [&](bool known, double value) {
        return known ? ReportCell{value, swing} : ReportCell{{}, swing};
    };
    return {.cells = {{setup.loadout.weapon, swing},
                      {setup.stance, swing},
                      {setup.attack, swing},
                      {data.windUp, swing},
                      {data.active, swing},
                      {data.recovery, swing},
                      optionalCell(data.onHit.has_value(), data.onHit.value_or(0)),
                      optionalCell(data.strikes, data.onBlock),
                      optionalCell(data.strikes, data.damage),
                      optionalCell(data.cycle > 0, data.damage / (data.cycle + data.hitStop)),
                      optionalCell(data.damage > 0, std::ceil(Actor{}.health / data.damage - 1e-9)),
                      data.strikes ? ReportCell{data.reach, reach} : ReportCell{{}, swing},
                      data.strikes ? ReportCell{data.area(), reach} : ReportCell{{}, swing}},
            .footprint = data.footprint};
}

/// Whether `a` is no worse in any respect and better in one.
bool dominates(const FrameData& a, const FrameData& b) {
    const auto scores = [](const FrameData& data) {
        return std::array{-data.windUp, -data.cycle,   data.onHit.value_or(-1e9), data.onBlock, data.damage, data.reach,
                          data.area(),  data.knockback};
    };
    const auto noWorse = [](double own, double other) { return own >= other - 1e-6; };
    return std::ranges::equal(scores(a), scores(b), noWorse) && !std::ranges::equal(scores(b), scores(a), noWorse);
}

/// Whether the figures say all that the attack offers and costs.
bool isComparable(const Project& project, const std::string& name) {
    const Attack& attack = *project.attacks.find(name);
    const bool isLinkedTo = std::ranges::any_of(
        project.attacks, [&](const Attack& other) { return std::ranges::count(other.links, name, &Link::attack) > 0; });
    return !isLinkedTo && attack.links.empty() && attack.costs.empty() && attack.drains.empty() && !attack.charge &&
           !attack.breaksGuard && !previews::isDefence(attack) && !previews::hasWindow(attack, WindowKind::Armour);
}

std::optional<Finding> findingOnFrames(const Project& project, const std::vector<FighterSetup>& setups,
                                       std::span<const std::any> results, std::size_t index) {
    const FighterSetup& setup = setups[index];
    const auto& data = std::any_cast<const FrameData&>(results[index]);
    const Message name = say(TY_TEXT("Report", "%1 (%2, %3)"), setup.attack, setup.loadout.weapon, setup.stance);
    if (!data.playable) {
        return Finding{
            "unplayable",
            say(TY_TEXT("Report", "%1 cannot be played: the character that holds the weapon has no such clip."), name)};
    }
    const ReplayFactory replay = replayOfSwing(setup, data.struckAt, data.duration());
    if (!data.strikes) {
        return std::nullopt;
    }
    if (!data.onHit) {
        return Finding{"harmless", say(TY_TEXT("Report", "%1 hits no dummy, ahead or at its reach."), name), replay};
    }
    for (std::size_t other = 0; other < setups.size(); ++other) {
        const auto* rival = std::any_cast<FrameData>(&results[other]);
        if (rival && rival->playable && rival->strikes && setups[other].loadout == setup.loadout &&
            dominates(*rival, data) && isComparable(project, setup.attack) &&
            isComparable(project, setups[other].attack)) {
            return Finding{"beaten",
                           say(TY_TEXT("Report", "%1 is beaten in every respect by %2 in %3."), name,
                               setups[other].attack, setups[other].stance),
                           replay};
        }
    }
    return std::nullopt;
}

ReportTable emptyFramesTable() {
    return {.key = "frames",
            .title = say(TY_TEXT("Report", "Frame data")),
            .methodology =
                say(TY_TEXT("Report", "Each attack is played standing, at a dummy of 100 health. An advantage is "
                                      "how much sooner the attacker is free than its target.")),
            .keyColumns = 3,
            .columns = {{"weapon", say(TY_TEXT("Report", "Weapon"))},
                        {"stance", say(TY_TEXT("Report", "Stance"))},
                        {"attack", say(TY_TEXT("Report", "Attack"))},
                        {"windUp", say(TY_TEXT("Report", "Wind-up (s)")), 3},
                        {"active", say(TY_TEXT("Report", "Active (s)")), 3},
                        {"recovery", say(TY_TEXT("Report", "Recovery (s)")), 3},
                        {"onHit", say(TY_TEXT("Report", "On hit (s)")), 3},
                        {"onBlock", say(TY_TEXT("Report", "On block (s)")), 3},
                        {"damage", say(TY_TEXT("Report", "Damage")), 1},
                        {"damagePerSecond", say(TY_TEXT("Report", "Damage/s")), 1},
                        {"hitsToKill", say(TY_TEXT("Report", "Hits to kill")), 0},
                        {"reach", say(TY_TEXT("Report", "Reach (m)"))},
                        {"area", say(TY_TEXT("Report", "Ground (m²)"))}},
            .chart = ChartKind::Footprint};
}

} // namespace

ReportPlan planFramesReport(const Project& project, const ReportOptions& options) {
    std::vector<FighterSetup> setups;
    for (const ReportLoadout& loadout :
         options.weapons.empty() ? allLoadouts(project, options) : chosenLoadouts(project, options)) {
        for (const std::string& stance : chosenStances(project, options)) {
            std::ranges::copy(movesIn(project, loadout, stance), std::back_inserter(setups));
        }
    }
    ReportPlan plan;
    for (const FighterSetup& setup : setups) {
        const bool strikes = isMeantToStrike(project, setup);
        plan.jobs.push_back({jobKey({"frames", setup.key(), strikes ? "strikes" : ""}), makeArena(project, {&setup, 1}),
                             [setup, strikes](JobContext& context) { return measureFrames(context, setup, strikes); }});
    }
    plan.assemble = [project, setups](std::span<const std::any> results) {
        Report report{.tables = {emptyFramesTable()}};
        for (std::size_t i = 0; i < setups.size(); ++i) {
            const auto* data = std::any_cast<FrameData>(&results[i]);
            if (data && data->playable) {
                report.tables[0].rows.push_back(rowOfFrames(setups[i], *data));
            }
            if (auto finding = data ? findingOnFrames(project, setups, results, i) : std::nullopt) {
                report.findings.push_back(*std::move(finding));
            }
        }
        return report;
    };
    return plan;
}

} // namespace tiltyard::reports
