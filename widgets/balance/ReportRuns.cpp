#include "widgets/balance/ReportRuns.h"

#include "core/analysis/reports/ReportCache.h"
#include "core/model/soundness/Soundness.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"

#include <utility>

namespace tiltyard {

ReportRuns::ReportRuns(Document& document, QObject* parent) : QObject(parent), document_(document) {
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (wanted_ && state(*wanted_) == State::Stale && !document_.inTransaction() && !document_.loadingModels()) {
            run();
        }
    });
    connect(&document, &Document::replaced, this, &ReportRuns::startAfresh);
    for (const auto signal :
         {&Document::changed, &Document::committed, &Document::modelsChanged, &Document::scenarioChanged}) {
        connect(&document, signal, this, &ReportRuns::goStale);
    }
    startAfresh();
}

ReportRuns::~ReportRuns() {
    stop(State::Stale);
    for (QFuture<void>& worker : workers_) {
        worker.waitForFinished();
    }
}

void ReportRuns::startAfresh() {
    stop(State::Stale);
    entries_ = {};
    options_ = {};
    baseline_.reset();
    cache_ = std::make_shared<ReportCache>();
    baselineCache_ = std::make_shared<ReportCache>();
    for (const ReportKind kind : every<ReportKind>()) {
        emit reportChanged(kind);
    }
}

void ReportRuns::goStale() {
    stop(State::Stale);
    for (Entry& each : entries_) {
        each.state = State::Stale;
    }
    if (wanted_) {
        pause_.start();
        emit stateChanged();
    }
}

void ReportRuns::stop(State left) {
    if (flight_) {
        flight_->cancelled = true;
        entry(flight_->kind).state = left;
        flight_.reset();
    }
}

void ReportRuns::want(std::optional<ReportKind> kind) {
    if (std::exchange(wanted_, kind) == kind) {
        return;
    }
    stop(State::Stale);
    if (kind && state(*kind) == State::Stale && !document_.loadingModels()) {
        run();
    }
    emit stateChanged();
}

void ReportRuns::cancel() {
    stop(State::Cancelled);
    emit stateChanged();
}

void ReportRuns::setOptions(ReportOptions options) {
    if (options != options_) {
        options_ = std::move(options);
        goStale();
    }
}

void ReportRuns::setBaseline(std::optional<Baseline> baseline) {
    baseline_ = std::move(baseline);
    goStale();
}

void ReportRuns::run() {
    if (!wanted_) {
        return;
    }
    stop(State::Stale);
    if (!isSound(document_.project())) {
        entry(*wanted_).state = State::Unsound;
        emit stateChanged();
        return;
    }
    flight_ = std::make_shared<Flight>();
    flight_->kind = *wanted_;
    entry(*wanted_).state = State::Running;
    ReportOptions options = options_;
    options.scenario = document_.scenario() ? document_.scenario()->name : std::string();
    std::erase_if(options.weapons, [this](const std::string& name) { return !document_.project().weapons.find(name); });
    std::erase_if(options.stances, [this](const std::string& name) { return !document_.project().stances.find(name); });

    const auto work = [this, flight = flight_, project = document_.project(), models = document_.models(), options,
                       baseline = baseline_, cache = cache_, baselineCache = baselineCache_] {
        const auto send = [&](Report report) {
            QMetaObject::invokeMethod(this, [this, flight, report = std::move(report)] { deliver(flight, report); });
        };
        ReportWatch watch{.cancelled = [&] { return flight->cancelled.load(); }, .partial = send, .cache = cache.get()};
        const double firstPart = baseline ? 0.5 : 1;
        watch.progress = [&](std::size_t done, std::size_t total) {
            flight->share = firstPart * static_cast<double>(done) / static_cast<double>(total);
        };
        Report report = runReport(flight->kind, project, models, options, watch);
        if (baseline) {
            watch.partial = nullptr;
            watch.progress = [&](std::size_t done, std::size_t total) {
                flight->share = 0.5 + 0.5 * static_cast<double>(done) / static_cast<double>(total);
            };
            watch.cache =
                baseline->project == project && baseline->models == models ? cache.get() : baselineCache.get();
            report = comparedWith(std::move(report),
                                  runReport(flight->kind, baseline->project, baseline->models, options, watch));
        }
        send(std::move(report));
    };
    workers_.removeIf([](const QFuture<void>& worker) { return worker.isFinished(); });
    workers_.append(runInBackground(work));
    emit stateChanged();
}

void ReportRuns::deliver(const std::shared_ptr<Flight>& flight, Report report) {
    if (flight != flight_) {
        return;
    }
    const bool complete = report.complete;
    entry(flight->kind).report = std::make_shared<const Report>(std::move(report));
    if (complete) {
        stop(State::Fresh);
    }
    emit reportChanged(flight->kind);
    emit stateChanged();
}

} // namespace tiltyard
