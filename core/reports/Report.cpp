#include "core/reports/ReportCache.h"
#include "core/reports/ReportPlan.h"
#include "core/tasks/SlowTask.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <numeric>

namespace tiltyard::reports {

namespace {

ReportPlan planOf(ReportKind kind, const Project& project, const ReportOptions& options) {
    switch (kind) {
    case ReportKind::Matchups:
        return planMatchupsReport(project, options);
    case ReportKind::BlockDistance:
        return planBlockDistanceReport(project, options);
    case ReportKind::Duels:
        return planDuelsReport(project, options);
    case ReportKind::Rules:
        return planRulesReport(project, options);
    case ReportKind::Combos:
        return planCombosReport(project, options);
    case ReportKind::Counters:
        return planCountersReport(project, options);
    case ReportKind::Frames:
        break;
    }
    return planFramesReport(project, options);
}

/// A definition with every character prepared, and the level if the report uses it, for the jobs to share.
sim::WorldDef makeSharedDef(ReportKind kind, Project project, const ModelSet& models) {
    Scenario allCharacters;
    allCharacters.actors.add({.name = "mannequin"});
    for (const Character& character : project.characters) {
        allCharacters.actors.add({.name = "the " + character.name, .character = character.name});
    }
    if (kind != ReportKind::Rules) {
        project.solids = {};
        project.volumes = {};
    }
    return {std::move(project), models, std::move(allCharacters)};
}

Report reportOf(ReportKind kind, const ReportPlan& plan, std::span<const std::any> results) {
    Report report = plan.assemble(results);
    report.kind = kind;
    report.complete = std::ranges::all_of(results, &std::any::has_value);
    if (!report.complete) {
        report.findings.clear();
        report.recommendedBlockDistance.reset();
    }
    return report;
}

} // namespace

std::span<const Choice> choicesOf(ReportKind) {
    static constexpr Choice choices[] = {
        {"frames", TY_TEXT("Report", "Frame data")},
        {"matchups", TY_TEXT("Report", "Matchups")},
        {"block-distance", TY_TEXT("Report", "Block distance")},
        {"duels", TY_TEXT("Report", "Duels")},
        {"rules", TY_TEXT("Report", "Rules and tick rates")},
        {"combos", TY_TEXT("Report", "Combos")},
        {"counters", TY_TEXT("Report", "Counters")},
    };
    return choices;
}

const sim::WorldDef& JobContext::makeDef(Scenario scenario, const Settings& settings) {
    Project project = project_;
    project.settings = settings;
    def_ = std::make_unique<sim::WorldDef>(std::move(project), models(), std::move(scenario),
                                           def_ ? def_.get() : &sharedDef_);
    return *def_;
}

std::string jobKey(std::initializer_list<std::string_view> parts) {
    std::string name;
    for (const std::string_view part : parts) {
        name.append(std::to_string(part.size())).append(":").append(part);
    }
    return name;
}

Report runReport(ReportKind kind, const Project& project, const ModelSet& models, const ReportOptions& options,
                 const ReportObserver& observer) {
    const ReportPlan plan = planOf(kind, project, options);
    const sim::WorldDef sharedDef = makeSharedDef(kind, project, models);
    std::vector<std::any> results(plan.jobs.size());
    std::mutex mutex;
    std::size_t done = 0;
    QElapsedTimer sincePartial;
    sincePartial.start();

    const auto work = [&](std::size_t index) {
        const ReportJob& job = plan.jobs[index];
        JobContext context(job.inputs, sharedDef, observer.cancelled);
        if (context.cancelled()) {
            return;
        }
        std::any result = observer.cache ? observer.cache->find(job.key, job.inputs, models) : std::any();
        if (!result.has_value()) {
            tasks::runMonitored({.cancelled = observer.cancelled}, [&] { result = job.run(context); });
            if (context.cancelled()) {
                return;
            }
            if (observer.cache) {
                observer.cache->store(job.key, job.inputs, models, result);
            }
        }
        constexpr qint64 partialInterval = 400;
        const std::scoped_lock lock(mutex);
        results[index] = std::move(result);
        if (++done; observer.progress) {
            observer.progress(done, results.size());
        }
        if (observer.partial && done < results.size() && sincePartial.hasExpired(partialInterval)) {
            observer.partial(reportOf(kind, plan, results));
            sincePartial.restart();
        }
    };
    std::vector<std::size_t> indices(results.size());
    std::iota(indices.begin(), indices.end(), 0);
    QThreadPool pool;
    pool.setThreadPriority(QThread::LowPriority);
    if (options.threads > 0) {
        pool.setMaxThreadCount(options.threads);
    }
    QtConcurrent::blockingMap(&pool, indices, work);
    return reportOf(kind, plan, results);
}

} // namespace tiltyard::reports
