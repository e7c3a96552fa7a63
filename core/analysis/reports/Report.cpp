#include "core/analysis/reports/ReportCache.h"
#include "core/analysis/reports/Study.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <numeric>

namespace tiltyard {

namespace {

Study studyOf(ReportKind kind, const Project& project, const ReportOptions& options) {
    switch (kind) {
    case ReportKind::Matchups:
        return matchupsStudy(project, options);
    case ReportKind::BlockDistance:
        return blockDistanceStudy(project, options);
    case ReportKind::Duels:
        return duelsStudy(project, options);
    case ReportKind::Rules:
        return rulesStudy(project, options);
    case ReportKind::Frames:
        break;
    }
    return framesStudy(project, options);
}

/// A stage that has every character of the trials ready, and the level if they use it.
Stage warmStageFor(ReportKind kind, Project project, const ModelSet& models) {
    Scenario everybody;
    everybody.actors.add({.name = "mannequin"});
    for (const Character& character : project.characters) {
        everybody.actors.add({.name = "the " + character.name, .character = character.name});
    }
    if (kind != ReportKind::Rules) {
        project.solids = {};
        project.volumes = {};
    }
    return {std::move(project), models, std::move(everybody)};
}

Report reportOf(ReportKind kind, const Study& study, std::span<const std::any> results) {
    Report report = study.assemble(results);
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
    };
    return choices;
}

const Stage& Testbed::stageOf(Scenario scenario, const Settings& settings) {
    Project project = project_;
    project.settings = settings;
    stage_ = std::make_unique<Stage>(std::move(project), models(), std::move(scenario), stage_ ? stage_.get() : &warm_);
    return *stage_;
}

std::string trialName(std::initializer_list<std::string_view> parts) {
    std::string name;
    for (const std::string_view part : parts) {
        name.append(std::to_string(part.size())).append(":").append(part);
    }
    return name;
}

Report runReport(ReportKind kind, const Project& project, const ModelSet& models, const ReportOptions& options,
                 const ReportWatch& watch) {
    const Study study = studyOf(kind, project, options);
    const Stage warm = warmStageFor(kind, project, models);
    std::vector<std::any> results(study.trials.size());
    std::mutex mutex;
    std::size_t done = 0;
    QElapsedTimer sincePartial;
    sincePartial.start();

    const auto work = [&](std::size_t index) {
        const Trial& trial = study.trials[index];
        Testbed testbed(trial.ingredients, warm, watch.cancelled);
        if (testbed.cancelled()) {
            return;
        }
        std::any result = watch.cache ? watch.cache->find(trial.name, trial.ingredients, models) : std::any();
        if (!result.has_value()) {
            result = trial.run(testbed);
            if (testbed.cancelled()) {
                return;
            }
            if (watch.cache) {
                watch.cache->keep(trial.name, trial.ingredients, models, result);
            }
        }
        constexpr qint64 partialInterval = 400;
        const std::scoped_lock lock(mutex);
        results[index] = std::move(result);
        if (++done; watch.progress) {
            watch.progress(done, results.size());
        }
        if (watch.partial && done < results.size() && sincePartial.hasExpired(partialInterval)) {
            watch.partial(reportOf(kind, study, results));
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
    return reportOf(kind, study, results);
}

} // namespace tiltyard
