#include "core/analysis/reports/kinds/Clearance.h"
#include "core/analysis/reports/kinds/SurfaceProbe.h"

#include <algorithm>

namespace tiltyard {

namespace {

constexpr int widestCentimetres = 40;
constexpr double touchingGap = 0.01; ///< Meshes this near look as if they touch.
constexpr double visibleGap = 0.05;  ///< Meshes farther apart than this are seen not to.

using Clearances = std::vector<Clearance>;

/// The cases that one block distance gets wrong in one way.
struct Misjudged {
    int count = 0;
    const Pairing* pairing = nullptr; ///< Of the worst.
    const Clearance* worst = nullptr;

    void add(const Pairing& inPairing, const Clearance& clearance, double Clearance::*badness) {
        ++count;
        if (!worst || clearance.*badness > worst->*badness) {
            worst = &clearance;
            pairing = &inPairing;
        }
    }
};

struct BlockVerdict {
    double distance = 0;
    int blocks = 0;
    Misjudged missed;
    Misjudged falsely;

    int errors() const { return missed.count + falsely.count; }
};

Clearances clearancesOfPairing(Testbed& testbed, const Pairing& pairing) {
    constexpr double start = 0.5;
    Clearances clearances;
    WeaponSurfaces surfaces(testbed.models());
    const std::optional<PairingMeasure> measure = measureOf(testbed, pairing);
    for (const double angle : {0, 40, -40}) {
        for (const double share : {0.35, 0.65, 0.95}) {
            if (!measure || testbed.cancelled()) {
                return clearances;
            }
            const Encounter encounter{measure->distanceAt(share), angle, start, 0, start + measure->strikeEnd[0]};
            if (const auto clearance =
                    clearanceOf(testbed, surfaces, pairing, encounter, widestCentimetres / 100.0 + 0.1)) {
                clearances.push_back(*clearance);
            }
        }
    }
    return clearances;
}

BlockVerdict verdictAt(double distance, const std::vector<Pairing>& pairings, std::span<const std::any> results) {
    BlockVerdict verdict{distance};
    for (std::size_t i = 0; i < pairings.size(); ++i) {
        const auto* clearances = std::any_cast<Clearances>(&results[i]);
        for (const Clearance& clearance : clearances ? std::span(*clearances) : std::span<const Clearance>()) {
            const bool blocked = clearance.ofTraces <= distance;
            verdict.blocks += blocked ? 1 : 0;
            if (!blocked && clearance.ofMeshes <= touchingGap) {
                verdict.missed.add(pairings[i], clearance, &Clearance::ofTraces);
            } else if (blocked && clearance.ofMeshes > visibleGap) {
                verdict.falsely.add(pairings[i], clearance, &Clearance::ofMeshes);
            }
        }
    }
    return verdict;
}

Figure inCentimetres(double metres) {
    return {std::min(metres, 99.0) * 100, 0};
}

/// With no distance it follows the project's own.
ReplayMaker replayOfWorst(const Misjudged& cases, std::optional<double> distance) {
    if (!cases.worst) {
        return nullptr;
    }
    return [pairing = *cases.pairing, worst = *cases.worst, distance](const Project& project, const ModelSet&) {
        Replay replay{arenaFor(project, pairing)};
        double& blockDistance = replay.project.settings.blockDistance;
        blockDistance = distance.value_or(blockDistance);
        replay.scenario = scenarioOf(replay.project, pairing, worst.encounter);
        replay.caption =
            say(TY_TEXT("Report",
                        "%1. Unblocked, the meshes pass %2 cm apart and the traces %3; the block distance is %4."),
                captionOf(pairing, worst.encounter), inCentimetres(worst.ofMeshes), inCentimetres(worst.ofTraces),
                inCentimetres(blockDistance));
        return replay;
    };
}

/// The middle of the first run of distances with the fewest errors.
const BlockVerdict& bestVerdict(const std::vector<BlockVerdict>& verdicts) {
    const auto first = std::ranges::min_element(verdicts, {}, &BlockVerdict::errors);
    const auto end =
        std::find_if(first, verdicts.end(), [&](const auto& each) { return each.errors() != first->errors(); });
    return *(first + (end - first - 1) / 2);
}

void addBlockFindings(Report& report, const BlockVerdict& present, const BlockVerdict& best) {
    const auto counts = [](const BlockVerdict& verdict) {
        return say(TY_TEXT("Report", "%1 and %2"), TY_PLURAL("Report", "%n missed block(s)").of(verdict.missed.count),
                   TY_PLURAL("Report", "%n false block(s)").of(verdict.falsely.count));
    };
    report.recommendedBlockDistance = best.distance;
    report.findings.push_back(
        {"recommended",
         say(TY_TEXT("Report", "%1 cm goes wrong least often (%2). The project has %3 cm (%4)."),
             inCentimetres(best.distance), counts(best), Figure{present.distance * 100, 1}, counts(present))});
    if (const Misjudged& missed = present.missed; missed.worst) {
        report.findings.push_back(
            {"worstMissed",
             say(TY_TEXT("Report",
                         "Worst missed block: the meshes touch in %1 against %2, but the traces stay %3 cm apart."),
                 (*missed.pairing)[0].attack, (*missed.pairing)[1].guard, inCentimetres(missed.worst->ofTraces)),
             replayOfWorst(missed, std::nullopt)});
    }
    if (const Misjudged& falsely = present.falsely; falsely.worst) {
        report.findings.push_back(
            {"worstFalse",
             say(TY_TEXT("Report", "Worst false block: %2 blocks %1, though the meshes would pass %3 cm apart."),
                 (*falsely.pairing)[0].attack, (*falsely.pairing)[1].guard, inCentimetres(falsely.worst->ofMeshes)),
             replayOfWorst(falsely, std::nullopt)});
    }
}

Report reportOfClearances(const std::vector<Pairing>& pairings, std::span<const std::any> results, double present) {
    ReportTable table{.key = "distances",
                      .title = say(TY_TEXT("Report", "Errors by block distance")),
                      .method = say(TY_TEXT(
                          "Report", "Each attack meets each guard at 3 distances and 3 angles. A block is missed if "
                                    "the meshes come within 1 cm, and false if they stay over 5 cm apart.")),
                      .columns = {{"blockDistance", say(TY_TEXT("Report", "Block distance (m)"))},
                                  {"missed", say(TY_TEXT("Report", "Missed though touching")), 0},
                                  {"false", say(TY_TEXT("Report", "Blocked though apart")), 0},
                                  {"blocks", say(TY_TEXT("Report", "Blocks in all")), 0, false}},
                      .figure = ReportFigure::Curves};
    std::vector<BlockVerdict> verdicts;
    for (int centimetres = 0; centimetres <= widestCentimetres; ++centimetres) {
        verdicts.push_back(verdictAt(centimetres / 100.0, pairings, results));
    }
    const BlockVerdict& widest = verdicts.back();
    if (widest.blocks == 0 && widest.errors() == 0) {
        return {.tables = {table}};
    }
    for (const BlockVerdict& verdict : verdicts) {
        const ReplayMaker missed = replayOfWorst(verdict.missed, verdict.distance);
        const ReplayMaker falsely = replayOfWorst(verdict.falsely, verdict.distance);
        const ReplayMaker& either = verdict.missed.count >= verdict.falsely.count ? missed : falsely;
        table.rows.push_back({{{verdict.distance, either},
                               {static_cast<double>(verdict.missed.count), missed},
                               {static_cast<double>(verdict.falsely.count), falsely},
                               {static_cast<double>(verdict.blocks), either}}});
    }
    Report report{.tables = {table}};
    addBlockFindings(report, verdictAt(present, pairings, results), bestVerdict(verdicts));
    return report;
}

} // namespace

Study blockDistanceStudy(const Project& project, const ReportOptions& options) {
    // The clearances hold for every block distance, so a change to it runs nothing again.
    Project neutral = project;
    neutral.settings.blockDistance = 0;
    const std::vector<Corner> defenders = distinctDefenders(project, options);
    std::vector<Pairing> pairings;
    Study study;
    for (const Corner& attacker : distinctAttackers(project, options)) {
        for (const Corner& defender : defenders) {
            const Pairing pairing = pairings.emplace_back(Pairing{attacker, defender});
            study.trials.push_back({trialName({"clearance", attacker.key(), defender.key()}),
                                    arenaFor(neutral, pairing),
                                    [pairing](Testbed& testbed) { return clearancesOfPairing(testbed, pairing); }});
        }
    }
    study.assemble = [pairings, present = project.settings.blockDistance](std::span<const std::any> results) {
        return reportOfClearances(pairings, results, present);
    };
    return study;
}

} // namespace tiltyard
