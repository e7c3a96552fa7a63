#include "widgets/document/Validator.h"

#include "core/checks/CheckProject.h"
#include "core/checks/level/ClassicSplash.h"
#include "core/io/ModelLibrary.h"
#include "core/posing/KeyedModels.h"
#include "core/retarget/PlayedClips.h"
#include "core/tasks/SlowTask.h"

#include <QtConcurrentRun>

#include <algorithm>
#include <iterator>

namespace tiltyard::document {
namespace {

io::CancelCheck cancelWhenChanged(const std::shared_ptr<std::atomic<int>>& counter) {
    return [counter, start = counter->load()] { return *counter != start; };
}

} // namespace

Validator::Validator()
    : errorChecker_({}, [this] { startPendingTasks(); }),
      checker_(tr("Checking the project"), [this] { startPendingTasks(); }) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(200);
    connect(&debounce_, &QTimer::timeout, this, &Validator::startPendingTasks);
    connect(&loader_, &QFutureWatcherBase::finished, this, [this] {
        if (loadState_ == TaskState::Running) {
            setModels(loader_.result());
        }
        startPendingTasks();
    });
    checker_.cancelledByUser = [this] {
        checkState_ = TaskState::Cancelled;
        // The warnings are those of an earlier version.
        std::erase_if(problems_, [](const Problem& problem) { return problem.severity != Severity::Error; });
        emit problemsChanged();
        emit checkingChanged();
    };
}

Validator::~Validator() {
    ++*generation_;
}

void Validator::start(const Project& project, const QString& folder) {
    ++*generation_;
    folder_ = folder;
    models_ = io::emptyModelSet();
    problems_.clear();
    loadState_ = TaskState::Done;
    for (const std::string& source : io::modelSources(project)) {
        if (io::isBuiltIn(source)) {
            models_.set(source, io::loadModel(source));
        }
    }
    project_ = project;
    bakedClips_ = {};
    bakeKeyedClips(project);
    setProject(project);
}

void Validator::moveTo(const Project& project, const QString& folder) {
    project_ = project;
    folder_ = folder;
    models_ = io::loadModels(project, folder);
    loadState_ = TaskState::Done;
}

void Validator::bakeKeyedClips(const Project& project) {
    if (bakedClips_ != project.keyedClips) {
        bakedClips_ = project.keyedClips;
        models_ = posing::withKeyedClips(models_, bakedClips_);
    }
}

void Validator::setProject(const Project& project) {
    const bool keyedClipsChanged = project.keyedClips != project_.keyedClips;
    project_ = project;
    invalidateChecks();
    debounce_.start();
    if (loadState_ == TaskState::Done && lacksModels()) {
        loadState_ = TaskState::Pending;
    }
    startPendingTasks();
    if (keyedClipsChanged) {
        emit modelsChanged();
    }
}

void Validator::reloadModels() {
    loadState_ = TaskState::Pending;
    emit checkingChanged();
    startPendingTasks();
}

void Validator::waitForResults() {
    if (loading()) {
        loader_.waitForFinished();
        setModels(io::loadModels(project_, folder_));
    }
    if (checkState_ == TaskState::Running) {
        checker_.wait();
    }
    if (checkState_ != TaskState::Done) {
        setProblems(checks::checkProject(project_, models_));
    }
}

bool Validator::lacksModels() const {
    return std::ranges::any_of(io::modelSources(project_),
                               [this](const auto& source) { return !models_.contains(source); });
}

void Validator::invalidateChecks() {
    errorChecker_.cancel();
    checker_.cancel();
    errorState_ = checkState_ = TaskState::Pending;
    emit checkingChanged();
}

void Validator::startPendingTasks() {
    if (loadState_ == TaskState::Pending && loader_.isFinished()) {
        loadState_ = TaskState::Running;
        loader_.setFuture(QtConcurrent::run(
            &loaderThread_, [project = project_, folder = folder_, dropped = cancelWhenChanged(generation_)] {
                ModelSet models = io::loadModels(project, folder, dropped);
                if (isValid(project)) {
                    tasks::runMonitored({.cancelled = dropped}, [&] { retarget::fitPlayedClips(project, models); });
                }
                return models;
            }));
    }
    if (loading() || debounce_.isActive()) {
        return;
    }
    if (errorState_ == TaskState::Pending && !errorChecker_.running()) {
        errorState_ = TaskState::Running;
        errorChecker_.start([this, project = project_, models = models_] {
            return [this, errors = validation::errorsIn(project, models)] { setErrors(errors); };
        });
    }
    if (checkState_ == TaskState::Pending && !checker_.running()) {
        checkState_ = TaskState::Running;
        checker_.start([this, project = project_, models = models_] {
            return
                [this, problems = checks::checkProject(project, models, tasks::isCancelled)] { setProblems(problems); };
        });
    }
}

void Validator::setModels(const ModelSet& loaded) {
    const ModelSet models = posing::withKeyedClips(loaded, bakedClips_);
    const bool differ = models != models_;
    models_ = models;
    loadState_ = lacksModels() ? TaskState::Pending : TaskState::Done;
    if (differ) {
        invalidateChecks();
        emit modelsChanged();
    }
    emit checkingChanged();
}

// The earlier warnings stay until the full check replaces them.
void Validator::setErrors(std::vector<Problem> errors) {
    errorState_ = TaskState::Done;
    if (!errors.empty() || validation::hasErrors(problems_)) {
        std::ranges::copy_if(problems_, std::back_inserter(errors),
                             [](const Problem& problem) { return problem.severity != Severity::Error; });
        problems_ = std::move(errors);
        emit problemsChanged();
    }
}

void Validator::setProblems(std::vector<Problem> problems) {
    errorChecker_.cancel();
    problems_ = std::move(problems);
    if (!checks::usesClassicSplashRule(project_)) {
        std::erase_if(problems_, [](const Problem& problem) { return problem.check == checks::priorityBugCheck; });
    }
    errorState_ = checkState_ = TaskState::Done;
    emit problemsChanged();
    emit checkingChanged();
}

} // namespace tiltyard::document
