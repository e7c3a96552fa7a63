#include "core/reports/kinds/Clearance.h"
#include "core/reports/kinds/MeshDistanceQuery.h"

#include <algorithm>

namespace tiltyard::reports {

namespace {

constexpr int maxCentimetres = 40;
constexpr double touchingDistance = 0.01;  ///< Meshes this near look as if they touch.
constexpr double visibleSeparation = 0.05; ///< Meshes farther apart than this visibly do not touch.

using Clearances = std::vector<Clearance>;

/// The errors of one kind, missed or false blocks, at one block distance.
struct BlockErrors {
    int count = 0;
    const Pairing* pairing = nullptr; ///< Of the worst.
    const Clearance* worst = nullptr;

    void add(const Pairing& inPairing, const Clearance& clearance, double Clearance::*errorSize) {
        ++count;
        if (!worst || clearance.*errorSize > worst->*errorSize) {
            worst = &clearance;
            pairing = &inPairing;
        }
    }
};

struct BlockScore {
    double distance = 0;
    int blocks = 0;
    BlockErrors missedBlocks;
    BlockErrors falseBlocks;

    int errors() const { return missedBlocks.count + falseBlocks.count; }
};

Clearances clearancesOfPairing(JobContext& context, const Pairing& pairing) {
    constexpr double start = 0.5;
    Clearances clearances;
    WeaponSurfaces surfaces(context.models());
    const std::optional<PairingMetrics> metrics = measurePairing(context, pairing);
    for (const double angle : {0, 40, -40}) {
        for (const double fraction : {0.35, 0.65, 0.95}) {
            if (!metrics || context.cancelled()) {
                return clearances;
            }
            const Encounter encounter{metrics->distanceAt(fraction), angle, start, 0, start + metrics->strikeEnd[0]};
            if (const auto clearance =
                    clearanceOf(context, surfaces, pairing, encounter, maxCentimetres / 100.0 + 0.1)) {
                clearances.push_back(*clearance);
            }
        }
    }
    return clearances;
}

BlockScore scoreAt(double distance, const std::vector<Pairing>& pairings, std::span<const std::any> results) {
    BlockScore score{distance};
    for (std::size_t i = 0; i < pairings.size(); ++i) {
        const auto* clearances = std::any_cast<Clearances>(&results[i]);
        for (const Clearance& clearance : clearances ? std::span(*clearances) : std::span<const Clearance>()) {
            const bool blocked = clearance.traceDistance <= distance;
            score.blocks += blocked ? 1 : 0;
            if (!blocked && clearance.meshDistance <= touchingDistance) {
                score.missedBlocks.add(pairings[i], clearance, &Clearance::traceDistance);
            } else if (blocked && clearance.meshDistance > visibleSeparation) {
                score.falseBlocks.add(pairings[i], clearance, &Clearance::meshDistance);
            }
        }
    }
    return score;
}

Number inCentimetres(double metres) {
    return {std::min(metres, 99.0) * 100, 0};
}

/// With no `distance` it uses the project's block distance.
ReplayFactory replayOfWorst(const BlockErrors& cases, std::optional<double> distance) {
    if (!cases.worst) {
        return nullptr;
    }
    return [pairing = *cases.pairing, worst = *cases.worst, distance](const Project& project, const ModelSet&) {
        Replay replay{makeArena(project, pairing)};
        double& blockDistance = replay.project.settings.blockDistance;
        blockDistance = distance.value_or(blockDistance);
        replay.scenario = scenarioOf(replay.project, pairing, worst.encounter);
        replay.caption =
            say(TY_TEXT("Report",
                        "%1. Unblocked, the meshes pass %2 cm apart and the traces %3; the block distance is %4."),
                captionOf(pairing, worst.encounter), inCentimetres(worst.meshDistance),
                inCentimetres(worst.traceDistance), inCentimetres(blockDistance));
        return replay;
    };
}

/// The middle of the first run of distances with the fewest errors.
const BlockScore& bestScore(const std::vector<BlockScore>& scores) {
    const auto first = std::ranges::min_element(scores, {}, &BlockScore::errors);
    const auto end =
        std::find_if(first, scores.end(), [&](const auto& each) { return each.errors() != first->errors(); });
    return *(first + (end - first - 1) / 2);
}

void addBlockFindings(Report& report, const BlockScore& current, const BlockScore& best) {
    const auto counts = [](const BlockScore& score) {
        return say(TY_TEXT("Report", "%1 and %2"),
                   TY_PLURAL("Report", "%n missed block(s)").of(score.missedBlocks.count),
                   TY_PLURAL("Report", "%n false block(s)").of(score.falseBlocks.count));
    };
    report.recommendedBlockDistance = best.distance;
    report.findings.push_back(
        {"recommended",
         say(TY_TEXT("Report", "%1 cm gives the fewest errors (%2). The project has %3 cm (%4)."),
             inCentimetres(best.distance), counts(best), Number{current.distance * 100, 1}, counts(current))});
    if (const BlockErrors& missedBlocks = current.missedBlocks; missedBlocks.worst) {
        report.findings.push_back(
            {"worstMissed",
             say(TY_TEXT("Report",
                         "Worst missed block: the meshes touch in %1 against %2, but the traces stay %3 cm apart."),
                 (*missedBlocks.pairing)[0].attack, (*missedBlocks.pairing)[1].guard,
                 inCentimetres(missedBlocks.worst->traceDistance)),
             replayOfWorst(missedBlocks, std::nullopt)});
    }
    if (const BlockErrors& falseBlocks = current.falseBlocks; falseBlocks.worst) {
        report.findings.push_back(
            {"worstFalse",
             say(TY_TEXT("Report", "Worst false block: %2 blocks %1, though the meshes would pass %3 cm apart."),
                 (*falseBlocks.pairing)[0].attack, (*falseBlocks.pairing)[1].guard,
                 inCentimetres(falseBlocks.worst->meshDistance)),
             replayOfWorst(falseBlocks, std::nullopt)});
    }
}

Report reportOfClearances(const std::vector<Pairing>& pairings, std::span<const std::any> results, double current) {
    ReportTable table{.key = "distances",
                      .title = say(TY_TEXT("Report", "Errors by block distance")),
                      .methodology = say(TY_TEXT(
                          "Report", "Each attack meets each guard at 3 distances and 3 angles. A block is missed if "
                                    "the meshes come within 1 cm, and false if they stay over 5 cm apart.")),
                      .columns = {{"blockDistance", say(TY_TEXT("Report", "Block distance (m)"))},
                                  {"missed", say(TY_TEXT("Report", "Missed though touching")), 0},
                                  {"false", say(TY_TEXT("Report", "Blocked though apart")), 0},
                                  {"blocks", say(TY_TEXT("Report", "Blocks in all")), 0, false}},
                      .chart = ChartKind::Curves};
    std::vector<BlockScore> scores;
    for (int centimetres = 0; centimetres <= maxCentimetres; ++centimetres) {
        scores.push_back(scoreAt(centimetres / 100.0, pairings, results));
    }
    const BlockScore& widest = scores.back();
    if (widest.blocks == 0 && widest.errors() == 0) {
        return {.tables = {table}};
    }
    for (const BlockScore& score : scores) {
        const ReplayFactory missedBlocks = replayOfWorst(score.missedBlocks, score.distance);
        const ReplayFactory falseBlocks = replayOfWorst(score.falseBlocks, score.distance);
        const ReplayFactory& either = score.missedBlocks.count >= score.falseBlocks.count ? missedBlocks : falseBlocks;
        table.rows.push_back({{{score.distance, either},
                               {static_cast<double>(score.missedBlocks.count), missedBlocks},
                               {static_cast<double>(score.falseBlocks.count), falseBlocks},
                               {static_cast<double>(score.blocks), either}}});
    }
    Report report{.tables = {table}};
    addBlockFindings(report, scoreAt(current, pairings, results), bestScore(scores));
    return report;
}

} // namespace

ReportPlan planBlockDistanceReport(const Project& project, const ReportOptions& options) {
    // The clearances hold for every block distance, so a change to it runs nothing again.
    Project neutral = project;
    neutral.settings.blockDistance = 0;
    std::vector<FighterSetup> defenders;
    std::vector<Finding> leftOut;
    for (const FighterSetup& setup : distinctDefenders(project, options)) {
        if (project.guards.find(setup.guard)->arc) {
            leftOut.push_back(
                {"arcGuard",
                 say(TY_TEXT("Report",
                             "The guard %1 (%2) is left out: within its arc it blocks at any block distance."),
                     setup.guard, setup.loadout.weapon)});
        } else {
            defenders.push_back(setup);
        }
    }
    std::vector<Pairing> pairings;
    ReportPlan plan;
    for (const FighterSetup& attacker : distinctAttackers(project, options)) {
        for (const FighterSetup& defender : defenders) {
            const Pairing pairing = pairings.emplace_back(Pairing{attacker, defender});
            plan.jobs.push_back({jobKey({"clearance", attacker.key(), defender.key()}), makeArena(neutral, pairing),
                                 [pairing](JobContext& context) { return clearancesOfPairing(context, pairing); }});
        }
    }
    plan.assemble = [pairings, leftOut, present = project.settings.blockDistance](std::span<const std::any> results) {
        Report report = reportOfClearances(pairings, results, present);
        report.findings.insert(report.findings.end(), leftOut.begin(), leftOut.end());
        return report;
    };
    return plan;
}

} // namespace tiltyard::reports
