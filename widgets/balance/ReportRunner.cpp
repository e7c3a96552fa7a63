#include "widgets/balance/ReportRunner.h"

#include "core/model/invariants/Invariants.h"
#include "core/reports/ReportCache.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"

#include <algorithm>
#include <utility>

namespace tiltyard::balance {

ReportRunner::ReportRunner(document::Document& document, QObject* parent) : QObject(parent), document_(document) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(250);
    connect(&debounce_, &QTimer::timeout, this, [this] {
        if (activeKind_ && state(*activeKind_) == State::Stale && !document_.inTransaction() &&
            !document_.loadingModels()) {
            run();
        }
    });
    connect(&document, &document::Document::replaced, this, &ReportRunner::reset);
    for (const auto signal : {&document::Document::changed, &document::Document::committed,
                              &document::Document::modelsChanged, &document::Document::scenarioChanged}) {
        connect(&document, signal, this, &ReportRunner::invalidate);
    }
    reset();
}

ReportRunner::~ReportRunner() {
    stop(State::Stale);
    for (QFuture<void>& worker : workers_) {
        worker.waitForFinished();
    }
}

void ReportRunner::reset() {
    stop(State::Stale);
    std::ranges::fill(entries_, Entry{});
    options_ = {};
    baseline_.reset();
    cache_ = std::make_shared<reports::ReportCache>();
    baselineCache_ = std::make_shared<reports::ReportCache>();
    for (const reports::ReportKind kind : allValues<reports::ReportKind>()) {
        emit reportChanged(kind);
    }
}

void ReportRunner::invalidate() {
    stop(State::Stale);
    for (Entry& each : entries_) {
        each.state = State::Stale;
    }
    if (activeKind_) {
        debounce_.start();
        emit stateChanged();
    }
}

void ReportRunner::stop(State newState) {
    if (activeRun_) {
        activeRun_->cancelled = true;
        entry(activeRun_->kind).state = newState;
        activeRun_.reset();
    }
}

void ReportRunner::setActiveKind(std::optional<reports::ReportKind> kind) {
    if (std::exchange(activeKind_, kind) == kind) {
        return;
    }
    stop(State::Stale);
    if (kind && state(*kind) == State::Stale && !document_.loadingModels()) {
        run();
    }
    emit stateChanged();
}

void ReportRunner::cancel() {
    stop(State::Cancelled);
    emit stateChanged();
}

void ReportRunner::setOptions(reports::ReportOptions options) {
    if (options != options_) {
        options_ = std::move(options);
        invalidate();
    }
}

void ReportRunner::setBaseline(std::optional<Baseline> baseline) {
    baseline_ = std::move(baseline);
    invalidate();
}

void ReportRunner::run() {
    if (!activeKind_) {
        return;
    }
    stop(State::Stale);
    activeRun_ = std::make_shared<RunState>();
    activeRun_->kind = *activeKind_;
    entry(*activeKind_).state = State::Running;
    reports::ReportOptions options = options_;
    options.scenario = document_.scenario() ? document_.scenario()->name : std::string();
    std::erase_if(options.weapons, [this](const std::string& name) { return !document_.project().weapons.find(name); });
    std::erase_if(options.stances, [this](const std::string& name) { return !document_.project().stances.find(name); });

    const auto work = [this, run = activeRun_, project = document_.project(), models = document_.models(), options,
                       baseline = baseline_, cache = cache_, baselineCache = baselineCache_] {
        if (!isValid(project)) {
            QMetaObject::invokeMethod(this, [this, run] {
                if (run == activeRun_) {
                    stop(State::Invalid);
                    emit stateChanged();
                }
            });
            return;
        }
        const auto send = [&](reports::Report report) {
            QMetaObject::invokeMethod(this, [this, run, report = std::move(report)] { deliver(run, report); });
        };
        reports::ReportObserver observer{
            .cancelled = [&] { return run->cancelled.load(); }, .partial = send, .cache = cache.get()};
        const double firstPart = baseline ? 0.5 : 1;
        observer.progress = [&](std::size_t done, std::size_t total) {
            run->fraction = firstPart * static_cast<double>(done) / static_cast<double>(total);
        };
        reports::Report report = reports::runReport(run->kind, project, models, options, observer);
        if (baseline) {
            observer.partial = nullptr;
            observer.progress = [&](std::size_t done, std::size_t total) {
                run->fraction = 0.5 + 0.5 * static_cast<double>(done) / static_cast<double>(total);
            };
            observer.cache =
                baseline->project == project && baseline->models == models ? cache.get() : baselineCache.get();
            report = reports::comparedWith(std::move(report), reports::runReport(run->kind, baseline->project,
                                                                                 baseline->models, options, observer));
        }
        send(std::move(report));
    };
    workers_.removeIf([](const QFuture<void>& worker) { return worker.isFinished(); });
    workers_.append(document::runInBackground(work));
    emit stateChanged();
}

void ReportRunner::deliver(const std::shared_ptr<RunState>& runState, reports::Report report) {
    if (runState != activeRun_) {
        return;
    }
    const bool complete = report.complete;
    entry(runState->kind).report = std::make_shared<const reports::Report>(std::move(report));
    if (complete) {
        stop(State::UpToDate);
    }
    emit reportChanged(runState->kind);
    emit stateChanged();
}

} // namespace tiltyard::balance
