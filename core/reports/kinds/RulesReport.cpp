#include "core/reports/ReportPlan.h"
#include "core/sim/Expectations.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::reports {

namespace {

/// One scenario under one set of rules.
struct RulesRun {
    std::string scenario;
    bool classic = false;
    double tickRate = 0;
};

/// Something that is summed over a run's events.
struct RulesMetric {
    const char* key;
    Text label;
    double (*valueOf)(const Event&);
};

template <EventKind kind>
double oneIfKind(const Event& event) {
    return event.kind() == kind ? 1 : 0;
}

constexpr std::array<RulesMetric, 10> rulesMetrics{{
    {"hits", TY_TEXT("Report", "Hits"), oneIfKind<EventKind::Hit>},
    {"damage", TY_TEXT("Report", "Damage"),
     [](const Event& event) { return event.as<HitEvent>() ? event.as<HitEvent>()->damage : 0; }},
    {"blocks", TY_TEXT("Report", "Blocks"), oneIfKind<EventKind::Block>},
    {"walls", TY_TEXT("Report", "Walls"), oneIfKind<EventKind::Wall>},
    {"deaths", TY_TEXT("Report", "Deaths"), oneIfKind<EventKind::Death>},
    {"splashes", TY_TEXT("Report", "Splashes"), oneIfKind<EventKind::Splash>},
    {"wetSteps", TY_TEXT("Report", "Wet steps"),
     [](const Event& event) { return event.as<FootstepEvent>() && event.as<FootstepEvent>()->wet ? 1.0 : 0.0; }},
    {"pain", TY_TEXT("Report", "Pain pulses"), oneIfKind<EventKind::Pain>},
    {"arrivals", TY_TEXT("Report", "Arrivals"), oneIfKind<EventKind::Arrive>},
    {"stuck", TY_TEXT("Report", "Stuck or orbiting"),
     [](const Event& event) { return oneIfKind<EventKind::Stuck>(event) + oneIfKind<EventKind::Orbit>(event); }},
}};

struct RulesSums {
    std::array<double, rulesMetrics.size()> sums{};
    double failedExpectations = 0;
};

/// The project with that scenario alone, under those rules.
Project projectWithRules(Project project, const RulesRun& variant) {
    Settings& settings = project.settings;
    settings.tickRate = variant.tickRate;
    settings.meleeRule = variant.classic ? MeleeRule::Classic : MeleeRule::Swept;
    settings.splashRule = variant.classic ? SplashRule::Classic : SplashRule::Priority;
    if (variant.classic || settings.flightRule == FlightRule::Classic) {
        settings.flightRule = variant.classic ? FlightRule::Classic : FlightRule::LookAhead;
    }
    const Scenario* scenario = project.scenarios.find(variant.scenario);
    project.scenarios = {scenario ? *scenario : Scenario{}};
    project.note.clear();
    project.exports = {};
    return project;
}

RulesSums sumsOfRun(JobContext& context) {
    const Scenario& scenario = context.project().scenarios[0];
    std::vector<Event> log;
    const auto onTick = [&](const sim::World&, std::span<const Event> events) {
        log.insert(log.end(), events.begin(), events.end());
        return !context.cancelled();
    };
    sim::run(context.makeDef(scenario), onTick, {.reasons = false, .states = sim::expectsStates(scenario)});
    RulesSums result;
    for (const Event& event : log) {
        for (std::size_t i = 0; i < rulesMetrics.size(); ++i) {
            result.sums[i] += rulesMetrics[i].valueOf(event);
        }
    }
    result.failedExpectations = static_cast<double>(
        std::ranges::count(sim::evaluateExpectations(scenario, log), false, &sim::ExpectationResult::passed));
    return result;
}

Text nameOfRules(bool classic) {
    return classic ? TY_TEXT("Report", "classic") : TY_TEXT("Report", "default");
}

ReplayFactory replayOfRun(const RulesRun& variant) {
    return [variant](const Project& project, const ModelSet&) {
        const Project variantProject = projectWithRules(project, variant);
        return Replay{variantProject, variantProject.scenarios[0],
                      say(TY_TEXT("Report", "%1 under the %2 rules at %3 ticks a second"), variant.scenario,
                          nameOfRules(variant.classic), variant.tickRate)};
    };
}

/// Such as "Hits 12 instead of 3; Walls 1 instead of 0". Empty if nothing differs.
Message differencesBetween(const RulesSums& runSums, const RulesSums& defaultSums) {
    Message list;
    for (std::size_t i = 0; i < rulesMetrics.size(); ++i) {
        if (std::abs(runSums.sums[i] - defaultSums.sums[i]) > 1e-6) {
            const Message item = say(TY_TEXT("Report", "%1: %2 instead of %3"), rulesMetrics[i].label,
                                     Number{runSums.sums[i], 1}, Number{defaultSums.sums[i], 1});
            list = list.empty() ? item : say(TY_TEXT("Report", "%1. %2"), list, item);
        }
    }
    return list;
}

Report reportOfRuns(const std::vector<RulesRun>& variants, std::span<const std::any> results) {
    ReportTable table{
        .key = "rules",
        .title = say(TY_TEXT("Report", "Scenarios under each set of rules")),
        .methodology = say(TY_TEXT("Report", "Classic sets the melee, splash and flight rules all to classic. Bots "
                                             "act once a tick, so their fights take another course at another rate.")),
        .keyColumns = 3,
        .columns = {{"scenario", say(TY_TEXT("Report", "Scenario"))},
                    {"rules", say(TY_TEXT("Report", "Rules"))},
                    {"tickRate", say(TY_TEXT("Report", "Ticks per second")), 0}}};
    for (const RulesMetric& metric : rulesMetrics) {
        table.columns.push_back({metric.key, say(metric.label), 0});
    }
    table.columns.push_back({"failedExpectations", say(TY_TEXT("Report", "Failed expectations")), 0});

    Report report;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const RulesRun& variant = variants[i];
        const auto* runSums = std::any_cast<RulesSums>(&results[i]);
        if (!runSums) {
            continue;
        }
        const ReplayFactory replay = replayOfRun(variant);
        ReportRow& row = table.rows.emplace_back();
        row.cells = {
            {variant.scenario, replay}, {say(nameOfRules(variant.classic)), replay}, {variant.tickRate, replay}};
        for (const double sum : runSums->sums) {
            row.cells.push_back({sum, replay});
        }
        row.cells.push_back({runSums->failedExpectations, replay});

        // Each classic run comes straight after the default one at the same rate.
        const auto* defaultSums = variant.classic ? std::any_cast<RulesSums>(&results[i - 1]) : nullptr;
        if (const Message differences = defaultSums ? differencesBetween(*runSums, *defaultSums) : Message{};
            !differences.empty()) {
            report.findings.push_back(
                {"classicDiffers",
                 say(TY_TEXT("Report", "%1 differs under the classic rules at %2 ticks a second. %3."),
                     variant.scenario, variant.tickRate, differences),
                 replay});
        }
    }
    report.tables = {std::move(table)};
    return report;
}

} // namespace

ReportPlan planRulesReport(const Project& project, const ReportOptions&) {
    std::vector<double> rates{20, 30, 60};
    if (std::ranges::find(rates, std::round(project.settings.tickRate)) == rates.end()) {
        rates.push_back(project.settings.tickRate);
        std::ranges::sort(rates);
    }
    ReportPlan plan;
    std::vector<RulesRun> variants;
    for (const Scenario& scenario : project.scenarios) {
        for (const double rate : rates) {
            for (const bool classic : {false, true}) {
                variants.push_back({scenario.name, classic, rate});
                plan.jobs.push_back({jobKey({"rules", scenario.name, classic ? "classic" : "", std::to_string(rate)}),
                                     projectWithRules(project, variants.back()), sumsOfRun});
            }
        }
    }
    plan.assemble = [variants](std::span<const std::any> results) { return reportOfRuns(variants, results); };
    return plan;
}

} // namespace tiltyard::reports
