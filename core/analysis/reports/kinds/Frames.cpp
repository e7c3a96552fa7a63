#include "core/analysis/reports/Corner.h"
#include "core/analysis/reports/Study.h"
#include "core/melee/Armament.h"
#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace tiltyard {

namespace {

constexpr double postRadius = 0.3;
constexpr double postHeight = 1.8;
constexpr double frameSwingStart = 0.3;

/// Where the dummy stands.
struct PostPlace {
    Vec3 position{0};
    double height = postHeight;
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
    double knockback = 0;
    double reach = 0;
    GroundPlan plan;
    PostPlace struckAt;
    PostPlace atReach;

    double area() const { return static_cast<double>(plan.struck.size()) * plan.step * plan.step; }
    double duration() const { return windUp + active + recovery; }
};

Scenario swingAtPost(const Project& arena, const Corner& corner, const PostPlace& place, double swingLength) {
    Scenario scenario{.name = "swing", .duration = frameSwingStart + std::min(swingLength, 60.0) + 0.4};
    scenario.actors.add(fighterIn(arena, {&corner, 1}, 0, "attacker")).script = {
        {.at = frameSwingStart, .attack = true}};
    scenario.actors.add({.name = "dummy",
                         .kind = ActorKind::Dummy,
                         .position = place.position,
                         .radius = postRadius,
                         .height = place.height,
                         .health = 1e6});
    return scenario;
}

/// The squares that a trace passes over, lower than a dummy's head, between two samples at which it strikes.
GroundPlan planOf(const std::vector<SwingPath>& paths) {
    constexpr double step = 0.1;
    const auto pieces = [](double length) {
        return static_cast<int>(std::clamp(std::ceil(length * 3 / step), 1.0, 200.0));
    };
    std::set<std::pair<double, double>> squares;
    const auto cover = [&](const Segment& early, const Segment& late) {
        const int moments = pieces(std::max(glm::distance(early.from, late.from), glm::distance(early.to, late.to)));
        const int points = pieces(late.length());
        for (int moment = 0; moment <= moments; ++moment) {
            for (int point = 0; point <= points; ++point) {
                const double along = static_cast<double>(point) / points;
                const Vec3 at = Segment{early.at(along), late.at(along)}.at(static_cast<double>(moment) / moments);
                if (at.y >= 0 && at.y <= postHeight) {
                    squares.emplace(std::round(at.x / step), std::round(at.z / step));
                }
            }
        }
    };
    for (const SwingPath& path : paths) {
        for (std::size_t i = 0; i < path.samples.size(); ++i) {
            const SwingSample& sample = path.samples[i];
            const SwingSample& before = i > 0 && path.samples[i - 1].striking ? path.samples[i - 1] : sample;
            for (std::size_t trace = 0; sample.striking && trace < sample.traces.size(); ++trace) {
                cover(before.traces[trace], sample.traces[trace]);
            }
        }
    }
    GroundPlan plan{step};
    for (const auto& [x, z] : squares) {
        plan.struck.emplace_back(x * step, z * step);
    }
    return plan;
}

/// A dummy that the farthest point of the strike only just meets.
PostPlace placeAtReach(const std::vector<SwingPath>& paths) {
    Vec3 farthest{0};
    for (const SwingPath& path : paths) {
        for (const SwingSample& sample : path.samples) {
            for (const Vec3& bone : sample.bones) {
                const bool farther = lengthSquared(horizontal(bone)) > lengthSquared(horizontal(farthest)) + 1e-9;
                farthest = sample.striking && farther ? bone : farthest;
            }
        }
    }
    const Vec3 foot = horizontal(farthest);
    return {foot + directionOr(foot, facing(0)) * (postRadius - 0.02), std::max(postHeight, farthest.y + postRadius)};
}

FrameData measureFrames(Testbed& testbed, const Corner& corner) {
    const Project& arena = testbed.project();
    const Stage& stage = testbed.stageOf(swingAtPost(arena, corner, {}, 0));
    const Actor fighter = stage.scenario().actors[0];
    const Repertoire* repertoire = stage.armament().repertoireOf(fighter);
    const AttackPlay* play = repertoire ? repertoire->attack(corner.attack) : nullptr;
    if (!play) {
        return {};
    }
    const Attack attack = *play->attack;
    const Timing& timing = repertoire->timing(*play, corner.stance);
    const std::vector<SwingPath> paths = pathsOf(arena, repertoire->rig(), fighter, corner);
    FrameData data{true, timing.windUp(), timing.active(), timing.recovery(), timing.freeAfter()};
    data.onBlock = attack.blockStun - attack.recoil;
    data.knockback = attack.knockback;
    data.plan = planOf(paths);
    data.struckAt = data.atReach = placeAtReach(paths);
    for (const SwingPath& path : paths) {
        data.reach = std::max(data.reach, path.reach);
    }

    // Straight ahead at three distances, and wherever it reaches farthest. The first that takes most damage counts.
    std::vector<PostPlace> places;
    for (const double share : {0.8, 1.0, 0.6}) {
        places.push_back({{0, 0, std::max(data.reach * share, radiusOf(arena, fighter) + postRadius + 0.02)}});
    }
    places.push_back(data.atReach);
    for (const PostPlace& place : places) {
        double damage = 0;
        std::optional<double> lastHit;
        for (const Event& event :
             simulate(testbed.stageOf(swingAtPost(arena, corner, place, data.duration())), {.reasons = false})) {
            if (const auto* hit = event.as<HitEvent>()) {
                damage += hit->damage;
                lastHit = event.t - frameSwingStart;
            }
        }
        if (lastHit && (!data.onHit || damage > data.damage + 1e-9)) {
            data.damage = damage;
            data.onHit = *lastHit + attack.hitStun - std::max(data.cycle, *lastHit);
            data.struckAt = place;
        }
    }
    return data;
}

ReplayMaker replayOfSwing(const Corner& corner, const PostPlace& place, double swingLength) {
    return [=](const Project& project, const ModelSet&) {
        const Project arena = arenaFor(project, {&corner, 1});
        return Replay{arena, swingAtPost(arena, corner, place, swingLength),
                      say(TY_TEXT("Report", "%1 with %2 in %3, at a dummy %4 m away"), corner.attack,
                          corner.loadout.weapon, corner.stance, glm::length(place.position))};
    };
}

ReportRow rowOfFrames(const Corner& corner, const FrameData& data) {
    const ReplayMaker swing = replayOfSwing(corner, data.struckAt, data.duration());
    const ReplayMaker reach = replayOfSwing(corner, data.atReach, data.duration());
    const auto figure = [&](bool known, double value) {
        return known ? ReportCell{value, swing} : ReportCell{{}, swing};
    };
    return {.cells = {{corner.loadout.weapon, swing},
                      {corner.stance, swing},
                      {corner.attack, swing},
                      {data.windUp, swing},
                      {data.active, swing},
                      {data.recovery, swing},
                      figure(data.onHit.has_value(), data.onHit.value_or(0)),
                      {data.onBlock, swing},
                      {data.damage, swing},
                      figure(data.cycle > 0, data.damage / data.cycle),
                      figure(data.damage > 0, std::ceil(Actor{}.health / data.damage - 1e-9)),
                      {data.reach, reach},
                      {data.area(), reach}},
            .plan = data.plan};
}

/// Whether `a` is no worse in any respect and better in one.
bool beatsInEveryRespect(const FrameData& a, const FrameData& b) {
    const auto merits = [](const FrameData& data) {
        return std::array{-data.windUp, -data.cycle,   data.onHit.value_or(-1e9), data.onBlock, data.damage, data.reach,
                          data.area(),  data.knockback};
    };
    const auto noWorse = [](double own, double other) { return own >= other - 1e-6; };
    return std::ranges::equal(merits(a), merits(b), noWorse) && !std::ranges::equal(merits(b), merits(a), noWorse);
}

std::optional<Finding> findingOnFrames(const std::vector<Corner>& corners, std::span<const std::any> results,
                                       std::size_t index) {
    const Corner& corner = corners[index];
    const auto& data = std::any_cast<const FrameData&>(results[index]);
    const Message name = say(TY_TEXT("Report", "%1 (%2, %3)"), corner.attack, corner.loadout.weapon, corner.stance);
    if (!data.playable) {
        return Finding{"unplayable",
                       say(TY_TEXT("Report", "%1 cannot be played: its carrier has no such clip."), name)};
    }
    const ReplayMaker replay = replayOfSwing(corner, data.struckAt, data.duration());
    if (!data.onHit) {
        return Finding{"harmless", say(TY_TEXT("Report", "%1 hits no dummy, ahead or at its reach."), name), replay};
    }
    for (std::size_t other = 0; other < corners.size(); ++other) {
        const auto* rival = std::any_cast<FrameData>(&results[other]);
        if (rival && rival->playable && corners[other].loadout == corner.loadout && beatsInEveryRespect(*rival, data)) {
            return Finding{"beaten",
                           say(TY_TEXT("Report", "%1 is beaten in every respect by %2 in %3."), name,
                               corners[other].attack, corners[other].stance),
                           replay};
        }
    }
    return std::nullopt;
}

ReportTable emptyFramesTable() {
    return {.key = "frames",
            .title = say(TY_TEXT("Report", "Frame data")),
            .method = say(TY_TEXT("Report", "Each attack is played standing, at a dummy of 100 health. An advantage is "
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
            .figure = ReportFigure::GroundPlan};
}

} // namespace

Study framesStudy(const Project& project, const ReportOptions& options) {
    std::vector<Corner> corners;
    for (const Loadout& loadout :
         options.weapons.empty() ? allLoadouts(project, options) : chosenLoadouts(project, options)) {
        for (const std::string& stance : chosenStances(project, options)) {
            std::ranges::copy(attackersIn(project, loadout, stance), std::back_inserter(corners));
        }
    }
    Study study;
    for (const Corner& corner : corners) {
        study.trials.push_back({trialName({"frames", corner.key()}), arenaFor(project, {&corner, 1}),
                                [corner](Testbed& testbed) { return measureFrames(testbed, corner); }});
    }
    study.assemble = [corners](std::span<const std::any> results) {
        Report report{.tables = {emptyFramesTable()}};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto* data = std::any_cast<FrameData>(&results[i]);
            if (data && data->playable) {
                report.tables[0].rows.push_back(rowOfFrames(corners[i], *data));
            }
            if (auto finding = data ? findingOnFrames(corners, results, i) : std::nullopt) {
                report.findings.push_back(*std::move(finding));
            }
        }
        return report;
    };
    return study;
}

} // namespace tiltyard
